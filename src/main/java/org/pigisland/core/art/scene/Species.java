package org.pigisland.core.art.scene;

import java.util.List;
import org.pigisland.core.art.WildlifeArt;
import org.pigisland.core.art.ground.Habitats;
import org.pigisland.core.art.ground.Projection;

/** What comes back as an island heals, in the order in which it does. Each draws one of its kind. */
enum Species {
    /** They come up only where damage has healed, however the rest of the island is doing. */
    FLOWERS(0, 0, 32) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            Sprite[] growing = Sprites.FLOWERS[who % Sprites.FLOWERS.length];
            brush.draw(
                    growing[now.calm() ? growing.length - 1 : (int) Math.min(growing.length - 1, presence * 10)],
                    home.x(),
                    home.y());
        }
    },
    SONGBIRDS(0.6, 0.9, 8) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            // Now and then it flies a loop, out of its tree and back.
            double loop = (now.idleSeconds() + 3.7 * who + 3) % 17 / 3;
            double away = now.calm() ? 0 : (1 - presence) * (1 - presence);
            double side = who % 2 == 0 ? 1 : -1;
            double turn = 2 * Math.PI * (loop < 1 && !now.calm() ? loop : 0);
            WildlifeArt.BirdPose pose =
                    away > 0 || turn > 0 ? now.frameOf(FLYING, 9, who) : now.frameOf(PERCHING, 1.5, who);
            boolean left = (side > 0) == (Math.cos(turn) > 0);
            brush.draw(
                    Sprites.SONGBIRDS[who % Sprites.SONGBIRDS.length][pose.ordinal()][left ? 1 : 0],
                    home.x() + side * (12 * away - 2.6 * Math.sin(turn)),
                    home.y() - 7 * away - 1.1 * (1 - Math.cos(turn)));
        }
    },
    FISH(0.65, 0.9, 8) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            swim(Sprites.SHOALS[who % Sprites.SHOALS.length], home, 0.5 * now.idleSeconds() + 2 * who, brush);
        }
    },
    BUTTERFLIES(0.7, 0.9, 6) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            double time = now.idleSeconds() + 5 * who;
            brush.draw(
                    now.frameOf(List.of(Sprites.BUTTERFLIES[who % Sprites.BUTTERFLIES.length]), 7, who),
                    home.x() + 1.5 * Math.sin(0.6 * time),
                    home.y() - 1.3 + 0.6 * Math.sin(0.9 * time) + 0.15 * Math.sin(5 * time));
        }
    },
    GULLS(0.75, 0.8, 3) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            double turn = 0.45 * now.idleSeconds() + 2 * who;
            brush.draw(
                    now.frameOf(List.of(Sprites.GULL), 3, who),
                    home.x() + 3.5 * Math.cos(turn),
                    home.y() - 2 + 1.2 * Math.sin(turn));
        }
    },
    TURTLES(0.8, 0.88, 3) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            swim(now.frameOf(List.of(Sprites.TURTLES), 1.5, who), home, 0.22 * now.idleSeconds() + 2 * who, brush);
        }
    },
    DOLPHINS(0.85, 0.88, 2) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            for (int second = 0; second < 2; second++) {
                double time = (now.idleSeconds() + 0.9 + 3 * who - 0.45 * second) / 2.6;
                boolean left = ((int) time + who) % 4 >= 2;
                double leap = now.calm() ? 0.65 - 0.35 * second : time % 1 / 0.78;
                double reach = left ? -2 : 2;
                double x = home.x() + reach * (2 * Math.min(1, leap) - 1) - 0.5 * reach * second;
                double y = home.y() + 1.1 * second;
                if (leap < 1) {
                    Sprite dolphin = Sprites.DOLPHINS[(int) (leap * Sprites.DOLPHINS.length)][left ? 1 : 0];
                    brush.faded(
                            9 * Math.min(leap, 1 - leap),
                            () -> brush.draw(dolphin, x, y - 1.9 * Math.sin(Math.PI * leap)));
                }
                double splashAt = leap < 0.5 ? x - 2 * reach * leap : x + 2 * reach * Math.max(0, 1 - leap);
                brush.faded(
                        1.2 - 3 * Math.min(leap, Math.abs(1 - leap)), () -> brush.draw(Sprites.SPLASH, splashAt, y));
            }
        }
    },
    WHALE(0.9, 0.9, 1) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            double y = home.y() + 0.08 * Math.sin(now.idleSeconds());
            brush.draw(Sprites.WHALE, home.x(), y);
            brush.faded(
                    0.9 + 2 * Math.sin(1.2 * now.idleSeconds()),
                    () -> brush.draw(Sprites.SPOUT, home.x() + 1, y - 1.6));
        }
    },
    RAINBOW(0.95, 0.95, 1) {
        @Override
        void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now) {
            Projection view = brush.projection();
            brush.draw(Sprites.RAINBOW, view.tileX(view.width()) - 6.4, view.tileY(0) + 5.6);
        }
    };

    private static final List<WildlifeArt.BirdPose> FLYING =
            List.of(WildlifeArt.BirdPose.WINGS_UP, WildlifeArt.BirdPose.WINGS_DOWN);
    private static final List<WildlifeArt.BirdPose> PERCHING = List.of(
            WildlifeArt.BirdPose.SIT, WildlifeArt.BirdPose.SING, WildlifeArt.BirdPose.SIT, WildlifeArt.BirdPose.SIT);

    /** The island's health at which the first of them come, and at which the last does. */
    private final double first;

    private final double last;
    final int most;

    Species(double first, double last, int most) {
        this.first = first;
        this.last = last;
        this.most = most;
    }

    /** Half of them come at once, so that the step shows. */
    double healthFor(int who) {
        return first + (last - first) * Math.max(0, 2.0 * (who + 1) / most - 1);
    }

    /** Whether it keeps off the ground. */
    boolean flies() {
        return this == SONGBIRDS || this == BUTTERFLIES || this == GULLS;
    }

    /** {@code who} tells it from the others of its kind. {@code presence} rises to 1 as it comes, and falls as it goes. */
    abstract void draw(Habitats.Home home, int who, double presence, Brush brush, Moment now);

    private static void swim(Sprite[] bothWays, Habitats.Home home, double turn, Brush brush) {
        brush.draw(bothWays[Math.cos(turn) < 0 ? 1 : 0], home.x() + Math.sin(turn), home.y() + 0.15 * Math.cos(turn));
    }
}
