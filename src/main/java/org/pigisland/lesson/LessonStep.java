package org.pigisland.lesson;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.model.Clock;
import org.pigisland.model.Command;
import org.pigisland.model.Event;
import org.pigisland.model.Setup;
import org.pigisland.model.Simulation;
import org.pigisland.round.Round;
import org.pigisland.round.Scenario;

/**
 * One prediction and the run that tests it.
 *
 * @param trigger changes that come when health first falls to a level
 * @param speed how many times faster than life the class watches it
 */
public record LessonStep(
        Scenario scenario, @Nullable Trigger trigger, double speed, Question question, List<Claim> claims) {

    /** {@code health} runs from 0 to 1. */
    public record Trigger(double health, List<Command.Tune> tunes) {}

    /** Runs are repeatable, so a dry run turns the trigger into changes at a fixed second. */
    public Setup setup(long seed) {
        Setup setup = scenario.setup(seed);
        if (trigger == null) {
            return setup;
        }
        Simulation dryRun = new Simulation(setup);
        while (!dryRun.over() && dryRun.health() > trigger.health()) {
            dryRun.advance(Event.IGNORE);
        }
        Stream<Setup.Change> triggered =
                trigger.tunes().stream().map(tune -> new Setup.Change(Clock.seconds(dryRun.tick()), tune));
        return setup.withSchedule(
                Stream.concat(setup.schedule().stream(), triggered).toList());
    }

    /** The finished run. */
    public Round played(long seed) {
        return Round.replay(setup(seed), List.of());
    }
}
