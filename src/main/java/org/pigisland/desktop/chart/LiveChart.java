package org.pigisland.desktop.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.geometry.NodeOrientation;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Label;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Point;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartLayout;
import org.pigisland.core.chart.ChartStyle;
import org.pigisland.core.chart.Layer;
import org.pigisland.core.chart.Scale;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Nodes;

/** A round's chart as a JavaFX line chart, which changes only the points and marks that have moved. */
public final class LiveChart extends LineChart<Number, Number> {
    /** Far more than {@link #keepLastLabel} ever moves a bound, and far less than any real change. */
    private static final double NUDGE = 1e-9;

    private static final int TIME_GAPS = 5;

    private final int valueGaps;

    /** All shades, bands and straight lines of one style are one node, however many there are. */
    private final Map<ChartStyle, Path> marks = new HashMap<>();

    private final List<Picture> flags = new ArrayList<>();
    private final Label grip = Nodes.label("", "grip");
    private List<Figure> icons = List.of();
    private @Nullable Chart chart;

    /** {@code valueGaps} is the most gaps between the labels of the y axis. */
    public LiveChart(int valueGaps) {
        super(fixedAxis(), fixedAxis());
        this.valueGaps = valueGaps;
        // Time runs to the right in every language.
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
        setAnimated(false);
        setCreateSymbols(false);
        setLegendVisible(false);
        setVerticalGridLinesVisible(false);
        setVerticalZeroLineVisible(false);
        setHorizontalZeroLineVisible(false);
        setAxisSortingPolicy(SortingPolicy.NONE);
        grip.setManaged(false);
        grip.setVisible(false);
        getChartChildren().add(grip);
    }

    private static NumberAxis fixedAxis() {
        NumberAxis axis = new NumberAxis(0, 100, 25);
        axis.setMinorTickVisible(false);
        axis.setAnimated(false);
        return axis;
    }

    public void show(Chart next) {
        chart = next;
        setAccessibleText(next.name());
        scale((NumberAxis) getXAxis(), next.x(), TIME_GAPS);
        scale((NumberAxis) getYAxis(), next.y(), valueGaps);
        List<Layer.Curve> curves = next.all(Layer.Curve.class);
        if (curves.size() != getData().size()) {
            getData()
                    .setAll(curves.stream()
                            .map(curve -> new Series<Number, Number>())
                            .toList());
        }
        for (int i = 0; i < curves.size(); i++) {
            trace(getData().get(i), curves.get(i));
        }
        List<Figure> wanted = next.flags().stream().map(Chart.Flag::icon).toList();
        if (!wanted.equals(icons)) {
            icons = wanted;
            getPlotChildren().removeAll(flags);
            flags.clear();
            icons.forEach(icon -> flags.add(Picture.of(icon, "flag")));
            getPlotChildren().addAll(flags);
            requestChartLayout();
        }
        // A scrubbed cursor only moves, which needs no layout.
        placeMarks(next);
    }

    private static void scale(NumberAxis axis, Scale scale, int gaps) {
        axis.setLowerBound(scale.from());
        if (Math.abs(axis.getUpperBound() - scale.to()) >= NUDGE) {
            axis.setUpperBound(scale.to());
        }
        axis.setTickUnit(scale.step(gaps));
        // A new formatter lays the axis out again, so it comes only when the scale has another unit.
        String sample = scale.label().apply(1);
        if (!sample.equals(axis.getUserData())) {
            axis.setUserData(sample);
            axis.setTickLabelFormatter(new NumberAxis.DefaultFormatter(axis) {
                @Override
                public String toString(Number value) {
                    return scale.label().apply(value.doubleValue());
                }
            });
        }
    }

    /** Reuses the line's points, because the chart is slow to remove them. */
    private static void trace(Series<Number, Number> line, Layer.Curve curve) {
        if (!curve.style().equals(line.getNode().getUserData())) {
            line.getNode().setUserData(curve.style());
            line.getNode().setStyle(Legend.stroke(curve.style()));
        }
        // The chart goes on drawing a line that has lost all its points.
        line.getNode().setVisible(!curve.points().isEmpty());
        ObservableList<Data<Number, Number>> points = line.getData();
        if (points.size() > curve.points().size()) {
            points.remove(curve.points().size(), points.size());
        }
        for (int i = 0; i < curve.points().size(); i++) {
            Point point = curve.points().get(i);
            if (i == points.size()) {
                points.add(new Data<>(point.x(), point.y()));
            } else if (!points.get(i).getXValue().equals(point.x())
                    || !points.get(i).getYValue().equals(point.y())) {
                points.get(i).setXValue(point.x());
                points.get(i).setYValue(point.y());
            }
        }
    }

