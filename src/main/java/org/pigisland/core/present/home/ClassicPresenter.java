package org.pigisland.core.present.home;

import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.NewName;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.UserInput;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;

/** The choices for a classic round, and the round that they give. A class, the Lab and the experiments start from it too. */
public final class ClassicPresenter {
    /**
     * What the controls hold.
     *
     * @param scenario the line about the open scenario, or empty if there is none
     */
    public record View(String scenario, String name, Difficulty difficulty, String seed, boolean hunger) {}

    private final RoundChoices choices;
    private final Scenario scenario;
    private final boolean custom;
    private final Settings atStart;
    private final Voyage voyage;
    private final Messages texts;
    private String name;
    private Difficulty difficulty;
    private String seed;
    private boolean hunger;
    private boolean scenarioDropped;

    /** The open scenario presets the choices, and adds its own parameters and events to the round. */
    public ClassicPresenter(RoundChoices choices, Settings settings, Voyage voyage, Messages texts) {
        this.choices = choices;
        this.voyage = voyage;
        this.texts = texts;
        atStart = settings;
        scenario = choices.scenario();
        custom = !scenario.name().isEmpty() || !scenario.setup(0).standard();
        boolean plain = scenario.mission().none();
        name = settings.name();
        difficulty =
                Objects.requireNonNullElse(scenario.difficulty(), plain ? settings.difficulty() : Difficulty.MEDIUM);
        seed = choices.seed();
        hunger = scenario.parameters().getOrDefault(Parameter.HUNGER, settings.on(Option.HUNGER) || !plain ? 1.0 : 0)
                != 0;
    }

    public View view() {
        return new View(
                custom
                        ? texts.get("newRound.scenario", scenarioName(), SetupWords.brief(scenario.setup(0), texts))
                        : "",
                name,
                difficulty,
                seed,
                hunger);
    }

    private String scenarioName() {
        return IslandTexts.name(scenario.mission(), scenario.name(), texts);
    }

    /** The choices in a few words, such as "Hard, island 7". */
    public String summary() {
        return Stream.of(
                        custom
                                ? texts.get("newRound.scenarioNamed", scenarioName())
                                        .strip()
                                : "",
                        seedChosen()
                                ? texts.get("scores.seed", Text.of("difficulty", difficulty), UserInput.tidy(seed))
                                : texts.name("difficulty", difficulty),
                        hunger ? "" : texts.get("newRound.noHunger"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** Whether a scenario or the command line's island is waiting to be played. */
    public boolean preset() {
        return choices.waiting();
    }

    public Attempt attempt(String player) {
        return Attempt.first(setup(Attempt.anySeed()), player, seedChosen()).from(scenario.origin());
    }

    /** The commons for one player shows no difficulty and no island number, so only a scenario or the command line chooses those. */
    public Setup commonsSetup() {
        Setup usual = Setup.of(Difficulty.MEDIUM, Objects.requireNonNullElse(choices.launchSeed(), Attempt.anySeed()))
                .with(Parameter.HUNGER, hunger ? 1 : 0);
        return custom ? setup(usual.seed()) : usual;
    }

    /** Takes what the controls hold, as it was typed. */
    public void choose(String typedName, Difficulty newDifficulty, String typedSeed, boolean withHunger) {
        name = PlayerName.tidy(typedName);
        difficulty = newDifficulty;
        seed = typedSeed;
        hunger = withHunger;
    }

    public void dropScenario() {
        scenarioDropped = true;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The name, or empty if a player may not take it. */
    private String validName() {
        return NewName.fault(name).isEmpty() ? name : "";
    }

    /** Empty for a blank field. It refuses with {@link BadInput}. */
    public Optional<Long> readSeed(String typed) {
        return UserInput.tidy(typed).isEmpty()
                ? Optional.empty()
                : Optional.of(UserInput.seed(texts.get("newRound.seed"), typed));
    }

    private boolean readable(String typedSeed) {
        try {
            readSeed(typedSeed);
            return true;
        } catch (BadInput e) {
            return false;
        }
    }

    public boolean seedChosen() {
        return readSeed(seed).isPresent();
    }

    /** The round that the choices give. An island of the voyage that they have changed becomes a copy, which earns no stars. */
    public Setup setup(long seedIfNone) {
        Setup chosen = scenario.overriddenBy(difficulty, readSeed(seed).orElse(seedIfNone))
                .setup(seedIfNone)
                .with(Parameter.HUNGER, hunger ? 1 : 0);
        boolean ofTheVoyage = voyage.find(chosen.mission().id())
                .filter(island -> island.setup(chosen.seed()).equals(chosen))
                .isPresent();
        return ofTheVoyage ? chosen : asCopy(chosen);
    }

    public Setup asCopy(Setup setup) {
        return setup.with(IslandTexts.copyOf(scenario, texts).mission());
    }

    /**
     * Keeps the choices for the next time, and returns the change to the settings. That holds only what was changed here,
     * since another window may have saved other choices meanwhile, and never a scenario's presets.
     */
    public UnaryOperator<Settings> leave() {
        choices.keep(
                custom
                        ? scenario.overriddenBy(difficulty, null).with(Parameter.HUNGER, hunger ? 1 : 0)
                        : Scenario.BLANK,
                readable(seed) ? seed : choices.seed());
        if (scenarioDropped) {
            choices.dropScenario();
        }
        String newName = name.equals(atStart.name()) ? "" : validName();
        Difficulty newDifficulty = custom || difficulty == atStart.difficulty() ? null : difficulty;
        boolean hungerSwitched = !custom && hunger != atStart.on(Option.HUNGER);
        return settings -> (hungerSwitched ? settings.with(Option.HUNGER, !atStart.on(Option.HUNGER)) : settings)
                .withPlayer(
                        newName.isEmpty() ? settings.name() : newName,
                        Objects.requireNonNullElse(newDifficulty, settings.difficulty()));
    }
}
