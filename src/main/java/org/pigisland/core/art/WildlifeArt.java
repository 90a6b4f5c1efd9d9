package org.pigisland.core.art;

import java.util.List;

/** The flowers and the wild animals of a healthy island. Those that have a front face right. */
public final class WildlifeArt {
    public static final int FLOWERS = 4;
    public static final int SONGBIRDS = 3;
    public static final int BUTTERFLIES = 3;
    public static final int SHOALS = 3;

    private static final String INK = "#2b2436";
    private static final String STEM = "#1f6e30";
    private static final String FOAM = "#ffffff";

    /** How a songbird holds its wing and its head. */
    public enum BirdPose {
        SIT,
        SING,
        WINGS_UP,
        WINGS_DOWN
    }

    private WildlifeArt() {}

    public static Figure flowers(int kind) {
        String petals = List.of("#f0409c", "#ffffff", "#ffd91f", "#6cc4ff").get(kind);
        String rim = List.of("#a8246c", "#6f86a0", "#b8720a", "#245fae").get(kind);
        String heart = kind == 2 ? "#8a4a22" : "#ffd91f";
        return new Figure(10, 14, 2, pen -> {
            pen.line("M-1 0 q-3 -2 -4 -5 M0 0 v-9 M1 0 q3.4 -1 4.4 -4", 0.9, STEM);
            pen.shape("M0 0.4 q-4 0.8 -6 -2 q4 -1 6 2z M0 0.4 q4 1 6.4 -1 q-4 -1.6 -6.4 1z", "#7ad650");
            double[] heads = {-5, -6, 0.85, 5.4, -5, 0.75, 0, -9.4, 1};
            for (int head = 0; head < heads.length; head += 3) {
                double size = heads[head + 2];
                pen.at(
                        heads[head],
                        heads[head + 1],
                        40 * head,
                        () -> pen.scaled(size, size, () -> {
                            double[] ring = {0, -2, 1.5, 1.9, -0.6, 1.5, 1.2, 1.6, 1.5, -1.2, 1.6, 1.5, -1.9, -0.6, 1.5
                            };
                            pen.puffs(ring, 0.45, rim);
                            pen.puffs(ring, 0, petals);
                            pen.dot(0, 0, 1.2, heart);
                        }));
            }
        });
    }

    public static Figure songbird(int kind, BirdPose pose) {
        String coat = List.of("#2f9bff", "#ffd426", "#ff5a3c").get(kind);
        String wing = List.of("#1757b8", "#3b4a5a", "#2468d8").get(kind);
        String breast = List.of("#ffb45c", "#fff6c8", "#ffe14d").get(kind);
        return new Figure(12, 16, 3, pen -> {
            pen.shape("M-2.6 -4.6 l-6.4 1 l1.4 2 l5.6 -0.6z", wing, INK);
            if (pose == BirdPose.SIT || pose == BirdPose.SING) {
                pen.line("M-0.6 -1 v1.6 M1.2 -1 v1.6", 0.6, INK);
            }
            double[] body = {0, -4, 3.3, 2.4, -7.2, 2.4};
            pen.puffs(body, 0.7, INK);
            pen.puffs(body, 0, coat);
            pen.oval(1.3, -3.2, 1.9, 2, breast);
            pen.shape(
                    pose == BirdPose.SING ? "M4.4 -8.2 l2.8 -1.4 l-2 2 l2 1.2 l-2.8 0.2z" : "M4.4 -8.2 l3 1 l-3 1z",
                    "#ff9f1c");
            pen.dot(3, -7.7, 0.65, INK);
            switch (pose) {
                case WINGS_UP -> pen.shape("M0.6 -5 q0.6 -6 -4.6 -8.4 q-1.6 5.4 1 8.8z", wing, INK);
                case WINGS_DOWN -> pen.shape("M0.6 -4.6 q0 4.6 -4 6.2 q-1.4 -3.6 0.4 -6.4z", wing, INK);
                default -> pen.shape("M0.2 -5.2 q-0.4 3.4 -4.2 2.6 q0.6 -3 4.2 -2.6z", wing);
            }
            if (pose == BirdPose.SING) {
                pen.line("M9 -11 v-3.6 l1.8 0.8", 0.7, FOAM);
                pen.dot(8.2, -10.8, 1.1, FOAM);
            }
        });
    }

