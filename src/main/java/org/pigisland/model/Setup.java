package org.pigisland.model;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * All that decides a run, apart from the player's commands.
 *
 * @param schedule a scenario's changes, such as a drought at second 30
 * @param endless whether the run ignores {@code roundSeconds}, as in the Lab
 */
public record Setup(long seed, Difficulty difficulty, Parameters parameters, List<Change> schedule, boolean endless) {

    /** What an experimenter does at a given second: a parameter gets a new value, or pigs come or go. */
    public record Change(double second, Command command) {
        public Change {
            if (!List.of(Command.Tune.class, Command.AddPigs.class).contains(command.getClass())) {
                throw new IllegalArgumentException(command + " cannot be scheduled");
            }
        }

        public <R> R match(Function<Command.Tune, R> onTune, IntFunction<R> onPigs) {
            return command instanceof Command.Tune tune
                    ? onTune.apply(tune)
                    : onPigs.apply(((Command.AddPigs) command).count());
        }

        public boolean sets(Parameter parameter) {
            return match(tune -> tune.parameter() == parameter, pigs -> false);
        }
    }

    public Setup {
        schedule = schedule.stream()
                .sorted(Comparator.comparingDouble(Change::second))
                .toList();
    }

    public static Setup of(Difficulty difficulty, long seed) {
        return new Setup(seed, difficulty, difficulty.parameters(), List.of(), false);
    }

    public Setup withSeed(long newSeed) {
        return new Setup(newSeed, difficulty, parameters, schedule, endless);
    }

    public Setup with(Parameter parameter, double value) {
        return with(parameters.with(parameter, value));
    }

    public Setup with(Parameters newParameters) {
        return new Setup(seed, difficulty, newParameters, schedule, endless);
    }

    public Setup withSchedule(List<Change> newSchedule) {
        return new Setup(seed, difficulty, parameters, newSchedule, endless);
    }

    public Setup withEndless(boolean newEndless) {
        return new Setup(seed, difficulty, parameters, schedule, newEndless);
    }

    public int roundSeconds() {
        return parameters.whole(Parameter.ROUND_SECONDS);
    }

    public boolean hunger() {
        return parameters.on(Parameter.HUNGER);
    }

    /** Whether these are the difficulty's own rules, with or without hunger. */
    public boolean standard() {
        return !endless
                && schedule.isEmpty()
                && parameters.with(Parameter.HUNGER, 1).equals(difficulty.parameters());
    }
}
