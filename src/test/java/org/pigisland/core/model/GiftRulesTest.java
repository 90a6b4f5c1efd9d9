package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.village.Charm;

class GiftRulesTest {
    private static final Spot WEST = Spot.at(20.5, 24.5);
    private static final Spot EAST = Spot.at(42.5, 24.5);

    private static boolean rest(Simulation run, Spot spot) {
        return run.apply(Tool.REST.at(spot), Event.IGNORE);
    }

    private static double healthAfterPlanting(Setup setup, Command... first) {
        Simulation run = new Simulation(setup);
        Stream.of(first).forEach(command -> run.apply(command, Event.IGNORE));
        run.apply(Tool.PLANT.at(WEST, 0), Event.IGNORE);
        return Runs.advance(run, 300).health();
    }

    @Test
    void asManyPatchesRestAsTheRulesAllowAndEachEndsInItsOwnTime() {
        Simulation run = new Simulation(Runs.field('5', 0).with(Parameter.REST_PATCHES, 2));

        assertThat(rest(run, WEST)).isTrue();
        assertThat(rest(Runs.advance(run, 50), EAST)).isTrue();
        assertThat(rest(run, WEST)).isFalse();
        assertThat(Tool.REST.rule().secondsToWait(run.snapshot())).isEqualTo(7);
        assertThat(Runs.advance(run, 70).worldView().resting())
                .extracting(Patch::middle)
                .containsExactly(EAST);
        assertThat(rest(run, WEST)).isTrue();
    }

    @Test
    void overlappingPatchesHealATileOnce() {
        Simulation one = new Simulation(Runs.field('9', 0).with(Parameter.REST_PATCHES, 2));
        rest(one, WEST);
        Simulation two = one.copy();
        rest(two, WEST);

        assertThat(Runs.advance(two, 100).health())
                .isEqualTo(Runs.advance(one, 100).health())
                .isGreaterThan(0.11);
    }

    @Test
    void onlyTheFirstRestIsAFenceThatStaysAndItKeepsPigsOut() {
        Simulation run = new Simulation(
                Runs.field('.', 40).with(Parameter.LASTING_FENCE, 1).with(Parameter.GRAZING_RATE, 0.01));

        assertThat(rest(run, WEST) && rest(run, EAST)).isTrue();
        assertThat(rest(run, EAST)).isFalse();
        Runs.advance(run, 600);
        assertThat(run.worldView().resting()).extracting(Patch::middle).containsExactly(WEST);
        assertThat(run.worldView().degradation(run.worldView().island().tileNear(WEST)))
                .isZero();
    }

    @Test
    void greenThumbPlantsWiderWhereTheVillageHasIt() {
        Setup field = Runs.field('9', 0).with(Parameter.HUNGER, 0);
        Command give = new Command.GiveCharm(0, Charm.GREEN_THUMB);
        double plain = healthAfterPlanting(field) - 0.1;

        assertThat(healthAfterPlanting(field, give) - 0.1).isEqualTo(plain).isPositive();
        assertThat(healthAfterPlanting(field.with(Parameter.GREEN_THUMB, 1), give) - 0.1)
                .isGreaterThan(1.8 * plain);
    }

    @Test
    void seedlingsGoOnHealing() {
        Setup field = Runs.field('9', 0).with(Parameter.HUNGER, 0);

        assertThat(healthAfterPlanting(field.with(Parameter.SEEDLING_RECOVERY, 0.01)) - 0.1)
                .isCloseTo(
                        (healthAfterPlanting(field) - 0.1) * (0.7 + 0.14) / 0.7,
                        org.assertj.core.api.Assertions.within(2e-4));
    }

    @Test
    void fishFeedAVillageThatHasNoPigs() {
        Setup field = Runs.field('T', 0).with(Parameter.VILLAGERS, 4);

        assertThat(Strategy.IDLE.play(field.with(Parameter.FISH_RATE, 1)).hungryShare())
                .isLessThan(Strategy.IDLE.play(field).hungryShare() / 3);
    }

    @Test
    void theHerdingDogKeepsPigsOffDamagedLandAndIsNoWildDog() {
        Setup half =
                Runs.drawn(Collections.nCopies(20, "55555.....".repeat(4)), 12).with(Parameter.PIG_CHOICES, 1);
        Simulation herded = new Simulation(half.with(Parameter.HERDING_DOG, 1));

        assertThat(pigTicksOnDamage(herded)).isLessThan(0.75 * pigTicksOnDamage(new Simulation(half)));
        assertThat(herded.pigs()).isEqualTo(12);
        assertThat(herded.dogs()).isZero();
        assertThat(herded.snapshot().dogs()).extracting(AnimalView::owner).containsExactly(AnimalView.CREW);
    }

    private static double pigTicksOnDamage(Simulation run) {
        long count = 0;
        WorldView view = run.worldView();
        while (!run.over()) {
            run.advance(Event.IGNORE);
            count += view.pigs().stream()
                    .filter(pig -> view.degradation(view.island().tileAt(pig.x(), pig.y())) > 0)
                    .count();
        }
        return (double) count;
    }

    @Test
    void whereHealingIsTheScoreACrewMaySailOnFromHalfTimeWithSoresLeft() {
        Setup scarred = Runs.drawn(Collections.nCopies(20, "9999" + ".".repeat(36)), 0);
        Simulation run = new Simulation(Runs.withGoals(scarred, new Goal(Goal.Kind.HEALTH, 0.85))
                .with(Parameter.HEALING_POINTS, 10)
                .with(Parameter.HUNGER, 0));

        assertThat(Runs.advance(run, 449).canFinish()).isFalse();
        assertThat(Runs.advance(run, 1).canFinish()).isTrue();
        assertThat(Runs.advance(new Simulation(run.setup().with(Parameter.HEALING_POINTS, 0)), 450)
                        .canFinish())
                .isFalse();
    }

    @Test
    void whereHealingIsTheScoreSendingAndWaitingEarnNothing() {
        Simulation run = new Simulation(Runs.field('5', 5).with(Parameter.HEALING_POINTS, 10));
        run.apply(new Command.Send(), Event.IGNORE);

        assertThat(Runs.advance(run, 50).vitals().points()).isZero();
        rest(run, WEST);
        assertThat(Runs.advance(run, 120).vitals().points())
                .isEqualTo(10 * ((int) (100 * run.health()) - 50))
                .isPositive();
    }
}
