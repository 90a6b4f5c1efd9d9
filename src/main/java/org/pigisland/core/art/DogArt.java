package org.pigisland.core.art;

/** A wild dog, facing right. */
public final class DogArt {
    private static final String INK = "#4a2a14";
    private static final String CREAM = "#fff3dc";
    private static final String EYE = "#2b1a14";

    /** The swing of the front and the hind legs, the body's hop, and the turn of the head and of the tail. */
    public enum Pose {
        STAND(0, 0, 0, 0, 0),
        SNIFF(0, 0, 0, 34, 16),
        TROT_OUT(2.4, -2.4, 0.8, -3, 10),
        TROT_IN(-1.8, 1.8, 0.2, 3, -8),
        LEAP(5.6, -5.8, 2.2, 2, -52),
        GATHER(-3.2, 3.4, 0.6, 9, -30),
        LIE(0, 0, -4.8, 8, -64),
        WAG(0, 0, -4.8, 8, -38);

        private final double front;
        private final double hind;
        private final double hop;
        private final double dip;
        private final double wag;

        Pose(double front, double hind, double hop, double dip, double wag) {
            this.front = front;
            this.hind = hind;
            this.hop = hop;
            this.dip = dip;
            this.wag = wag;
        }

        private boolean lies() {
            return this == LIE || this == WAG;
        }

        private boolean runs() {
            return this == LEAP || this == GATHER;
        }
    }

    private record Coat(String fur, String shade) {}

    private static final Coat GINGER = new Coat("#eb9a3c", "#c4722a");
    private static final Coat BROWN = new Coat("#a8683a", "#7d4826");

    private DogArt() {}

    public static Figure dog(Pose pose, boolean brown) {
        return new Figure(20, 28, 4, pen -> {
            pen.oval(0.5, 0, 12, 2.8, Pen.SHADOW);
            pen.at(0, -pose.hop, 0, () -> body(pen, pose, brown ? BROWN : GINGER));
        });
    }

    /** The crew's own: black and white, with a red scarf. */
    public static Figure herdingDog(Pose pose) {
        return new Figure(20, 28, 4, pen -> {
            pen.oval(0.5, 0, 12, 2.8, Pen.SHADOW);
            pen.at(0, -pose.hop, 0, () -> {
                body(pen, pose, new Coat("#55555f", "#35353d"));
                pen.shape("M1.4 -13.6 l6.4 3.6 l-5.6 3.4z", "#f2503c", INK);
            });
        });
    }

    private static void body(Pen pen, Pose pose, Coat coat) {
        // In a trot the far legs swing against the near ones, and in a run with them.
        double far = pose.runs() ? 0.6 : -1;
        if (!pose.lies()) {
            leg(pen, -4.6, far * pose.hind, coat.shade);
            leg(pen, 5.6, far * pose.front, coat.shade);
        }
        pen.at(-8.6, -11.4, pose.wag, () -> {
            pen.shape("M1.4 1.4 c-6 0 -7.6 -6 -4 -10.4 c0.4 3.4 4.4 4.4 4.6 8z", coat.fur, INK);
            pen.shape("M-4.4 -4.6 q0 -2.4 1.8 -4.4 q0.2 1.8 1.6 3.2z", CREAM);
        });
        if (!pose.lies()) {
            leg(pen, -7, pose.hind, coat.fur);
            leg(pen, 3.2, pose.front, coat.fur);
        }
        pen.oval(-1, -10, 8.8, 4.6, coat.shade, INK);
        pen.oval(-1, -10.8, 8.3, 3.7, coat.fur);
        pen.oval(4.4, -8.6, 2.9, 2.6, CREAM);
        if (pose.lies()) {
            pen.limb("M-5.6 -5.8 h3.4 M5 -5.8 h6.4", 2, CREAM, INK);
        }
        pen.at(4, -11.4, pose.dip, () -> pen.at(3.6, -4, 0, () -> head(pen, pose, coat)));
    }

    private static void leg(Pen pen, double x, double swing, String fur) {
        double down = 6.4 - 0.07 * swing * swing;
        pen.limb("M" + x + " -7.2 l" + swing + " " + down, 1.9, fur, INK);
        pen.dot(x + swing, down - 7.2, 1, CREAM);
    }

    private static void head(Pen pen, Pose pose, Coat coat) {
        pen.shape("M0.6 -4.2 q1 -4 3.2 -5.2 q1.4 3 0.4 6.6z", coat.shade, INK);
        pen.shape("M-4.8 -1.6 q-1.2 -4.8 0.4 -7.8 q3.4 1.6 4.4 5z", coat.fur, INK);
        if (pose.runs()) {
            pen.limb("M3.6 3.6 l-0.8 2.4", 1.6, "#f9788b", INK);
        }
        pen.oval(4.6, 1.6, 3.6, 2.3, CREAM, INK);
        pen.oval(0, 0, 5.1, 4.7, coat.fur, INK);
        pen.shape("M-3.8 -3.6 q-0.6 -2.4 -0.1 -4 q1.6 1 2.2 2.8z", "#f7b9a4");
        pen.oval(4.2, 1.6, 4, 2.3, CREAM);
        pen.oval(0.6, 2.6, 3.2, 1.9, CREAM);
        pen.oval(7.6, 0.5, 1.35, 1.1, EYE);
        pen.line("M2.2 2.2 q1.8 1.5 4 0.5", 0.55, INK);
        if (pose.lies()) {
            pen.line("M-1.1 -1.2 q1 1.2 2 0 M2.9 -1.9 q0.7 0.9 1.4 0", 0.6, EYE);
        } else {
            pen.oval(0, -1.1, 1, 1.2, EYE);
            pen.oval(3.5, -1.8, 0.8, 1, EYE);
            pen.dot(0.3, -1.5, 0.38, "#ffffff");
        }
    }
}
