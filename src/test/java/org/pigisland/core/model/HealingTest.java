package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pigisland.core.model.land.Healing;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.village.Charm;

/** What an aim promises is what the tool then does. No pig or logger harms these fields. */
class HealingTest {
    private static final Spot SPOT = Spot.at(30.3, 23.8);
    private static final Setup STRIPES = Runs.drawn(Collections.nCopies(20, "9.35".repeat(10)), 0);

    /** A sore ten tiles wide, whose west edge lies at 27. */
    private static final Setup SORE = Runs.drawn(
                    Collections.nCopies(20, "4".repeat(15) + "8".repeat(10) + "TW.".repeat(5)), 0)
            .with(Parameter.RAIN_FAILS_AT, 1)
            .with(Parameter.RECOVERY_RATE, 0.03)
            .with(Parameter.CASCADE_RATE, 0.06);

    private static void assertKeepsItsPromise(Simulation run, Tool tool, int ticks, double error) {
        LandView before = run.snapshot().land();
        Healing promised = tool.rule().healing(run.snapshot(), SPOT, 0);

        assertThat(run.apply(tool.at(SPOT, 0), event -> {})).isTrue();
        LandView after = Runs.advance(run, ticks).snapshot().land();

        double healed = promised.tiles().stream()
                .mapToDouble(each -> before.degradation(each.tile()) - after.degradation(each.tile()))
                .sum();
        assertThat(promised.health())
                .isPositive()
                .isCloseTo(healed / before.island().tiles(), withinPercentage(error));
    }

    @ParameterizedTest
    @EnumSource(names = {"REST", "PLANT"})
    void aToolHealsWhatItsAimShowed(Tool tool) {
        Simulation run = new Simulation(STRIPES);
        double promised =
                run.health() + tool.rule().healing(run.snapshot(), SPOT, 0).health();

        assertKeepsItsPromise(run, tool, 500, 0.01);
        assertThat(run.health()).isCloseTo(promised, within(1e-5));
    }

    @Test
    void theAimCountsSeedlingsThatHealAndAGreenThumb() {
        Simulation run =
                new Simulation(STRIPES.with(Parameter.SEEDLING_RECOVERY, 0.01).with(Parameter.GREEN_THUMB, 1));
        int plain = Tool.PLANT.rule().healing(run.snapshot(), SPOT, 0).tiles().size();
        run.apply(new Command.GiveCharm(0, Charm.GREEN_THUMB), event -> {});

        assertThat(Tool.PLANT.rule().healing(run.snapshot(), SPOT, 0).tiles()).hasSizeGreaterThan(plain);
        assertKeepsItsPromise(run, Tool.PLANT, 500, 0.01);
    }

    @Test
    void theAimCountsAFenceThatStays() {
        assertKeepsItsPromise(new Simulation(STRIPES.with(Parameter.LASTING_FENCE, 1)), Tool.REST, 500, 0.01);
    }

    @Test
    void theAimCountsRegrowthAndTheCascade() {
        assertKeepsItsPromise(new Simulation(SORE), Tool.REST, 120, 10);
    }

    @Test
    void aRestThatTheSoreOutrunsPromisesNothing() {
        Simulation run = new Simulation(SORE.with(Parameter.RAINFALL, 0.3));
        int middle = run.snapshot().land().island().tileNear(SPOT);

        assertThat(Tool.REST.rule().healing(run.snapshot(), SPOT, 0).health()).isZero();
        run.apply(Tool.REST.at(SPOT), event -> {});
        assertThat(Runs.advance(run, 120).snapshot().land().degradation(middle)).isGreaterThan(0.8);
    }

    @ParameterizedTest
    @EnumSource
    void nothingHealsInTheSea(Tool tool) {
        assertThat(tool.rule().healing(new Simulation(STRIPES).snapshot(), Spot.at(2, 2), 0))
                .isEqualTo(Healing.NONE);
    }
}
