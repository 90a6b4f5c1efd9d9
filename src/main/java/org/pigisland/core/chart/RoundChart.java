package org.pigisland.core.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Mark;
import org.pigisland.core.round.Measure;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

/**
 * The two charts of a round: its percentages, and its animals, which as counts need a scale of their own.
 *
 * @param herdLeads whether the animals have the large chart, above the other
 */
public record RoundChart(Chart shares, @Nullable Chart herd, boolean herdLeads) {

    private static final int MOST_POINTS = 200;

    /** Few and far apart, so that the scale seldom jumps in a running round. */
    private static final List<Integer> HERD_TOPS = List.of(40, 80, 160, 240, 320, 500);

    /** Another run, which lies underneath in grey. */
    public record Ghost(List<Vitals> series, String name) {
        public static final Ghost NONE = new Ghost(List.of(), "");

        public static Ghost earlier(List<Vitals> series, Messages texts) {
            return new Ghost(series, texts.get("chart.ghost"));
        }
    }

    public static List<Measure> usualMeasures(Setup setup) {
        return setup.aboutPopulations() || !setup.parameters().showsHappiness()
                ? List.of(Measure.HEALTH, Measure.HERD, Measure.DOGS)
                : List.of(Measure.HEALTH, Measure.HAPPINESS, Measure.HERD, Measure.DOGS);
    }

    /** The round so far, with its feasts and scenario events. Dogs have a line only in a round that has some. */
    public static RoundChart of(
            Round round, Vitals now, List<Measure> measures, Ghost ghost, Scale time, Messages texts) {
        List<Vitals> rows = inView(round.series(), time);
        // The line's moving end lies between two whole seconds.
        rows.add(now);
        List<Vitals> ghostRows = inView(ghost.series(), time);
        List<Measure> percentages =
                measures.stream().filter(measure -> !measure.counts()).toList();
        List<Layer.Curve> curves = curves(percentages, rows, ghostRows);
        // Only rain can pass 100%.
        Scale percent = Scale.holding(Layer.Curve.highest(curves), 1, texts::percent);
        Chart shares = chart(percentages, time, percent, texts).with(curves);

        boolean dogs = round.hadDogs()
                || round.setup().bringsDogs()
                || ghostRows.stream().anyMatch(row -> row.dogs() > 0);
        List<Measure> animals = measures.stream()
                .filter(measure -> measure == Measure.HERD || (measure == Measure.DOGS && dogs))
                .toList();
        boolean populations = round.setup().aboutPopulations();
        // On an expedition's island a smaller herd feeds everyone, and the crossing names that one.
        double ideal = populations || round.parameters().scoresHealing()
                ? 0
                : round.parameters().get(Parameter.IDEAL_HERD);
        Chart herd = animals.isEmpty() ? null : animalChart(animals, ideal, rows, ghostRows, time, texts);
        return new RoundChart(shares, herd, herd != null && populations)
                .withUpper(chart ->
                        ghost.series().isEmpty() ? chart : chart.explaining(ghost.name(), ChartStyle.GHOST, null))
                .withUpper(chart -> chart.with(TimeCharts.events(round.scenarioEvents(), false)))
                .marking(round, kind -> kind == Mark.Kind.FEAST);
    }

    /** A finished round's health, happiness and herd, with every mark and scenario event named in the legend. */
    public static RoundChart whole(Round round, @Nullable Verdict verdict, Messages texts) {
        Scale time = timeOf(round, verdict, texts);
        RoundChart marked = of(round, round.snapshot().vitals(), usualMeasures(round.setup()), Ghost.NONE, time, texts)
                .marking(round, kind -> kind != Mark.Kind.FEAST);
        Chart upper = marked.upper();
        for (Mark mark : round.marks()) {
            upper = upper.explaining(texts.name("mark", mark.kind()), ChartStyle.MARK, TimeCharts.icon(mark.kind()));
        }
        return marked.arranged(TimeCharts.explainingEvents(upper, round.scenarioEvents(), texts), marked.lower())
                .with(verdict, texts);
    }

    /** A finished round's time axis, which is longer if it shows where health is heading. */
    public static Scale timeOf(Round round, @Nullable Verdict verdict, Messages texts) {
        double seconds = verdict instanceof Verdict.Heading heading
                ? heading.forecast().last().seconds()
                : round.setup().roundSeconds();
        return Scale.time(0, seconds, round.setup().years(), texts);
    }

    /** The charts that a page shows beside a running round, of which it has only the figures. */
    public static RoundChart ofFigures(List<Vitals> series, Parameters rules, Scale time, Messages texts) {
        boolean populations = rules.aboutPopulations();
        boolean dogs = series.stream().anyMatch(row -> row.dogs() > 0);
        List<Measure> shares =
                rules.showsHappiness() ? List.of(Measure.HEALTH, Measure.HAPPINESS) : List.of(Measure.HEALTH);
        return new RoundChart(
                chart(shares, time, Scale.upTo(1, texts::percent), texts).with(curves(shares, series, List.of())),
                animalChart(
                        dogs ? List.of(Measure.HERD, Measure.DOGS) : List.of(Measure.HERD),
                        0,
                        series,
                        List.of(),
                        time,
                        texts),
                populations);
    }

