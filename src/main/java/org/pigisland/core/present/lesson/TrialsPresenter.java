package org.pigisland.core.present.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.TimeCharts;
import org.pigisland.core.lesson.Investigation;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.SliderRange;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Clock;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

/** The trials of a step that pupils investigate: its sliders, the runs, and the table and graph in which they gather. */
public final class TrialsPresenter {
    private final LessonStep step;
    private final Investigation investigation;
    private final long seed;
    private final Messages texts;
    private final TaskRunner tasks;
    private final Consumer<Frame> watcher;
    private final Consumer<List<Trial>> listener;
    private List<Trial> trials;
    private List<Double> settings;
    private int axis;
    private Match live;
    private boolean watching;
    private TaskRunner.@Nullable Started working;

    private UnderWay underWay = new UnderWay();

    private int batchesDrawn;
    private String news = "";
    private List<LessonChart> charts = List.of();
    private int chartTick;
    private @Nullable TrialsState shown;
    private TrialTable table;
    private Chart graph;

    /** What one piece of work in the background has found. */
    private static final class UnderWay {
        private volatile @Nullable Trial soFar;
    }

    /** The sliders stand where the last of {@code soFar} left them. {@code listener} hears all trials after each change. */
    public TrialsPresenter(
            LessonStep step,
            long seed,
            List<Trial> soFar,
            Messages texts,
            TaskRunner tasks,
            Consumer<Frame> watcher,
            Consumer<List<Trial>> listener) {
        this.step = step;
        this.seed = seed;
        this.texts = texts;
        this.tasks = tasks;
        this.watcher = watcher;
        this.listener = listener;
        investigation = step.investigation();
        trials = soFar.stream().filter(investigation::fits).toList();
        settings = TrialSliders.after(trials, step);
        axis = trials.stream()
                .filter(trial -> trial.kind() == Trial.Kind.EVERY_VALUE)
                .mapToInt(Trial::varied)
                .reduce(0, (earlier, later) -> later);
        showTrials();
        show(stillIsland(), List.of());
    }

    /** The island on show, for drawing. Each trial and each move of a slider replaces it. */
    public Match live() {
        return live;
    }

    public List<Double> settings() {
        return settings;
    }

    public void setSlider(int place, int notch) {
        SliderRange slider = investigation.sliders().get(place);
        List<Double> moved = Trial.with(settings, place, slider.valueAt(Math.min(notch, slider.lastNotch())));
        if (!busy() && !moved.equals(settings)) {
            settings = moved;
            showIsland();
        }
    }

    private void showIsland() {
        show(stillIsland(), List.of());
    }

    /** The island as it would begin. */
    private Round stillIsland() {
        Round round = new Round(step.withSettings(settings).plainSetup(seed));
        round.setPaused(true);
        return round;
    }

    private void show(Round round, List<Move> script) {
        live = new Match(round, watcher);
        live.follow(script);
        live.setSpeed(step.speed());
        live.publish();
        drawCharts();
        shown = null;
    }

    private void drawCharts() {
        chartTick = live.round().tick();
        charts = LessonChart.of(step, live.round(), texts);
    }

    /** Runs the lesson's own island in view. */
    public void runTrial() {
        if (canStart(Trial.Kind.ONE_ISLAND)) {
            LessonStep set = step.withSettings(settings);
            watching = true;
            news = texts.get("trials.watching", step.speed());
            show(new Round(set.setup(seed)), set.script(seed));
        }
    }

    public void pass(long nanos) {
        if (watching) {
            live.pass(nanos);
            keepIfOver();
        }
    }

    public void skip() {
        if (watching) {
            live.skip(Clock.ticks(live.round().setup().roundSeconds()));
            keepIfOver();
        }
    }

    public void togglePause() {
        if (watching) {
            live.setPaused(!live.round().paused());
        }
    }

    private void keepIfOver() {
        Round round = live.round();
        if (round.over()) {
            watching = false;
            keep(new Trial(Trial.Kind.ONE_ISLAND, settings, 0, List.of((int)
                    investigation.reading().of(round))));
        }
    }

    /** Shows the spread: the same settings on many islands. */
    public void tryIslands() {
        play(Trial.Kind.MANY_ISLANDS, 0, Trial.Kind.MANY_ISLANDS.islands());
    }

    /** Draws the curve along the graph's slider. */
    public void tryEveryValue() {
        play(Trial.Kind.EVERY_VALUE, axis, curveValues() * Trial.Kind.EVERY_VALUE.islands());
    }

    private int curveValues() {
        return investigation.sliders().get(axis).curveNotches().size();
    }

    private void play(Trial.Kind kind, int varied, int rounds) {
        if (canStart(kind)) {
            List<Double> used = settings;
            news = texts.get("trials.playing", rounds);
            shown = null;
            UnderWay own = new UnderWay();
            underWay = own;
            working = tasks.start(
                    share -> Trial.play(kind, step, used, varied, tasks.workers(), soFar -> {
                        own.soFar = soFar;
                        share.accept(soFar.shareDone(investigation));
                    }),
                    this::keep);
        }
    }

