package org.pigisland.core.art.ground;

import java.util.Arrays;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.land.Island;

/** The curved shore that is painted around the model's square tiles. */
public final class Coast {
    /** The paint reaches past the tiles, so that nobody on a corner tile seems to stand in the water. */
    private static final double OVERHANG = 0.8;

    private static final int[][] STEPS = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {-2, -1}, {2, -1}, {-1, -2}, {1, -2}};

    private final Grid inland;

    Coast(Island island) {
        float[] toSea = distances(island, true);
        float[] toLand = distances(island, false);
        for (int i = 0; i < toSea.length; i++) {
            toSea[i] = (float) ((toSea[i] - toLand[i]) / Grid.PER_TILE + OVERHANG);
        }
        inland = new Grid(toSea).blurred(Grid.PER_TILE);
    }

    /** Tiles from the waterline: positive on land and negative at sea. */
    public double inland(double x, double y) {
        return inland.at(x, y);
    }

    Grid inland() {
        return inland;
    }

    /** The shortest straight way from a place to open water, as a vector. */
    public Point wayToSea(double x, double y) {
        for (double reach = 1; ; reach += 0.5) {
            for (int turn = 0; turn < 24; turn++) {
                Point way = new Point(Math.cos(turn * Math.PI / 12), Math.sin(turn * Math.PI / 12)).multiply(reach);
                if (inland(x + way.x(), y + way.y()) < -0.7
                        && inland(x + way.x() * (1 + 4 / reach), y + way.y() * (1 + 4 / reach)) < -2.5) {
                    return way;
                }
            }
        }
    }

    /** A chamfer distance transform: one sweep down and one back up. */
    private static float[] distances(Island island, boolean toSea) {
        float[] distance = new float[Grid.COLUMNS * Grid.ROWS];
        for (int i = 0; i < distance.length; i++) {
            int tile = island.tileAt(Grid.position(i % Grid.COLUMNS), Grid.position(i / Grid.COLUMNS));
            distance[i] = (tile == Island.SEA) == toSea ? 0 : Grid.COLUMNS;
        }
        int[] offsets = Arrays.stream(STEPS)
                .mapToInt(step -> step[1] * Grid.COLUMNS + step[0])
                .toArray();
        double[] lengths = Arrays.stream(STEPS)
                .mapToDouble(step -> Math.hypot(step[0], step[1]))
                .toArray();
        for (int direction = 1; direction >= -1; direction -= 2) {
            for (int n = 0; n < distance.length; n++) {
                int i = direction > 0 ? n : distance.length - 1 - n;
                for (int step = 0; step < offsets.length; step++) {
                    int from = i + direction * offsets[step];
                    if (from >= 0 && from < distance.length && distance[from] + lengths[step] < distance[i]) {
                        distance[i] = (float) (distance[from] + lengths[step]);
                    }
                }
            }
        }
        return distance;
    }
}
