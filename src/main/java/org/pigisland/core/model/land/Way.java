package org.pigisland.core.model.land;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pigisland.core.model.Spot;

/** A walk over land, in straight legs from the middle of one tile to that of another. */
public record Way(List<Integer> turns, double length) {
    static final int NONE = Integer.MAX_VALUE;

    private static final int[] SIDES = {-Island.SOUTH, -Island.EAST, Island.EAST, Island.SOUTH};
    private static final double LOOK_EVERY = 0.25;
    /** Room to either side, so that no step between two looks can fall into the sea. */
    private static final double ROOM = 0.3;

    public static Way between(Walker from, int goal, Island island) {
        double x = from.x();
        double y = from.y();
        List<Integer> path = path(from, goal, island);
        List<Integer> turns = new ArrayList<>();
        double length = 0;
        for (int next = 0; next < path.size(); next++) {
            next = lastInSight(x, y, path, next, island);
            Spot turn = Spot.middleOf(island, path.get(next));
            turns.add(path.get(next));
            length += turn.distanceTo(x, y);
            x = turn.x();
            y = turn.y();
        }
        return new Way(List.copyOf(turns), length);
    }

    static int firstTurn(Walker from, int goal, Island island) {
        List<Integer> path = path(from, goal, island);
        return path.get(lastInSight(from.x(), from.y(), path, 0, island));
    }

    private static List<Integer> path(Walker from, int goal, Island island) {
        return clear(from.x(), from.y(), goal, island)
                ? List.of(goal)
                : downhill(from.tile(), stepsTo(goal, from.tile(), island), island);
    }

    private static int lastInSight(double x, double y, List<Integer> path, int first, Island island) {
        int last = first;
        while (last + 1 < path.size() && clear(x, y, path.get(last + 1), island)) {
            last++;
        }
        return last;
    }

    /**
     * For each tile, the steps from side to side that lead to the goal, or {@link #NONE}. Tiles that lie further off than
     * {@code farthest} may have none either. With the sea as that, the whole island is searched.
     */
    static int[] stepsTo(int goal, int farthest, Island island) {
        int[] steps = new int[island.tiles()];
        Arrays.fill(steps, NONE);
        int[] queue = new int[steps.length];
        steps[goal] = 0;
        queue[0] = goal;
        int end = 1;
        for (int next = 0; next < end && queue[next] != farthest; next++) {
            for (int side : SIDES) {
                int tile = island.beside(queue[next], side);
                if (tile != Island.SEA && steps[tile] == NONE) {
                    steps[tile] = steps[queue[next]] + 1;
                    queue[end++] = tile;
                }
            }
        }
        return steps;
    }

    /** It tries another side first at each step, which keeps the path near the straight line. */
    private static List<Integer> downhill(int start, int[] steps, Island island) {
        List<Integer> path = new ArrayList<>(List.of(start));
        int here = start;
        for (int side = 0; steps[here] > 0; side++) {
            int tile = island.beside(here, SIDES[side % SIDES.length]);
            if (tile != Island.SEA && steps[tile] < steps[here]) {
                here = tile;
                path.add(tile);
            }
        }
        return path;
    }

    static boolean clear(double x, double y, int goal, Island island) {
        Spot end = Spot.middleOf(island, goal);
        int looks = 1 + (int) (end.distanceTo(x, y) / LOOK_EVERY);
        for (int look = 0; look <= looks; look++) {
            double atX = x + (end.x() - x) * look / looks;
            double atY = y + (end.y() - y) * look / looks;
            if (island.tileAt(atX - ROOM, atY - ROOM) == Island.SEA
                    || island.tileAt(atX + ROOM, atY - ROOM) == Island.SEA
                    || island.tileAt(atX - ROOM, atY + ROOM) == Island.SEA
                    || island.tileAt(atX + ROOM, atY + ROOM) == Island.SEA) {
                return false;
            }
        }
        return true;
    }
}
