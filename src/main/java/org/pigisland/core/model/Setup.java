package org.pigisland.core.model;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * All that decides a run, apart from the player's commands.
 *
 * @param schedule a scenario's changes, such as a drought at second 30
 * @param endless whether the run ignores {@code roundSeconds}, as in the Lab
 * @param households how many share the island in the commons; 0 in the classic game
 * @param mission {@link Mission#NONE} in the classic game
 * @param plotsByArea whether fences cut plots of equal area and not of equal worth, as in replays before format 5
 */
public record Setup(
        long seed,
        Difficulty difficulty,
        Parameters parameters,
        List<Change> schedule,
        boolean endless,
        int households,
        Mission mission,
        boolean plotsByArea) {
    public static final int MOST_HOUSEHOLDS = 6;

    /** What an experimenter does at a given second: a parameter gets a new value, animals come or go, or a storm strikes. */
    public record Change(double second, Command command) {
        public Change {
            if (!(command instanceof Schedulable)) {
                throw new IllegalArgumentException(command + " cannot be scheduled");
            }
        }

        public <R> R match(
                Function<Command.Tune, R> onTune,
                IntFunction<R> onPigs,
                IntFunction<R> onDogs,
                Function<Command.Storm, R> onStorm) {
            return ((Schedulable) command).match(onTune, onPigs, onDogs, onStorm);
        }

        public boolean sets(Parameter parameter) {
            return command instanceof Command.Tune tune && tune.parameter() == parameter;
        }
    }

    public Setup {
        if (households < 0 || households > MOST_HOUSEHOLDS) {
            throw new IllegalArgumentException(households + " households");
        }
        schedule = schedule.stream()
                .sorted(Comparator.comparingDouble(Change::second))
                .toList();
    }

    public static Setup of(Difficulty difficulty, long seed) {
        return new Setup(seed, difficulty, difficulty.parameters(), List.of(), false, 0, Mission.NONE, false);
    }

    /** The commons: a longer round, in which a household's pigs come mostly from its own litters. */
    public static Setup commons(Difficulty difficulty, long seed, int households) {
        Parameters classic = difficulty.parameters();
        Parameters medium = Difficulty.MEDIUM.parameters();
        // Easy and Hard differ from Medium by the same factors as in the classic game.
        double slower = classic.get(Parameter.BIRTH_SECONDS) / medium.get(Parameter.BIRTH_SECONDS);
        double faster = classic.get(Parameter.BREEDING_RATE) / medium.get(Parameter.BREEDING_RATE);
        Parameters rules = classic.with(Parameter.ROUND_SECONDS, 180)
                .with(Parameter.BIRTH_SECONDS, Math.round(50 * slower) / 10.0)
                .with(Parameter.BREEDING_RATE, Math.round(80 * faster) / 1000.0);
        return new Setup(seed, difficulty, rules, List.of(), false, households, Mission.NONE, false);
    }

    public Mode mode() {
        return Mode.of(households);
    }

    public List<Goal> goals() {
        return mode().goals(mission);
    }

    /** Whether it is of the voyage's kind, with tools or goals. Its player has a herd order, and may give orders in a pause. */
    public boolean hasOrders() {
        return !mode().tools(parameters).isEmpty() || !goals().isEmpty();
    }

    public Setup withHouseholds(int count) {
        return new Setup(seed, difficulty, parameters, schedule, endless, count, mission, plotsByArea);
    }

    public Setup withSeed(long newSeed) {
        return new Setup(newSeed, difficulty, parameters, schedule, endless, households, mission, plotsByArea);
    }

    public Setup with(Parameter parameter, double value) {
        return with(parameters.with(parameter, value));
    }

    public Setup with(Parameters newParameters) {
        return new Setup(seed, difficulty, newParameters, schedule, endless, households, mission, plotsByArea);
    }

    /** Under a council's rules. */
    public Setup withRules(int quota, int fine, boolean plots) {
        return with(Parameter.QUOTA, quota).with(Parameter.FINE, fine).with(Parameter.PLOTS, plots ? 1 : 0);
    }

    public Setup withSchedule(List<Change> newSchedule) {
        return new Setup(seed, difficulty, parameters, newSchedule, endless, households, mission, plotsByArea);
    }

    public Setup withEndless(boolean newEndless) {
        return new Setup(seed, difficulty, parameters, schedule, newEndless, households, mission, plotsByArea);
    }

    public Setup with(Mission newMission) {
        return new Setup(seed, difficulty, parameters, schedule, endless, households, newMission, plotsByArea);
    }

    public Setup withPlotsByArea(boolean on) {
        return new Setup(seed, difficulty, parameters, schedule, endless, households, mission, on);
    }

    /** Whether each household's pigs stay on a plot. */
    public boolean fenced() {
        return mode().hasHouseholds() && parameters.on(Parameter.PLOTS);
    }

    public int roundSeconds() {
        return parameters.whole(Parameter.ROUND_SECONDS);
    }

    public Years years() {
        return Years.of(parameters);
    }

    /** Whether it has dogs from the start, or an event brings some. */
    public boolean bringsDogs() {
        return parameters.on(Parameter.START_DOGS)
                || schedule.stream()
                        .anyMatch(change -> change.command() instanceof Command.AddDogs dogs && dogs.count() > 0);
    }

    /** Whether pigs are harvested from the start, or an event changes the harvest. */
    public boolean harvests() {
        return parameters.harvests() || changes(Parameter.HARVEST_PIGS) || changes(Parameter.HARVEST_SHARE);
    }

    /** Whether pigs have a chance of death from the start, or an event changes that chance. */
    public boolean deaths() {
        return parameters.deaths() || changes(Parameter.DEATH_RATE) || changes(Parameter.SCARCITY_RATE);
    }

    private boolean changes(Parameter parameter) {
        return schedule.stream().anyMatch(change -> change.sets(parameter));
    }

    /** As {@link Parameters#aboutPopulations}, counting what its events bring. */
    public boolean aboutPopulations() {
        return !hunger() && (deaths() || bringsDogs() || harvests());
    }

    public boolean hunger() {
        return parameters.on(Parameter.HUNGER);
    }

    /** Whether these are the difficulty's own rules, with or without hunger. */
    public boolean standard() {
        return !endless
                && mode().hasStars()
                && schedule.isEmpty()
                && mission.none()
                && parameters.with(Parameter.HUNGER, 1).equals(difficulty.parameters());
    }
}
