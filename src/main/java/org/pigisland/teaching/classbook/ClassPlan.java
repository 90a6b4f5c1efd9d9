package org.pigisland.teaching.classbook;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pigisland.core.model.Mode;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Numbers;
import org.pigisland.core.text.Text;
import org.pigisland.core.workbook.Workbook;

/**
 * What the teacher chose before the first round.
 *
 * @param seed of the first round; each later round takes the next
 * @param workbook there is one if, and only if, that is the activity
 */
public record ClassPlan(ClassActivity activity, Scenario scenario, long seed, Optional<Workbook> workbook) {
    /** On the usual land, careful tables of these sizes keep only 18 pigs. That leaves so much unused that ruin could pay. */
    private static final Set<Integer> TABLES_WITH_BETTER_LAND = Set.of(3, 6);

    private static final double BETTER_REGROWTH = 1.1;

    /** For an activity with rounds. */
    public ClassPlan(ClassActivity activity, Scenario scenario, long seed) {
        this(activity, scenario, seed, Optional.empty());
    }

    public static ClassPlan of(Workbook workbook, long seed) {
        return new ClassPlan(ClassActivity.WORKBOOK, Scenario.BLANK, seed, Optional.of(workbook));
    }

    /** The activity that suits a round which was chosen from a scenario. What that leaves open can take the commons' own values. */
    public static ClassPlan of(Scenario scenario, Setup chosen) {
        ClassActivity activity = Tool.in(chosen.parameters()).isEmpty() ? ClassActivity.COMMONS : ClassActivity.RACE;
        return new ClassPlan(activity, scenario.overriddenBy(chosen.difficulty(), null), chosen.seed())
                .with(Parameter.HUNGER, chosen.hunger() ? 1 : 0);
    }

    public Mode mode() {
        return activity == ClassActivity.COMMONS ? Mode.COMMONS : Mode.CLASSIC;
    }

    /** Whether pupils share an island at tables. Otherwise each has their own, and they are ranked. */
    public boolean atTables() {
        return mode().hasHouseholds();
    }

    /** The same map for any number of households. A race has none, whatever is asked for. */
    public Setup setup(int round, int households) {
        Setup setup = atTables() ? scenario.commons(seed, households) : scenario.setup(seed);
        if (betterLandFor(setup.households())) {
            double regrowth = BETTER_REGROWTH * setup.parameters().get(Parameter.RECOVERY_RATE);
            setup = setup.with(
                    Parameter.RECOVERY_RATE, Numbers.rounded(regrowth, 4).doubleValue());
        }
        return setup.withSeed(seed + round - 1);
    }

    public boolean betterLandFor(int households) {
        return TABLES_WITH_BETTER_LAND.contains(households)
                && !scenario.parameters().containsKey(Parameter.RECOVERY_RATE);
    }

    /** What the teacher should know about the scenario before the class starts. */
    public List<Text> cautions() {
        return scenario.idleIn(mode());
    }

    public boolean hunger() {
        return setup(1, 1).hunger();
    }

    /** With the seeds after those of its rounds, unless its scenario names one. */
    public ClassPlan withNewIslands() {
        List<Phase> phases = activity.phases();
        return scenario.seed() != null
                ? this
                : new ClassPlan(
                        activity, scenario, seed + phases.get(phases.size() - 1).round(), workbook);
    }

    public ClassPlan with(ClassActivity newActivity) {
        return new ClassPlan(newActivity, scenario, seed);
    }

    public ClassPlan with(Parameter parameter, double value) {
        return new ClassPlan(activity, scenario.with(parameter, value), seed, workbook);
    }
}
