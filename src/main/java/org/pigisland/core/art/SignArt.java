package org.pigisland.core.art;

import java.util.List;
import org.pigisland.core.model.village.HungerLevel;

/** Bubbles, weather and other signs that float over the island. */
public final class SignArt {
    private static final double[] CLOUD = {-22, 0, 8, -10, -6, 12, 6, -9, 13, 19, -1, 10, 28, 2, 6, -4, 1, 9, 8, 1, 9};
    private static final List<String> HUNGER_RIMS = List.of("#8a7a66", "#d9730d", "#c2261c");

    private SignArt() {}

    /** An empty bowl, with an exclamation mark for each level above Peckish. */
    public static Figure hunger(HungerLevel level) {
        int marks = Math.max(0, level.severity() - 1);
        String rim = HUNGER_RIMS.get(marks);
        return new Figure(12, 16, 2, pen -> {
                    pen.shape("M-2.4 -4 l2.4 4.4 l2.4 -4.4z", rim);
                    pen.oval(0, -8.6, 7 + 1.7 * marks, 5.8, marks == 2 ? "#ffd9cf" : "#ffffff", rim);
                    pen.at(-1.7 * marks, -9.2, 0, () -> PropArt.bowl(pen, 0.92, false));
                    for (int mark = 0; mark < marks; mark++) {
                        double x = 6.9 - 1.3 * marks + 2.7 * mark - (marks - 1);
                        pen.line("M" + x + " -11.8 v3.6", 1.6, rim);
                        pen.dot(x, -5.7, 0.9, rim);
                    }
                })
                .scaled(marks == 0 ? 0.68 : 1);
    }

    /** A paw print on a pin, whose tip is the origin. */
    public static Figure paw() {
        return new Figure(11, 24, 2, pen -> {
            pen.shape("M-4.4 -6.6 l4.4 6.4 l4.4 -6.4z", "#ff8a1f", "#ffffff");
            pen.oval(0, -13, 8.6, 8.6, "#ff8a1f", "#ffffff");
            pen.oval(0, -10, 3.7, 3, "#2b1a14");
            pen.puffs(new double[] {-5, -13.8, 1.7, -1.9, -17, 1.8, 1.9, -17, 1.8, 5, -13.8, 1.7}, 0, "#2b1a14");
        });
    }

    public static Figure sleep() {
        return new Figure(
                7, 11, 2, pen -> pen.limb("M-5 -3 h3 l-3 3 h3 M0.6 -9 h4.4 l-4.4 4.4 h4.4", 0.9, "#ffffff", "#2d4a86"));
    }

    public static Figure cloud() {
        return cloud("#bfdcf0", "#ffffff");
    }

    private static Figure cloud(String shade, String light) {
        return new Figure(36, 24, 13, pen -> {
            pen.at(0, 1.8, 0, () -> pen.puffs(CLOUD, 0, shade));
            pen.puffs(CLOUD, -0.4, light);
        });
    }

    public static Figure stormCloud() {
        return cloud("#353f55", "#66728c");
    }

    public static Figure raindrops() {
        return new Figure(
                22,
                2,
                10,
                pen -> pen.line(
                        "M-16 0 l-1.2 4 M-7 4 l-1.2 4 M2 0 l-1.2 4 M11 4 l-1.2 4 M19 0 l-1.2 4", 1.3, "#d8f1ff"));
    }

    public static Figure sun() {
        return new Figure(26, 26, 26, pen -> {
            pen.dot(0, 0, 25, "#ffe9a040");
            for (int ray = 0; ray < 12; ray++) {
                pen.at(0, 0, ray * 30, () -> pen.shape("M-2.6 -15 l2.6 -8 l2.6 8z", "#ffb02e"));
            }
            pen.oval(0, 0, 13, 13, "#ffdc55", "#f28f1c");
        });
    }

