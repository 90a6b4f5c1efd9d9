package org.pigisland.core.model.land;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Packable;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;

/**
 * The map, which never changes. Land tiles are numbered from 0, row by row. A position is measured in tiles from the
 * top left, so the tile at (3, 4) has its centre at (3.5, 4.5).
 */
public final class Island implements Packable {
    public static final int WIDTH = 64;
    public static final int HEIGHT = 48;
    public static final int SEA = -1;

    /** Land that is more degraded than this counts as scarred. */
    public static final double SCARRED_ABOVE = 0.45;

    private static final int MAX_RADIUS = 4;

    /** The grid is stored with a rim of sea, so that looking around a tile needs no bounds check. */
    private static final int STRIDE = WIDTH + 2 * MAX_RADIUS;

    static final int EAST = 1;
    static final int SOUTH = STRIDE;
    static final int[] NEIGHBOURS = {-SOUTH - 1, -SOUTH, -SOUTH + 1, -1, 1, SOUTH - 1, SOUTH, SOUTH + 1};

    private static final int[][] DISCS =
            IntStream.rangeClosed(0, MAX_RADIUS).mapToObj(Island::stepsWithin).toArray(int[][]::new);

    private final int[] tileOfCell = new int[STRIDE * (HEIGHT + 2 * MAX_RADIUS)];
    private final int[] cellOfTile;
    private final Terrain[] terrain;

    /** The tiles of a {@link #part}; null for the whole island. */
    private final int @Nullable [] within;

    private final int[] pairs;
    private final int[] forestMask;
    private final int[] grassMask;
    private final Look look;
    private final int[] grove;
    private final int[] scars;

    /** Takes the terrain of each grid cell, row by row; null is sea. */
    Island(@Nullable Terrain[] cells) {
        this(cells, Look.MEADOW, new int[0], new int[0]);
    }

    Island(@Nullable Terrain[] cells, Look look, int[] grove, int[] scars) {
        this.scars = scars;
        this.look = look;
        this.grove = grove;
        Arrays.fill(tileOfCell, SEA);
        int[] places = new int[cells.length];
        Terrain[] kinds = new Terrain[cells.length];
        int tiles = 0;
        for (int i = 0; i < cells.length; i++) {
            Terrain kind = cells[i];
            if (kind != null) {
                places[tiles] = cell(i % WIDTH, i / WIDTH);
                kinds[tiles] = kind;
                tileOfCell[places[tiles]] = tiles;
                tiles++;
            }
        }
        cellOfTile = Arrays.copyOf(places, tiles);
        terrain = Arrays.copyOf(kinds, tiles);
        within = null;
        pairs = findPairs();
        forestMask = maskOf(Terrain.FOREST);
        grassMask = maskOf(Terrain.GRASS);
    }

    private Island(Island whole, int[] tiles) {
        cellOfTile = whole.cellOfTile;
        terrain = whole.terrain;
        within = tiles;
        pairs = whole.pairs;
        forestMask = whole.forestMask;
        grassMask = whole.grassMask;
        look = whole.look;
        grove = whole.grove;
        scars = whole.scars;
        Arrays.fill(tileOfCell, SEA);
        for (int tile : tiles) {
            tileOfCell[cellOfTile[tile]] = tile;
        }
    }

    /** The island as a fenced pig knows it: all land but these tiles is sea. Tiles keep their numbers. */
    Island part(int[] tiles) {
        return new Island(this, tiles);
    }

    public static Island generate(Dice dice, Parameters rules) {
        return new Island(new IslandMaker(dice).make(rules));
    }

    public Look look() {
        return look;
    }

    /** The tiles that a goal may ask to keep green. Most islands have none. */
    public IntStream grove() {
        return Arrays.stream(grove);
    }

    /** The tiles that were badly damaged at the start, where flowers come up once they have healed. No rule depends on it. */
    public IntStream scars() {
        return Arrays.stream(scars);
    }

    public int tiles() {
        return terrain.length;
    }

    /** All its tiles, or those of a {@link #part}. */
    IntStream ownTiles() {
        return within == null ? IntStream.range(0, tiles()) : Arrays.stream(within);
    }

    public Terrain terrain(int tile) {
        return terrain[tile];
    }

    public int x(int tile) {
        return cellOfTile[tile] % STRIDE - MAX_RADIUS;
    }

    public int y(int tile) {
        return cellOfTile[tile] / STRIDE - MAX_RADIUS;
    }

    /** The land tile under a position, or {@link #SEA}. */
    public int tileAt(double x, double y) {
        return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? tileOfCell[cell((int) x, (int) y)] : SEA;
    }

    /** The nearest land tile within a tool's reach, or {@link #SEA}. */
    public int tileNear(Spot spot) {
        int nearest = tileAt(spot.x(), spot.y());
        return nearest != SEA
                ? nearest
                : tilesAround(spot, Tool.REACH)
                        .boxed()
                        .min(Comparator.comparingDouble(tile -> distance(tile, spot)))
                        .orElse(SEA);
    }