    /** Runs are repeatable, so a trial that is in the table already adds nothing. */
    private void keep(Trial trial) {
        endWork();
        int before = trials.indexOf(trial);
        if (before >= 0) {
            news = texts.get("trials.same", before + 1);
            shown = null;
            return;
        }
        change(Stream.concat(trials.stream(), Stream.of(trial)).toList());
        news = trial.kind() == Trial.Kind.EVERY_VALUE
                ? texts.get("trials.curveDone", trials.size())
                : texts.get(
                        "trials.done",
                        trials.size(),
                        investigation.measured(texts),
                        TrialTable.result(
                                investigation.reading(),
                                trial.batches(investigation).get(0),
                                texts));
    }

    /** Drops the trial that is under way. */
    public void cancel() {
        close();
        news = "";
        shown = null;
        if (watching) {
            watching = false;
            showIsland();
        }
    }

    /** {@code trial} is a row's {@link TrialTable.Row#trial}. */
    public void remove(int trial) {
        if (!busy() && trial >= 0 && trial < trials.size()) {
            List<Trial> rest = new ArrayList<>(trials);
            rest.remove(trial);
            news = "";
            change(List.copyOf(rest));
        }
    }

    private void change(List<Trial> next) {
        trials = next;
        showTrials();
        listener.accept(next);
    }

    public void setAxis(int place) {
        axis = place;
        showTrials();
    }

    private void showTrials() {
        table = TrialTable.of(investigation, trials, texts);
        graph = new TrialGraph(investigation, axis, texts).of(trials);
        batchesDrawn = 0;
        shown = null;
    }

    public TrialTable.Csv csv() {
        return TrialTable.csv(investigation, trials, step.plainSetup(seed).seed(), texts);
    }

    /** Stops any work in the background. */
    public void close() {
        TaskRunner.cancel(working);
        endWork();
    }

    private void endWork() {
        working = null;
        underWay = new UnderWay();
        showTrials();
    }

    /** A curve can take a browser many seconds, so it is drawn as it grows. */
    private void drawUnderWay(Trial soFar) {
        int batches = soFar.results().size() / soFar.kind().islands();
        if (batches > batchesDrawn) {
            batchesDrawn = batches;
            graph = new TrialGraph(investigation, axis, texts)
                    .draw(Stream.concat(trials.stream(), Stream.of(soFar)).toList());
            shown = null;
        }
    }

    private boolean busy() {
        return watching || working != null;
    }

    private boolean canStart(Trial.Kind kind) {
        return !busy() && trials.size() < Trial.MOST && (kind != Trial.Kind.EVERY_VALUE || !enoughCurves());
    }

    private boolean enoughCurves() {
        return trials.stream()
                        .filter(trial -> trial.kind() == Trial.Kind.EVERY_VALUE)
                        .count()
                >= Trial.MOST_CURVES;
    }

    /** It is cheap enough for every frame, and gives the same object while nothing has changed. */
    public TrialsState state() {
        Optional.ofNullable(underWay.soFar).ifPresent(this::drawUnderWay);
        Round round = live.round();
        boolean redraw = round.tick() != chartTick && TimeCharts.due(round, chartTick);
        if (redraw) {
            drawCharts();
        }
        double progress = working != null
                ? working.shareDone()
                : watching ? Clock.seconds(chartTick) / round.setup().roundSeconds() : 0;
        if (shown == null || redraw || progress != shown.progress()) {
            SliderRange along = investigation.sliders().get(axis);
            shown = new TrialsState(
                    shown == null ? TrialSliders.states(step, settings, texts) : shown.sliders(),
                    busy(),
                    button(Trial.Kind.ONE_ISLAND),
                    button(Trial.Kind.MANY_ISLANDS, Trial.Kind.MANY_ISLANDS.islands()),
                    button(Trial.Kind.EVERY_VALUE, along.name(texts), curveValues(), Trial.Kind.EVERY_VALUE.islands()),
                    watching ? texts.get("phase.next.run") : "",
                    busy() ? texts.get("button.cancel") : "",
                    status(),
                    progress,
                    charts,
                    axis,
                    settings.size() > 1 ? texts.get("trials.axis") : "",
                    graph,
                    table,
                    trials.stream().anyMatch(trial -> trial.results().size() > 1)
                            ? texts.get("trials.spreadNote")
                            : "");
        }
        return shown;
    }

    private String status() {
        String full = trials.size() >= Trial.MOST ? "trials.full" : enoughCurves() ? "trials.curvesFull" : "";
        if (!busy() && !full.isEmpty()) {
            return (news + " " + texts.get(full)).strip();
        }
        return news.isEmpty() && trials.isEmpty() ? texts.get("trials.begin") : news;
    }

    private TrialsState.Start button(Trial.Kind kind, Object... figures) {
        return new TrialsState.Start(
                texts.get("trials." + kind.key(), figures),
                texts.get("trials.help." + kind.key(), figures),
                canStart(kind));
    }
}
