package org.pigisland.core.present.debrief;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.DamageShare;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.WithoutEvents;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartStyle;
import org.pigisland.core.chart.Layer;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.chart.Scale;
import org.pigisland.core.chart.TimeCharts;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Pacer;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.round.Measure;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.TimeWords;

/** What happened and why, as slides. On the last one a player scrubs through the round, and takes over from any second. */
public final class DebriefPresenter {
    /** At the point of no return even the steward fails half the time, so practice starts this many seconds before it. */
    private static final int HEAD_START = 8;

    /** The round, or one that was rewound from it. */
    public record NamedAttempt(String name, Replay replay) {}

    private final Replay replay;
    private final Round round;
    private final KeptAttempts attempts;
    private final Messages texts;
    private final TaskRunner tasks;
    private final Optional<WithoutEvents> events;
    private final Pacer pacer = new Pacer();

    private Slide slide;
    private TaskRunner.@Nullable Started search;
    private @Nullable Verdict verdict;
    private double seconds;
    private boolean watching;
    private @Nullable DebriefState state;
    private @Nullable RoundChart chart;

    /** The search for the verdict starts at once. */
    public DebriefPresenter(Replay replay, Slide first, KeptAttempts attempts, Messages texts, TaskRunner tasks) {
        this.replay = replay;
        this.attempts = attempts;
        this.texts = texts;
        this.tasks = tasks;
        attempts.add(replay);
        round = replay.round();
        events = WithoutEvents.of(round);
        slide = first;
        seconds = round.result().seconds();
        toggleSearch();
    }

    public List<NamedAttempt> attempts() {
        return attempts.attempts(texts);
    }

    public String attemptName() {
        return attempts.name(replay, texts);
    }

    public void turnTo(Slide other) {
        slide = other;
        watching = false;
        state = null;
    }

    public void toggleSearch() {
        TaskRunner.cancel(search);
        search = search == null
                ? tasks.start(progress -> Verdict.on(round, tasks.workers(), progress), this::found)
                : null;
        state = null;
    }

    private void found(Verdict found) {
        verdict = found;
        state = null;
        if (found instanceof Verdict.LostAt lost && Clock.ticks(seconds) >= round.tick()) {
            seconds = Math.max(
                    0,
                    lost.then().seconds()
                            - (hasGoals() || replay.origin().kind() == Origin.Kind.COLLAPSE ? HEAD_START : 0));
        }
    }

    public double searchProgress() {
        return search == null ? 0 : search.shareDone();
    }

    /** Where the timeline stands. */
    public double seconds() {
        return seconds;
    }

    /** Only the last slide has a timeline. */
    public void scrubTo(double second) {
        if (slide == Slide.AGAIN) {
            seconds = Math.max(0, Math.min(round.result().seconds(), second));
        }
    }

    public boolean watching() {
        return watching;
    }

    /** From the end, the round plays from its start. */
    public void setWatching(boolean on) {
        watching = on && slide == Slide.AGAIN;
        if (watching && tick() == round.tick()) {
            seconds = 0;
        }
    }

    /** Returns how far the next tick has come, from 0 to 1, for drawing between two ticks. */
    public double pass(long nanos) {
        if (!watching) {
            return 1;
        }
        scrubTo(Clock.seconds(tick() + pacer.ticksDue(nanos, 1)));
        watching = tick() < round.tick();
        return pacer.progress();
    }

    /** Another go at the round, from the second on the timeline. */
    public Attempt takeOver(String player) {
        return Attempt.rewound(round, Clock.ticks(startSecond()), player).from(replay.origin());
    }

    /** The charts for a picture, which are the same whatever slide is on show. */
    public List<Chart> picture() {
        return RoundChart.whole(round, verdict instanceof Verdict.LostAt ? verdict : null, texts)
                .titled(texts);
    }

    public void close() {
        TaskRunner.cancel(search);
    }