    public static Figure gull(boolean wingsUp) {
        String wings = wingsUp ? "M-6 -3.6 q4 0 6 4 q2 -4 6 -4" : "M-6.4 1.4 q3.4 -3.6 6.4 -0.8 q3 -2.8 6.4 0.8";
        return new Figure(8, 6, 4, pen -> pen.limb(wings, 1.3, "#ffffff", "#2d4a66"));
    }

    /** {@code spread} is 1 for wings that are wide open. */
    public static Figure butterfly(int kind, double spread) {
        String wings = List.of("#ff9a1f", "#58d0ff", "#fff06a").get(kind);
        return new Figure(7, 7, 6, pen -> {
            for (int side = -1; side <= 1; side += 2) {
                pen.scaled(side * spread, 1, () -> {
                    double[] wing = {3.1, -2, 2.6, 2.3, 2, 1.9};
                    pen.puffs(wing, 0.6, INK);
                    pen.puffs(wing, 0, wings);
                    pen.dot(3.7, -2.5, 0.9, FOAM);
                });
            }
            pen.line("M0 -2.6 v5.4", 1.2, INK);
            pen.line("M0 -2.6 l-1.2 -2.8 M0 -2.6 l1.2 -2.8", 0.4, INK);
        });
    }

    public static Figure shoal(int kind) {
        String scales = List.of("#ff8a2b", "#ffe14d", "#ff6f9f").get(kind);
        String stripe = List.of("#ffffff", "#2468d8", "#fff3d6").get(kind);
        double[] fish = {7, 0, 1, -2, -4.4, 0.8, -3, 4.2, 0.85, -10.6, 0, 0.7};
        return new Figure(16, 8, 9, pen -> {
            for (int each = 0; each < fish.length; each += 3) {
                double size = fish[each + 2];
                pen.at(
                        fish[each],
                        fish[each + 1],
                        0,
                        () -> pen.scaled(size, size, () -> {
                            pen.oval(-0.6, 3.2, 4, 1.1, "#0b4a6a30");
                            String body =
                                    "M4.4 0 q-3.4 -4.4 -7.4 -0.6 l-2.8 -1.8 q1 2.4 0 4.8 l2.8 -1.8 q4 3.8 7.4 -0.6z";
                            pen.line(body, 0.9, "#0f5f80");
                            pen.shape(body, scales);
                            pen.line("M-0.2 -1.8 q-0.6 1.8 0 3.6", 1, stripe);
                            pen.dot(2.3, -0.4, 0.5, INK);
                        }));
            }
        });
    }

    /** Seen from above, with its front flippers swept back by {@code stroke} degrees. */
    public static Figure turtle(double stroke) {
        String skin = "#a9dc7c";
        String ink = "#1c5a3a";
        return new Figure(13, 12, 12, pen -> {
            for (int side = -1; side <= 1; side += 2) {
                pen.scaled(1, side * 0.85, () -> {
                    pen.at(3, 3, stroke, () -> pen.shape("M-1.4 0 q-1.4 5 -0.4 8 q4.4 -3 3.6 -8z", skin, ink));
                    pen.shape("M-4 2 q-3 1 -4 4 q4 0 5.4 -2.4z", skin, ink);
                });
            }
            pen.oval(8.2, 0, 2.8, 2.1, skin, ink);
            pen.puffs(new double[] {9, -1, 0.5, 9, 1, 0.5}, 0, INK);
            pen.oval(0, 0, 6.2, 4.7, "#3f9a52", ink);
            pen.line(
                    "M-2.6 0 l1.3 -2 h2.6 l1.3 2 l-1.3 2 h-2.6z M-2.6 0 h-3 M2.6 0 h3 M-1.3 -2 l-1 -2 M1.3 -2 l1 -2 M-1.3 2 l-1 2 M1.3 2 l1 2",
                    0.6,
                    "#c8ec8c");
        });
    }

