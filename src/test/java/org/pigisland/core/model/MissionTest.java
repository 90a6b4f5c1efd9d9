package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.core.analysis.Cause;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.Sores;
import org.pigisland.core.model.village.Food;

/** Goals, the loss of a weak island, weather, and the warning of a sore. */
class MissionTest {
    private static final Command.Storm STORM = new Command.Storm(0.5, 0.5, 6, 0.9);

    @Test
    void eachGoalThatIsMetIsAStar() {
        Goal health = new Goal(Goal.Kind.HEALTH, 0.7);
        Goal sent = new Goal(Goal.Kind.PIGS_SENT, 4);
        Result result = Strategy.keep(6)
                .play(Runs.withGoals(Runs.field('3', 10), health, new Goal(Goal.Kind.PIGS, 7), sent)
                        .with(Parameter.HUNGER, 0));
        assertThat(result.stars()).containsExactly(health, sent);
        assertThat(result.goals()).extracting(Goal.Progress::value).containsExactly(0.7, 6.0, 4.0);
    }

    @Test
    void anyoneWhoLeavesCostsOneStar() {
        Result result = Strategy.IDLE.play(
                Runs.withGoals(Runs.field('T', 0), new Goal(Goal.Kind.HEALTH, 0), new Goal(Goal.Kind.SORES, 0))
                        .with(Parameter.STARVING_HEALTH_COST, 2));
        assertThat(result.villagersDeparted()).isGreaterThan(1);
        assertThat(result.goals()).allMatch(Goal.Progress::met);
        assertThat(result.stars()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"30, 1", "0, 0"})
    void aFeastAtTheEndCostsAStarOnlyIfItLeavesTooFew(int stampede, int stars) {
        Simulation run = new Simulation(Runs.withGoals(Runs.field('.', 12), new Goal(Goal.Kind.HEALTH, 0))
                .with(Parameter.ROUND_SECONDS, 20)
                .with(Parameter.LEAVE_PIGS, 9)
                .withSchedule(List.of(new Setup.Change(5, new Command.AddPigs(stampede)))));
        Runs.advance(run, 199).apply(new Command.Feast(), Event.IGNORE);
        assertThat(Runs.advance(run, 1).result().stars()).hasSize(stars);
    }

    @ParameterizedTest
    @CsvSource({"5, true", "6, false"})
    void anIslandThatEndsBelowHalfHealthIsLost(char sign, boolean passes) {
        Result result = Strategy.IDLE.play(Runs.withGoals(Runs.field(sign, 0), new Goal(Goal.Kind.HEALTH, 0))
                .with(Parameter.LOST_BELOW, 0.5)
                .with(Parameter.ROUND_SECONDS, 2));
        assertThat(List.of(result.survived(), !result.tooWeak(), !result.stars().isEmpty(), result.multiplier() > 1))
                .containsOnly(passes);
    }

    @Test
    void aCollapseIsNeverCalledMerelyWeak() {
        assertThat(IntStream.rangeClosed(1, 10).mapToObj(seed -> Strategy.IDLE.play(Runs.medium(seed))))
                .noneMatch(Result::tooWeak);
    }

    @Test
    void aGoalThatWasMissedOnceStaysLostThoughTheLandHeals() {
        Setup setup = Runs.withGoals(
                        Runs.field('G', 0),
                        new Goal(Goal.Kind.GROVE, 0.97),
                        new Goal(Goal.Kind.LOWEST_HEALTH, 0.97),
                        new Goal(Goal.Kind.HEALTH, 0.97))
                .with(Parameter.RECOVERY_RATE, 0.1)
                .withSchedule(List.of(new Setup.Change(1, STORM)));
        assertThat(Strategy.IDLE.play(setup).goals())
                .extracting(Goal.Progress::lost)
                .containsExactly(true, true, false);
    }

