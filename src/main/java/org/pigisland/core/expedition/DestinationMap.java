package org.pigisland.core.expedition;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.expedition.Trouble;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.land.Terrain;

/** Draws a destination's land and its scars. */
final class DestinationMap {
    private static final int TILES = 1000;

    /** Before two bays are cut out of it. */
    private static final int TILES_WITH_NECK = 1250;

    private static final double SMALLEST_SCAR = 4.5;
    private static final double LARGEST_SCAR = 6.5;
    private static final double WIDE_SCAR = 10;

    /** The ring of wilted land around a scar, in tiles. */
    private static final double RIM = 1;

    private static final double FELLED = 0.8;
    private static final double WILTED = 0.4;
    private static final int PLACES_COMPARED = 3;
    private static final int MOST_SCARS = 60;

    /** Their trees are green, so that damage is plain on each. */
    private static final List<Look> LOOKS =
            List.of(Look.MEADOW, Look.LAGOON, Look.CORAL, Look.VOLCANO, Look.FJORD, Look.JUNGLE);

    private DestinationMap() {}

    static IslandMap of(Destination destination) {
        Dice dice = Dice.seeded(destination.seed());
        boolean neck = destination.has(Trouble.NECK);
        Island island = Island.generate(
                dice.branch(0),
                Difficulty.MEDIUM.parameters().with(Parameter.LAND_TILES, neck ? TILES_WITH_NECK : TILES));
        int[] land =
                neck ? withNeck(island) : IntStream.range(0, island.tiles()).toArray();
        double[] damage = scars(island, land, destination, dice);
        char[][] signs = new char[Island.HEIGHT][Island.WIDTH];
        Stream.of(signs).forEach(row -> Arrays.fill(row, IslandMap.SEA));
        for (int tile : land) {
            signs[island.y(tile)][island.x(tile)] = signOf(island.terrain(tile), damage[tile]);
        }
        return new IslandMap(Stream.of(signs).map(String::new).toList(), LOOKS.get(dice.below(LOOKS.size())));
    }

    private static char signOf(Terrain terrain, double damage) {
        if (damage == 0) {
            return IslandMap.signOf(terrain);
        } else if (terrain == Terrain.FOREST) {
            return damage == FELLED ? IslandMap.FELLED : IslandMap.WILTED;
        }
        return damage == FELLED ? '8' : '4';
    }

    /** The tiles that are left, and still joined, once a bay is cut from the north and one from the south. */
    private static int[] withNeck(Island island) {
        Spot middle = Spot.middleOf(island, island.middleTile());
        boolean[] joined = new boolean[island.tiles()];
        Deque<Integer> next = new ArrayDeque<>(List.of(island.middleTile()));
        while (!next.isEmpty()) {
            int tile = next.remove();
            if (tile == Island.SEA || joined[tile]) {
                continue;
            }
            double x = island.x(tile) + 0.5;
            double y = island.y(tile) + 0.5;
            double fromNeck = Math.abs(y - middle.y()) - 1.5;
            if (fromNeck <= 0 || Math.abs(x - middle.x()) > 1.2 * Math.sqrt(fromNeck)) {
                joined[tile] = true;
                next.addAll(List.of(
                        island.tileAt(x - 1, y),
                        island.tileAt(x + 1, y),
                        island.tileAt(x, y - 1),
                        island.tileAt(x, y + 1)));
            }
        }
        return IntStream.range(0, joined.length).filter(tile -> joined[tile]).toArray();
    }

    /** Scars are added, well apart, until the island is as damaged as was announced. */
    private static double[] scars(Island island, int[] land, Destination destination, Dice dice) {
        double[] damage = new double[island.tiles()];
        List<Spot> middles = new ArrayList<>();
        double missing = destination.damage() / 100.0 * land.length;
        while (missing > 0.005 * land.length && middles.size() < MOST_SCARS) {
            boolean wide = middles.isEmpty() && destination.has(Trouble.SCAR);
            Spot middle = Spot.middleOf(island, wide ? island.middleTile() : farFrom(middles, island, land, dice));
            double radius = wide
                    ? WIDE_SCAR
                    : Math.min(dice.between(SMALLEST_SCAR, LARGEST_SCAR), Math.sqrt(missing / (Math.PI * FELLED)));
            middles.add(middle);
            // An oval, turned any way.
            double stretch = dice.between(0.8, 1.25);
            double slant = dice.between(-0.4, 0.4);
            for (int tile : land) {
                double across = (island.x(tile) + 0.5 - middle.x()) * stretch;
                double down = (island.y(tile) + 0.5 - middle.y()) / stretch + slant * across;
                double distance = Math.sqrt(across * across + down * down);
                double harm = island.terrain(tile).bare() || distance > radius + RIM
                        ? 0
                        : distance > radius ? WILTED : FELLED;
                missing -= Math.max(0, harm - damage[tile]);
                damage[tile] = Math.max(damage[tile], harm);
            }
        }
        return damage;
    }

    private static int farFrom(List<Spot> others, Island island, int[] land, Dice dice) {
        int best = 0;
        double furthest = -1;
        for (int tries = 0; tries < PLACES_COMPARED; tries++) {
            int tile = land[dice.below(land.length)];
            double distance = others.stream()
                    .mapToDouble(other -> island.distance(tile, other))
                    .min()
                    .orElse(0);
            if (distance > furthest) {
                furthest = distance;
                best = tile;
            }
        }
        return best;
    }
}