    /** Those whose middle lies within the radius, row by row. */
    public IntStream tilesAround(Spot spot, double radius) {
        IntStream.Builder tiles = IntStream.builder();
        for (int y = (int) (spot.y() - radius); y <= spot.y() + radius; y++) {
            for (int x = (int) (spot.x() - radius); x <= spot.x() + radius; x++) {
                if (tileAt(x, y) != SEA && spot.distanceTo(x + 0.5, y + 0.5) <= radius) {
                    tiles.add(tileAt(x, y));
                }
            }
        }
        return tiles.build();
    }

    public double distance(int tile, Spot spot) {
        return spot.distanceTo(x(tile) + 0.5, y(tile) + 0.5);
    }

    /** Both shares run from 0 to 1, from the west and north ends of the land. */
    public Spot spotAt(double east, double south) {
        IntSummaryStatistics across = IntStream.range(0, tiles()).map(this::x).summaryStatistics();
        return Spot.at(
                across.getMin() + east * (across.getMax() + 1 - across.getMin()),
                y(0) + south * (y(tiles() - 1) + 1 - y(0)));
    }

    /** The middle of a drawn island may be water. */
    public int middleTile() {
        int middle = tileAt(WIDTH / 2.0, HEIGHT / 2.0);
        return middle == SEA ? tiles() / 2 : middle;
    }

    public int randomTile(Dice dice) {
        return within == null ? dice.below(tiles()) : within[dice.below(within.length)];
    }

    /** The tile under a random point within {@code range} of the walker; it may be {@link #SEA}. */
    int glance(Walker from, double range, Dice dice) {
        while (true) {
            double east = dice.between(-1, 1);
            double south = dice.between(-1, 1);
            if (east * east + south * south <= 1) {
                return tileAt(from.x() + east * range, from.y() + south * range);
            }
        }
    }

    /** For each tile, all ones if it is forest and else 0. */
    int[] forestMask() {
        return forestMask;
    }

    int[] grassMask() {
        return grassMask;
    }

    private int[] maskOf(Terrain kind) {
        int[] mask = new int[tiles()];
        Arrays.setAll(mask, tile -> terrain[tile] == kind ? -1 : 0);
        return mask;
    }

    /** Each two tiles of the whole island that share a side, one after the other. */
    int[] pairs() {
        return pairs;
    }

    private int[] findPairs() {
        int[] found = new int[4 * tiles()];
        int count = 0;
        for (int tile = 0; tile < tiles(); tile++) {
            for (int step : new int[] {EAST, SOUTH}) {
                if (beside(tile, step) != SEA) {
                    found[count++] = tile;
                    found[count++] = beside(tile, step);
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    int cellOf(int tile) {
        return cellOfTile[tile];
    }

    int tileOf(int cell) {
        return tileOfCell[cell];
    }

    /** The tile one step from another, or {@link #SEA}. */
    int beside(int tile, int step) {
        return tileOfCell[cellOfTile[tile] + step];
    }

    /** The steps to every cell within a radius. Radius 1 is a tile and its 4 neighbours. */
    static int[] disc(int radius) {
        return DISCS[radius];
    }

    /** The same map. A class's tables each make their own from one seed, and can share one picture of it. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Island that
                        && Arrays.equals(tileOfCell, that.tileOfCell)
                        && Arrays.equals(terrain, that.terrain)
                        && look == that.look
                        && Arrays.equals(grove, that.grove)
                        && Arrays.equals(scars, that.scars));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tileOfCell);
    }

    private static int[] stepsWithin(int radius) {
        return IntStream.rangeClosed(-radius, radius)
                .flatMap(y -> IntStream.rangeClosed(-radius, radius)
                        .filter(x -> x * x + y * y <= radius * radius)
                        .map(x -> y * STRIDE + x))
                .toArray();
    }

    private static int cell(int x, int y) {
        return (y + MAX_RADIUS) * STRIDE + x + MAX_RADIUS;
    }

    /** Each tile's place in the grid, row by row, and what it is. */
    record Tiles(List<Integer> places, List<Terrain> terrain, Look look, List<Integer> grove, List<Integer> scars)
            implements Packed {
        @Override
        public Island unpacked() {
            @Nullable Terrain[] cells = new Terrain[WIDTH * HEIGHT];
            IntStream.range(0, places.size()).forEach(tile -> cells[places.get(tile)] = terrain.get(tile));
            return new Island(
                    cells,
                    look,
                    grove.stream().mapToInt(Integer::intValue).toArray(),
                    scars.stream().mapToInt(Integer::intValue).toArray());
        }
    }

    @Override
    public Packed packed() {
        List<Integer> places = IntStream.range(0, tiles())
                .mapToObj(tile -> y(tile) * WIDTH + x(tile))
                .toList();
        return new Tiles(
                places,
                List.of(terrain),
                look,
                grove().boxed().toList(),
                scars().boxed().toList());
    }
}
