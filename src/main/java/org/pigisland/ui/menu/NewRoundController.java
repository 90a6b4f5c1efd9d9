package org.pigisland.ui.menu;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.pigisland.art.Illustration;
import org.pigisland.format.Provenance;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.player.HighScoreTable;
import org.pigisland.player.PlayerName;
import org.pigisland.player.Settings.Option;
import org.pigisland.round.Scenario;
import org.pigisland.text.Messages;
import org.pigisland.text.UserInput;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Screen;
import org.pigisland.ui.art.Picture;
import org.pigisland.ui.debrief.ReplaysController;
import org.pigisland.ui.experiment.ExperimentController;
import org.pigisland.ui.lab.LabController;
import org.pigisland.ui.lesson.LessonsController;
import org.pigisland.ui.play.Attempt;
import org.pigisland.ui.play.PlayingController;
import org.pigisland.ui.widget.CheckedField;
import org.pigisland.ui.widget.Choice;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.Words;

/** Username and difficulty, and the way to every other part of the program. */
public final class NewRoundController implements Controller {
    private final App app;
    private final Scenario scenario;

    @FXML
    private Label scenarioLabel;

    @FXML
    private TextField name;

    @FXML
    private Label nameFault;

    @FXML
    private Choice<Difficulty> difficulty;

    @FXML
    private TitledPane more;

    @FXML
    private TextField seed;

    @FXML
    private Label seedFault;

    @FXML
    private ToggleSwitch hunger;

    private CheckedField checkedName;
    private CheckedField checkedSeed;

    /** The scenario presets the choices, and adds its own parameters and events to the round. */
    public NewRoundController(App app, Scenario scenario) {
        this.app = app;
        this.scenario = scenario;
    }

    @FXML
    private void initialize() {
        Messages texts = app.texts();
        app.navigator().backdrop().live();
        name.setText(app.settings().name());
        Difficulty preset =
                Objects.requireNonNullElse(scenario.difficulty(), app.settings().difficulty());
        difficulty.offer(List.of(Difficulty.values()), preset, level -> texts.name("difficulty", level));
        for (Difficulty level : Difficulty.values()) {
            dress(difficulty.getButtons().get(level.ordinal()), level, texts);
        }
        seed.setText(Objects.toString(scenario.seed(), ""));
        hunger.setSelected(scenario.parameters().getOrDefault(Parameter.HUNGER, app.on(Option.HUNGER) ? 1.0 : 0) != 0);
        more.setExpanded(scenario.seed() != null || !hunger.isSelected());
        Nodes.show(scenarioLabel, custom());
        scenarioLabel.setText(texts.get("newRound.scenario", scenario.name(), Provenance.changes(scenario.setup(0))));
        checkedName = CheckedField.forName(name, nameFault, texts);
        checkedSeed = CheckedField.reading(seed, seedFault, texts, this::readSeed);
    }

    private static void dress(ToggleButton card, Difficulty level, Messages texts) {
        Words changes = Words.of(texts.name("newRound", level), "small");
        Picture picture = Picture.of(Illustration.valueOf(level.name()), "scene");
        card.setGraphic(
                Nodes.styled(new VBox(picture, Words.of(card.getText(), "subheading"), changes), "difficulty-card"));
        // A button asks its graphic for a height before it has a width, when wrapped words would make a tower.
        ((Region) card.getGraphic()).setMinHeight(Region.USE_PREF_SIZE);
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setAccessibleHelp(changes.getText());
        card.setId(level.key());
    }

    private boolean custom() {
        return !scenario.name().isEmpty() || !scenario.setup(0).standard();
    }

    private Optional<Long> readSeed(String typed) {
        return typed.isBlank()
                ? Optional.empty()
                : Optional.of(UserInput.seed(app.texts().get("newRound.seed"), typed));
    }

    @Override
    public void shown() {
        name.requestFocus();
    }

    @FXML
    private void start() {
        if (checkedName.accept()) {
            boolean seedChosen = !seed.getText().isBlank();
            openWith(
                    setup -> new PlayingController(
                            app, Attempt.first(setup, PlayerName.tidy(name.getText()), seedChosen)),
                    Attempt.anySeed());
        }
    }

    private void openWith(Function<Setup, Controller> next, long seedIfNone) {
        if (checkedSeed.accept()) {
            Setup setup = scenario.overriddenBy(
                            difficulty.value(), readSeed(seed.getText()).orElse(seedIfNone))
                    .setup(seedIfNone);
            app.show(next.apply(setup.with(Parameter.HUNGER, hunger.isSelected() ? 1 : 0)));
        } else {
            more.setExpanded(true);
        }
    }

    /** Keeps the choices whichever way the screen is left. A scenario's presets are not the player's. */
    @Override
    public void closed() {
        String typed = PlayerName.fault(name.getText()).isEmpty()
                ? PlayerName.tidy(name.getText())
                : app.settings().name();
        Difficulty level = custom() ? app.settings().difficulty() : difficulty.value();
        boolean hungerOn = custom() ? app.on(Option.HUNGER) : hunger.isSelected();
        app.change(settings -> settings.withPlayer(typed, level).with(Option.HUNGER, hungerOn));
    }

    @FXML
    private void highScores() {
        app.show(new HighScoresController(
                app, new HighScoreTable(difficulty.value(), hunger.isSelected(), scenario.seed())));
    }

    @FXML
    private void lessons() {
        app.show(new LessonsController(app));
    }

    @FXML
    private void lab() {
        openWith(setup -> new LabController(app, setup), Attempt.anySeed());
    }

    @FXML
    private void experiments() {
        openWith(setup -> new ExperimentController(app, setup), 1);
    }

    @FXML
    private void replays() {
        app.show(new ReplaysController(app));
    }

    @FXML
    private void settings() {
        app.show(new SettingsController(app));
    }

    @Override
    public Screen screen() {
        return Screen.NEW_ROUND;
    }

    @FXML
    @Override
    public void back() {
        app.show(new InstructionsController(app));
    }
}
