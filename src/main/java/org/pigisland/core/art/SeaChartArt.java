package org.pigisland.core.art;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Terrain;

/** What stands on the sea chart. */
public final class SeaChartArt {
    /** Every island's picture has this size, so that a small island looks small. */
    private static final double HALF_WIDTH = 34;

    private static final double HALF_HEIGHT = 24;
    private static final int TILES_A_TREE = 41;
    private static final int TILES_A_FLOWER = 53;

    private static final double WORN_ABOVE = 0.3;
    private static final double MURKY_BELOW = 0.8;
    private static final double WILDLIFE_FROM = 0.92;

    /** So few sore tiles cannot be seen from afar. */
    private static final int SORES_UNSEEN = 10;

    private SeaChartArt() {}

    /** An island from afar, as it is at the start. One pen unit is one tile. */
    public static Figure island(IslandMap map) {
        Island island = map.island();
        double[] damage = map.damage();
        return around(pen -> land(pen, island, damage, 0.8, "#3fa9cf"));
    }

    /**
     * An island as a round left it. Scars are drawn larger than life, in murky water. Flowers, birds and fish
     * show that it has none.
     */
    public static Figure asLeft(IslandMap map) {
        Island island = map.island();
        double[] damage = map.damage();
        long sores = Arrays.stream(damage)
                .filter(each -> each > IslandMap.SORE_ABOVE)
                .count();
        double health = 1 - Arrays.stream(damage).average().orElse(0);
        boolean healed = sores <= SORES_UNSEEN && health >= WILDLIFE_FROM;
        return around(pen -> {
            if (healed) {
                cover(pen, island, tile -> true, 4.4, "#58c8e0");
                land(pen, island, new double[damage.length], 0.8, "#8af0e4");
                wildlife(pen, island);
            } else {
                land(pen, island, damage, 1.3, health < MURKY_BELOW ? "#7f8f86" : "#3fa9cf");
            }
        });
    }

    private static void land(Pen pen, Island island, double[] damage, double scarRadius, String water) {
        Scheme scheme = Scheme.of(island.look());
        cover(pen, island, tile -> true, 3.2, water);
        cover(pen, island, tile -> true, 2.1, colour(scheme.seaTint()));
        cover(pen, island, tile -> true, 1.3, colour(scheme.sand()));
        cover(pen, island, tile -> island.terrain(tile) != Terrain.BEACH, 0.8, colour(scheme.meadow()));
        cover(pen, island, tile -> island.terrain(tile) == Terrain.FOREST, 0.8, colour(scheme.forestFloor()));
        cover(pen, island, tile -> damage[tile] > WORN_ABOVE, scarRadius, "#c9ab58");
        cover(pen, island, tile -> damage[tile] > IslandMap.SORE_ABOVE, scarRadius, "#8c5e38");
        cover(pen, island, tile -> damage[tile] > IslandMap.SORE_ABOVE && tile % 7 == 0, 0.45, "#4d2f1c");
        cover(pen, island, tile -> island.terrain(tile) == Terrain.ROCK, 0.8, colour(scheme.rock()));
        List<TreeArt.Kind> trees = Plants.of(island.look()).trees();
        int[] forest = tilesOf(Terrain.FOREST, island);
        for (int place = TILES_A_TREE / 2; place < forest.length; place += TILES_A_TREE) {
            int tile = forest[place];
            TreeArt.Stage stage = damage[tile] > IslandMap.SORE_ABOVE
                    ? TreeArt.Stage.BARE
                    : damage[tile] > WORN_ABOVE ? TreeArt.Stage.THIN : TreeArt.Stage.LUSH;
            put(pen, TreeArt.tree(trees.get(place % trees.size()), stage).scaled(0.3), island.x(tile), island.y(tile));
        }
    }

    private static void wildlife(Pen pen, Island island) {
        int[] grass = tilesOf(Terrain.GRASS, island);
        for (int place = TILES_A_FLOWER / 2; place < grass.length; place += TILES_A_FLOWER) {
            Figure flowers = WildlifeArt.flowers(place / TILES_A_FLOWER % WildlifeArt.FLOWERS);
            put(pen, flowers.scaled(0.34), island.x(grass[place]), island.y(grass[place]) + 1);
        }
        IntSummaryStatistics across =
                IntStream.range(0, island.tiles()).map(island::x).summaryStatistics();
        // Kept inside the picture, however large the island is.
        double north = Math.max(7, island.y(0));
        double south = Math.min(Island.HEIGHT - 5, island.y(island.tiles() - 1) + 2);
        double east = Math.min(Island.WIDTH - 5, across.getMax());
        double west = Math.max(6, across.getMin());
        put(pen, WildlifeArt.gull(true).scaled(0.6), west + 1, north + 1);
        put(pen, WildlifeArt.gull(false).scaled(0.5), west + 11, north - 4);
        put(pen, WildlifeArt.gull(true).scaled(0.5), east - 3, north - 1);
        put(pen, fish(), east + 1, south);
    }

    /** It leaps from a ring of spray. */
    private static Figure fish() {
        return new Figure(5, 6, 3, pen -> {
            pen.line("M-4 2 q2 1.4 4 0 q2 1.4 4 0", 0.7, "#ffffff");
            pen.at(0, -1.8, -35, () -> {
                pen.shape("M-2 0 l-2.6 -1.8 v3.6z", "#f2711c");
                pen.oval(0.6, 0, 3, 1.7, "#ff9f3d");
                pen.dot(2.1, -0.4, 0.4, "#3b2626");
            });
        });
    }

    private static int[] tilesOf(Terrain terrain, Island island) {
        return IntStream.range(0, island.tiles())
                .filter(tile -> island.terrain(tile) == terrain)
                .toArray();
    }

    private static void put(Pen pen, Figure figure, double x, double y) {
        pen.at(x, y, 0, () -> figure.drawing().accept(pen));
    }

    /** An island that is not open yet: its outline in the mist. */
    public static Figure inMist(IslandMap map) {
        Island island = map.island();
        return around(pen -> cover(pen, island, tile -> true, 1.4, "#5b93bf"))
                .with(SignArt.cloud().scaled(0.5), -10, 2)
                .with(SignArt.cloud().scaled(0.42), 12, 9);
    }

    /** An island that nobody has seen yet. */
    public static Figure mist() {
        return around(pen -> {})
                .with(SignArt.cloud().scaled(0.5), -8, 1)
                .with(SignArt.cloud().scaled(0.42), 10, 9);
    }

    private static Figure around(Consumer<Pen> onTheGrid) {
        return new Figure(
                HALF_WIDTH,
                HALF_HEIGHT,
                HALF_HEIGHT,
                pen -> pen.at(0.5 - Island.WIDTH / 2.0, 0.5 - Island.HEIGHT / 2.0, 0, () -> onTheGrid.accept(pen)));
    }

    /** A thick line along each run of such tiles. */
    private static void cover(Pen pen, Island island, IntPredicate which, double radius, String colour) {
        StringBuilder path = new StringBuilder();
        for (int tile = 0; tile < island.tiles(); tile++) {
            if (which.test(tile)) {
                int first = tile;
                while (island.tileAt(island.x(tile) + 1, island.y(tile)) != Island.SEA && which.test(tile + 1)) {
                    tile++;
                }
                path.append("M" + island.x(first) + " " + island.y(first) + "h" + (tile - first + 0.01));
            }
        }
        if (!path.isEmpty()) {
            pen.line(path.toString(), 2 * radius, colour);
        }
    }

    private static String colour(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}
