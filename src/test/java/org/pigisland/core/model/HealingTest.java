package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.village.Charm;

/** What an aim promises is what the tool then does. Nothing else changes these fields. */
class HealingTest {
    private static final Spot SPOT = Spot.at(30.3, 23.8);
    private static final Setup STRIPES = Runs.drawn(Collections.nCopies(20, "9.35".repeat(10)), 0);

    private static void assertKeepsItsPromise(Simulation run, Tool tool) {
        Simulation without = run.copy();
        Healing promised = tool.rule().healing(run.snapshot(), SPOT, 0);

        assertThat(run.apply(tool.at(SPOT, 0), event -> {})).isTrue();
        LandView with = Runs.advance(run, 500).snapshot().land();
        LandView anyway = Runs.advance(without, 500).snapshot().land();

        assertThat(promised.health()).isPositive().isCloseTo(run.health() - without.health(), within(1e-5));
        assertThat(promised.tiles())
                .allSatisfy(each -> assertThat(anyway.degradation(each.tile()) - with.degradation(each.tile()))
                        .isCloseTo(each.amount(), within(1e-4)));
    }

    @ParameterizedTest
    @EnumSource(names = {"REST", "PLANT"})
    void aToolHealsWhatItsAimShowed(Tool tool) {
        assertKeepsItsPromise(new Simulation(STRIPES), tool);
    }

    @Test
    void theAimCountsSeedlingsThatHealAndAGreenThumb() {
        Simulation run =
                new Simulation(STRIPES.with(Parameter.SEEDLING_RECOVERY, 0.01).with(Parameter.GREEN_THUMB, 1));
        int plain = Tool.PLANT.rule().healing(run.snapshot(), SPOT, 0).tiles().size();
        run.apply(new Command.GiveCharm(0, Charm.GREEN_THUMB), event -> {});

        assertThat(Tool.PLANT.rule().healing(run.snapshot(), SPOT, 0).tiles()).hasSizeGreaterThan(plain);
        assertKeepsItsPromise(run, Tool.PLANT);
    }

    @Test
    void theAimCountsAFenceThatStays() {
        assertKeepsItsPromise(new Simulation(STRIPES.with(Parameter.LASTING_FENCE, 1)), Tool.REST);
    }

    @Test
    void landThatRestsAlreadyGainsOnlyTheAddedTime() {
        Simulation run = new Simulation(STRIPES.with(Parameter.REST_PATCHES, 2));
        run.apply(Tool.REST.at(Spot.at(33, 24)), event -> {});

        assertKeepsItsPromise(Runs.advance(run, 40), Tool.REST);
    }

    @ParameterizedTest
    @EnumSource
    void nothingHealsInTheSea(Tool tool) {
        assertThat(tool.rule().healing(new Simulation(STRIPES).snapshot(), Spot.at(2, 2), 0))
                .isEqualTo(Healing.NONE);
    }
}