    /** It costs nothing while nothing has changed, so it can be asked for in every frame. */
    public DebriefState state() {
        if (state == null || chart == null) {
            chart = chart();
            state = new DebriefState(page(), moment(chart, false));
        }
        int shownTick = state.moment().then().vitals().tick();
        if (shownTick != tick()) {
            state = new DebriefState(state.page(), moment(chart, watching && tick() == shownTick + 1));
        }
        return state;
    }

    private DebriefState.Page page() {
        SlideWords words = SlideWords.of(slide, round, events, verdict, texts);
        boolean waiting = slide == Slide.VERDICT && verdict == null;
        Double lostAt = verdict instanceof Verdict.LostAt lost ? lost.then().seconds() : null;
        return new DebriefState.Page(
                slide,
                texts.get(words.title()),
                waiting
                        ? texts.get(search == null ? "debrief.cancelled" : "debrief.analysing")
                        : words.sentences().stream().map(texts::get).collect(Collectors.joining(" ")),
                words.method(),
                waiting ? texts.get(search == null ? "debrief.analyse" : "button.cancel") : "",
                search != null,
                slide == Slide.WHY && events.isEmpty()
                        ? DamageShare.of(round.snapshot().vitals().damage(), texts)
                        : List.of(),
                slide == Slide.AGAIN || (slide == Slide.VERDICT && lostAt != null),
                lostAt);
    }

    /** It has no more on it than the slide talks about. */
    private RoundChart chart() {
        if (slide == Slide.WHAT) {
            return RoundChart.whole(round, null, texts);
        }
        RoundChart.Ghost other = slide == Slide.WHY
                ? new RoundChart.Ghost(
                        events.map(WithoutEvents::series).orElse(List.of()), texts.get("debrief.withoutEvents"))
                : new RoundChart.Ghost(attempts.firstBefore(replay), texts.get("debrief.firstTry"));
        Verdict shown =
                slide == Slide.VERDICT || (slide == Slide.AGAIN && verdict instanceof Verdict.LostAt) ? verdict : null;
        Scale time = RoundChart.timeOf(round, shown, texts);
        // The verdict is about the land, so its slide keeps to health.
        List<Measure> measures = round.setup().aboutPopulations() && slide != Slide.VERDICT
                ? RoundChart.usualMeasures(round.setup())
                : List.of(Measure.HEALTH);
        return RoundChart.of(round, round.snapshot().vitals(), measures, other, time, texts)
                .withUpper(upper -> TimeCharts.explainingEvents(upper, round.scenarioEvents(), texts))
                .with(shown, texts);
    }

    private DebriefState.MomentShown moment(RoundChart plain, boolean follows) {
        Snapshot then = round.at(tick()).snapshot();
        Vitals vitals = then.vitals();
        boolean last = slide == Slide.AGAIN;
        TimeWords time = TimeWords.of(round.setup());
        return new DebriefState.MomentShown(
                then,
                follows,
                Story.caption(vitals, round, texts),
                texts.get(time.sentence("debrief.damage", time.at(vitals.seconds()))),
                DamageShare.of(vitals.damage(), texts),
                last ? plain.with(new Layer.Upright(vitals.seconds(), ChartStyle.CURSOR, null)) : plain,
                last
                        ? texts.get(time.sentence(
                                hasGoals() ? "debrief.practiseFrom" : "debrief.playFrom", time.at(startSecond())))
                        : texts.get("button.next"));
    }

    /** The tick that the island shows. */
    private int tick() {
        if (slide == Slide.AGAIN) {
            int exact = Math.min(round.tick(), Clock.ticks(seconds));
            // Play goes on from a whole second, so the figures at rest are that second's.
            return watching || exact == round.tick() ? exact : exact - exact % Clock.TICKS_PER_SECOND;
        }
        return slide == Slide.VERDICT && verdict instanceof Verdict.LostAt lost
                ? lost.then().tick()
                : round.tick();
    }

    /** A whole second at which the round was still going. */
    private int startSecond() {
        return Math.min(tick(), round.tick() - 1) / Clock.TICKS_PER_SECOND;
    }

    private boolean hasGoals() {
        return !round.result().goals().isEmpty();
    }
}
