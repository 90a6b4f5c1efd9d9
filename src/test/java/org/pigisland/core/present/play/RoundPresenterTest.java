package org.pigisland.core.present.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.art.Point;
import org.pigisland.core.chart.ChartStyle;
import org.pigisland.core.chart.CloseUp;
import org.pigisland.core.chart.Layer;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.chart.Scale;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

class RoundPresenterTest {
    private PlayedRound play;
    private Match match;
    private RoundPresenter presenter;
    private List<Sound> sounds;

    private void play(Setup setup, Settings settings) {
        play = new PlayedRound(setup, settings);
        match = play.match;
        presenter = play.presenter;
        sounds = play.sounds;
    }

    private Set<String> remarksOf(Setup setup, Settings settings) {
        play(setup, settings);
        Set<String> remarks = new HashSet<>();
        play.passUntil(() -> {
            Message message = presenter.state().message();
            if (message.kind() == Message.Kind.REMARK) {
                remarks.add(message.words().substring(0, 12));
            }
            return match.round().over();
        });
        return remarks;
    }

    @Test
    void aMessageIsTrueWhileItShowsAndSaysWhatToDo() {
        play(Runs.medium(1), Settings.FIRST_VISIT);
        Set<String> keys = new HashSet<>();
        play.passUntil(() -> {
            Message message = presenter.state().message();
            Snapshot now = match.frame().snapshot();
            if (message.words().contains("both falling")) {
                assertThat(now.vitals().happiness()).isLessThan(0.95);
            }
            if (message.kind() == Message.Kind.DANGER) {
                keys.add(message.key());
            }
            if (message.key().equals("D")) {
                assertThat(now.feastCooldown()).isZero();
                presenter.tap(Tap.FEAST);
                assertThat(play.message()).doesNotContain("feast");
            }
            return match.round().over();
        });

        assertThat(keys).contains("D", "S");
    }

    @Test
    void theChartsFitWhatHasHappenedAndHoldTheOrder() {
        play(Runs.withTools(Runs.stillHerd(12)).with(Parameter.IDEAL_HERD, 10), Settings.FIRST_VISIT);
        play.pass(20);
        Round round = match.round();
        Scale time = CloseUp.time(20, round.parameters(), Messages.english());
        RoundChart charts =
                presenter.closeUp(RoundChart.ofFigures(round.series(), round.parameters(), time, Messages.english()));

        assertThat(time.to()).isEqualTo(30);
        assertThat(charts.shares().y().from()).isPositive();
        assertThat(charts.herd().y().to()).isEqualTo(16);
        assertThat(charts.herd().all(Layer.Handle.class)).containsExactly(new Layer.Handle(10, ChartStyle.ORDER, "10"));
    }

    @Test
    void eachHintShowsOnceAndHintsCanBeTurnedOff() {
        assertThat(remarksOf(Runs.medium(1), Settings.FIRST_VISIT))
                .hasSize(2)
                .anyMatch(hint -> hint.startsWith("Piglets"))
                .anyMatch(hint -> hint.startsWith("Less rain"));
        assertThat(remarksOf(Runs.medium(1), Settings.FIRST_VISIT.withHintsSeen(presenter.hintsSeen())))
                .isEmpty();

        Setup noPigs = Runs.stillHerd(0).with(Parameter.ROUND_SECONDS, 25);
        assertThat(remarksOf(noPigs, Settings.FIRST_VISIT.with(Settings.Option.HINTS, false)))
                .isEmpty();
        assertThat(remarksOf(noPigs, Settings.FIRST_VISIT))
                .singleElement()
                .asString()
                .startsWith("Someone is h");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutHintsNothingGivesTheDangerAway(boolean hints) {
        play(Runs.medium(1).with(Parameter.START_PIGS, 100), Settings.FIRST_VISIT.with(Settings.Option.HINTS, hints));
        play.passUntil(() -> match.round().health() < 0.6);

        RoundState state = presenter.state();
        assertThat(state.figures())
                .filteredOn(figure -> figure.id().equals("health"))
                .singleElement()
                .extracting(HudFigure::alarm)
                .isEqualTo(hints);
        assertThat(state.message().words().isEmpty()).isEqualTo(!hints);
        assertThat(sounds.contains(Sound.WARNING)).isEqualTo(hints);
    }

    @Test
    void aBarThatIsNearlyEmptyStillLooksAsIfItCounts() {
        BodyView body =
                new BodyView(50, 100, 2.01, 0.5, HungerLevel.NONE, false, List.of(Badge.FULL), List.of(), 0, List.of());

        assertThat(BodyState.of(body, Messages.english()).fullness())
                .allMatch(bar -> bar.counts() && bar.share() >= 0.15);
    }

    @Test
    void aToolThatHasToCoolDownGivesWayToTheOneBefore() {
        play(Runs.withTools(Runs.field('5', 60)), Settings.FIRST_VISIT);
        presenter.aiming().take(Tool.PLANT);
        presenter.aiming().take(Tool.REST);
        presenter.aiming().pointAt(new Point(32, 24));

        presenter.useTool();

        assertThat(presenter.aiming().inHand()).contains(Tool.PLANT);
        assertThat(presenter.state().tools().buttons().get(1).ready()).isZero();
        assertThat(sounds).endsWith(Sound.REST);
    }

    @Test
    void whenTheChosenPlanterSleepsItSaysThatAnotherGoes() {
        play(Runs.withTools(Runs.field('0', 5)), Settings.FIRST_VISIT.with(Settings.Option.HINTS, false));
        presenter.choose(2);
        presenter.aiming().take(Tool.PLANT);
        presenter.aiming().pointAt(new Point(32, 24));
        play.passUntil(() -> match.frame().snapshot().villagers().get(2).activity() == Activity.SLEEPING);
        assertThat(presenter.state().tools().tag().words()).startsWith("Cai is asleep, so someone else goes.");

        presenter.useTool();

        assertThat(play.message()).isEqualTo("Cai is asleep, so someone else goes.");
        assertThat(match.round().moves()).hasSize(1);
    }
}
