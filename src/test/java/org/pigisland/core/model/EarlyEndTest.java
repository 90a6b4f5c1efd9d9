package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.round.Round;

/** Ending a round early on a healed island. */
class EarlyEndTest {
    private static final Command FINISH = new Command.Finish();
    private static final Goal HEALTHY = new Goal(Goal.Kind.HEALTH, 0.9);

    private static final Setup GREEN =
            Runs.withGoals(Runs.field('.', 10), HEALTHY).with(Parameter.ROUND_SECONDS, 40);

    private static boolean allowedAt(int second, Setup setup) {
        Simulation run = Runs.advance(new Simulation(setup), Clock.ticks(second));
        boolean shown = run.snapshot().canFinish();
        assertThat(run.apply(FINISH, Event.IGNORE)).isEqualTo(shown);
        return shown;
    }

    private static Setup with(int second, Command change) {
        return GREEN.withSchedule(List.of(new Setup.Change(second, change)));
    }

    @Test
    void itIsAllowedFromHalfTimeOnHealedLand() {
        assertThat(allowedAt(19, GREEN)).isFalse();
        assertThat(allowedAt(20, GREEN)).isTrue();
        assertThat(allowedAt(20, Runs.withGoals(Runs.field('1', 10), HEALTHY).with(GREEN.parameters())))
                .as("at 90% health")
                .isFalse();
        assertThat(allowedAt(20, with(1, new Command.Storm(0.5, 0.5, 2, 0.9))))
                .as("with a small sore")
                .isFalse();
        assertThat(Runs.answer(new Simulation(GREEN), FINISH))
                .containsExactly(new Event.Refused(Event.Refusal.NOT_HEALED));
    }

    @Test
    void troubleCannotBeDodged() {
        Setup drought = with(25, new Command.Tune(Parameter.RAINFALL, 0.5));
        assertThat(List.of(allowedAt(20, drought), allowedAt(34, drought), allowedAt(35, drought)))
                .containsExactly(false, false, true);
        assertThat(allowedAt(20, with(1, new Command.AddPigs(30))))
                .as("with a stampede still ashore")
                .isFalse();
    }

    @Test
    void itNeverCostsAStarThatCanStillBeEarned() {
        assertThat(allowedAt(20, Runs.withGoals(GREEN, new Goal(Goal.Kind.PIGS_SENT, 1))))
                .isFalse();
        assertThat(allowedAt(20, GREEN.with(Parameter.LEAVE_PIGS, 11))).isFalse();
        Setup dented =
                Runs.withGoals(with(1, new Command.Storm(0.5, 0.5, 3, 0.3)), new Goal(Goal.Kind.LOWEST_HEALTH, 1));
        assertThat(allowedAt(20, dented))
                .as("with a goal that is lost for good")
                .isTrue();
    }

    @Test
    void onlyARoundWithToolsOrGoalsHasIt() {
        Setup classic = Runs.stillHerd(16).with(Parameter.ROUND_SECONDS, 4);
        assertThat(allowedAt(2, Runs.withTools(classic))).isTrue();
        assertThat(allowedAt(2, classic)).isFalse();
        assertThat(allowedAt(2, Runs.withTools(classic).withHouseholds(3))).isFalse();
        assertThat(allowedAt(2, Runs.withTools(classic).withEndless(true))).isFalse();
    }

    @Test
    void theSecondsLeftEarnAboutWhatPlayingOnWould() {
        Setup breeding = GREEN.with(Parameter.BIRTH_SECONDS, 1).with(Parameter.ROUND_SECONDS, 80);
        Simulation early = new Simulation(breeding);
        Strategy.keep(10).playUntil(405, early);
        early.apply(FINISH, Event.IGNORE);
        Result result = Runs.advance(early, 1).result();
        assertThat(List.of(result.wholeSeconds(), result.secondsLeft(), result.pointsPerSecondLeft()))
                .containsExactly(40, 40, 60);
        assertThat(result.stars()).containsExactly(HEALTHY);
        assertThat(result.points())
                .isBetween(
                        Strategy.keep(10).play(breeding).points() - 50,
                        Strategy.keep(10).play(breeding).points() + 50);
    }

    @Test
    void aRoundThatEndedEarlyReplaysRewindsAndHasAFuture() {
        Round round = Runs.advance(new Round(GREEN), 253);
        round.apply(FINISH, Event.IGNORE);
        assertThat(round.apply(new Command.Feast(), Event.IGNORE)).isFalse();
        Runs.advance(round, 5);
        assertThat(round.result().seconds()).isEqualTo(25.4);
        assertThat(round.series()).last().isEqualTo(round.vitals());
        assertThat(Round.replay(GREEN, round.moves()).result()).isEqualTo(round.result());
        assertThat(round.at(round.tick()).result()).isEqualTo(round.result());
        assertThat(Runs.advance(round.rewoundTo(253), 400).result().seconds()).isEqualTo(40);
        assertThat(Runs.advance(round.future(1), 400).over()).isFalse();
    }
}
