package org.pigisland.core.present.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.expedition.Destination;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Expeditions;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Match;
import org.pigisland.core.match.SavedOrders;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;

class ExpeditionPresenterTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 3, 14);
    private static final Expedition AT_GIFT = Expeditions.WON.get(2);

    private final Expeditions.Keeper keeper = new Expeditions.Keeper();

    /** One window on the shared journal. */
    private final class Window implements ExpeditionScreen.Ways {
        ExpeditionScreen screen;
        OpenExpedition open;
        Attempt playing;
        Replay debriefed;
        String copied;

        Window() {
            toStart();
        }

        @Override
        public void toStart() {
            screen = new ExpeditionStart(keeper, "Ada", TODAY, () -> 7, this, Messages.english());
        }

        @Override
        public void show(OpenExpedition opened) {
            open = opened;
            playing = null;
            screen = new ExpeditionPresenter(opened, this, Messages.english());
        }

        @Override
        public void play(OpenExpedition opened) {
            playing = opened.attempt();
            playing.round().setPaused(false);
        }

        @Override
        public void debrief(Replay replay) {
            debriefed = replay;
        }

        @Override
        public boolean copy(String line) {
            copied = line;
            return true;
        }

        ExpeditionState state() {
            return screen.state();
        }

        ExpeditionState.Offer offer(String id) {
            return Stream.of(
                            state().actions().stream(),
                            state().levels().stream(),
                            Stream.ofNullable(state().boat()).map(ExpeditionState.Boat::bigMeals))
                    .flatMap(offers -> offers)
                    .filter(offer -> offer.id().equals(id))
                    .findFirst()
                    .orElseThrow();
        }

        Window press(String... ids) {
            for (String id : ids) {
                assertThat(offer(id).enabled()).as(id).isTrue();
                offer(id).action().run();
            }
            return this;
        }

        Window choose(int card) {
            screen.choose(card);
            return this;
        }

        Window finish(Strategy strategy) {
            strategy.playUntil(Integer.MAX_VALUE, playing.round());
            open.played(playing.round());
            show(open);
            return this;
        }

        String lines() {
            return state().lines().stream().map(Poster.Step::words).collect(Collectors.joining(" "));
        }
    }

    private Expedition stored() {
        return keeper.journal.entries().get(0).expedition();
    }

    @Test
    void theRouteAndTheBoatThatWereChosenAreWhatLands() {
        Window window = new Window().press("begin").choose(1).press("bigMeals");
        window.screen.takeAboard(15);
        Destination second = stored().routes().get(1);
        int landing = 15 - 2 * second.days();

        assertThat(window.state().boat().outcome()).contains("land with " + landing);
        assertThat(window.press("sail").playing.round().pigs()).isEqualTo(landing);
        assertThat(stored().last().destination()).isEqualTo(second);
        assertThat(window.playing.round().setup().mission().map()).isEqualTo(second.map());
    }

    @Test
    void tooFewPigsAreWarnedOfAndTheCrewIsShownAsItWouldLand() {
        Window window = new Window().press("begin");
        assertThat(window.state().boat().warns()).isFalse();
        window.screen.takeAboard(0);

        assertThat(window.state().boat().warns()).isTrue();
        assertThat(window.state().boat().outcome()).contains("no pig to eat");
    }

    @Test
    void aRoundThatWasLeftGoesOnFromTheSameMomentAndEarnsNoVoyageStars() {
        Window window = new Window().press("begin", "sail");
        Round round = window.playing.round();
        Strategy.steward(13).playUntil(215, round);
        window.open.played(round);

        Window later = new Window().press("begin");
        assertThat(later.offer("goOn").words()).contains("21");
        assertThat(later.press("goOn").playing.round().checksum()).isEqualTo(round.checksum());
        Attempt attempt = later.playing;
        assertThat(later.finish(Strategy.steward(13)).state().heading()).endsWith("is saved!");
        assertThat(attempt.landingOn(attempt.round().setup().mission().id())).isEmpty();
    }

    @Test
    void aRoundThatWasLeftKeepsItsHerdOrderAndTheOrdersOfItsPause() {
        OpenExpedition open = new Window().press("begin", "sail").open;
        Match match = Match.alone(open.attempt().round(), List.of(), false);
        open.takeUp(match);
        open.played(match.round());
        match.keep(0, 22);
        match.order(0, Tool.REST.at(Spot.middleOf(match.round().worldView().island(), 9)));
        open.leave(match.round());

        OpenExpedition later = new Window().press("begin").open;
        Match resumed = Match.alone(later.attempt().round(), List.of(), false);
        later.takeUp(resumed);

        assertThat(resumed.glance().seats()).isEqualTo(match.glance().seats());
        resumed.publish();
        assertThat(resumed.frame().jumped())
                .as("a view starts afresh with the first frame")
                .isTrue();
        assertThat(SavedOrders.of(resumed))
                .matches(orders -> orders.herd() == 22 && orders.waiting().contains("rest"));
    }

    @Test
    void aGiftMustBeChosenBeforeItCanBeTaken() {
        keeper.update(journal -> journal.with(Expeditions.entry(AT_GIFT)));
        Window window = new Window().press("begin");

        assertThat(window.offer("take").enabled()).isFalse();
        assertThat(window.press("debrief").debriefed.round().result().checksum())
                .isEqualTo(AT_GIFT.last().play().checksum());
        window.choose(2).press("take");
        assertThat(stored().gifts()).containsExactly(AT_GIFT.offer().get(2));
        assertThat(window.state().gifts()).hasSize(1);
    }

    @Test
    void aChoiceOnAnOutdatedScreenIsDroppedAndThePlayerIsTold() {
        keeper.update(journal -> journal.with(Expeditions.entry(AT_GIFT)));
        Window first = new Window().press("begin");
        Window second = new Window().press("begin");
        first.choose(0).press("take");
        second.choose(1).press("take");

        assertThat(stored().gifts()).containsExactly(AT_GIFT.offer().get(0));
        assertThat(second.lines()).contains("Another window");
        assertThat(second.state().id()).isEqualTo(first.state().id());
    }

    @Test
    void anIslandThatTwoWindowsPlayKeepsItsFirstResult() {
        Window first = new Window().press("begin", "sail");
        Window second = new Window().press("begin", "goOn");
        first.finish(Strategy.steward(13));
        second.finish(Strategy.IDLE);

        assertThat(stored().last().saved()).isTrue();
        assertThat(second.lines()).contains("Another window");
    }

    @Test
    void aLossSaysWhereItWentWrongAndOpensNoLevel() {
        Window window = new Window().press("begin", "sail").finish(Strategy.IDLE);

        assertThat(window.state().heading()).endsWith("is lost");
        assertThat(window.lines()).contains("needed 60%", "The herd outran the canoes");
        assertThat(window.state().route().get(0).note()).isEqualTo("lost");
        assertThat(window.press("again").offer("level-2").enabled()).isFalse();
        assertThat(window.press("last").state().heading()).endsWith("is lost");
    }

    @Test
    void aWinOpensTheNextLevelAndGivesALineWithNoName() {
        Expedition won = Expeditions.WON.get(Expeditions.WON.size() - 1);
        keeper.update(journal -> journal.with(Expeditions.entry(won)));
        Window window = new Window().press("last", "copy");

        assertThat(window.copied)
                .contains("7/7 islands", Messages.english().number(won.score()))
                .doesNotContain("Ada");
        assertThat(window.state().crew()).allMatch(sailor -> sailor.note().matches("planted [1-9]\\d*×.*"));
        assertThat(window.press("again").offer("level-3").enabled()).isFalse();
        assertThat(window.press("begin").open.now().level()).isEqualTo(2);
    }

    @Test
    void theOneOfTheDayLeavesTheOtherWaitingAndGivingUpAsksFirst() {
        new Window().press("begin");
        assertThat(new Window().choose(1).press("begin").open.now()).isEqualTo(Expedition.ofDay(TODAY));
        Window stale = new Window().press("begin");

        ExpeditionState.Offer sail = stale.offer("sail");
        new Window().press("giveUp", "cancel");
        assertThat(keeper.journal.entries()).hasSize(2);
        new Window().press("giveUp", "reallyGiveUp");
        sail.action().run();
        assertThat(stale.playing).isNull();
        assertThat(stale.state().heading()).contains("Another window has ended");
        assertThat(keeper.journal.entries())
                .extracting(entry -> entry.expedition().day())
                .containsExactly("2027-03-14");
    }

    @Test
    void everyScreenIsWordedInEveryLanguage() {
        for (Language language : Languages.builtIn().all()) {
            for (Expedition step : Expeditions.WON) {
                OpenExpedition open = new OpenExpedition(Expeditions.entry(step), "Ada", new Expeditions.Keeper());
                ExpeditionState state = new ExpeditionPresenter(open, new Window(), language.messages()).state();

                assertThat(state.heading()).isNotBlank();
                assertThat(state.cards())
                        .flatMap(ExpeditionState.Card::lines)
                        .allMatch(line -> line.words().matches("[^{}]{10,}"));
            }
        }
    }
}
