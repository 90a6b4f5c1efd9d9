package org.pigisland.core.art.ground;

/** The colours of land and sea, as opaque ARGB ints, which is what the ground is painted in. */
public final class Palette {
    static final int FULL = 256;

    static final int STRAW = 0xFFE2BE58;
    static final int BROWN = 0xFF8C5E38;
    static final int CRACKED_EARTH = 0xFFEBDDC4;
    static final int CRACK = 0xFF9A7C5C;

    static final int SORE_EARTH = 0xFF80493A;
    static final int SORE_EDGE = 0xFFC42A1C;
    static final int SORE_CRACK = 0xFF38100E;

    /** Grass in a drought. It is paler and greyer than any damage, which is yellow or brown. */
    static final int BLEACHED = 0xFFE3DFB4;

    static final int FOAM = 0xFFFFFFFF;
    static final int SILT = 0xFFA9B596;

    private static final int[] SEA = {0xFFA6EBD8, 0xFF56D3CF, 0xFF2FB5CB, 0xFF2294C2, 0xFF1D7AB4, 0xFF1A68A6, 0xFF185E9C
    };

    /** Brightness rises all the way and the hue runs from blue to yellow, which all common kinds of eye can follow. */
    private static final int[] HEAT = {0xFF10244F, 0xFF41507A, 0xFF80807C, 0xFFC2B368, 0xFFFFEE58};

    /** {@link #heat} runs straight between this many colours, at even steps from 0 to 1. */
    public static final int HEAT_STOPS = HEAT.length;

    private Palette() {}

    /** For a depth from 0 at the beach to 1 in the open sea. */
    static int sea(double depth) {
        return along(SEA, depth);
    }

    /** The land view's colour for a share from 0 to 1. */
    public static int heat(double degradation) {
        return along(HEAT, degradation);
    }

    private static int along(int[] stops, double share) {
        double place = Math.max(0, Math.min(0.9999, share)) * (stops.length - 1);
        return mix(stops[(int) place], stops[(int) place + 1], (int) ((place - (int) place) * FULL));
    }

    /** Takes {@code weight} 256ths of the second colour. Red and blue are mixed in one multiplication. */
    static int mix(int from, int to, int weight) {
        int redBlue = ((from & 0xFF00FF) * (FULL - weight) + (to & 0xFF00FF) * weight) >>> 8;
        int green = ((from & 0xFF00) * (FULL - weight) + (to & 0xFF00) * weight) >>> 8;
        return 0xFF000000 | (redBlue & 0xFF00FF) | (green & 0xFF00);
    }

    /** Warm light above 0 and cool shade below, in 256ths. */
    static int lit(int colour, int light) {
        return light >= 0 ? mix(colour, 0xFFFFF6C8, light) : mix(colour, 0xFF1C3340, -light);
    }

    /** A weight that rises smoothly from 0 to {@link #FULL} as a value goes from one end to the other. */
    static int ramp(double value, double from, double to) {
        double t = (value - from) / (to - from);
        return t <= 0 ? 0 : t >= 1 ? FULL : (int) (t * t * (3 - 2 * t) * FULL);
    }
}
