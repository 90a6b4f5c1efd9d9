package org.pigisland.core.art.ground;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;
import org.pigisland.core.art.raster.Changes;
import org.pigisland.core.model.land.Island;

/**
 * The land's pixels. All that does not depend on the {@link LandCover} is worked out once, so a repaint is one look-up and a
 * few mixes a pixel, and none for a pixel whose tiles stayed the same.
 */
final class Soil {
    private static final int STRIDE = Island.WIDTH + 1;
    private static final int LEVELS = 256;

    /** A pixel's distance to a crack counts in this many steps. */
    private static final int CRACK_STEPS = 128;

    private static final int[] WILTED =
            table(d -> Palette.mix(Palette.STRAW, Palette.BROWN, Palette.ramp(d, 0.26, 0.62)));
    private static final int[] WILT = table(d -> Palette.ramp(d, 0.04, 0.3));
    private static final int[] RUIN = table(d -> Palette.ramp(d, 0.82, 0.98));
    private static final int[] HEAT = table(Palette::heat);

    // Each pixel's record. Its traits are its distance to a crack, how much of it is plants, its light and its grain.
    // Then come its colours when lush and when ruined, whose top bytes hold its flower.
    private static final int TRAITS = 0;
    private static final int LUSH = 1;
    private static final int RUINED = 2;
    private static final int FIELDS = 3;

    private final Projection projection;
    private final BitSet dry;
    private final int[] records;

    /** The cell that each pixel samples, and its weights. Every repaint reads these, and few of the records. */
    private final int[] samples;

    private final int[] firstOfRow;
    private final int[] nearestTile = new int[STRIDE * (Island.HEIGHT + 1)];
    private final int[] looks = new int[nearestTile.length];

    /** The repaint in which one of a cell's four corners last changed, and the one in which a row was last painted. */
    private final int[] changedIn = new int[nearestTile.length];

    private final int[] paintedIn;

    /** Half a crack's soft edge, in steps. */
    private final int crackEdge;

    /** The weight of one step across that edge, in 16ths, which saves each pixel a division. */
    private final int crackSharpness;

    private int repaints;
    private int bleaching;
    private boolean heatShown;

    Soil(Landscape landscape, Projection projection, BitSet dry) {
        this.projection = projection;
        this.dry = dry;
        Arrays.setAll(nearestTile, cell -> nearestTile(landscape.island(), cell % STRIDE, cell / STRIDE));
        samples = new int[dry.cardinality()];
        records = new int[samples.length * FIELDS];
        paintedIn = new int[projection.height()];
        crackEdge = 1 + CRACK_STEPS / projection.tile();
        crackSharpness = 128 * 16 / crackEdge;
        int width = projection.width();
        firstOfRow = new int[projection.height() + 1];
        for (int row = 0; row < projection.height(); row++) {
            firstOfRow[row + 1] =
                    firstOfRow[row] + dry.get(row * width, (row + 1) * width).cardinality();
        }
        IntStream.range(0, projection.height()).forEach(row -> {
            int pixel = firstOfRow[row];
            for (int place = dry.nextSetBit(row * width);
                    pixel < firstOfRow[row + 1];
                    place = dry.nextSetBit(place + 1)) {
                survey(landscape, place, FIELDS * pixel++);
            }
        });
    }

    private static int nearestTile(Island island, int x, int y) {
        int nearest = Island.SEA;
        int least = Integer.MAX_VALUE;
        for (int down = -3; down <= 3; down++) {
            for (int across = -3; across <= 3; across++) {
                int tile = island.tileAt(x + across, y + down);
                if (tile != Island.SEA && across * across + down * down < least) {
                    least = across * across + down * down;
                    nearest = tile;
                }
            }
        }
        return Math.max(0, nearest);
    }