    /** The sun of a drought, in a wide glare. */
    public static Figure blazingSun() {
        return new Figure(62, 62, 62, pen -> {
            for (int ring = 0; ring < 4; ring++) {
                pen.dot(0, 0, 60 - 9 * ring, "#ffe07a30");
            }
            for (int ray = 0; ray < 16; ray++) {
                String flame = ray % 2 == 0
                        ? "M-5 -20 q6 -8 2 -13 q-1 -5 3 -11 q0 6 4 11 q3 6 1 13z"
                        : "M-4 -20 l4 -15 l4 15z";
                String colour = ray % 2 == 0 ? "#ff9a1f" : "#ffc93c";
                pen.at(0, 0, ray * 22.5, () -> pen.shape(flame, colour));
            }
            pen.oval(0, 0, 21, 21, "#ffd93b", "#f2781c");
            pen.dot(-2, -2, 16, "#ffec8a");
        });
    }

    /** Hot air that rises. */
    public static Figure heat() {
        String waves = "M-5 0 q-3 -3 0 -6 q3 -3 0 -6 M0 -2 q-3 -3.5 0 -7 q3 -3.5 0 -7 M5 0 q-3 -3 0 -6 q3 -3 0 -6";
        return new Figure(9, 18, 2, pen -> pen.limb(waves, 0.9, "#fff6d0", "#ff9a1f"));
    }

    public static Figure rainbow() {
        List<String> bands = List.of("#ff5a5a", "#ffa63c", "#ffe94d", "#6fe06a", "#6cc8ff", "#b48cff");
        return new Figure(60, 50, 10, pen -> {
                    for (int band = 0; band < bands.size(); band++) {
                        double radius = 46 - 2.8 * band;
                        pen.line(
                                "M" + -radius + " 0 a" + radius + " " + radius + " 0 0 1 " + 2 * radius + " 0",
                                3,
                                bands.get(band));
                    }
                })
                .with(cloud().scaled(0.52), -39, 2)
                .with(cloud().scaled(0.44), 38, 2);
    }

    public static Figure puff(String colour) {
        return new Figure(
                7, 7, 6, pen -> pen.puffs(new double[] {-2.6, 0.6, 3.4, 2.6, 0.8, 3.2, 0, -2, 3.8}, 0, colour));
    }

    public static Figure star(boolean earned) {
        return new Figure(11, 11.5, 10, pen -> {
            String points = "M0 -10 L3 -3.9 L9.6 -3 L4.8 1.7 L5.9 8.3 L0 5.2 L-5.9 8.3 L-4.8 1.7 L-9.6 -3 L-3 -3.9z";
            pen.shape(points, earned ? "#ffc933" : "#fffaf0", earned ? "#a9660b" : "#a08c6c");
            if (earned) {
                pen.line("M-5 -2 l3 -0.4 l1.6 -3", 1, "#fff2b8");
            }
        });
    }

    /** Marks an island that tipped. */
    public static Figure lost() {
        return new Figure(10, 10, 10, pen -> {
            pen.oval(0, 0, 8.6, 8.6, "#b3201a", "#ffffff");
            pen.line("M-3.6 -3.6 l7.2 7.2 M3.6 -3.6 l-7.2 7.2", 2.4, "#ffffff");
        });
    }

    /** Marks a goal that was met. */
    public static Figure done() {
        return new Figure(10, 10, 10, pen -> {
            pen.oval(0, 0, 8.6, 8.6, "#1d7a3e", "#ffffff");
            pen.line("M-4.2 0.4 l3 3 l5.4 -6.4", 2.4, "#ffffff");
        });
    }

    public static Figure heart() {
        return new Figure(
                5, 5, 5, pen -> pen.shape("M0 3.6 c-7 -4.4 -3 -9.6 0 -5.6 c3 -4 7 1.2 0 5.6z", "#ff6f91", "#ffffff"));
    }

    /** A ring around the feet of the chosen villager. */
    public static Figure ring() {
        return new Figure(
                14, 8, 8, pen -> pen.limb("M-11 0 a11 5 0 1 0 22 0 a11 5 0 1 0 -22 0", 1.8, "#ffe14d", "#3b2626"));
    }

    public static Figure ripple() {
        return new Figure(
                14,
                3,
                7,
                pen -> pen.line(
                        "M-12 0 q3 2.4 6 -1 q3 3.4 6 0 q3 3.4 6 1 M0 5 q3 1.6 5.4 -0.8 q3 2.6 6 0.8", 1, "#d9f4ff"));
    }
}
