package org.pigisland.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.pigisland.art.Illustration;
import org.pigisland.format.ScenarioOrReplay;
import org.pigisland.launch.Launch;
import org.pigisland.player.Settings;
import org.pigisland.player.Settings.Option;
import org.pigisland.round.Scenario;
import org.pigisland.storage.DataFolder;
import org.pigisland.storage.ErrorLog;
import org.pigisland.storage.LanguageShelf;
import org.pigisland.text.Language;
import org.pigisland.text.Languages;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.art.FigureImages;
import org.pigisland.ui.debrief.DebriefController;
import org.pigisland.ui.debrief.ReplaysController;
import org.pigisland.ui.island.IslandRenderer;
import org.pigisland.ui.island.IslandView;
import org.pigisland.ui.menu.LanguageController;
import org.pigisland.ui.menu.NewRoundController;
import org.pigisland.ui.sound.Sound;
import org.pigisland.ui.sound.Speaker;

/** One running game: its window, and what all of its screens share. */
public final class App {
    private final Stage stage;
    private final Launch launch;
    private final Notices notices = new Notices(this::texts);
    private final IslandRenderer renderer = new IslandRenderer();
    private final Background background = new Background();
    private final Speaker speaker = new Speaker();
    private final DataFolder data;
    private final Languages languages;
    private final Navigator navigator;
    private final AnimationTimer timer;
    private final UserFiles files;
    private final Mishaps mishaps;
    private Language language;
    private boolean mutedByLaunch;

    public App(Stage stage, Launch launch, FileDialogs dialogs) {
        files = new UserFiles(this, dialogs);
        this.stage = stage;
        this.launch = launch;
        data = new DataFolder(launch.dataFolder(), notices::tell);
        languages = LanguageShelf.read(data.path(), notices::tell);
        String chosen = launch.language().isEmpty() ? data.settings().get().language() : launch.language();
        language = languages.preferred(chosen, Locale.getDefault());
        mutedByLaunch = launch.mute();
        navigator = new Navigator(this, notices);
        mishaps = new Mishaps(this, new ErrorLog(data.path()));
        timer = new FrameTimer(navigator::frame, mishaps);
    }

    /** Shows the window with its first screen. Time passes once {@link #animate} is called. */
    public void open() {
        WindowPlace place = new WindowPlace(stage, settings().window());
        Scene scene = place.sceneFor(navigator.root());
        scene.getStylesheets().add(Screen.resource("pig-island.css").toExternalForm());
        new Keyboard(this).listenTo(scene, stage);
        scene.widthProperty().addListener(change -> scaleText());
        scene.heightProperty().addListener(change -> scaleText());
        stage.setScene(scene);
        stage.setTitle(texts().get("app.title"));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.getIcons().add(FigureImages.square(Illustration.LOGO.figure(), 128));

        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> close(place.current()));
        scaleText();
        Optional.ofNullable(launch.file()).ifPresentOrElse(this::show, () -> show(new LanguageController(this)));
        place.show();
    }

    public void animate() {
        timer.start();
    }

    private void close(Settings.Place place) {
        timer.stop();
        navigator.close();
        change(settings -> settings.withWindow(place));
        background.close();
        renderer.close();
        speaker.close();
    }

    private void scaleText() {
        Scene scene = stage.getScene();
        navigator
                .root()
                .setStyle("-fx-font-size: " + TextSize.of(scene.getWidth(), scene.getHeight(), on(Option.PROJECTOR))
                        + "px");
        navigator.root().pseudoClassStateChanged(PseudoClass.getPseudoClass("projector"), on(Option.PROJECTOR));
    }

    public Messages texts() {
        return language.messages();
    }

    public Language language() {
        return language;
    }

    public List<Language> languages() {
        return languages.all();
    }

    public void speak(Language chosen) {
        language = chosen;
        stage.setTitle(texts().get("app.title"));
        change(settings -> settings.withLanguage(chosen.code()));
    }

    public Settings settings() {
        return data.settings().get();
    }

    public void change(UnaryOperator<Settings> change) {
        data.settings().update(change);
    }

    public boolean on(Option option) {
        return settings().on(option) && !(option == Option.SOUND && mutedByLaunch);
    }

    public void set(Option option, boolean on) {
        mutedByLaunch &= option != Option.SOUND;
        change(settings -> settings.with(option, on));
        scaleText();
    }

    public void play(Sound sound) {
        if (on(Option.SOUND)) {
            speaker.play(sound);
        }
    }

    public void show(Controller controller) {
        navigator.show(controller);
    }

    public void show(ScenarioOrReplay file) {
        if (file instanceof ScenarioOrReplay.AsScenario opened) {
            show(new NewRoundController(this, opened.scenario().overriddenBy(null, launch.seed())));
        } else if (file instanceof ScenarioOrReplay.AsReplay opened) {
            show(new DebriefController(this, opened.replay(), () -> show(new ReplaysController(this))));
        }
    }

    /** Goes to the screen that all others are reached from. */
    public void home() {
        show(new NewRoundController(this, Scenario.BLANK.overriddenBy(null, launch.seed())));
    }

    public void draw(IslandView view, double elapsed, double progress) {
        view.frame(renderer, elapsed, progress, on(Option.REDUCED_MOTION));
    }

    public void tell(Text notice) {
        notices.tell(notice);
    }

    public Navigator navigator() {
        return navigator;
    }

    public DataFolder data() {
        return data;
    }

    public Background background() {
        return background;
    }

    public Stage stage() {
        return stage;
    }

    public UserFiles files() {
        return files;
    }

    Mishaps mishaps() {
        return mishaps;
    }
}
