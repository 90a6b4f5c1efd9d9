package org.pigisland.classbook;

import java.util.List;
import java.util.stream.Stream;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.round.Scenario;
import org.pigisland.text.Text;

/**
 * What the teacher chose before the first round.
 *
 * @param seed of the first round; each later round takes the next
 */
public record ClassPlan(ClassActivity activity, Scenario scenario, long seed) {
    public boolean commons() {
        return activity == ClassActivity.COMMONS;
    }

    /** The same island for any number of households. A race has none, whatever is asked for. */
    public Setup setup(int round, int households) {
        Setup setup = commons() ? scenario.commons(seed, households) : scenario.setup(seed);
        return setup.withSeed(seed + round - 1);
    }

    /** What the teacher should know about the scenario before the class starts. */
    public List<Text> cautions() {
        Stream<Text> tooShort = commons()
                        && setup(1, 1).roundSeconds()
                                < Setup.commons(Difficulty.MEDIUM, 0, 1).roundSeconds()
                ? Stream.of(Text.of("lobby.shortRounds"))
                : Stream.empty();
        return Stream.concat(tooShort, scenario.idleIn(commons()).stream()).toList();
    }

    public boolean hunger() {
        return setup(1, 1).hunger();
    }

    public ClassPlan with(ClassActivity newActivity) {
        return new ClassPlan(newActivity, scenario, seed);
    }

    public ClassPlan with(Parameter parameter, double value) {
        return new ClassPlan(activity, scenario.with(parameter, value), seed);
    }
}