    /** With its nose {@code degrees} below the level. */
    public static Figure dolphin(double degrees) {
        String ink = "#1d3f66";
        String skin = "#8fb8e0";
        return new Figure(
                18,
                18,
                18,
                pen -> pen.at(0, 0, degrees, () -> {
                    pen.shape("M-1 -4.6 q-1.4 -3.6 -5 -4.4 q1.2 2.6 -0.4 5.6z", skin, ink);
                    pen.shape("M-11 3 q-2.6 -1 -5 0.4 q2.6 1 3.2 2 q0 2 1 3.4 q1.6 -2.6 1.6 -5z", skin, ink);
                    pen.shape(
                            "M15 1.6 l-3 -1.6 q-2 -5.6 -10.4 -5.4 q-10 0.4 -13.4 9.4 l1.2 0.6 q6 -3.4 12 -2 q6 1.6 13.6 0z",
                            skin,
                            ink);
                    pen.shape(
                            "M14.6 2.2 q-7 1.8 -13.2 0.4 q-5 -1.2 -9.4 0.8 q4 -4.4 11 -3 q6 1.6 11.6 1.8z", "#f0f8ff");
                    pen.shape("M4.4 1.4 q-0.6 3.4 -3.8 4.4 q0.2 -2.4 1 -4.6z", skin, ink);
                    pen.dot(9, -1, 0.8, INK);
                }));
    }

    public static Figure splash() {
        return new Figure(11, 8, 5, pen -> {
            pen.oval(0, 0, 9, 2.8, "#ffffff60");
            pen.shape(
                    "M-5 0.6 q-0.4 -2.6 -2.4 -4.4 q3 0.6 4.2 2.2 q1 -2 3.2 -4 q1.6 2 2.4 4 q2 -1.8 4.8 -2 q-2 1.8 -2.4 4.2 q-5 1.6 -9.8 0z",
                    FOAM);
            pen.puffs(new double[] {-4.6, -6, 0.8, 4, -6.4, 0.8}, 0, FOAM);
        });
    }

    /** Its back and its tail, above the water. */
    public static Figure whale() {
        String ink = "#16305a";
        String skin = "#5b86d0";
        return new Figure(31, 21, 6, pen -> {
            pen.oval(0, 0.6, 30, 4.4, "#ffffff70");
            pen.shape(
                    "M-24 0 q2 -5 0.6 -10 q-5 -1 -5.4 -7 q4.6 0.4 6.8 3.6 q2 -3.6 6.6 -4 q0 6 -5 7.4 q0 7 5 10z",
                    skin,
                    ink);
            pen.shape("M-14 0.6 q8 -16 24 -15.6 q15 0.6 15.6 15.6 q-20 3 -39.6 0z", skin, ink);
            pen.shape("M25.3 -3.4 l0.3 4 q-9 1.4 -17 1.4 q4 -5 16.7 -5.4z", "#e4f1ff");
            pen.line("M0 -10.4 q4 -2.4 8 -2.4", 1.3, "#a9c6f5");
            pen.dot(13, -6, 1.3, INK);
            pen.dot(13.4, -6.4, 0.45, FOAM);
        });
    }

    public static Figure spout() {
        return new Figure(10, 14, 1, pen -> {
            pen.line("M0 0 q0 -11 -6 -8 M0 0 q0 -11 6 -8 M0 0 v-11", 1.6, "#e8faff");
            pen.puffs(new double[] {-8, -5.4, 0.9, 8, -5.4, 0.9}, 0, "#e8faff");
        });
    }
}
