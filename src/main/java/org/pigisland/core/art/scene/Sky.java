package org.pigisland.core.art.scene;

import org.pigisland.core.art.ground.Coast;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.ground.Surf;
import org.pigisland.core.model.land.Island;

/** Draws the weather over the sea: clouds that dwindle with the rain, and a hard sun when it fails. */
final class Sky {
    /** Across and down the view from 0 to 1, and the rain at which the cloud is gone. */
    static final double[][] CLOUDS = {
        {0.07, 0.09, 0}, {0.91, 0.09, 0.55}, {0.2, 0.04, 0.4}, {0.06, 0.88, 0.3}, {0.92, 0.9, 0.12}
    };

    private static final double[][] RIPPLES = {
        {0.03, 0.4},
        {0.14, 0.2},
        {0.35, 0.03},
        {0.7, 0.04},
        {0.87, 0.22},
        {0.97, 0.55},
        {0.8, 0.95},
        {0.24, 0.95},
        {0.04, 0.68},
        {0.9, 0.73}
    };

    private static final int AT_THE_RAINBOW = 1;
    private static final int HEAT_WAVES = 9;
    private static final String DUST = "#96693e";

    private Sky() {}

    static void drawRipples(Coast coast, Brush brush, Moment now) {
        for (int i = 0; i < RIPPLES.length; i++) {
            double life = now.idleSeconds() * 0.7 + i * 1.9;
            double x =
                    brush.projection().tileX(RIPPLES[i][0] * brush.projection().width()) + 0.5 * Math.cos(life);
            double y =
                    brush.projection().tileY(RIPPLES[i][1] * brush.projection().height());
            if (coast.inland(x, y) < -Surf.REACH - 1) {
                brush.faded(0.35 + 0.3 * Math.sin(life), () -> brush.draw(Sprites.RIPPLE, x, y));
            }
        }
    }

    /** A cloud makes way for the {@code rainbow}, which runs from 0 to 1. */
    static void drawClouds(double rain, double rainbow, Brush brush, Moment now) {
        Projection view = brush.projection();

        for (int i = 0; i < CLOUDS.length; i++) {
            double fullness =
                    Math.min(1, (rain - CLOUDS[i][2]) / (1 - CLOUDS[i][2])) - (i == AT_THE_RAINBOW ? rainbow : 0);
            if (fullness <= 0) {
                continue;
            }
            double x = view.tileX(CLOUDS[i][0] * view.width()) + 1.3 * Math.sin(0.16 * now.idleSeconds() + 2 * i);
            double y = view.tileY(CLOUDS[i][1] * view.height());
            int size = (int) (fullness * (Sprites.CLOUDS.length - 1 - i % 3));
            if (size >= Sprites.CLOUDS.length / 2) {
                for (int sheet = 0; sheet < 2; sheet++) {
                    double fall = (now.idleSeconds() * 0.9 + sheet / 2.0 + i * 0.3) % 1;
                    brush.faded(
                            1.4 * (1 - fall), () -> brush.draw(Sprites.RAINDROPS, x - 0.5 * fall, y + 0.5 + 2 * fall));
                }
            }
            brush.faded(fullness * 8, () -> brush.draw(Sprites.CLOUDS[size], x, y));
        }
    }

    /** A blazing sun, and hot air that rises from the land. */
    static void drawDrought(double drought, Island island, Brush brush, Moment now) {
        if (drought == 0) {
            return;
        }
        Projection view = brush.projection();
        // It comes in over the corner, since half a sun looks better than a faint one.
        double away = 1 - Math.min(1, 3 * drought);
        double inset = 3.4 - (now.calm() ? 0 : 9 * away);
        brush.faded(
                now.calm() ? 1 - away : 1,
                () -> brush.draw(Sprites.SUN, view.tileX(view.width()) - inset, view.tileY(0) + inset));
        for (int wave = 0; wave < HEAT_WAVES * drought; wave++) {
            double life = now.idleSeconds() * 0.3 + wave * 0.382 + 0.4;
            int tile = (int) ((wave * 0.618 + Math.floor(life) * 0.271) % 1 * island.tiles());
            double risen = life % 1;
            brush.faded(
                    4 * Math.min(risen, 1 - risen),
                    () -> brush.draw(Sprites.HEAT, island.x(tile) + 0.5, island.y(tile) - 1.6 * risen));
        }
    }

    /** The collapse: dust blows over the island and dims it. */
    static void drawDust(double sinceCollapse, Brush brush, Moment now) {
        Projection view = brush.projection();
        double thickness = Math.min(1, sinceCollapse / 1.2);
        brush.faded(0.36 * thickness, () -> brush.cover(DUST));
        for (int i = 0; i < 40 && !now.calm(); i++) {
            double x = view.tileX((i * 0.618 + sinceCollapse * (0.16 + i % 5 * 0.03)) % 1 * view.width());
            double y = view.tileY((i + 0.5) / 40 * view.height()) + Math.sin(2 * sinceCollapse + i);
            brush.faded(0.6 * thickness, () -> brush.draw(Sprites.DUST, x, y));
        }
    }
}
