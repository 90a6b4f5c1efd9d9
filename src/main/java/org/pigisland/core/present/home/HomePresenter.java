package org.pigisland.core.present.home;

import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.NewName;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.UserInput;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;

/** The home screen: the player's name and choices, what its cards say, and the round that the choices give. */
public final class HomePresenter {
    /** A way to play: its name, and a line about it. */
    public record Card(String name, String about) {}

    /**
     * The cards, and what the controls hold.
     *
     * @param expedition null until it is open
     * @param classicFirst whether Enter starts the classic round, and not the voyage
     * @param scenario the line about the open scenario, or empty if there is none
     */
    public record View(
            Card voyage,
            @Nullable Card expedition,
            Card classic,
            Card openClass,
            boolean classicFirst,
            String scenario,
            String name,
            Difficulty difficulty,
            String seed,
            boolean hunger) {}

    private final RoundChoices choices;
    private final Scenario scenario;
    private final boolean custom;
    private final Settings atStart;
    private final boolean classIsOpen;
    private final Voyage voyage;
    private final Logbook logbook;
    private final Messages texts;
    private String name;
    private Difficulty difficulty;
    private String seed;
    private boolean hunger;
    private boolean scenarioDropped;

    /** The open scenario presets the choices, and adds its own parameters and events to the round. */
    public HomePresenter(
            RoundChoices choices,
            Settings settings,
            boolean classIsOpen,
            Voyage voyage,
            Logbook logbook,
            Messages texts) {
        this.choices = choices;
        this.classIsOpen = classIsOpen;
        this.voyage = voyage;
        this.logbook = logbook;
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
        String title = IslandTexts.name(scenario.mission(), scenario.name(), texts);
        return new View(
                new Card(texts.get("voyage.title"), aboutVoyage()),
                voyage.expeditionOpen(logbook, name) ? card("expedition.title", "expedition.teaser") : null,
                custom ? card("newRound.start", "home.scenarioAbout") : card("home.classic", "home.classicAbout"),
                card(classIsOpen ? "class.backTo" : "class.title", "home.classAbout"),
                custom || !choices.seed().isEmpty() || atStart.on(Option.CLASSIC_FIRST),
                custom ? texts.get("newRound.scenario", title, SetupWords.brief(scenario.setup(0), texts)) : "",
                name,
                difficulty,
                seed,
                hunger);
    }

    private Card card(String nameKey, String aboutKey) {
        return new Card(texts.get(nameKey), texts.get(aboutKey));
    }

    /** How far the player has come, or for a new one what the voyage is. */
    private String aboutVoyage() {
        int stars = voyage.stars(logbook, name);
        if (stars == 0 && logbook.best(name, voyage.ids().get(0)).isEmpty()) {
            return texts.get("home.voyageAbout");
        }
        Mission next = voyage.islands().get(voyage.next(logbook, name)).mission();
        return texts.get("home.voyageNext", stars, voyage.mostStars(), IslandTexts.name(next, "", texts));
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
    public String validName() {
        return NewName.fault(name).isEmpty() ? name : "";
    }

    /** Empty for a blank field. It refuses with {@link BadInput}. */
    public Optional<Long> readSeed(String typed) {
        return UserInput.tidy(typed).isEmpty()
                ? Optional.empty()
                : Optional.of(UserInput.seed(texts.get("newRound.seed"), typed));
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

    /** Makes the classic round the first offer from now on, unless it is a scenario that is started. */
    public Settings afterStart(Settings settings) {
        return custom ? settings : settings.with(Option.CLASSIC_FIRST, true);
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
                seed);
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
