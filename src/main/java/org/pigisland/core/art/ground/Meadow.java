package org.pigisland.core.art.ground;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pigisland.core.model.Dice;

/** The small flowers that are painted into the ground, where they cost a frame nothing. They grow in drifts of one colour. */
final class Meadow {
    /** None is the grove's violet, a sore's red or the yellow of worn grass. */
    private static final int[] PETALS = {0xFFFFFFFF, 0xFFFF8FC4, 0xFF8FD0FF, 0xFFFFFFFF, 0xFFFFD91F, 0xFFB79CFF};

    private static final int HEART = 4;
    private static final int FALLEN_BLOSSOM = 5;
    private static final double PER_TILE = 1.45;
    private static final int SIDE = 32;

    /** The cosine and the sine of each flower's turn. */
    private static final double[] TURNS = IntStream.range(0, 3 * SIDE * SIDE)
            .mapToDouble(at -> at % 3 == 0 ? Math.cos(at) : Math.sin(at - 1))
            .toArray();

    private final Landscape landscape;
    private final double[] luck;

    Meadow(Landscape landscape, Dice dice) {
        this.landscape = landscape;
        luck = DoubleStream.generate(dice::next).limit(3 * SIDE * SIDE).toArray();
    }

    /**
     * The flower at a point, or 0: eight bits for the bloom at which it opens, three for its colour, and five for how
     * much of the pixel it covers. {@code hairline} is one pixel, in tiles.
     */
    int at(double x, double y, double hairline) {
        int row = (int) (y * PER_TILE);
        double shift = row % 2 * 0.5;
        int column = (int) (x * PER_TILE + shift);
        int seed = 3 * (row % SIDE * SIDE + column % SIDE);
        if (seed < 0) {
            return 0;
        }
        double middleX = (column - shift + 0.24 + 0.52 * luck[seed]) / PER_TILE;
        double middleY = (row + 0.22 + 0.56 * luck[seed + 1]) / PER_TILE;
        double across = x - middleX;
        double down = (y - middleY) * 1.15;
        double out = Math.sqrt(across * across + down * down);
        if (out > 0.2 + hairline) {
            return 0;
        }
        double radius = 0.12 + 0.05 * luck[seed + 2] + 0.022 * petals(across / (out + 1e-9), down / (out + 1e-9), seed);
        int cover = Palette.ramp(out, radius + hairline * 0.7, radius - hairline * 0.7) * 31 / Palette.FULL;
        if (landscape.inGrove(middleX, middleY)) {
            return 1 << 8 | FALLEN_BLOSSOM << 5 | cover;
        }
        double drift = landscape.mottle(middleX + 9, middleY, 2.4);
        int opensAt = (int) Math.max(
                8, 190 - 420 * drift + 300 * (luck[seed + 2] - 0.4) + 170 * landscape.forest(middleX, middleY));
        int colour = out < 0.05 && hairline < 0.07
                ? HEART
                : (int) (9 * (landscape.mottle(middleY, middleX, 4.5) + 0.5)) % HEART;
        // Those that no health opens are left for scars, which flower most thickly.
        return opensAt > 380 ? 0 : Math.min(235, opensAt) << 8 | colour << 5 | cover;
    }

    /** The cosine of five times a direction's angle, turned by the flower's own. It is much cheaper than finding the angle. */
    private static double petals(double cos, double sin, int seed) {
        double cos2 = cos * cos;
        double sin2 = sin * sin;
        return cos * (5 - 20 * cos2 + 16 * cos2 * cos2) * TURNS[seed]
                - sin * (5 - 20 * sin2 + 16 * sin2 * sin2) * TURNS[seed + 1];
    }

    /** Paints a flower from {@link #at} over the grass, as far as it is open. */
    static int over(int grass, int flower, int bloom) {
        int open = Math.min(16, bloom - (flower >> 8));
        return open <= 0 ? grass : Palette.mix(grass, PETALS[(flower >> 5) & 7], open * (flower & 31) / 2);
    }
}
