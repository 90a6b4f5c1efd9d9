package org.pigisland.desktop.menu;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Pane;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.present.home.ClassicPresenter;
import org.pigisland.desktop.dialog.Questions;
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

/** The classic round's choices: the name, the difficulty, and folded away the island's number and hunger. */
public final class ClassicController extends ScreenController {
    private final ClassicPresenter presenter;
    private final boolean forTeacher;
    private final Preferences preferences;
    private final CheckedField checkedName;
    private final CheckedField checkedSeed;

    @FXML
    private Label heading;

    @FXML
    private Pane nameRow;

    @FXML
    private TextField name;

    @FXML
    private Label nameFault;

    @FXML
    private Pane scenarioBox;

    @FXML
    private Label scenarioLabel;

    @FXML
    private Button allChanges;

    @FXML
    private Choice<Difficulty> difficulty;

    @FXML
    private TitledPane more;

    @FXML
    private TextField seed;

    @FXML
    private Label seedFault;

    @FXML
    private Switch hunger;

    @FXML
    private Pane links;

    @FXML
    private Button teachWith;

    @FXML
    private Button start;

    /** With {@code back} leading to Teach, it only keeps the choices, for a class, the Lab and the experiments. */
    public ClassicController(
            ClassicPresenter presenter,
            Route back,
            Navigator navigator,
            Preferences preferences,
            Backdrop backdrop,
            Questions questions) {
        super(GameScreen.CLASSIC, preferences.texts(), navigator, back);
        this.presenter = presenter;
        forTeacher = back == Route.To.TEACH;
        this.preferences = preferences;
        backdrop.showLiving();
        ClassicPresenter.View view = presenter.view();
        heading.setText(texts.get(forTeacher ? "teach.island" : "home.classic"));
        start.setText(texts.get(forTeacher ? "button.ok" : "newRound.start"));
        Nodes.show(links, !forTeacher);
        Nodes.show(nameRow, !forTeacher);
        name.setText(view.name());
        difficulty.offer(List.of(Difficulty.values()), view.difficulty(), level -> texts.name("difficulty", level));
        for (Difficulty level : Difficulty.values()) {
            MenuCards.fill(difficulty.getButtons().get(level.ordinal()), level, texts);
        }
        seed.setText(view.seed());
        hunger.setSelected(view.hunger());
        more.setExpanded(forTeacher || !view.seed().isEmpty() || !view.hunger());
        Nodes.show(scenarioBox, !view.scenario().isEmpty());
        scenarioLabel.setText(view.scenario());
        Nodes.show(teachWith, !forTeacher && !view.scenario().isEmpty());
        questions.offerChanges(allChanges, presenter.scenario().setup(0));

        checkedName = CheckedField.forName(name, nameFault, texts);
        checkedSeed = CheckedField.reading(seed, seedFault, texts, presenter::readSeed);
        Stream.of(nameFault, seedFault)
                .forEach(fault ->
                        fault.managedProperty().bind(fault.textProperty().isNotEmpty()));
        Stream.of(name.textProperty(), seed.textProperty(), hunger.selectedProperty())
                .forEach(control -> control.addListener((property, before, now) -> choose()));
        difficulty.onChange(level -> choose());
    }

    private void choose() {
        presenter.choose(name.getText(), difficulty.value(), seed.getText(), hunger.isSelected());
    }

    @Override
    public void shown() {
        if (!forTeacher && name.getText().isEmpty()) {
            name.requestFocus();
        }
    }

    @FXML
    private void start() {
        if (forTeacher) {
            teachWith();
        } else if (checkedName.accept() && seedAccepted()) {
            preferences.change(settings -> settings.withLastPlayed(WayToPlay.CLASSIC));
            navigator.go(new Route.ToPlaying(presenter.attempt(PlayerName.tidy(name.getText()))));
        }
    }

    private boolean seedAccepted() {
        boolean accepted = checkedSeed.accept();
        more.setExpanded(more.isExpanded() || !accepted);
        return accepted;
    }

    @FXML
    private void teachWith() {
        if (seedAccepted()) {
            navigator.go(Route.To.TEACH);
        }
    }

    @FXML
    private void dropScenario() {
        presenter.dropScenario();
        navigator.go(forTeacher ? Route.To.TEACHERS_ISLAND : Route.To.CLASSIC);
    }

    @FXML
    private void highScores() {
        if (seedAccepted()) {
            navigator.go(new Route.ToHighScores(
                    HighScoreTable.of(presenter.setup(0), presenter.seedChosen()), Route.To.CLASSIC));
        }
    }

    @FXML
    private void help() {
        navigator.go(Route.To.HELP);
    }

    @Override
    public void closed() {
        preferences.change(presenter.leave());
    }
}
