package org.pigisland.core.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.released.Samples;
import org.pigisland.threads.WorkerThreads;

class StoryTest {
    private static final Setup HELD =
            Runs.medium(1).with(Parameter.HOLD_HERD, 1).with(Parameter.HELD_HERD, 22);

    private static Round played(Setup setup, int herd) {
        return Runs.played(setup, Strategy.keep(herd));
    }

    @Test
    void theStoryFollowsTheRoundsData() {
        Round idle = played(Runs.medium(1), 500);
        int peak = idle.series().stream().mapToInt(Vitals::pigs).max().orElseThrow();
        assertThat(Story.of(idle, Messages.english()))
                .contains(
                        "Nobody stopped the herd",
                        peak + " pigs",
                        "collapsed at second " + idle.result().wholeSeconds(),
                        "nobody left");
        assertThat(Story.of(played(Runs.medium(1), 16), Messages.english())).contains("stayed green", "Grazing pigs");
        Round empty = played(Runs.medium(1).with(Parameter.CASCADE_RATE, 0), 0);
        assertThat(Story.of(empty, Messages.english()))
                .contains("cutting trees", empty.result().villagersDeparted() + " of 12");
    }

    private static Setup withDrought(Setup setup, int second) {
        return setup.withSchedule(List.of(new Setup.Change(second, new Command.Tune(Parameter.RAINFALL, 0.4))));
    }

    @Test
    void aDroughtIsToldWithWhatTheSameMovesWouldHaveGivenWithoutIt() {
        Round dry = Runs.played(withDrought(HELD, 30), Strategy.IDLE);
        double calm = Runs.played(HELD, Strategy.IDLE).health();
        assertThat(calm - dry.health()).isGreaterThan(0.3);
        assertThat(Story.of(dry, Messages.english()))
                .contains("A drought began at second 30", "40% of the usual rain", (int) (100 * calm) + "% health")
                .doesNotContain("rain began to fail");
    }

    @Test
    void movesThatRuinTheCalmIslandTooDoNotHideTheDrought() {
        Round dry = played(withDrought(Runs.medium(55_561).with(Parameter.START_PIGS, 20), 30), 20);
        assertThat(WithoutEvents.of(dry).orElseThrow().words().get(1).key()).isEqualTo("story.withoutLater");
    }

    @Test
    void anEventThatCameTooLateToMatterIsNotBlamed() {
        assertThat(Story.of(played(withDrought(Runs.medium(1), 80), 500), Messages.english()))
                .doesNotContain("drought");
        assertThat(Story.of(played(withDrought(Runs.medium(1), 45), 500), Messages.english()))
                .contains("rain began to fail")
                .doesNotContain("A drought began");
    }

    @Test
    void aDroughtThatIsLongOverIsNotBlamedForALaterCollapse() {
        Setup setup = Runs.medium(1)
                .withSchedule(List.of(
                        new Setup.Change(1, new Command.Tune(Parameter.RAINFALL, 0.4)),
                        new Setup.Change(3, new Command.Tune(Parameter.RAINFALL, 1))));
        assertThat(Story.whatHappened(played(setup, 500)).get(1).key()).isEqualTo("story.rainThenEnd");
    }

    @Test
    void aTippedIslandIsDyingUnlessItHasTheHealthThatItsGoalAsksFor() {
        Setup overrun = HELD.with(Parameter.HELD_HERD, 40).with(Parameter.ROUND_SECONDS, 75);
        Result fed = Runs.played(Runs.withGoals(overrun, new Goal(Goal.Kind.PIGS, 5)), Strategy.IDLE)
                .result();
        Result modest = Runs.played(Runs.withGoals(overrun, new Goal(Goal.Kind.HEALTH, 0.05)), Strategy.IDLE)
                .result();

        assertThat(List.of(fed, modest))
                .allMatch(result ->
                        Fate.of(result) == Fate.TIPPED && result.stars().size() == 1);
        assertThat(Story.ending(fed).key()).isEqualTo("gameOver.tipped");
        assertThat(Story.ending(modest).key()).isEqualTo("gameOver.survived");
    }

    @Test
    void lastingLandWithHardlyAnyPigsIsNotCalledASafeHerd() throws InterruptedException {
        Round few = played(Runs.medium(1), 7);
        Round enough = played(Runs.medium(1), 14);

        assertThat(VerdictTexts.headline(Verdict.on(few, WorkerThreads.ALL_CORES, share -> {}), few)
                        .key())
                .isEqualTo("verdict.tooFew");
        assertThat(VerdictTexts.headline(Verdict.on(enough, WorkerThreads.ALL_CORES, share -> {}), enough)
                        .key())
                .isEqualTo("verdict.lasting");
    }

    @Test
    void aRoundWithYearsIsToldInYearsWithItsDogsDeathsAndHarvest() {
        Round round = Disk.read(Samples.path("replay-5-populations.json"), ReplayFile.FORMAT)
                .round();

        assertThat(Story.of(round, Messages.english()))
                .contains(
                        "biggest in the year 1962",
                        "dogs caught: 359",
                        "From the year 1959, no dog",
                        "harvested in all: 52",
                        "other causes: 510")
                .doesNotContain("second", "Nobody stopped", "hungry");
    }

    @Test
    void aHarvestThatEmptiesTheIslandIsToldAndRulesThatAreOffAreNot() {
        Round round = Runs.played(Runs.stillHerd(10).with(Parameter.HARVEST_PIGS, 5), Strategy.IDLE);

        assertThat(Story.of(round, Messages.english()))
                .contains("harvested in all: 10", "By second 20, the last pig was gone")
                .doesNotContain("dog", "died");
    }
}