    @Test
    void dishesDwindleWithTheLandOnlyWhereTheIslandSaysSo() {
        ToIntFunction<Setup> dishes = setup -> Runs.advance(
                        new Simulation(setup.with(Parameter.WORK_EFFORT, 1).with(Parameter.MOVE_EFFORT, 1)), 38)
                .snapshot()
                .villagers()
                .stream()
                .mapToInt(villager -> villager.packed(Food.PORK) - 1)
                .sum();
        assertThat(dishes.applyAsInt(Runs.field('5', 16))).isEqualTo(9);
        assertThat(dishes.applyAsInt(Runs.field('5', 16).with(Parameter.DISHES_NEED_LAND, 1)))
                .isEqualTo(4);
    }

    @Test
    void everyKindOfChangeIsAnnouncedTenSecondsAheadAndWhenItComes() {
        List<Command> changes = List.of(
                STORM,
                new Command.AddPigs(3),
                new Command.Tune(Parameter.SCARCITY_RATE, 2),
                new Command.AddDogs(2),
                new Command.Tune(Parameter.RAINFALL, 0.4),
                new Command.Tune(Parameter.RAINFALL, 0.8),
                new Command.AddPigs(-1),
                new Command.AddDogs(-1),
                new Command.Tune(Parameter.CANOES, 1));
        Simulation run = new Simulation(Runs.field('.', 2)
                .with(Parameter.ROUND_SECONDS, 200)
                .withSchedule(IntStream.range(0, changes.size())
                        .mapToObj(place -> new Setup.Change(20 * (place + 1), changes.get(place)))
                        .toList()));
        for (Weather.Kind kind : Weather.Kind.values()) {
            Command change = changes.get(kind.ordinal());
            assertThat(Runs.advance(run, 99).snapshot().weather()).isEmpty();
            assertThat(Runs.advance(run, 1).snapshot().weather()).containsExactly(new Weather(kind, 100, change));
            assertThat(Runs.advance(run, 100).snapshot().weather()).containsExactly(new Weather(kind, 0, change));
        }
    }

    @Test
    void aChangeThatChangesNothingOrNeverComesIsNotAnnounced() {
        Setup setup = Runs.field('.', 0)
                .with(Parameter.ROUND_SECONDS, 5)
                .withSchedule(List.of(
                        new Setup.Change(2, new Command.Tune(Parameter.RAINFALL, 1)), new Setup.Change(7, STORM)));
        assertThat(new Simulation(setup).snapshot().weather()).isEmpty();
    }

    @Test
    void aStormDamagesItsCircleAloneAndCountsAsItsOwnCause() {
        Simulation run = new Simulation(Runs.field('1', 0));
        run.apply(STORM, Event.IGNORE);
        LandView land = run.snapshot().land();
        assertThat(land.degradation(land.island().tileAt(32, 24))).isGreaterThan(0.95);
        assertThat(land.degradation(land.island().tileAt(39, 24))).isEqualTo(0.1);
        assertThat(run.vitals().damage().storms()).isCloseTo(0.9 - run.health(), within(1e-9));
        assertThat(Cause.percentages(run.vitals().damage())).containsEntry(Cause.STORMS, 100);
    }

    @Test
    void aGrazedSpotIsWarnedOfSecondsBeforeItSpreads() {
        Simulation run = new Simulation(Runs.field('.', 1)
                .with(Parameter.PIG_SPEED, 0)
                .with(Parameter.GRAZING_RATE, 0.05)
                .with(Parameter.CASCADE_RATE, 0.07));
        int warned = 0;
        while (run.vitals().damage().cascade() == 0) {
            warned += Sores.on(run.snapshot().land(), run.parameters()).isEmpty() ? 0 : 1;
            run.advance(Event.IGNORE);
        }
        assertThat(Clock.seconds(warned)).isBetween(3.5, 4.5);
        assertThat(Sores.on(run.snapshot().land(), run.parameters()))
                .isNotEmpty()
                .allMatch(Sores.Sore::spreading);
    }
}
