package org.pigisland.core.art;

import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Weather;

/** The tools, and the signs that they and the land's troubles leave on the island. */
public final class ToolArt {
    private static final String INK = "#3b2626";
    private static final String WOOD = "#b98449";
    private static final String LEAF_INK = "#1c5a2a";

    private ToolArt() {}

    public static Figure icon(Tool tool) {
        return switch (tool) {
            case PICK ->
                new Figure(17, 27, 4, pen -> {})
                        .with(PigArt.pig(PigArt.Pose.STAND, false).scaled(0.9), -1, 0)
                        .with(hand().scaled(0.75), -3, -13);
            case REST ->
                new Figure(17, 27, 6, pen -> {
                            pen.oval(0, -1, 15, 5.4, "#8fdc7a", "#2f7fd6");
                            pen.limb("M-11 -7 q11 5 22 0", 0.7, "#fff3d6", INK);
                        })
                        .with(post("#3aa7f0"), -11, 0)
                        .with(post("#3aa7f0"), 9, 0)
                        .with(SignArt.sleep().scaled(1.15), 0, -12);
            case PLANT ->
                new Figure(17, 27, 4, pen -> pen.shape("M-11 2 q11 -13 22 0z", "#8c5e38", INK))
                        .with(seedling().scaled(1.9), 0, -3);
        };
    }

    /** A glove that points down at its origin. */
    public static Figure hand() {
        return new Figure(9, 19, 2, pen -> {
            pen.limb("M0 -1.4 v-8", 2.8, "#ffffff", INK);
            pen.limb("M-2 -9 l-3.4 1.6", 2.4, "#ffffff", INK);
            pen.oval(1.8, -10.6, 4.6, 3.8, "#ffffff", INK);
            pen.line("M0 -5 v-5", 2.8, "#ffffff");
            pen.line("M3 -7.6 v-1.6 M5 -8.4 v-1.4", 0.5, INK);
            pen.shape("M-2 -14 h7.6 v-3.4 h-7.6z", "#ffd23f", INK);
        });
    }

    /** Shows a newcomer where to act. Its tip is the origin. */
    public static Figure arrow() {
        return new Figure(12, 25, 2, pen -> pen.shape("M0 0 l-10 -11 h5.6 v-12 h8.8 v12 h5.6z", "#ffe14d", INK));
    }

    public static Figure post(String flag) {
        return new Figure(8, 15, 2, pen -> {
            pen.limb("M0 0 v-13", 1, WOOD, INK);
            pen.shape("M0.6 -13 l6 2.4 l-6 2.4z", flag, INK);
        });
    }

    public static Figure seedling() {
        return new Figure(7, 12, 2, pen -> {
            pen.line("M0 0 v-5", 1.2, LEAF_INK);
            pen.shape(
                    "M0 -4.4 q-0.4 -4.6 -5.2 -4.4 q0.4 4.2 5.2 4.4z M0 -5.4 q0.6 -5 5.4 -4.8 q-0.6 4.6 -5.4 4.8z",
                    "#9bea5c",
                    LEAF_INK);
        });
    }

    /** Land that is close to spreading its damage. */
    public static Figure nearlySore() {
        return new Figure(8, 13, 2, pen -> {
            pen.shape("M0 -11.4 l6.4 11 h-12.8z", "#ffd23f", INK);
            pen.line("M0 -7.4 v3", 1.5, INK);
            pen.dot(0, -2.1, 0.85, INK);
        });
    }

    /** A sore, as the ground shows it. */
    public static Figure sore() {
        return new Figure(13, 10, 10, pen -> {
            pen.shape("M-11 -1 l3 -5 l6 -1 l4 -1.4 l7 3 l2.4 5 l-3 5.4 l-7 2.6 l-8 -2z", "#80493a", "#c42a1c");
            pen.line(
                    "M-11 -1 l6 1 l3 -7 M-5 0 l3 3 l-1 4 M-2 3 l6 -2 l1 -4 l-6.4 -2 M4 1 l4 3.6 M5 -3 l4 -2",
                    1.1,
                    "#38100e");
        });
    }

    /** Marks land that a tool would heal. */
    public static Figure healMark() {
        return new Figure(6, 6, 6, pen -> pen.limb("M-3.2 0 h6.4 M0 -3.2 v6.4", 2.3, "#a8ff6a", "#14481e"));
    }

    /** Shows which way a sore is spreading. It points {@code degrees} clockwise from the east. */
    public static Figure spreadArrow(double degrees) {
        return new Figure(
                11,
                11,
                11,
                pen -> pen.at(0, 0, degrees, () -> {
                    String arrow = "M7.4 0 l-7 -6 v3.4 h-6.4 v5.2 h6.4 v3.4z";
                    pen.line(arrow, 3, "#ffffff");
                    pen.shape(arrow, "#e0281a");
                }));
    }

    /** Marks a grove that a goal asks to keep. */
    public static Figure groveStone() {
        return new Figure(12, 34, 4, pen -> {
                    pen.oval(1.4, 0, 9, 2.8, Pen.SHADOW);
                    pen.shape("M-6 0 l1 -15 q5 -6 10 0 l1 15 q-6 2 -12 0z", "#d8d4ca", "#46464f");
                    pen.line("M0 -8 c3 0 3 -4 0 -4 c-4.4 0 -4 6.6 0 7", 0.8, "#7d7a84");
                })
                .with(SignArt.star(true).scaled(0.62), 0, -26);
    }

    /** What a pig from over the sea drifts in on. */
    public static Figure raft() {
        return new Figure(18, 22, 6, pen -> {
            pen.oval(0, 1.6, 16.5, 3.4, "#ffffff90");
            pen.limb("M-12 0.6 h24 M-10 -1.6 h21", 2.4, "#a8622f", INK);
            pen.at(0, -2, 0, () -> pen.scaled(0.85, 0.85, () -> PigArt.body(pen, PigArt.Pose.STAND, false)));
        });
    }

    public static Figure lightning() {
        return new Figure(
                9, 36, 2, pen -> pen.shape("M2 -34 l-8 17 h5 l-4 17 l12 -22 h-5.4 l5 -12z", "#fff06a", "#b9830d"));
    }

    private static Figure snowflake() {
        return new Figure(12, 23, 1, pen -> {
            String arm = "M0 0 v-9.4 M-2.6 -8 l2.6 2.6 l2.6 -2.6";
            for (int turn = 0; turn < 360; turn += 60) {
                pen.at(0, -11, turn, () -> pen.line(arm, 3, "#2d5f9a"));
            }
            for (int turn = 0; turn < 360; turn += 60) {
                pen.at(0, -11, turn, () -> pen.line(arm, 1.3, "#ffffff"));
            }
        });
    }

    public static Figure icon(Weather.Kind kind) {
        return switch (kind) {
            case STORM -> lightning().scaled(0.9).with(SignArt.stormCloud().scaled(0.6), 0, -26);
            case STAMPEDE, PIGS_GO -> raft();
            case DOGS_COME -> DogArt.dog(DogArt.Pose.STAND, false);
            case DOGS_GO ->
                DogArt.dog(DogArt.Pose.STAND, false).with(SignArt.lost().scaled(0.8), -9, -19);
            case HARD_WINTER -> snowflake();
            case DROUGHT -> SignArt.sun();
            case RAIN -> SignArt.raindrops().with(SignArt.stormCloud().scaled(0.6), 0, -9);
            case NEW_RULE -> nearlySore();
        };
    }
}
