package org.pigisland.model.land;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** An island cut like a cake, into slices with the same number of tiles. */
public final class Plots {
    private final Island island;
    private final int[] plotOfTile;

    public Plots(Island island, int count) {
        this.island = island;
        int tiles = island.tiles();
        double middleX = (double) IntStream.range(0, tiles).map(island::x).sum() / tiles;
        double middleY = (double) IntStream.range(0, tiles).map(island::y).sum() / tiles;
        List<Integer> around = IntStream.range(0, tiles)
                .boxed()
                .sorted(Comparator.comparingDouble(tile -> turn(island.x(tile) - middleX, island.y(tile) - middleY)))
                .toList();
        plotOfTile = new int[tiles];
        for (int place = 0; place < tiles; place++) {
            plotOfTile[around.get(place)] = place * count / tiles;
        }
    }

    /** Rises with the angle, from 0 to 4. Unlike atan2 it is the same on every JVM. */
    private static double turn(double east, double south) {
        double share = east == 0 && south == 0 ? 0 : south / (Math.abs(east) + Math.abs(south));
        return east >= 0 ? 1 + share : 3 - share;
    }

    public int plotOf(int tile) {
        return plotOfTile[tile];
    }

    /** Where the pigs of one plot can go and graze. */
    public Island pasture(int plot) {
        return island.part(IntStream.range(0, island.tiles())
                .filter(tile -> plotOfTile[tile] == plot)
                .toArray());
    }
}
