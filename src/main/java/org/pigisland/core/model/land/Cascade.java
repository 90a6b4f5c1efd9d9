package org.pigisland.core.model.land;

import java.util.Arrays;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/**
 * Damage that spreads from badly degraded tiles to their neighbours. It remembers each tile's share of such neighbours
 * and corrects it when a tile crosses the threshold, instead of counting eight neighbours a tile in every tick.
 */
final class Cascade {
    /** A share of 1 is {@code 1 << SHARE_BITS}. */
    private static final int SHARE_BITS = 12;

    private final Island island;
    private final int[] shareOfOneNeighbour;
    private final int[] share;
    private final int[] spreading;
    private final int[] spreadingNow;

    /** The tiles whose share is above 0, in no order. On a healthy island they are few. */
    private final int[] reached;

    /** Where each of them stands among those. */
    private final int[] placeInReached;

    private int reachedCount;

    Cascade(Island island) {
        this(island, new int[island.tiles()], new int[island.tiles()], new int[island.tiles()]);
        for (int tile = 0; tile < island.tiles(); tile++) {
            int neighbours = 0;
            for (int step : Island.NEIGHBOURS) {
                neighbours += island.beside(tile, step) == Island.SEA ? 0 : 1;
            }
            shareOfOneNeighbour[tile] = (1 << SHARE_BITS) / Math.max(1, neighbours);
        }
    }

    private Cascade(Island island, int[] shareOfOneNeighbour, int[] share, int[] spreading) {
        this.island = island;
        this.shareOfOneNeighbour = shareOfOneNeighbour;
        this.share = share;
        this.spreading = spreading;
        spreadingNow = new int[spreading.length];
        reached = new int[spreading.length];
        placeInReached = new int[spreading.length];
    }

    Cascade copy() {
        Cascade copy = new Cascade(island, shareOfOneNeighbour, share.clone(), spreading.clone());
        System.arraycopy(reached, 0, copy.reached, 0, reachedCount);
        System.arraycopy(placeInReached, 0, copy.placeInReached, 0, placeInReached.length);
        copy.reachedCount = reachedCount;
        return copy;
    }

    /** How many times as fast damage spreads for lack of rain. */
    static double dryness(double rain, Parameters rules) {
        return 1 + rules.get(Parameter.CASCADE_DRY_BOOST) * Math.max(0, 1 - rain);
    }

    boolean reaches(int tile) {
        return share[tile] > 0;
    }

    /** Degrades each tile by its share of {@code rate}, as of the last survey. Returns the damage done. */
    int spread(int[] degradation, int rate) {
        if (reachedCount > degradation.length / 4) {
            return spreadOverAll(degradation, rate);
        }
        int damage = 0;
        for (int next = 0; next < reachedCount; next++) {
            int i = reached[next];
            int taken = Math.min((share[i] * rate) >> SHARE_BITS, Land.RUINED - degradation[i]);
            degradation[i] += taken;
            damage += taken;
        }
        return damage;
    }

    /** The same with no list and no branch, so that the JVM can use vector instructions. */
    private int spreadOverAll(int[] degradation, int rate) {
        int damage = 0;
        for (int i = 0; i < degradation.length; i++) {
            int wanted = (share[i] * rate) >> SHARE_BITS;
            int beyond = degradation[i] + wanted - Land.RUINED;
            int taken = wanted - (beyond & ~(beyond >> 31));
            degradation[i] += taken;
            damage += taken;
        }
        return damage;
    }

    /** Notes which tiles are above the threshold, for the next tick to spread from. */
    void survey(int[] degradation, int threshold) {
        int tiles = degradation.length;
        for (int i = 0; i < tiles; i++) {
            spreadingNow[i] = (threshold - degradation[i]) >>> 31;
        }
        int tile = 0;
        for (int gap; (gap = Arrays.mismatch(spreading, tile, tiles, spreadingNow, tile, tiles)) >= 0; ) {
            tile += gap;
            cross(tile, spreadingNow[tile] - spreading[tile]);
        }
    }

    private void cross(int tile, int direction) {
        spreading[tile] += direction;

        for (int step : Island.NEIGHBOURS) {
            int neighbour = island.beside(tile, step);
            if (neighbour != Island.SEA) {
                share[neighbour] += direction * shareOfOneNeighbour[neighbour];
                if (share[neighbour] == 0) {
                    forget(neighbour);
                } else if (direction > 0 && share[neighbour] == shareOfOneNeighbour[neighbour]) {
                    placeInReached[neighbour] = reachedCount;
                    reached[reachedCount++] = neighbour;
                }
            }
        }
    }

    private void forget(int tile) {
        int last = reached[--reachedCount];
        reached[placeInReached[tile]] = last;
        placeInReached[last] = placeInReached[tile];
    }
}