    private void survey(Landscape landscape, int place, int at) {
        double x = projection.tileX(place % projection.width() + 0.5);
        double y = projection.tileY(Math.floorDiv(place, projection.width()) + 0.5);
        double inland = landscape.coast().inland(x, y);
        int green = landscape.green(x, y, inland);
        int light = landscape.light(x, y);
        // Sampling a little off the true place breaks up the tiles' straight edges.
        double wobble = landscape.mottle(x, y, 1.1);
        int u = (int) (LEVELS * Grid.between(0, Island.WIDTH - 1, x - 0.5 + 0.9 * wobble));
        int v = (int) (LEVELS * Grid.between(0, Island.HEIGHT - 1, y - 0.5 + 0.9 * landscape.mottle(y, x, 1.2)));
        int grain = (int) (120 * landscape.mottle(x, y, 0.4));
        int lush = landscape.lush(x, y, inland, green);
        double hairline = 1.0 / projection.tile();
        double toCrack = landscape.toCrack(x, y);
        int plate =
                Palette.mix(Palette.CRACKED_EARTH, Palette.CRACK, Palette.ramp(toCrack, 0.05 + hairline, 0.01) * 3 / 4);
        int ruined = Palette.mix(lush, Palette.lit(plate, (int) (12 * toCrack) - 8), Palette.ramp(inland, 0.5, 1.5));
        int flower = green == Palette.FULL ? landscape.meadow().at(x, y, hairline) : 0;
        samples[at / FIELDS] = (v / LEVELS * STRIDE + u / LEVELS) << 16 | (v % LEVELS) << 8 | u % LEVELS;
        records[at + TRAITS] = Math.min(CRACK_STEPS - 1, (int) (toCrack * CRACK_STEPS)) << 25
                | Math.max(green, Palette.ramp(inland, 0.4, 1.4) / 2) << 16
                | (light & 255) << 8
                | (grain & 255);
        records[at + LUSH] = flower << 24 | (Palette.lit(lush, light) & 0xFFFFFF);
        records[at + RUINED] = (flower >> 8) << 24 | (Palette.lit(ruined, light * 2 / 3) & 0xFFFFFF);
    }

    void paint(LandCover cover, boolean heat, int[] pixels, Changes changes, int part, int parts) {
        boolean afresh = repaints == 0 || heat != heatShown;
        heatShown = heat;
        noteChanges(cover, afresh);
        int end = afresh ? projection.height() : projection.height() * (part + 1) / parts;
        for (int row = afresh ? 0 : projection.height() * part / parts; row < end; row++) {
            paintRow(row, pixels, changes);
        }
    }

    private void noteChanges(LandCover cover, boolean afresh) {
        repaints++;
        if (afresh || cover.bleaching() != bleaching) {
            bleaching = cover.bleaching();
            Arrays.fill(changedIn, repaints);
        }
        for (int cell = 0; cell < looks.length; cell++) {
            int look = cover.look(nearestTile[cell], heatShown);
            if (look != looks[cell]) {
                looks[cell] = look;
                changedIn[cell] = repaints;
                changedIn[Math.max(0, cell - 1)] = repaints;
                changedIn[Math.max(0, cell - STRIDE)] = repaints;
                changedIn[Math.max(0, cell - STRIDE - 1)] = repaints;
            }
        }
    }

    /** It goes from tile to tile, and passes over those near which nothing has changed. */
    private void paintRow(int row, int[] pixels, Changes changes) {
        int since = paintedIn[row];
        paintedIn[row] = repaints;
        int tile = projection.tile();
        int origin = row * projection.width() + projection.left();
        int y = Math.max(0, Math.min(Island.HEIGHT - 1, (row - projection.top()) / tile));
        int place = row * projection.width();
        int end = firstOfRow[row + 1];
        for (int pixel = firstOfRow[row]; pixel < end; ) {
            place = dry.nextSetBit(place);
            for (int shore = Math.min(dry.nextClearBit(place), place + end - pixel); place < shore; ) {
                int x = (place - origin) / tile;
                int count = Math.min(shore, origin + (x + 1) * tile) - place;
                int cell = y * STRIDE + Math.max(0, Math.min(Island.WIDTH - 1, x));
                if (heatShown || changedAround(cell) > since) {
                    paintStretch(pixel, place, count, since, pixels, changes);
                }
                place += count;
                pixel += count;
            }
        }
    }

    /** The pixels of a tile sample its own cell, and those to the west and north. */
    private int changedAround(int cell) {
        return Math.max(
                Math.max(changedIn[cell], changedIn[Math.max(0, cell - 1)]),
                Math.max(changedIn[Math.max(0, cell - STRIDE)], changedIn[Math.max(0, cell - STRIDE - 1)]));
    }

    private void paintStretch(int firstPixel, int firstPlace, int count, int since, int[] pixels, Changes changes) {
        for (int pixel = firstPixel, place = firstPlace; pixel < firstPixel + count; pixel++, place++) {
            if (heatShown || changedIn[samples[pixel] >>> 16] > since) {
                int colour = heatShown ? HEAT[tileLevel(place)] : colour(lookAt(samples[pixel]), pixel * FIELDS);
                if (colour != pixels[place]) {
                    pixels[place] = colour;
                    changes.mark(place);
                }
            }
        }
    }

