package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.pigisland.core.model.herd.Dogs;
import org.pigisland.core.model.herd.Ledger;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.village.VillagerView;

class InvariantProperties {
    @Property(seed = "11")
    void invariantsHoldUnderRandomCommands(@ForAll long seed, @ForAll Difficulty difficulty) {
        playRandomly(Setup.of(difficulty, seed));
    }

    @Property(seed = "12")
    void invariantsHoldForAnyAllowedParameters(@ForAll long seed) {
        playRandomly(Runs.anySetup(seed, Dice.seeded(seed)).with(Parameter.ROUND_SECONDS, 20));
    }

    @Property(seed = "13", tries = 20)
    void aCopyGoesOnExactlyLikeItsOriginalAndWatchingChangesNothing(
            @ForAll long seed, @ForAll @IntRange(max = 500) int copyAt) {
        Dice dice = Dice.seeded(seed);
        Simulation original = new Simulation(Runs.medium(seed));
        for (int tick = 0; tick < copyAt; tick++) {
            original.apply(Runs.anyCommand(dice), Event.IGNORE);
            original.advance(Event.IGNORE);
        }
        Simulation copy = original.copy();
        Runs.advance(original.future(1), 50);
        for (int tick = 0; tick < 150; tick++) {
            Command command = Runs.anyCommand(dice);
            assertThat(copy.apply(command, Event.IGNORE)).isEqualTo(original.apply(command, Event.IGNORE));
            original.advance(Event.IGNORE);
            copy.advance(Event.IGNORE);
            assertThat(copy.snapshot().pigs()).hasSize(original.pigs());
        }
        assertThat(copy.checksum()).isEqualTo(original.checksum());
    }

    private static void playRandomly(Setup setup) {
        Dice dice = Dice.seeded(setup.seed() + 1);
        Simulation run = new Simulation(setup);
        double firstHealth = run.health();
        int[] sentAndFeasted = new int[2];
        while (!run.over()) {
            if (dice.chance(0.2)) {
                String before = run.checksum();
                boolean applied = run.apply(Runs.anyCommand(dice), event -> {
                    sentAndFeasted[0] += event instanceof Event.PigSent ? 1 : 0;
                    sentAndFeasted[1] += event instanceof Event.FeastHeld feast
                            ? feast.pigs().size()
                            : 0;
                });
                assertThat(applied || run.checksum().equals(before))
                        .as("a refusal changes nothing")
                        .isTrue();
            }
            run.advance(Event.IGNORE);
            if (run.tick() % 7 == 0) {
                check(run);
            }
        }
        Result result = run.result();
        Parameters rules = run.snapshot().parameters();
        assertThat(result.points())
                .isEqualTo(
                        rules.on(Parameter.HEALING_POINTS)
                                ? Points.forHealing(firstHealth, run.health(), rules)
                                : 10 * (run.tick() / 10)
                                        + 50 * sentAndFeasted[0]
                                        + 25 * sentAndFeasted[1]
                                        + result.secondsLeft() * result.pointsPerSecondLeft());
        assertThat((double) result.score()).isCloseTo(result.points() * result.multiplier(), within(0.500001));
    }

    private static void check(Simulation run) {
        Snapshot now = run.snapshot();
        Island island = now.land().island();
        DoubleSummaryStatistics land = IntStream.range(0, island.tiles())
                .mapToDouble(now.land()::degradation)
                .summaryStatistics();
        assertThat(land.getMin()).isNotNegative();
        assertThat(land.getMax()).isLessThanOrEqualTo(1);
        assertThat(now.vitals().health()).isCloseTo(1 - land.getAverage(), within(1e-9));
        assertThat(now.vitals().happiness()).isBetween(0.0, 1.0);
        assertThat(Stream.concat(now.pigs().stream(), now.dogs().stream())
                        .noneMatch(animal -> island.tileAt(animal.x(), animal.y()) == Island.SEA))
                .isTrue();
        for (VillagerView villager : now.villagers()) {
            assertThat(island.tileAt(villager.x(), villager.y())).isNotEqualTo(Island.SEA);
            assertThat(villager.body().stamina()).isBetween(0.0, 100.0);
            assertThat(villager.body().health()).isBetween(0.0, 100.0);
            assertThat(villager.body().fullness()).isBetween(0.0, 3.0);
        }
        assertThat(run.dogs()).isLessThanOrEqualTo(Dogs.MOST);
        Ledger pigs = run.ledger();
        assertThat(pigs.placed()
                        + pigs.born()
                        - pigs.sent()
                        - pigs.feasted()
                        - pigs.died()
                        - pigs.caught()
                        - pigs.harvested()
                        - pigs.removed())
                .isEqualTo(now.pigs().size())
                .isLessThanOrEqualTo(500);
    }
}
