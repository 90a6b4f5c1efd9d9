package org.pigisland.ui.chart;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.pigisland.art.Figure;
import org.pigisland.text.Messages;
import org.pigisland.ui.art.FigureImages;

/** Any number of lines against the seconds of a round. */
public final class LinesChart extends CanvasChart {
    private static final double SECONDS_ACROSS = 7;

    /**
     * One line.
     *
     * @param values for each whole second from 0, of which the last is for {@code end}
     * @param weight its thickness in em
     * @param tip drawn at its end, so that colour is not all that tells lines apart
     */
    public record Curve(
            List<? extends Number> values,
            double end,
            String colour,
            double weight,
            @Nullable Figure tip) {}

    private final Messages texts;
    private final DoubleFunction<String> label;
    private final int seconds;
    private List<Curve> curves = List.of();
    private double top = 1;
    private double marker = -1;

    public LinesChart(int seconds, DoubleFunction<String> label, String name, Messages texts) {
        this.seconds = seconds;
        this.label = label;
        this.texts = texts;
        setAccessibleText(name);
    }

    /** Later curves lie over earlier ones. {@code newMarker} is a second to point at, or below 0 for none. */
    public void show(List<Curve> newCurves, double newTop, double newMarker) {
        curves = newCurves;
        top = newTop;
        marker = newMarker;
        redraw();
    }

    @Override
    protected void draw(GraphicsContext g, Rectangle2D plot) {
        drawLevels(g, plot, top, label);
        double most = Math.min(SECONDS_ACROSS, plot.getWidth() / (4 * em()));
        int step = IntStream.of(1, 5, 15, 30, 60, 120, 300)
                .filter(size -> (double) seconds / size <= most)
                .findFirst()
                .orElse(900);
        for (int second = 0; second <= seconds; second += step) {
            write(g, texts.get("format.seconds", second), x(second, plot), plot.getMaxY() + em(), TextAlignment.CENTER);
        }
        curves.forEach(curve -> drawLine(g, plot, curve));
        curves.forEach(curve -> drawTip(g, plot, curve));
        if (marker >= 0) {
            g.setStroke(Color.web("#b3201a"));
            g.setLineWidth(0.2 * em());
            g.setLineDashes(0.5 * em());
            g.strokeLine(x(marker, plot), plot.getMinY(), x(marker, plot), plot.getMaxY());
        }
    }

    private void drawLine(GraphicsContext g, Rectangle2D plot, Curve curve) {
        int count = curve.values().size();
        g.setStroke(Color.web(curve.colour()));
        g.setLineWidth(curve.weight() * em());
        g.strokePolyline(
                IntStream.range(0, count)
                        .mapToDouble(second -> x(Math.min(second, curve.end()), plot))
                        .toArray(),
                curve.values().stream().mapToDouble(value -> y(value, plot)).toArray(),
                count);
    }

    private void drawTip(GraphicsContext g, Rectangle2D plot, Curve curve) {
        if (curve.tip() != null && !curve.values().isEmpty()) {
            FigureImages.draw(
                    g,
                    curve.tip(),
                    x(curve.end(), plot),
                    y(curve.values().get(curve.values().size() - 1), plot),
                    0.8 * em() / curve.tip().halfWidth());
        }
    }

    private double x(double second, Rectangle2D plot) {
        return plot.getMinX() + plot.getWidth() * second / seconds;
    }

    private double y(Number value, Rectangle2D plot) {
        return plot.getMaxY() - plot.getHeight() * Math.min(1, value.doubleValue() / top);
    }
}
