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
import org.pigisland.live.Attempt;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.player.HighScoreTable;
import org.pigisland.player.PlayerName;
import org.pigisland.player.Settings.Option;
import org.pigisland.round.Scenario;
import org.pigisland.text.Messages;
import org.pigisland.text.UserInput;
import org.pigisland.ui.art.Picture;
import org.pigisland.ui.island.Backdrop;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Navigator;
import org.pigisland.ui.navigation.Route;
import org.pigisland.ui.preference.Preferences;
import org.pigisland.ui.widget.CheckedField;
import org.pigisland.ui.widget.Choice;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.WrappingLabel;

/** Username and difficulty, and the way to every other part of the program. */
public final class NewRoundController implements Controller {
    private final Messages texts;
    private final Navigator navigator;
    private final Preferences preferences;
    private final Backdrop backdrop;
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
    public NewRoundController(
            Scenario scenario, Messages texts, Navigator navigator, Preferences preferences, Backdrop backdrop) {
        this.texts = texts;
        this.navigator = navigator;
        this.preferences = preferences;
        this.backdrop = backdrop;
        this.scenario = scenario;
    }

    @FXML
    private void initialize() {
        backdrop.showLiving();
        name.setText(preferences.settings().name());
        Difficulty preset = Objects.requireNonNullElse(
                scenario.difficulty(), preferences.settings().difficulty());
        difficulty.offer(List.of(Difficulty.values()), preset, level -> texts.name("difficulty", level));
        for (Difficulty level : Difficulty.values()) {
            dress(difficulty.getButtons().get(level.ordinal()), level, texts);
        }
        seed.setText(Objects.toString(scenario.seed(), ""));
        hunger.setSelected(
                scenario.parameters().getOrDefault(Parameter.HUNGER, preferences.on(Option.HUNGER) ? 1.0 : 0) != 0);
        more.setExpanded(scenario.seed() != null || !hunger.isSelected());
        Nodes.show(scenarioLabel, custom());
        scenarioLabel.setText(texts.get("newRound.scenario", scenario.name(), Provenance.changes(scenario.setup(0))));
        checkedName = CheckedField.forName(name, nameFault, texts);
        checkedSeed = CheckedField.reading(seed, seedFault, texts, this::readSeed);
    }

    private static void dress(ToggleButton card, Difficulty level, Messages texts) {
        WrappingLabel changes = WrappingLabel.of(texts.name("newRound", level), "small");
        Picture picture = Picture.of(Illustration.valueOf(level.name()), "scene");
        card.setGraphic(Nodes.styled(
                new VBox(picture, WrappingLabel.of(card.getText(), "subheading"), changes), "difficulty-card"));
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
        return typed.isBlank() ? Optional.empty() : Optional.of(UserInput.seed(texts.get("newRound.seed"), typed));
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
                    setup -> new Route.ToPlaying(Attempt.first(setup, PlayerName.tidy(name.getText()), seedChosen)),
                    Attempt.anySeed());
        }
    }

    private void openWith(Function<Setup, Route> next, long seedIfNone) {
        if (checkedSeed.accept()) {
            Setup setup = scenario.overriddenBy(
                            difficulty.value(), readSeed(seed.getText()).orElse(seedIfNone))
                    .setup(seedIfNone);
            navigator.go(next.apply(setup.with(Parameter.HUNGER, hunger.isSelected() ? 1 : 0)));
        } else {
            more.setExpanded(true);
        }
    }

    /** Keeps the choices whichever way the screen is left. A scenario's presets are not the player's. */
    @Override
    public void closed() {
        String typed = PlayerName.fault(name.getText()).isEmpty()
                ? PlayerName.tidy(name.getText())
                : preferences.settings().name();
        Difficulty level = custom() ? preferences.settings().difficulty() : difficulty.value();
        boolean hungerOn = custom() ? preferences.on(Option.HUNGER) : hunger.isSelected();
        preferences.change(settings -> settings.withPlayer(typed, level).with(Option.HUNGER, hungerOn));
    }

    @FXML
    private void highScores() {
        navigator.go(
                new Route.ToHighScores(new HighScoreTable(difficulty.value(), hunger.isSelected(), scenario.seed())));
    }

    @FXML
    private void lessons() {
        navigator.go(Route.To.LESSONS);
    }

    @FXML
    private void lab() {
        openWith(setup -> new Route.ToLab(setup), Attempt.anySeed());
    }

    @FXML
    private void experiments() {
        openWith(setup -> new Route.ToExperiment(setup), 1);
    }

    @FXML
    private void replays() {
        navigator.go(Route.To.REPLAYS);
    }

    @FXML
    private void settings() {
        navigator.go(Route.To.SETTINGS);
    }

    @Override
    public GameScreen screen() {
        return GameScreen.NEW_ROUND;
    }

    @FXML
    @Override
    public void back() {
        navigator.go(Route.To.INSTRUCTIONS);
    }
}
