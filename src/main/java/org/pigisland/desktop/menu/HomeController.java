package org.pigisland.desktop.menu;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.present.home.HomePresenter;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.widget.CheckedField;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassPlan;

/** The player's name, the three ways to play, and the way to every other part of the program. */
public final class HomeController extends ScreenController {
    private final Preferences preferences;
    private final HomePresenter presenter;
    private final UserFiles files;

    @FXML
    private Pane scenarioBox;

    @FXML
    private Label scenarioLabel;

    @FXML
    private Button allChanges;

    @FXML
    private TextField name;

    @FXML
    private Label nameFault;

    @FXML
    private Choice<Difficulty> difficulty;

    @FXML
    private TextField seed;

    @FXML
    private Label seedFault;

    @FXML
    private Switch hunger;

    @FXML
    private Button openClass;

    @FXML
    private Button sail;

    @FXML
    private Button start;

    @FXML
    private Button expedition;

    private final CheckedField checkedName;
    private final CheckedField checkedSeed;

    public HomeController(
            HomePresenter presenter,
            Messages texts,
            Navigator navigator,
            Preferences preferences,
            Backdrop backdrop,
            Questions questions,
            UserFiles files) {
        super(GameScreen.HOME, texts, navigator, Route.To.INSTRUCTIONS);
        this.presenter = presenter;
        this.preferences = preferences;
        this.files = files;
        backdrop.showLiving();
        HomePresenter.View view = presenter.view();
        showProgress();
        HomeCards.fill(start, Illustration.HERD, view.classic());
        HomeCards.fill(openClass, Illustration.CLASS, view.openClass());
        (view.classicFirst() ? start : sail).getStyleClass().add("main");
        name.setText(view.name());
        difficulty.offer(List.of(Difficulty.values()), view.difficulty(), level -> texts.name("difficulty", level));
        for (Difficulty level : Difficulty.values()) {
            HomeCards.fill(difficulty.getButtons().get(level.ordinal()), level, texts);
        }
        seed.setText(view.seed());
        hunger.setSelected(view.hunger());
        Nodes.show(scenarioBox, !view.scenario().isEmpty());
        scenarioLabel.setText(view.scenario());
        questions.offerChanges(allChanges, presenter.scenario().setup(0));
        checkedName = CheckedField.forName(name, nameFault, texts);
        checkedSeed = CheckedField.reading(seed, seedFault, texts, presenter::readSeed);
        Stream.of(nameFault, seedFault)
                .forEach(fault ->
                        fault.managedProperty().bind(fault.textProperty().isNotEmpty()));
        Stream.of(name.textProperty(), seed.textProperty(), hunger.selectedProperty())
                .forEach(control -> control.addListener((property, before, now) -> choose()));
        difficulty.onChange(level -> choose());
        name.textProperty().addListener((property, before, now) -> showProgress());
    }

    private void showProgress() {
        HomePresenter.View view = presenter.view();
        HomeCards.fill(sail, Illustration.VOYAGE, view.voyage());
        Nodes.show(expedition, view.expedition() != null);
        Nodes.mark(sail.getParent(), "shared", view.expedition() != null);
        if (view.expedition() != null) {
            HomeCards.fill(expedition, Illustration.LUSH, view.expedition());
        }
    }

    @FXML
    private void expedition() {
        if (checkedName.accept()) {
            navigator.go(new Route.ToExpedition(presenter.validName(), null));
        }
    }

    private void choose() {
        presenter.choose(name.getText(), difficulty.value(), seed.getText(), hunger.isSelected());
    }

    /** With a name in it, the field leaves the focus to the main button: a stray key would replace the name, and hide its stars. */
    @Override
    public void shown() {
        if (name.getText().isEmpty()) {
            name.requestFocus();
        }
    }

    @FXML
    private void sail() {
        if (checkedName.accept()) {
            preferences.change(settings -> settings.with(Option.CLASSIC_FIRST, false));
            navigator.go(new Route.ToSeaChart(presenter.validName()));
        }
    }

    @FXML
    private void start() {
        if (checkedName.accept()) {
            preferences.change(presenter::afterStart);

            openWith(
                    setup -> new Route.ToPlaying(Attempt.first(setup, presenter.validName(), presenter.seedChosen())
                            .from(presenter.scenario().origin())),
                    Attempt.anySeed());
        }
    }

    private void openWith(Function<Setup, Route> next, long seedIfNone) {
        if (checkedSeed.accept()) {
            navigator.go(next.apply(presenter.setup(seedIfNone)));
        }
    }

    @Override
    public void closed() {
        preferences.change(presenter.leave());
    }

    @FXML
    private void dropScenario() {
        presenter.dropScenario();
        navigator.go(Route.To.HOME);
    }

    @FXML
    private void highScores() {
        openWith(setup -> new Route.ToHighScores(HighScoreTable.of(setup, presenter.seedChosen())), 0);
    }

    @FXML
    private void openClass() {
        openWith(setup -> new Route.ToClass(ClassPlan.of(presenter.scenario(), setup)), Attempt.anySeed());
    }

    @FXML
    private void commons() {
        openWith(
                setup -> new Route.ToCommons(
                        ClassPlan.of(presenter.scenario(), setup).with(ClassActivity.COMMONS), presenter.validName()),
                Attempt.anySeed());
    }

    @FXML
    private void lessons() {
        navigator.go(Route.To.LESSONS);
    }

    @FXML
    private void lab() {
        openWith(setup -> new Route.ToLab(presenter.asCopy(setup), presenter.seedChosen()), Attempt.anySeed());
    }

    @FXML
    private void experiments() {
        openWith(setup -> new Route.ToExperiment(setup), 1);
    }

    @FXML
    private void openFile() {
        files.openChosen(navigator::go);
    }

    @FXML
    private void replays() {
        navigator.go(Route.To.REPLAYS);
    }

    @FXML
    private void settings() {
        navigator.go(Route.To.SETTINGS);
    }
}
