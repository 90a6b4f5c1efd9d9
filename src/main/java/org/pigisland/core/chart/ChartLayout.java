package org.pigisland.core.chart;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Point;

/** Lays a {@link Chart} out at one size, and draws it. All sizes follow {@code em}, the size of its text in pixels. */
public final class ChartLayout {
    private static final String INK = "#33261f";
    private static final String SOFT_INK = "#66533f";
    private static final ChartStyle PAPER = new ChartStyle("paper", "#fffdf7", 0, List.of());
    private static final ChartStyle GRIP = new ChartStyle("grip", "#ffd75e", 2, List.of());
    private static final int FLAG_ROWS = 3;

    /** About the width of a digit in em. No back end has to measure text. */
    private static final double DIGIT = 0.6;

    private final Chart chart;
    private final double em;
    private final double left;
    private final double top;
    private final double width;
    private final double height;

    public ChartLayout(Chart chart, double fullWidth, double fullHeight, double em) {
        this.chart = chart;
        this.em = em;
        left = (chart.y().labelWidth() + (chart.y().title().isEmpty() ? 0 : 1.6)) * em;
        top = (chart.all(Layer.Bar.class).isEmpty() ? 1 : 1.6) * em;
        width = fullWidth - left - (chart.all(Layer.OwnScale.class).isEmpty() ? 1.8 : 3.2) * em;
        height = fullHeight - top - (chart.x().title().isEmpty() ? 1.8 : 3.2) * em;
    }

    /** Where a value of the x scale lies, from the left edge. */
    public double x(double value) {
        return left + width * chart.x().shareAt(value);
    }

    public double y(double value) {
        return top + height * (1 - chart.y().shareAt(value));
    }

    /** The value of the y scale at a height, from the top edge. Beyond the axes it goes on. */
    public double valueAt(double y) {
        return chart.y().from()
                + (1 - (y - top) / height) * (chart.y().to() - chart.y().from());
    }

    /** The height of what lies within the axes. */
    public double plotHeight() {
        return height;
    }

    /** For flags from left to right, the row of each: one that would cover an earlier one stands above it. */
    public static int[] flagRows(double[] middles, double flagWidth) {
        int[] rows = new int[middles.length];
        double[] takenUntil = new double[FLAG_ROWS];
        for (int i = 0; i < middles.length; i++) {
            int row = 0;
            while (row < FLAG_ROWS && takenUntil[row] > middles[i]) {
                row++;
            }
            rows[i] = row % FLAG_ROWS;
            takenUntil[rows[i]] = middles[i] + flagWidth;
        }
        return rows;
    }

    /** Draws nothing if there is no room within the axes. */
    public void draw(ChartPen pen) {
        if (width <= 0 || height <= 0) {
            return;
        }
        chart.layers().stream().filter(Layer::filled).forEach(layer -> drawOutline(pen, layer));
        drawAxes(pen);
        chart.layers().stream().filter(layer -> !layer.filled()).forEach(layer -> drawOutline(pen, layer));
        chart.all(Layer.Shade.class)
                .forEach(shade -> write(
                        pen, shade.caption(), foot((x(shade.from()) + x(shade.to())) / 2, 1), ChartPen.Anchor.MIDDLE));
        chart.all(Layer.Bar.class).forEach(bar -> drawBar(pen, bar));
        drawFlags(pen);
        chart.all(Layer.Scatter.class)
                .forEach(scatter -> placed(scatter.points()).forEach(point -> drawDot(pen, point, scatter.style())));
        List<Layer.Curve> curves = chart.all(Layer.Curve.class).stream()
                .filter(curve -> !curve.points().isEmpty())
                .toList();
        chart.all(Layer.OwnScale.class).forEach(line -> drawOnOwnScale(pen, line));
        curves.forEach(curve -> pen.line(placed(curve.points()), curve.style(), em));
        curves.forEach(curve -> drawTip(pen, curve));
        chart.all(Layer.LabelledDots.class).forEach(dots -> drawLabelled(pen, dots));
        chart.all(Layer.Dots.class).forEach(dots -> drawDots(pen, dots));
        chart.all(Layer.Handle.class).forEach(handle -> drawGrip(pen, handle));
    }