    public RoundChart withShares(UnaryOperator<Chart> change) {
        return new RoundChart(change.apply(shares), herd, herdLeads);
    }

    public Chart upper() {
        return herdLeads ? Objects.requireNonNull(herd) : shares;
    }

    public @Nullable Chart lower() {
        return herdLeads ? shares : herd;
    }

    public RoundChart withUpper(UnaryOperator<Chart> change) {
        return arranged(change.apply(upper()), lower());
    }

    private RoundChart arranged(Chart upper, @Nullable Chart lower) {
        return herdLeads
                ? new RoundChart(Objects.requireNonNull(lower), upper, true)
                : new RoundChart(upper, lower, false);
    }

    /** Adds an upright to both charts. */
    public RoundChart with(Layer.Upright upright) {
        return new RoundChart(shares.with(upright), herd == null ? null : herd.with(upright), herdLeads);
    }

    /** Adds the point of no return, or for a win where health is heading. */
    public RoundChart with(@Nullable Verdict verdict, Messages texts) {
        if (verdict instanceof Verdict.LostAt lost) {
            return with(TimeCharts.marker(lost.then().seconds()))
                    .withShares(chart -> chart.explaining(texts.get("debrief.marker"), ChartStyle.MARKER, null));
        }
        return verdict instanceof Verdict.Heading heading
                ? withShares(chart ->
                        TimeCharts.withForecast(chart, heading.forecast().ranges(), texts))
                : this;
    }

    /** Both charts with titles on their axes, for a picture that stands alone. */
    public List<Chart> titled(Messages texts) {
        String time = shares.x().timeTitle(texts);
        Chart percent = shares.titled(time, texts.get("chart.shareAxis"));
        if (herd == null) {
            return List.of(percent);
        }
        Chart animals = herd.titled(
                time,
                texts.get(
                        herd.legend().stream().anyMatch(entry -> entry.style().equals(ChartStyle.of(Measure.DOGS)))
                                ? "chart.animalsAxis"
                                : "chart.pigsAxis"));
        return herdLeads ? List.of(animals, percent) : List.of(percent, animals);
    }

    private RoundChart marking(Round round, Predicate<Mark.Kind> wanted) {
        List<Mark> marks =
                round.marks().stream().filter(mark -> wanted.test(mark.kind())).toList();
        Chart lower = lower();
        return arranged(upper().with(uprights(marks, true)), lower == null ? null : lower.with(uprights(marks, false)));
    }

    private static List<Layer.Upright> uprights(List<Mark> marks, boolean icons) {
        return marks.stream()
                .map(mark ->
                        new Layer.Upright(mark.seconds(), ChartStyle.MARK, icons ? TimeCharts.icon(mark.kind()) : null))
                .toList();
    }

    /** {@code ideal} is the herd that the village needs, or 0 for no such line. */
    private static Chart animalChart(
            List<Measure> animals, double ideal, List<Vitals> rows, List<Vitals> ghost, Scale time, Messages texts) {
        List<Layer.Curve> curves = curves(animals, rows, ghost);
        double highest = Math.max(ideal, Layer.Curve.highest(curves));
        int top = HERD_TOPS.stream().filter(pigs -> pigs >= highest).findFirst().orElseThrow();
        Chart chart =
                chart(animals, time, Scale.upTo(top, texts::number), texts).with(curves);
        return ideal == 0 ? chart : chart.with(texts.get("chart.ideal"), new Layer.Level(ideal, ChartStyle.IDEAL));
    }

    private static Chart chart(List<Measure> measures, Scale time, Scale values, Messages texts) {
        List<Chart.LegendEntry> legend = measures.stream()
                .map(measure -> new Chart.LegendEntry(texts.name("measure", measure), ChartStyle.of(measure), null))
                .toList();
        String name = legend.stream().map(Chart.LegendEntry::name).collect(Collectors.joining(", "));
        return new Chart(name, time, values, List.of(), legend);
    }

    private static List<Layer.Curve> curves(List<Measure> measures, List<Vitals> rows, List<Vitals> ghost) {
        List<Layer.Curve> curves = new ArrayList<>();
        if (!ghost.isEmpty()) {
            measures.forEach(measure -> curves.add(Layer.Curve.of(ghost, measure, ChartStyle.ghostOf(measure))));
        }
        measures.forEach(measure -> curves.add(Layer.Curve.of(rows, measure, ChartStyle.of(measure))));
        return curves;
    }

    private static List<Vitals> inView(List<Vitals> series, Scale time) {
        int every = Clock.ticks(Math.ceil((time.to() - time.from()) / MOST_POINTS));
        return series.stream()
                .filter(row -> time.contains(row.seconds()) && row.tick() % every == 0)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