    /** The heat map shows the model's own tiles, unsmoothed. */
    private int tileLevel(int place) {
        int x = (place % projection.width() - projection.left()) / projection.tile();
        int y = (place / projection.width() - projection.top()) / projection.tile();
        return looks[Math.max(0, Math.min(Island.HEIGHT, y)) * STRIDE + Math.max(0, Math.min(Island.WIDTH, x))] >> 16;
    }

    private int lookAt(int sample) {
        int cell = sample >>> 16;
        int across = sample & 255;
        return Palette.mix(
                Palette.mix(looks[cell], looks[cell + 1], across),
                Palette.mix(looks[cell + STRIDE], looks[cell + STRIDE + 1], across),
                (sample >> 8) & 255);
    }

    private int colour(int look, int at) {
        int traits = records[at + TRAITS];
        int level = (look >> 16) & 255;
        // The grain roughens the middle stages and leaves pristine and ruined land as they are.
        int grained = level + (((byte) traits * level * (LEVELS - 1 - level)) >> 15);
        int ruin = RUIN[(3 * level + grained) / 4];
        if (ruin == Palette.FULL) {
            return 0xFF000000 | records[at + RUINED];
        }
        int plants = (traits >> 16) & 511;
        int wilt = (WILT[grained] * plants) >> 8;
        int living = wilt == Palette.FULL ? 0 : grass(look & 255, traits, at);
        if (wilt > 0) {
            living = Palette.mix(living, Palette.lit(WILTED[grained], (byte) (traits >> 8)), wilt);
        }
        int soreness = (look >> 8) & 255;
        if (soreness > 0) {
            living = Palette.mix(living, sore(living, soreness, traits), Math.min(Palette.FULL, 2 * plants));
        }
        return ruin == 0 ? living : Palette.mix(living, records[at + RUINED], crust(ruin, traits >>> 25));
    }

    private int grass(int bloom, int traits, int at) {
        int grass = 0xFF000000 | records[at + LUSH];
        if (bleaching > 0) {
            int bleached = Palette.lit(Palette.BLEACHED, (byte) (traits >> 8) + (byte) traits / 2);
            grass = Palette.mix(grass, bleached, bleaching * ((traits >> 16) & 511) / 325);
        }
        int petal = records[at + LUSH] >>> 24;
        return petal == 0 ? grass : Meadow.over(grass, (records[at + RUINED] >>> 24) << 8 | petal, bloom);
    }

    /** Torn earth with a red edge. Its cracks run on, ever thinner, into the land that the sore harms. */
    private int sore(int living, int soreness, int traits) {
        int toCrack = traits >>> 25;
        int inside = soreness - LandCover.SORE_EDGE + (byte) traits / 5 + (24 - toCrack) / 5;
        int plate = Palette.lit(Palette.SORE_EARTH, (byte) (traits >> 8) / 3 + Math.min(toCrack, 40) - 34);
        int earth = Palette.mix(
                living, Palette.mix(Palette.SORE_EDGE, plate, weight(inside * 10 - 170)), weight(inside * 32 + 128));
        int halfWidth = Math.min(soreness, 100) / 11;
        int crack = (weight((halfWidth + crackEdge - toCrack) * crackSharpness / 16) * weight(soreness * 7 - 90)) >> 8;
        return Palette.mix(
                earth, Palette.mix(Palette.SORE_EDGE, Palette.SORE_CRACK, weight(soreness * 2 - 110)), crack);
    }

    /** Dead earth pales from the middle of each plate outwards, and its cracks go last. */
    private int crust(int ruin, int toCrack) {
        int reached = weight((Math.min(toCrack, 50) - 50 + ruin * 50 / 128) * crackSharpness / 32 + 128);
        return Math.max((reached * weight(ruin * 3 / 2)) >> 8, weight(3 * ruin - 2 * Palette.FULL));
    }

    private static int weight(int value) {
        return Math.max(0, Math.min(Palette.FULL, value));
    }

    private static int[] table(DoubleToIntFunction ofDegradation) {
        return IntStream.range(0, LEVELS)
                .map(level -> ofDegradation.applyAsInt(level / (LEVELS - 1.0)))
                .toArray();
    }
}