    private void drawGrip(ChartPen pen, Layer.Handle handle) {
        Point grip = new Point(left + width + 0.5 * em, y(handle.y()));
        drawDot(pen, grip, handle.style().withWidth(2.4));
        drawDot(pen, grip, GRIP);
        pen.text(handle.digits(), grip, ChartPen.Anchor.MIDDLE, fitting(handle.digits(), 1.6 * em), INK);
    }

    private void drawAxes(ChartPen pen) {
        for (double value : yTicks()) {
            // In the middle of a pixel, a thin line is sharp.
            double y = Math.floor(y(value)) + 0.5;
            pen.line(List.of(new Point(left, y), new Point(left + width, y)), ChartStyle.GRID, em);
            write(pen, chart.y().label().apply(value), new Point(left - 0.4 * em, y), ChartPen.Anchor.END);
        }
        double labelWidth = (DIGIT * chart.x().label().apply(chart.x().to()).length() + 1.2) * em;
        for (double value : chart.x().ticks(width / labelWidth)) {
            write(pen, chart.x().label().apply(value), foot(x(value), -1), ChartPen.Anchor.MIDDLE);
        }
        write(pen, chart.x().title(), foot(left + width / 2, -2.4), ChartPen.Anchor.MIDDLE);
        write(pen, chart.y().title(), new Point(0.8 * em, top + height / 2), ChartPen.Anchor.UPWARDS);
    }

    private void drawOutline(ChartPen pen, Layer layer) {
        List<Point> outline = placed(layer.outline(chart.x(), chart.y()));
        if (outline.isEmpty()) {
            return;
        }
        if (layer.filled()) {
            pen.fill(outline, layer.style());
        } else {
            pen.line(outline, layer.style(), em);
        }
    }

    private void drawFlags(ChartPen pen) {
        List<Chart.Flag> flags = chart.flags();
        double[] middles = flags.stream().mapToDouble(flag -> x(flag.x())).toArray();
        int[] rows = flagRows(middles, 1.6 * em);
        for (int i = 0; i < rows.length; i++) {
            drawIcon(pen, flags.get(i).icon(), foot(middles[i], 0.9 + 1.6 * rows[i]), 1.6 * em);
        }
    }

    /** Its labels stand at the grid's lines, which the chart's own scale has placed. */
    private void drawOnOwnScale(ChartPen pen, Layer.OwnScale line) {
        Scale own = line.scale();
        for (double tick : yTicks()) {
            double value = own.from() + chart.y().shareAt(tick) * (own.to() - own.from());
            pen.text(
                    own.label().apply(value),
                    new Point(left + width + 1.8 * em, y(tick)),
                    ChartPen.Anchor.MIDDLE,
                    em,
                    line.style().colour());
        }
        List<Point> points = line.curve().points().stream()
                .map(point -> new Point(x(point.x()), top + height * (1 - own.shareAt(point.y()))))
                .toList();
        if (points.size() > 1) {
            pen.line(points, line.style(), em);
        }
    }

    private List<Double> yTicks() {
        return chart.y().ticks(height / (1.7 * em));
    }

    private void drawTip(ChartPen pen, Layer.Curve curve) {
        Point end = placed(curve.points().get(curve.points().size() - 1));
        if (!curve.tag().isEmpty()) {
            drawDot(pen, end, curve.style().withWidth(1.3));
            pen.text(curve.tag(), end, ChartPen.Anchor.MIDDLE, fitting(curve.tag(), 1.1 * em), "#ffffff");
        }
        if (curve.tip() != null) {
            drawIcon(pen, curve.tip(), end, 1.6 * em);
        }
    }

