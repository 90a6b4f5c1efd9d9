package org.pigisland.desktop;

import java.util.ArrayList;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.art.FigureImages;
import org.pigisland.desktop.art.GameFont;
import org.pigisland.desktop.classplay.ClassSession;
import org.pigisland.desktop.dialog.DialogButton;
import org.pigisland.desktop.dialog.FileDialogs;
import org.pigisland.desktop.dialog.Notices;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenStack;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.sound.Speaker;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.ErrorLog;
import org.pigisland.teaching.classbook.ClassBook;

/** Puts the game's parts together in a window, feeds them frames, and closes them. No screen knows of it. */
public final class GameWindow {
    /** As in the stylesheet. */
    private static final String NIGHT = "#12395c";

    private final Stage stage;
    private final Route first;
    private final Notices notices;
    private final Questions questions;
    private final UserFiles files;
    private final KeptWork kept;
    private final DataFolder data;
    private final ScreenStack screens;
    private final BackgroundTasks tasks = new BackgroundTasks();
    private final Preferences preferences;
    private final IslandRenderer renderer;
    private final Backdrop backdrop;
    private final Speaker speaker;
    private final Navigator navigator;
    private final ErrorHandler errors;
    private final AnimationTimer timer;

    public GameWindow(Stage stage, StartupData visit, FileDialogs dialogs, double mostPixels) {
        this.stage = stage;
        Launch launch = visit.launch();
        data = visit.data();
        Route start = data.settings().get().firstVisit() ? Route.To.LANGUAGE : Route.To.HOME;
        first = launch.file() == null ? start : new Route.ToFile(launch.file());
        notices = new Notices(visit.news(), this::texts);
        kept = new KeptWork(visit);
        preferences = new Preferences(data.settings(), visit.languages(), launch, this::showPreferences);
        renderer = new IslandRenderer(mostPixels, () -> preferences.on(Option.REDUCED_MOTION));
        backdrop = new Backdrop(renderer);
        GameFont.load();
        screens = new ScreenStack(backdrop.view(), notices.bar());
        speaker = new Speaker(() -> preferences.on(Option.SOUND));
        questions = new Questions(screens, this::texts);
        notices.showAllIn(questions);
        files = new UserFiles(dialogs, tasks, notices, questions, screens, this::texts);
        navigator = new Router(
                screens,
                preferences,
                data,
                renderer,
                backdrop,
                speaker,
                tasks,
                files,
                notices,
                questions,
                kept,
                this::closeOrAsk,
                () -> stage.setFullScreen(!stage.isFullScreen()));
        errors = new ErrorHandler(new ErrorLog(data.path()), questions);
        timer = new FrameTimer(
                nanos -> {
                    frame(nanos);
                    paint();
                },
                errors);
    }

    /** Shows the window with its first screen. Time passes once {@link #animate} is called. */
    public void open() {
        Settings.Place lastPlace = preferences.settings().window();
        WindowPlace place = new WindowPlace(stage, lastPlace);
        Scene scene = place.sceneFor(screens.root());
        backdrop.expect(scene);
        scene.getStylesheets().add(GameScreen.resource("pig-island.css").toExternalForm());
        new Keyboard(stage, screens, preferences).listenTo(scene);
        droppedFiles().listenTo(scene);
        LostLayouts.watch(scene);
        stage.setOnCloseRequest(request -> {
            request.consume();
            closeOrAsk();
        });
        scene.widthProperty().addListener(change -> scaleText());
        scene.heightProperty().addListener(change -> scaleText());
        stage.setScene(scene);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.getIcons().add(FigureImages.square(Illustration.LOGO.figure(), 128));
        stage.addEventFilter(MenuButton.ON_SHOWING, this::scaleMenu);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> close(place.current(), lastPlace));
        showPreferences();
        navigator.go(first);
        place.show();
        tasks.start(progress -> kept.openClass.cutOff(), found -> found.ifPresent(entry -> goOnWith(entry.book())));
    }

    /** Its pupils are waiting, so it is offered before the menus. */
    private void goOnWith(ClassBook cutOff) {
        if (!kept.openClass.isOpen() && !screens.asking()) {
            questions.choose(
                    Text.of("class.title"),
                    Text.of("class.cutOff"),
                    List.of(new DialogButton(
                            Text.of("class.backTo"), () -> navigator.go(new Route.ToClass(cutOff.plan())))));
        }
    }

    Backdrop backdrop() {
        return backdrop;
    }

    public void animate() {
        timer.start();
    }

    /** Advances whatever is on show by one frame. */
    void frame(long nanos) {
        notices.frame(nanos);
        backdrop.frame(nanos);
        screens.frame(nanos);
    }

    void paint() {
        renderer.paint();
    }

    private void closeOrAsk() {
        List<Text> atStake = new ArrayList<>();
        if (kept.lab.unsaved()) {
            atStake.add(Text.of("quit.lab"));
        }
        if (kept.lessons.unfinished()) {
            atStake.add(Text.of("quit.lesson"));
        }
        if (kept.openClass.underWay() || kept.openClass.unsaved()) {
            atStake.add(Text.of(kept.openClass.unsaved() ? "quit.classUnsaved" : "quit.class"));
        }
        if (data.scoresAtRisk()) {
            atStake.add(Text.of("quit.scores"));
        }
        if (data.draftAtRisk()) {
            atStake.add(Text.of("quit.draft"));
        }
        if (files.saving()) {
            atStake.add(Text.of("quit.saving"));
        }
        if (atStake.isEmpty()) {
            stage.close();
        } else {
            stage.setIconified(false);
            questions.confirm(Text.of("quit.anyway"), atStake, stage::close);
        }
    }

    private void close(Settings.Place place, Settings.@Nullable Place lastPlace) {
        timer.stop();
        screens.close();
        if (!place.equals(lastPlace)) {
            preferences.change(settings -> settings.withWindow(place));
        }
        kept.openClass.close();
        tasks.close();
        renderer.close();
        speaker.close();
    }

    private void showPreferences() {
        boolean contrast = preferences.on(Option.HIGH_CONTRAST);
        stage.setTitle(texts().get("app.title"));
        stage.getScene().setFill(contrast ? Color.BLACK : Color.web(NIGHT));
        Nodes.mark(screens.root(), "contrast", contrast);
        scaleText();
    }

    /** A menu is a window of its own, and does not inherit the size of the text. */
    private void scaleMenu(Event showing) {
        if (showing.getTarget() instanceof MenuButton menu) {
            menu.getItems().forEach(item -> item.setStyle(screens.root().getStyle()));
        }
    }

    private void scaleText() {
        Scene scene = stage.getScene();
        boolean projector = preferences.on(Option.PROJECTOR);
        screens.root().setStyle("-fx-font-size: " + TextSize.of(scene.getWidth(), scene.getHeight(), projector) + "px");
        Nodes.mark(screens.root(), "projector", projector);
    }

    public Stage stage() {
        return stage;
    }

    public Navigator navigator() {
        return navigator;
    }

    public ScreenStack screens() {
        return screens;
    }

    public ClassSession openClass() {
        return kept.openClass;
    }

    Messages texts() {
        return preferences.texts();
    }

    Preferences preferences() {
        return preferences;
    }

    DroppedFiles droppedFiles() {
        return new DroppedFiles(screens, navigator, files, questions);
    }

    ErrorHandler errors() {
        return errors;
    }
}
