package org.pigisland.core.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Measure;

/** One thing on a {@link Chart}. Its places are values on the chart's two scales. */
public sealed interface Layer {
    ChartStyle style();

    /** The corners of a shade, band or straight line. Other layers, and what is out of view, have none. */
    default List<Point> outline(Scale across, Scale up) {
        return List.of();
    }

    /** Whether the outline is filled, and not drawn as a line. */
    default boolean filled() {
        return this instanceof Shade || this instanceof Band;
    }

    /**
     * A line through points. Its end can bear a figure or a tag, so that colour is not all that tells lines apart.
     *
     * @param tag a digit or two, or empty
     */
    record Curve(
            List<Point> points, ChartStyle style, @Nullable Figure tip, String tag) implements Layer {
        public Curve(List<Point> points, ChartStyle style) {
            this(points, style, null, "");
        }

        /** {@code values} are for each whole second from 0, but the last is for {@code end} if that comes sooner. */
        public static Curve bySecond(List<? extends Number> values, double end, ChartStyle style) {
            List<Point> points = new ArrayList<>(values.size());
            for (Number value : values) {
                points.add(new Point(Math.min(points.size(), end), value.doubleValue()));
            }
            return new Curve(List.copyOf(points), style);
        }

        public static Curve of(List<Vitals> series, Measure measure, ChartStyle style) {
            return new Curve(
                    series.stream()
                            .map(row -> new Point(row.seconds(), measure.of(row)))
                            .toList(),
                    style);
        }

        public Curve tipped(@Nullable Figure figure) {
            return new Curve(points, style, figure, tag);
        }

        public Curve tagged(String digits) {
            return new Curve(points, style, tip, digits);
        }

        public static double highest(List<Curve> curves) {
            double highest = 0;
            for (Curve curve : curves) {
                for (Point point : curve.points) {
                    highest = Math.max(highest, point.y());
                }
            }
            return highest;
        }
    }

    /** A line with a scale of its own, whose labels stand at the right in the line's colour. A chart has one at most. */
    record OwnScale(Curve curve, Scale scale) implements Layer {
        @Override
        public ChartStyle style() {
            return curve.style();
        }
    }

    /** The area between two lines, such as the spread of a forecast. */
    record Band(List<Point> low, List<Point> high, ChartStyle style) implements Layer {
        /** Along the top, and back along the bottom. */
        @Override
        public List<Point> outline(Scale across, Scale up) {
            List<Point> outline = new ArrayList<>(low);
            Collections.reverse(outline);
            outline.addAll(0, high);
            return outline;
        }
    }

    /** A shaded part of the x axis, such as a drought. {@code caption} is written in it, and may be empty. */
    record Shade(
            double from,
            double to,
            ChartStyle style,
            @Nullable Figure icon,
            String caption) implements Layer {
        @Override
        public List<Point> outline(Scale across, Scale up) {
            return ChartLayout.box(across.clamp(from), up.from(), across.clamp(to), up.to());
        }
    }

    /** A line across the chart at one moment. */
    record Upright(double x, ChartStyle style, @Nullable Figure icon) implements Layer {
        @Override
        public List<Point> outline(Scale across, Scale up) {
            return across.contains(x) ? List.of(new Point(x, up.from()), new Point(x, up.to())) : List.of();
        }
    }

    /** A line along the chart at one value. */
    record Level(double y, ChartStyle style) implements Layer {
        @Override
        public List<Point> outline(Scale across, Scale up) {
            return List.of(new Point(across.from(), y), new Point(across.to(), y));
        }
    }

    /** A level that the user can drag, with a grip at its end that bears its {@code digits}. */
    record Handle(double y, ChartStyle style, String digits) implements Layer {
        @Override
        public List<Point> outline(Scale across, Scale up) {
            return new Level(y, style).outline(across, up);
        }
    }

    /** A dot at each point. */
    record Scatter(List<Point> points, ChartStyle style) implements Layer {}

    /** A dot at each point, above the lines, with its label over it. With no labels, a thin line joins the dots. */
    record LabelledDots(List<Point> points, List<String> labels, ChartStyle style) implements Layer {}

    /** Dots on the x axis. Those that fall together are piled up. */
    record Dots(List<Double> places, ChartStyle style) implements Layer {}

    /**
     * One bar of the {@code count} that stand side by side around {@code x}, with its value above it.
     *
     * @param paleTop how much of the value is drawn paler
     * @param label the value in full, and {@code shortLabel} for a narrow bar
     */
    record Bar(
            double x,
            int place,
            int count,
            double value,
            double paleTop,
            ChartStyle style,
            String label,
            String shortLabel,
            @Nullable Figure icon)
            implements Layer {}
}
