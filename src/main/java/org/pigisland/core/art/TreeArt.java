package org.pigisland.core.art;

import java.util.List;
import java.util.stream.IntStream;

/** The island's trees, from lush to a stump and back. */
public final class TreeArt {
    private static final String BARK = "#8a5a35";
    private static final String BARK_INK = "#4b2f1e";

    /** Outline, shade, leaf and light. */
    private static final List<String> WILTED = List.of("#6b4a1a", "#b5822c", "#dcac3e", "#f2d470");

    private static final List<String> DUSTY = List.of("#66643e", "#a3a070", "#c9c690", "#eeeac0");

    private static final double[] CROWN = {-6.5, -14, 5.6, 6.5, -14, 5.6, 0, -13, 6, -4, -20, 6, 4, -20.5, 6};
    private static final double[] FLAT_CROWN = {
        -11, -15, 3.4, 11, -15.4, 3.4, -6, -16, 4.4, 6, -16.4, 4.4, 0, -17, 4.8, 0, -13, 3
    };
    private static final double[] TALL_CROWN = {0, -11, 5.4, 0, -16, 5.6, 0, -21, 4.8, 0, -26, 3.4};
    private static final double[] THIN_CROWN = {-6, -15.5, 3.4, 6, -16.5, 3.6, -0.5, -21.5, 4};

    /** The kinds of tree, each with its outline, shade, leaf and light. */
    public enum Kind {
        BROAD("#17482c", "#227a3e", "#379c48", "#6cc657"),
        BRIGHT("#23521f", "#3d8c33", "#5fb03c", "#9bd958"),
        BLOSSOM("#17482c", "#227a3e", "#3fa04e", "#74c862"),
        SPIRE("#0f3d31", "#176347", "#238257", "#4aa86a"),
        PALM("#1b5230", "#2a8a42", "#49b04a", "#8fd860"),
        /** White, since a pink tree would hide the pigs. */
        CHERRY("#4d7050", "#c3dcc0", "#f4f8ec", "#ffffff"),
        /** The only violet tree, and it grows only in groves. */
        GROVE("#3a2a70", "#6a55b8", "#9078dc", "#c9b8f7"),
        WILLOW("#0f4a48", "#1c8578", "#35b097", "#8fe3c0"),
        FIR("#12343f", "#1f5a62", "#2f7f80", "#8cc9c0"),
        ACACIA("#2c4a1c", "#4f7f2c", "#74a63a", "#a9d060"),
        POPLAR("#17482c", "#2b7f3c", "#4aa546", "#8ad468");

        /** The kind that it looks like once it has lost its full crown. */
        public Kind whenWorn() {
            return switch (this) {
                case CHERRY, WILLOW, ACACIA, POPLAR -> BROAD;
                case FIR -> SPIRE;
                default -> this;
            };
        }

        private final String colours;

        Kind(String... colours) {
            this.colours = String.join(" ", colours);
        }
    }

    /** A tree's shape says how its tile is doing, for those who cannot tell by its colour. */
    public enum Stage {
        LUSH,
        /** Sound, but dusty and drooping in a drought. */
        THIRSTY,
        YELLOWING,
        THIN,
        BARE,
        STUMP,
        SAPLING;

        public boolean fullCrown() {
            return this == LUSH || this == THIRSTY || this == YELLOWING;
        }
    }

    private TreeArt() {}

    public static Figure tree(Kind kind, Stage stage) {
        List<String> colours = colours(kind, stage);
        return switch (stage) {
            case STUMP -> new Figure(6, 7, 3, TreeArt::stump);
            case SAPLING -> new Figure(7, 14, 3, pen -> sapling(pen, colours));
            case LUSH, THIRSTY, YELLOWING, THIN, BARE ->
                new Figure(17, 32, 5, pen -> {
                    double shade = stage.fullCrown() ? 10.5 : stage == Stage.THIN ? 7 : 4;
                    pen.oval(shade / 4, 0, shade, shade / 2.8, Pen.SHADOW);
                    if (kind == Kind.PALM) {
                        palm(pen, stage, colours);
                    } else if (kind.whenWorn() == Kind.SPIRE && stage != Stage.BARE) {
                        spire(pen, stage, colours);
                    } else {
                        broadleaf(pen, kind, stage, colours);
                    }
                });
        };
    }

    /** The grove keeps some of its violet for as long as it has leaves. */
    private static List<String> colours(Kind kind, Stage stage) {
        List<String> own = List.of(kind.colours.split(" "));
        double faded = switch (stage) {
            case THIRSTY, YELLOWING -> kind == Kind.GROVE ? 0.3 : 0.8;
            case THIN -> kind == Kind.GROVE ? 0.35 : 1;
            default -> 0;
        };
        List<String> towards = stage == Stage.THIRSTY ? DUSTY : WILTED;
        return IntStream.range(0, own.size())
                .mapToObj(shade -> Pen.mix(own.get(shade), towards.get(shade), faded))
                .toList();
    }

