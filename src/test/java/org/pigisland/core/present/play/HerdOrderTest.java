package org.pigisland.core.present.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Countdown;
import org.pigisland.core.match.Match;
import org.pigisland.core.match.Seat;
import org.pigisland.core.match.TableRules;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.files.format.VoyageFiles;

class HerdOrderTest {
    /** No births, and an order of 10. */
    private static Setup herd(int pigs) {
        return Runs.withTools(Runs.stillHerd(pigs)).with(Parameter.IDEAL_HERD, 10);
    }

    private static Setup slowCanoe(int pigs) {
        return herd(pigs).with(Parameter.CANOES, 1).with(Parameter.CANOE_SECONDS, 4);
    }

    @Test
    void canoesTakeTheSurplusAtThePaceOfAHeldSendAndTheReplayHoldsPlainSends() {
        PlayedRound play = new PlayedRound(herd(22));
        play.pass(2);
        assertThat(play.round.pigs()).isEqualTo(16);
        play.pass(5);

        assertThat(play.round.pigs()).isEqualTo(10);
        assertThat(play.commands()).hasSize(12).containsOnly(new Command.Send());
        assertThat(play.sounds).doesNotContain(Sound.REFUSED);
    }

    @Test
    void theClassicRoundAndTheLabHaveNoOrder() {
        PlayedRound classic = new PlayedRound(Runs.stillHerd(22));
        classic.presenter.dragOrder(5);
        classic.presenter.dropOrder();
        classic.presenter.tap(Tap.FAST);
        classic.pass(2);
        assertThat(classic.state().order()).isNull();
        assertThat(classic.round.pigs()).isEqualTo(22);
        assertThat(classic.round.tick()).isEqualTo(20);

        Match lab = new Match(new Round(herd(22)), frame -> {});
        lab.skip(20);
        assertThat(lab.round().pigs()).isEqualTo(22);
    }

    @Test
    void sendLowersTheOrderAndPickLeavesItAlone() {
        PlayedRound play = new PlayedRound(herd(10));
        play.presenter.tap(Tap.SEND);
        play.pick(play.round.snapshot().pigs().get(0));

        assertThat(play.round.pigs()).isEqualTo(8);
        assertThat(play.state().order().words()).isEqualTo("Keep 9 pigs");
    }

    @Test
    void sendingByHandInAStampedeDoesNotOrderTheHerdAway() {
        PlayedRound play = new PlayedRound(herd(40));
        play.match.seat(0).hold(true);
        play.pass(5);

        assertThat(play.round.pigs()).isEqualTo(25);
        assertThat(play.state().order().pigs()).isEqualTo(10);
    }

    @Test
    void aDraggedLineSendsNoPigUntilItIsDroppedAndTheOrderOutlastsAPause() {
        PlayedRound play = new PlayedRound(herd(10));
        play.presenter.dragOrder(-3);
        play.pass(1);
        assertThat(play.state().order().pigs()).isZero();
        assertThat(play.round.pigs()).isEqualTo(10);

        play.presenter.dragOrder(6.8);
        play.presenter.dropOrder();
        play.match.setPaused(true);
        play.presenter.tap(Tap.FEWER);
        play.match.setPaused(false);
        play.pass(3);
        assertThat(play.round.pigs()).isEqualTo(6);
    }

    @Test
    void aPickedPigGetsTheNextCanoeBeforeTheOrderDoes() {
        PlayedRound play = new PlayedRound(slowCanoe(20));
        play.pass(1);
        AnimalView pig = play.round.snapshot().pigs().get(0);
        play.pick(pig);
        assertThat(play.match.frame().waiting()).hasSize(1);
        play.pick(play.round.snapshot().pigs().get(1));
        assertThat(play.message()).isEqualTo("All the canoes are out.");
        play.pass(4);

        assertThat(play.round.pigs()).isEqualTo(18);
        assertThat(play.round.snapshot().pigs()).noneMatch(left -> left.id() == pig.id());
    }

    @Test
    void aHerdThatOutrunsItsCanoeSaysSoAndAdvisesAFeastOnlyWhileOneCanBeCalled() {
        PlayedRound play = new PlayedRound(slowCanoe(41));
        play.pass(1);
        assertThat(play.state().order().surplus()).isEqualTo("30 too many");
        assertThat(play.message()).isEqualTo("The canoes cannot keep up: 30 pigs too many! Call a feast.");

        play.presenter.tap(Tap.FEAST);
        assertThat(play.message()).startsWith("The canoes cannot keep up: 10").doesNotContain("feast");
    }

    @Test
    void noFeastIsAdvisedJustBeforeAStampedeWhoseWarningComesFirst() {
        PlayedRound play =
                new PlayedRound(slowCanoe(30).withSchedule(List.of(new Setup.Change(8, new Command.AddPigs(30)))));
        play.pass(1);
        assertThat(play.message()).startsWith("The canoes cannot").doesNotContain("feast");
        play.pass(5);
        assertThat(play.message()).startsWith("Wild pigs in 2 s").endsWith("Save your feast for them.");
    }

    @Test
    void aRoundThatIsTakenUpPartWayKeepsTheHerdThatWasHeldUnlessThatWasOutOfHand() {
        PlayedRound play = new PlayedRound(herd(30));
        play.match.keep(0, 7);
        play.pass(12);

        assertThat(orderAfterRewinding(play, 110)).isEqualTo(7);
        assertThat(orderAfterRewinding(play, 10)).isEqualTo(10);
    }

    private static int orderAfterRewinding(PlayedRound play, int tick) {
        return new PlayedRound(Attempt.rewound(play.round, tick, "Ada"), Settings.FIRST_VISIT, Optional.empty())
                .state()
                .order()
                .pigs();
    }

    @Test
    void theFirstIslandTeachesPickAndThenTheOrderAndDoesNotPlayItself() {
        Attempt attempt = Attempt.first(VoyageFiles.voyage().islands().get(0).setup(1), "Ada", false);
        PlayedRound play = new PlayedRound(attempt, Settings.FIRST_VISIT, Optional.of(Tool.PICK));
        int good = attempt.round().setup().mission().parHerd();
        assertThat(play.state().order().pigs()).isGreaterThan(good + 5);
        play.pick(play.round.snapshot().pigs().get(0));
        play.passUntil(() -> play.state().order().taught());
        assertThat(play.message()).contains("Drag the gold line");
        assertThat(play.presenter.waits()).isTrue();

        play.match.keep(0, good);
        play.pass(0.1);
        assertThat(play.message()).startsWith("Now the canoes");
        play.passUntil(() -> play.message().contains("fast forward"));
    }

    @Test
    void inARaceTheOrderStandsButTheTimeIsNotThePupils() {
        Round round = new Round(herd(10).with(Parameter.ROUND_SECONDS, 10));
        Match race =
                new Match(1, TableRules.NONE, round, List.of(new Seat(Player.CHIEF, 1, null)), Countdown.forAClass());
        race.countdown().skip();
        race.keep(0, 7);
        race.tap(0, Tap.FAST);
        race.pass(300_000_000);
        assertThat(round.tick()).isEqualTo(3);

        race.setPaused(true);
        race.order(0, Tool.REST.at(Spot.at(32, 24)));
        race.setPaused(false);
        race.skip(20);
        assertThat(round.moves()).extracting(Move::command).hasSize(3).containsOnly(new Command.Send());
    }
}
