package org.pigisland.core.analysis;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.WorldView;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.land.Sores;

/** Where the land needs help most, as a player would judge it at a glance: by squares of a few tiles. */
final class RepairTargets {
    private static final int SIDE = 3;
    /** With a rim of empty squares, so that each real one has eight neighbours. */
    private static final int COLUMNS = Island.WIDTH / SIDE + 3;

    private static final int ROWS = Island.HEIGHT / SIDE + 3;
    private static final double GROVE_WEIGHT = 4;
    /** Land that is near to spreading, or past it, counts for more. */
    private static final double SORE_WEIGHT = 2.5;

    private final Island island;
    private final int[] squareOfTile;
    private final double[] weights;
    private final double[] need = new double[COLUMNS * ROWS];
    private final double[] sumX = new double[need.length];
    private final double[] sumY = new double[need.length];
    private final double[] middleX;
    private final double[] middleY;

    /** A place, and how much there is to heal around it. */
    record Wound(Spot spot, double size) {}

    RepairTargets(Island island) {
        this.island = island;
        middleX = IntStream.range(0, island.tiles())
                .mapToDouble(tile -> island.x(tile) + 0.5)
                .toArray();
        middleY = IntStream.range(0, island.tiles())
                .mapToDouble(tile -> island.y(tile) + 0.5)
                .toArray();
        squareOfTile = IntStream.range(0, island.tiles())
                .map(tile -> squareAt(middleX[tile], middleY[tile]))
                .toArray();
        weights = new double[island.tiles()];
        Arrays.fill(weights, 1);
        island.grove().forEach(tile -> weights[tile] = GROVE_WEIGHT);
    }

    private static int squareAt(double x, double y) {
        return ((int) y / SIDE + 1) * COLUMNS + (int) x / SIDE + 1;
    }

    void lookAt(WorldView worldView) {
        Arrays.fill(need, 0);
        Arrays.fill(sumX, 0);
        Arrays.fill(sumY, 0);
        double sore = worldView.rules().get(Parameter.CASCADE_ABOVE) - Sores.WARNING_MARGIN;
        for (int tile = 0; tile < weights.length; tile++) {
            double damage = worldView.degradation(tile);
            double weighed = damage * weights[tile] * (damage > sore ? SORE_WEIGHT : 1);
            int square = squareOfTile[tile];
            need[square] += weighed;
            sumX[square] += weighed * middleX[tile];
            sumY[square] += weighed * middleY[tile];
        }
    }

    /** Help is on its way there. */
    void passOver(int tile) {
        need[squareOfTile[tile]] = 0;
    }

    /** It is resting already. */
    void passOver(Patch patch) {
        island.tilesAround(patch.middle(), patch.radius() - 1).forEach(this::passOver);
    }

    /** What a pig that stands here makes worse. */
    double under(AnimalView pig) {
        int square = squareAt(pig.x(), pig.y());
        double around = need[square - 1] + need[square + 1] + need[square - COLUMNS] + need[square + COLUMNS];
        return need[square] + around / 4 + weights[island.tileAt(pig.x(), pig.y())] - 1;
    }

    /** The worst square. */
    Wound deepest() {
        return worst(0);
    }

    /** The worst three squares by three. */
    Wound widest() {
        return worst(1);
    }

    private Wound worst(int reach) {
        int worst = COLUMNS + 1;
        double most = 0;
        for (int square = COLUMNS + 1; square < need.length - COLUMNS - 1; square++) {
            double size = need[square] == 0 ? 0 : sum(need, square, reach);
            if (size > most) {
                most = size;
                worst = square;
            }
        }
        return most == 0
                ? new Wound(Spot.middleOf(island, 0), 0)
                : new Wound(Spot.at(sum(sumX, worst, reach) / most, sum(sumY, worst, reach) / most), most);
    }

    private double sum(double[] values, int middle, int reach) {
        double sum = 0;
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                int square = middle + down * COLUMNS + across;
                sum += need[square] == 0 ? 0 : values[square];
            }
        }
        return sum;
    }
}