    private static void broadleaf(Pen pen, Kind kind, Stage stage, List<String> colours) {
        if (!stage.fullCrown()) {
            String branches = "M0 -7 q-4 -2 -6 -8 M0 -9 q4 -2 6 -7 M0 -8 l-0.5 -12 M-0.3 -15 l2.6 -3.4";
            pen.limb(branches, 0.9, BARK, BARK_INK);
        }
        pen.shape("M-2.4 0 q1.2 -4 1 -10 h2.8 q-0.2 6 1 10 q-2.4 1 -4.8 0z", BARK, BARK_INK);
        if (stage == Stage.BARE) {
            return;
        }
        double[] full = kind == Kind.ACACIA ? FLAT_CROWN : kind == Kind.POPLAR ? TALL_CROWN : CROWN;
        double[] crown = stage.fullCrown() ? full : THIN_CROWN;
        if (kind == Kind.WILLOW) {
            String strands = "M-10 -14 q-1.4 4 -0.8 8 M-6.4 -12 v7 M6.4 -12 v7.4 M10 -14 q1.4 4 0.8 7.4";
            pen.limb(strands, 2.4, colours.get(1), colours.get(0));
        }
        pen.puffs(crown, 0.8, colours.get(0));
        pen.puffs(crown, 0, colours.get(1));
        pen.at(-0.6, -1.3, 0, () -> pen.puffs(crown, -1.3, colours.get(2)));
        if (kind == Kind.ACACIA || kind == Kind.POPLAR) {
            pen.at(-1.2, -1.8, 0, () -> pen.puffs(crown, -3, colours.get(3)));
        } else if (stage.fullCrown()) {
            pen.puffs(new double[] {-5, -22, 2.7, -2, -23, 2, 3.4, -23, 2.2, -8.4, -16, 1.9}, 0, colours.get(3));
        }
        if (stage == Stage.LUSH && (kind == Kind.BLOSSOM || kind == Kind.CHERRY || kind == Kind.GROVE)) {
            double[] fruit = {-6, -13, 1.2, 1, -17, 1.2, 7, -14.6, 1.2, 5.6, -21, 1.1, -3, -20, 1.1, 2, -11, 1.1};
            pen.puffs(fruit, 0, kind == Kind.CHERRY ? "#d4213d" : kind == Kind.GROVE ? "#fff3b0" : "#ffb23e");
        }
    }

    private static void spire(Pen pen, Stage stage, List<String> colours) {
        pen.limb("M0 -0.6 v-20", 1.8, BARK, BARK_INK);
        for (int tier = stage.fullCrown() ? 0 : 1; tier < 3; tier++) {
            double size = (1 - 0.2 * tier) * (stage.fullCrown() ? 1 : 0.75);
            pen.at(
                    0,
                    -6 - 7.2 * tier,
                    0,
                    () -> pen.scaled(size, size, () -> {
                        pen.shape(
                                "M0 -14 q3.4 8 9.4 13 q-9.4 4 -18.8 0 q6 -5 9.4 -13z", colours.get(1), colours.get(0));
                        pen.shape("M0 -14 q1.4 8 2 14 q-6 0.6 -11.4 -1 q6 -5 9.4 -13z", colours.get(2));
                        pen.line("M-1.6 -8 q-1.4 3 -4 5.4", 1.1, colours.get(3));
                    }));
        }
    }

    private static void palm(Pen pen, Stage stage, List<String> colours) {
        pen.limb("M-0.5 -0.6 q-1 -11 3 -20", 2.1, "#b98a52", BARK_INK);
        pen.line("M-1.5 -5 h2 M-1.1 -9.5 h2 M-0.2 -14 h2", 0.6, BARK);
        double[] fronds = switch (stage) {
            case LUSH, YELLOWING -> new double[] {28, -14, -56};
            case THIRSTY -> new double[] {66, 36, 4};
            case THIN -> new double[] {58, 18};
            default -> new double[0];
        };
        double length = stage.fullCrown() ? 1 : 0.8;
        for (double angle : fronds) {
            for (int side = -1; side <= 1; side += 2) {
                double across = side * length;
                pen.at(
                        2.5,
                        -21,
                        side * angle,
                        () -> pen.scaled(across, length, () -> {
                            pen.shape(
                                    "M0 0 q6 -6.4 12.4 1.6 q-6 -2.4 -12.4 -1.6z",
                                    colours.get(angle > 20 ? 1 : 2),
                                    colours.get(0));
                            pen.line("M2 -1.2 q4 -2.2 7.4 0", 0.7, colours.get(3));
                        }));
            }
        }
        if (stage == Stage.LUSH) {
            pen.puffs(new double[] {1.4, -19.6, 1.3, 3.8, -19.8, 1.3}, 0, "#6b4226");
        }
    }

    private static void stump(Pen pen) {
        pen.oval(0.8, 0.3, 4.4, 1.6, Pen.SHADOW);
        pen.shape("M-3.2 0 q1 -1.6 0.9 -4 h4.6 q-0.1 2.4 0.9 4 q-3.2 1.2 -6.4 0z", BARK, BARK_INK);
        pen.oval(0, -4, 2.3, 1.1, "#ecc98e");
    }

    private static void sapling(Pen pen, List<String> colours) {
        stump(pen);
        pen.line("M0 -4 v-4", 1, colours.get(0));
        pen.shape(
                "M0 -7 q-0.4 -4.6 -5 -4.4 q0.4 4.2 5 4.4z M0 -7.6 q0.6 -4.8 5.2 -4.6 q-0.6 4.4 -5.2 4.6z",
                colours.get(3),
                colours.get(0));
    }

    public static Figure tuft() {
        return new Figure(
                5, 6, 1, pen -> pen.line("M-1.2 0 q-0.4 -2 -2 -3 M0 0 v-4.2 M1.2 0 q0.4 -2 2 -3", 0.8, "#3c8c36"));
    }
}
