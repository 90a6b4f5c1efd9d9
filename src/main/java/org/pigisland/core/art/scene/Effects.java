package org.pigisland.core.art.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.ground.Coast;

/** The short scenes that answer an event: a canoe leaving, points rising, a puff of dust. */
final class Effects {
    private static final String POINTS_FILL = "#ffe566";
    private static final double LEAP_SHARE = 0.2;

    /** Keeps a mass die-off or a feast of hundreds from costing frames. */
    private static final int MOST_PUFFS = 40;

    private interface Drawing {
        /** {@code t} runs from 0 to 1. {@code travel} is {@code t} too, but stays 0 with reduced motion. */
        void draw(Brush brush, double t, double travel);
    }

    private record Playing(double from, double seconds, Drawing drawing) {}

    private final List<Playing> playing = new ArrayList<>();

    /** A bound to the nearest shore, and a canoe out to sea from there. */
    void depart(
            double x,
            double y,
            Coast coast,
            double now,
            double seconds,
            Sprite[] canoe,
            Function<Boolean, Sprite> passenger) {
        Point way = coast.wayToSea(x, y);
        Point shore = way.add(x, y);
        boolean left = way.x() < 0;
        playing.add(new Playing(now, seconds, (brush, t, travel) -> {
            double leap = travel / LEAP_SHARE;
            if (travel == t && leap < 1) {

                brush.draw(Sprites.CANOE, shore.x(), shore.y());
                brush.draw(passenger.apply(left), x + way.x() * leap, y + way.y() * leap - height(leap, way));
            } else {
                Point afloat = shore.add(way.multiply(6 * Math.max(0, travel - LEAP_SHARE) / way.length()));
                brush.faded(4 * (1 - t), () -> brush.drawInView(canoe[left ? 1 : 0], afloat.x(), afloat.y()));
            }
        }));
    }

    /** Of someone who covers a way in bounds, when {@code leap} of it lies behind them. */
    static double height(double leap, Point way) {
        return Math.abs(Math.sin(Math.PI * leap * Math.ceil(way.length() / 7))) * 1.6;
    }

    void burst(double x, double y, double now, Sprite piece) {
        if (playing.size() < MOST_PUFFS) {
            playing.add(new Playing(
                    now,
                    0.8,
                    (brush, t, travel) -> brush.faded(2 * (1 - t), () -> {
                        double spread = 0.6 + 0.9 * Math.sqrt(travel);
                        for (int side = -1; side <= 1; side++) {
                            brush.draw(piece, x + side * spread, y - (side == 0 ? spread : 0.4 * spread));
                        }
                    })));
        }
    }

    /** A figure that fades away, while it drifts by {@code way}. */
    void fade(Sprite figure, double x, double y, Point way, double now) {
        if (playing.size() < MOST_PUFFS) {
            playing.add(new Playing(
                    now,
                    0.9,
                    (brush, t, travel) ->
                            brush.faded(1 - t, () -> brush.draw(figure, x + way.x() * travel, y + way.y() * travel))));
        }
    }

    void rise(int points, double x, double y, double size, double now) {
        playing.add(new Playing(
                now,
                0.6 * size,
                (brush, t, travel) -> brush.faded(
                        3 * (1 - t), () -> brush.write("+" + points, POINTS_FILL, x, y - 2.4 * travel, size))));
    }

    void draw(Brush brush, Moment now) {
        playing.removeIf(each -> now.seconds() - each.from() >= each.seconds());
        for (Playing each : playing) {
            double t = (now.seconds() - each.from()) / each.seconds();
            each.drawing().draw(brush, t, now.calm() ? 0 : t);
        }
    }
}
