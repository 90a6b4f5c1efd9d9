package org.pigisland.core.present.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Cause;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartStyle;
import org.pigisland.core.chart.Layer;
import org.pigisland.core.chart.TimeCharts;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.present.ManualTasks;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

class DebriefPresenterTest {
    private static final Round COLLAPSED = Runs.played(Runs.medium(1), Strategy.IDLE);

    private final Messages texts = Messages.english();
    private final ManualTasks tasks = new ManualTasks();
    private final KeptAttempts attempts = new KeptAttempts();

    private DebriefPresenter open(Round round) {
        return new DebriefPresenter(new Replay(round, "Ada", "idle", null), Slide.WHAT, attempts, texts, tasks);
    }

    private static DebriefState at(DebriefPresenter debrief, Slide slide) {
        debrief.turnTo(slide);
        return debrief.state();
    }

    private static Chart shares(DebriefState state) {
        return state.moment().chart().shares();
    }

    @Test
    void aCollapseIsToldExplainedAndMarked() throws InterruptedException {
        DebriefPresenter debrief = open(COLLAPSED);
        assertThat(debrief.state().page().headline()).isEqualTo("What happened?");
        assertThat(debrief.state().page().story())
                .contains("collapsed at second " + COLLAPSED.result().wholeSeconds() + ".");
        assertThat(shares(debrief.state()).flags()).hasSameSizeAs(COLLAPSED.marks());

        String byPigs = Cause.percentages(COLLAPSED.vitals().damage()).get(Cause.PIGS) + "%";
        DebriefState.Page why = at(debrief, Slide.WHY).page();
        assertThat(List.of(why.story(), why.causes().get(0).figure())).allMatch(words -> words.contains(byPigs));

        assertThat(at(debrief, Slide.VERDICT).page().showsIsland()).isFalse();
        tasks.finishAll();
        Vitals marker = ((Verdict.LostAt) Verdict.on(COLLAPSED, tasks.workers(), share -> {})).then();
        DebriefState verdict = debrief.state();
        assertThat(verdict.page().headline()).contains("second " + (int) marker.seconds());
        assertThat(verdict.page().story())
                .contains((int) (100 * marker.health()) + "%")
                .doesNotContain("computer");
        assertThat(texts.get(verdict.page().method().get(0))).contains("estimate", "20 tries");
        assertThat(verdict.page().showsIsland()).isTrue();
        assertThat(verdict.moment().caption()).endsWith("pigs " + marker.pigs());
        assertThat(shares(verdict).layers()).contains(TimeCharts.marker(marker.seconds()));
        assertThat(debrief.seconds()).as("where the timeline opens").isEqualTo(marker.seconds());
    }

    @Test
    void theTimelineRestsOnWholeSecondsPlaysAndHandsOver() {
        DebriefPresenter debrief = open(COLLAPSED);
        debrief.turnTo(Slide.AGAIN);
        debrief.setWatching(true);
        debrief.state();
        debrief.pass(100_000_000);
        assertThat(debrief.state().moment().then().vitals().tick())
                .as("from the end it plays from the start")
                .isOne();
        assertThat(debrief.state().moment().follows()).isTrue();

        debrief.setWatching(false);
        debrief.scrubTo(38.9);
        assertThat(debrief.state().moment().then().vitals())
                .isEqualTo(COLLAPSED.series().get(38));
        assertThat(debrief.state()).isSameAs(debrief.state());
        assertThat(debrief.takeOver("Ben").round().checksum())
                .isEqualTo(COLLAPSED.at(380).checksum());
    }

    @Test
    void theSearchCanBeCancelledAndStartedAgain() throws InterruptedException {
        DebriefPresenter debrief = open(Runs.advance(new Round(Runs.stillHerd(16)), 900));
        debrief.toggleSearch();
        tasks.finishAll();
        assertThat(at(debrief, Slide.VERDICT).page().story()).isEqualTo(texts.get("debrief.cancelled"));

        debrief.toggleSearch();
        tasks.finishAll();
        assertThat(debrief.state().page().story()).contains("herd was 16");
        assertThat(debrief.state().page().headline()).isEqualTo(texts.get("verdict.lasting"));
        assertThat(debrief.state().page().searchButton()).isEmpty();
        assertThat(shares(debrief.state()).x().to()).isEqualTo(90 + Verdict.OUTLOOK_SECONDS);
        assertThat(shares(debrief.state()).all(Layer.Band.class)).hasSize(1);
    }

    @Test
    void aDroughtIsShadedAndSetBesideTheSameMovesWithoutIt() {
        Setup dry = Runs.stillHerd(20)
                .withSchedule(List.of(new Setup.Change(30, new Command.Tune(Parameter.RAINFALL, 0.4))));
        DebriefPresenter debrief = open(Runs.played(dry, Strategy.IDLE));

        DebriefState why = at(debrief, Slide.WHY);
        assertThat(why.page().story()).contains("second 30", "drought", "same moves");
        assertThat(shares(why).all(Layer.Shade.class))
                .extracting(Layer.Shade::from)
                .containsExactly(30.0);
        assertThat(shares(why).all(Layer.Curve.class))
                .extracting(Layer::style)
                .containsExactly(ChartStyle.GHOST, ChartStyle.HEALTH);
        assertThat(shares(at(debrief, Slide.VERDICT)).all(Layer.Curve.class)).hasSize(1);
    }

    @Test
    void whoeverSendsEveryPigAwayInADroughtHearsTheirOwnPartFirst() {
        Setup dry =
                Runs.medium(1).withSchedule(List.of(new Setup.Change(30, new Command.Tune(Parameter.RAINFALL, 0.4))));

        assertThat(at(open(Runs.played(dry, Strategy.keep(0))), Slide.WHY)
                        .page()
                        .story())
                .startsWith("You left too few pigs")
                .contains("hungry", "forest", "drought");
        assertThat(at(open(Runs.played(dry, Strategy.keep(25))), Slide.WHY)
                        .page()
                        .story())
                .doesNotContain("too few");
    }

    @Test
    void aSecondTryOpensBesideTheFirst() {
        open(COLLAPSED);
        Replay rewound = new Replay(Runs.advance(COLLAPSED.rewoundTo(200), 900), "Ada", "idle", null);
        DebriefPresenter second = new DebriefPresenter(rewound, Slide.AGAIN, attempts, texts, tasks);

        assertThat(second.attemptName()).isEqualTo("Try 2");
        assertThat(second.attempts()).hasSize(2);
        assertThat(second.state().page().slide()).isEqualTo(Slide.AGAIN);
        assertThat(shares(second.state()).legend())
                .extracting(Chart.LegendEntry::name)
                .contains(texts.get("debrief.firstTry"));
    }
}
