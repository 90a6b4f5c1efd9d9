package org.pigisland.core.chart;

import java.util.List;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Years;
import org.pigisland.core.round.Measure;
import org.pigisland.core.text.Messages;

/** Fits the charts beside a running round to what has happened so far. The scales grow in steps, so they seldom jump. */
public final class CloseUp {
    private static final int LEAST_SECONDS = 15;
    private static final List<Double> FLOORS = List.of(0.6, 0.4, 0.0);
    private static final List<Integer> HERD_TOPS = List.of(16, 24, 40, 60, 80, 120, 160, 240, 320, 500);

    /** A peak that is older may run off the top, or one stampede would leave the order's line too fine to drag. */
    private static final int HERD_SECONDS = 15;

    private CloseUp() {}

    /** The time so far, and a little more. */
    public static Scale time(double now, Parameters rules, Messages texts) {
        double length = rules.get(Parameter.ROUND_SECONDS);
        double step = LEAST_SECONDS * Math.ceil(length / (12 * LEAST_SECONDS));
        double end = Math.min(length, step * (Math.floor(now / step) + 1));
        Scale time = Scale.time(0, end, Years.of(rules), texts);
        // In thirds, so that the last label does not crowd the one before it.
        return time.inYears() || end % 3 != 0 ? time : new Scale(0, end, List.of(end / 3, end), time.label());
    }

    /** With the land under health and under the herd shaded, and no empty room below the percentages. */
    public static RoundChart of(RoundChart whole) {
        Chart shares = whole.shares();
        double lowest = shares.all(Layer.Curve.class).stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Point::y)
                .min()
                .orElse(1);
        double floor = FLOORS.stream()
                .filter(share -> share + 0.03 <= lowest)
                .findFirst()
                .orElse(0.0);
        Scale percent = floor == 0
                ? shares.y()
                : new Scale(
                        floor,
                        shares.y().to(),
                        List.of(0.1, 0.2, 1 - floor),
                        shares.y().label());
        Chart herd = whole.herd();
        return new RoundChart(
                shaded(shares.on(percent), Measure.HEALTH),
                herd == null ? null : shaded(herd, Measure.HERD),
                whole.herdLeads());
    }

    /** The same with the herd order's line at {@code shown}, which differs from {@code order} while it is dragged. */
    public static RoundChart withOrder(RoundChart whole, int order, int shown, Messages texts) {
        RoundChart close = of(whole);
        Chart herd = close.herd();
        if (herd == null) {
            return close;
        }
        List<Point> pigs = line(herd, Measure.HERD);
        Point last = pigs.get(pigs.size() - 1);
        double highest =
                herd.all(Layer.Level.class).stream().mapToDouble(Layer.Level::y).reduce(order, Math::max) * 1.2;
        for (Point point : pigs) {
            highest = point.x() >= last.x() - HERD_SECONDS ? Math.max(highest, point.y()) : highest;
        }
        double needed = highest;
        int top = HERD_TOPS.stream()
                .filter(step -> step >= needed)
                .findFirst()
                .orElse(HERD_TOPS.get(HERD_TOPS.size() - 1));
        Chart ordered = herd.on(Scale.upTo(top, texts::number))
                .with(surplus(pigs, order))
                .with(new Layer.Handle(Math.min(top, shown), ChartStyle.ORDER, texts.number(shown)));
        return new RoundChart(close.shares(), ordered, close.herdLeads());
    }

    /** With the health that the island must end with, if that is in view. */
    public static RoundChart withLostLine(RoundChart close, double health, Messages texts) {
        return close.withShares(chart -> health < chart.y().from()
                ? chart
                : chart.with(texts.get("chart.lostLine"), new Layer.Level(health, ChartStyle.LOST)));
    }

    /** Only since the herd was last down to the order, which may have been another before that. */
    private static Layer.Band surplus(List<Point> pigs, int order) {
        int from = pigs.size();
        while (from > 0 && pigs.get(from - 1).y() > order) {
            from--;
        }
        return under(pigs.subList(from, pigs.size()), order, ChartStyle.SURPLUS);
    }

    private static Chart shaded(Chart chart, Measure measure) {
        return chart.with(under(
                line(chart, measure), chart.y().from(), ChartStyle.of(measure).band()));
    }

    private static Layer.Band under(List<Point> line, double floor, ChartStyle style) {
        List<Point> low = line.isEmpty()
                ? List.of()
                : List.of(
                        new Point(line.get(0).x(), floor),
                        new Point(line.get(line.size() - 1).x(), floor));
        return new Layer.Band(low, List.copyOf(line), style);
    }

    private static List<Point> line(Chart chart, Measure measure) {
        return chart.all(Layer.Curve.class).stream()
                .filter(curve -> curve.style().equals(ChartStyle.of(measure)))
                .map(Layer.Curve::points)
                .findFirst()
                .orElse(List.of());
    }
}