    private void drawLabelled(ChartPen pen, Layer.LabelledDots dots) {
        List<Point> points = placed(dots.points());
        ChartStyle style = dots.style();
        if (dots.labels().isEmpty()) {
            pen.line(points, style.solid().withWidth(0.08), em);
            points.forEach(point -> drawDot(pen, point, style.withWidth(style.width() / 2)));
            return;
        }
        for (int place = 0; place < points.size(); place++) {
            Point at = points.get(place);
            String label = dots.labels().get(place);
            // The rim sets a dot off from a line under it.
            drawDot(pen, at, PAPER.withWidth(style.width() + 0.25));
            drawDot(pen, at, style);
            // A herd mostly grows, so its line leaves room above a dot and to its left.
            double half = DIGIT * label.length() * em / 2;
            double middle = Math.max(left + half, Math.min(left + width + 1.6 * em - half, at.x() - half));
            pen.text(label, new Point(middle, Math.max(0.6 * em, at.y() - 1.05 * em)), ChartPen.Anchor.MIDDLE, em, INK);
        }
    }

    private void drawDots(ChartPen pen, Layer.Dots dots) {
        double size = dots.style().width() * em;
        Map<Integer, Integer> piles = new HashMap<>();
        for (double place : dots.places()) {
            int pile = piles.merge((int) (x(place) / size + 0.5), 1, Integer::sum);
            drawDot(pen, new Point(x(place), Math.max(top, top + height - pile * size) + size / 2), dots.style());
        }
    }

    private void drawBar(ChartPen pen, Layer.Bar bar) {
        double room =
                Math.min(5 * em, 0.84 * width / (chart.x().to() - chart.x().from()) / bar.count());
        double middle = x(bar.x()) + (bar.place() + 0.5 - bar.count() / 2.0) * room;
        double half = Math.max(0.5, room / 2 - 1);
        double head = y(bar.value());
        double neck = y(bar.value() - bar.paleTop());
        pen.fill(box(middle - half, head, middle + half, neck), bar.style().pale());
        pen.fill(box(middle - half, neck, middle + half, y(0)), bar.style());
        // A level line would strike through a label near it.
        pen.fill(box(middle - half, head - 1.3 * em, middle + half, head - 0.1 * em), PAPER);
        String label = half > 1.5 * em ? bar.label() : bar.shortLabel();
        pen.text(label, new Point(middle, head - 0.7 * em), ChartPen.Anchor.MIDDLE, fitting(label, 2 * half), INK);
        if (bar.icon() != null) {
            double size = Math.min(2 * em, 1.8 * half);
            drawIcon(pen, bar.icon(), new Point(middle, y(0) - 0.6 * size), size);
        }
    }

    /** As large as fits into a square. */
    static void drawIcon(ChartPen pen, Figure icon, Point middle, double size) {
        double scale = size / Math.max(2 * icon.halfWidth(), icon.above() + icon.below());
        pen.figure(icon, middle.add(0, (icon.above() - icon.below()) / 2 * scale), scale);
    }

    private void drawDot(ChartPen pen, Point at, ChartStyle style) {
        pen.line(List.of(at, at.add(0.01, 0)), style.solid(), em);
    }

    private void write(ChartPen pen, String text, Point at, ChartPen.Anchor anchor) {
        if (!text.isEmpty()) {
            pen.text(text, at, anchor, em, SOFT_INK);
        }
    }

    /** The size at which digits fit into a width. */
    private double fitting(String digits, double room) {
        return Math.min(em, room / (DIGIT * digits.length()));
    }

    /** A point that lies {@code above} em above the x axis. */
    private Point foot(double x, double above) {
        return new Point(x, top + height - above * em);
    }

    private Point placed(Point values) {
        return new Point(x(values.x()), y(values.y()));
    }

    private List<Point> placed(List<Point> values) {
        return values.stream().map(this::placed).toList();
    }

    static List<Point> box(double x1, double y1, double x2, double y2) {
        return List.of(new Point(x1, y1), new Point(x2, y1), new Point(x2, y2), new Point(x1, y2));
    }
}