    /** The value on the x axis under a point of the scene. */
    double valueAt(double sceneX) {
        return getXAxis()
                .getValueForDisplay(getXAxis().sceneToLocal(sceneX, 0).getX())
                .doubleValue();
    }

    /** The same on the y axis. */
    double valueAtHeight(double sceneY) {
        return getYAxis()
                .getValueForDisplay(getYAxis().sceneToLocal(0, sceneY).getY())
                .doubleValue();
    }

    @Override
    protected void layoutPlotChildren() {
        super.layoutPlotChildren();
        keepLastLabel((NumberAxis) getXAxis(), getXAxis().getWidth());
        keepLastLabel((NumberAxis) getYAxis(), getYAxis().getHeight());
        if (chart != null) {
            placeMarks(chart);
            placeFlags(chart);
        }
    }

    private void placeGrip(Layer.Handle handle) {
        grip.setText(handle.digits());
        grip.applyCss();
        grip.autosize();
        grip.relocate(
                Math.rint(getXAxis().getLayoutX() + getXAxis().getWidth()),
                Math.rint(getYAxis().getLayoutY() + getYAxis().getDisplayPosition(handle.y()) - grip.getHeight() / 2));
    }

    private void placeMarks(Chart shown) {
        List<Layer.Handle> handles = shown.all(Layer.Handle.class);
        grip.setVisible(!handles.isEmpty());
        handles.forEach(this::placeGrip);
        Map<ChartStyle, List<List<Point>>> outlines = new HashMap<>();
        for (Layer layer : shown.layers()) {
            List<Point> outline = layer.outline(shown.x(), shown.y());
            if (!outline.isEmpty()) {
                marks.computeIfAbsent(layer.style(), style -> addMark(layer));
                outlines.computeIfAbsent(layer.style(), style -> new ArrayList<>())
                        .add(outline.stream().map(this::placed).toList());
            }
        }
        marks.forEach((style, path) -> {
            List<List<Point>> all = outlines.getOrDefault(style, List.of());
            if (!all.equals(path.getUserData())) {
                path.setUserData(all);
                List<PathElement> steps = new ArrayList<>();
                for (List<Point> outline : all) {
                    steps.add(new MoveTo(outline.get(0).x(), outline.get(0).y()));
                    outline.forEach(point -> steps.add(new LineTo(point.x(), point.y())));
                }
                path.getElements().setAll(steps);
            }
        });
    }

    private Path addMark(Layer layer) {
        Path path = Nodes.styled(new Path(), "chart-mark", layer.style().name());
        path.setManaged(false);
        path.setViewOrder(layer.filled() ? 2 : 1);
        path.setStyle(
                layer.filled()
                        ? "-fx-stroke: null; -fx-fill: " + layer.style().colour()
                        : Legend.stroke(layer.style()));
        getPlotChildren().add(path);
        return path;
    }

    private Point placed(Point values) {
        return new Point(
                Math.rint(getXAxis().getDisplayPosition(values.x())),
                Math.rint(getYAxis().getDisplayPosition(values.y())));
    }

    private void placeFlags(Chart shown) {
        double size = 0;
        for (Picture flag : flags) {
            flag.applyCss();
            flag.autosize();
            size = flag.getWidth();
        }
        double[] middles = shown.flags().stream()
                .mapToDouble(flag -> getXAxis().getDisplayPosition(flag.x()))
                .toArray();
        int[] rows = ChartLayout.flagRows(middles, size);
        for (int i = 0; i < rows.length; i++) {
            flags.get(i)
                    .relocate(
                            Math.rint(Math.max(0, Math.min(getXAxis().getWidth() - size, middles[i] - size / 2))),
                            getYAxis().getHeight() - size * (rows[i] + 1));
        }
    }

    /** At some lengths the last tick rounds to just past the axis, and JavaFX hides its label. The least nudge mends it. */
    private static void keepLastLabel(NumberAxis axis, double length) {
        double upper = axis.getUpperBound();
        while (length / (upper - axis.getLowerBound()) * (upper - axis.getLowerBound()) > length) {
            upper = Math.nextDown(upper);
        }
        if (upper != axis.getUpperBound()) {
            double nudged = upper;
            Platform.runLater(() -> {
                if (Math.abs(axis.getUpperBound() - nudged) < NUDGE) {
                    axis.setUpperBound(nudged);
                }
            });
        }
    }
}
