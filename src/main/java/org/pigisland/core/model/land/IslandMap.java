package org.pigisland.core.model.land;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Keyed;

/** An island that someone drew, as rows of characters. It lies in the middle of the grid; a short row ends in sea. */
public record IslandMap(List<String> rows, Look look) {
    public static final int FEWEST_TILES = 100;
    /** The sum of the degradation must fit into an int. */
    public static final int MOST_TILES = 2000;

    public static final char SEA = '~';
    public static final char GROVE = 'G';
    public static final char WILTED = 'W';
    public static final char FELLED = 'X';

    /** The damage above which a tile of a map is a sore, under the usual rules. */
    public static final double SORE_ABOVE = 0.6;

    /** Why a map cannot be played. Row and column count from 1. */
    public record Fault(Kind kind, int row, int column) {
        /** What is wrong there. */
        public enum Kind implements Keyed {
            UNKNOWN_SIGN,
            TOO_WIDE,
            TOO_TALL,
            TOO_SMALL,
            TOO_LARGE,
            CUT_OFF
        }
    }

    public IslandMap {
        rows = List.copyOf(rows);
    }

    /** The land as it stands, with no more sea than its outline needs. Bare land shows no damage, and a harmed grove becomes plain forest. */
    public static IslandMap of(LandView land) {
        Island island = land.island();
        IntSummaryStatistics across =
                IntStream.range(0, island.tiles()).map(island::x).summaryStatistics();
        int top = island.y(0);
        List<StringBuilder> rows = IntStream.rangeClosed(top, island.y(island.tiles() - 1))
                .mapToObj(row -> new StringBuilder(String.valueOf(SEA).repeat(across.getMax() - across.getMin() + 1)))
                .toList();
        boolean[] inGrove = new boolean[island.tiles()];
        island.grove().forEach(tile -> inGrove[tile] = true);
        for (int tile = 0; tile < island.tiles(); tile++) {
            char sign = signOf(island.terrain(tile), land.degradation(tile));
            rows.get(island.y(tile) - top)
                    .setCharAt(island.x(tile) - across.getMin(), inGrove[tile] && sign == 'T' ? GROVE : sign);
        }
        return new IslandMap(rows.stream().map(StringBuilder::toString).toList(), island.look());
    }

    /** The nearest sign, which is on the same side of a sore's usual threshold as the damage. */
    private static char signOf(Terrain terrain, double damage) {
        int tenths = damage > SORE_ABOVE
                ? Math.max(7, Math.min(9, (int) Math.round(10 * damage)))
                : (int) Math.round(10 * damage);
        if (terrain == Terrain.FOREST && damage > 0.2) {
            return damage > SORE_ABOVE ? FELLED : WILTED;
        }
        return terrain == Terrain.GRASS && tenths > 0 ? (char) ('0' + tenths) : signOf(terrain);
    }

    /** The look and the rows in one line, such as {@code lagoon/~::~/:T4:}. */
    public String text() {
        return look.key() + "/" + String.join("/", rows);
    }

    /** Reads {@link #text}. Empty unless that is a map with no {@link #fault}. */
    public static Optional<IslandMap> parse(String text) {
        List<String> parts = List.of(text.split("/", -1));
        return Arrays.stream(Look.values())
                .filter(look -> look.key().equals(parts.get(0)))
                .findFirst()
                .map(look -> new IslandMap(parts.subList(1, parts.size()), look))
                .filter(map -> map.fault().isEmpty());
    }

    public static char signOf(Terrain terrain) {
        return switch (terrain) {
            case FOREST -> 'T';
            case GRASS -> '.';
            case BEACH -> ':';
            case ROCK -> '^';
        };
    }

    /** Null for the sea, and for a character that means nothing. */
    private static @Nullable Terrain terrainOf(char sign) {
        return switch (sign) {
            case 'T', GROVE, WILTED, FELLED -> Terrain.FOREST;
            case ':' -> Terrain.BEACH;
            case '^' -> Terrain.ROCK;
            default -> sign == '.' || (sign >= '0' && sign <= '9') ? Terrain.GRASS : null;
        };
    }

    public boolean hasGrove() {
        return rows.stream().anyMatch(row -> row.indexOf(GROVE) >= 0);
    }

    /** Only a map with no {@link #fault} makes an island. */
    public Island island() {
        @Nullable Terrain[] cells = new Terrain[Island.WIDTH * Island.HEIGHT];
        IntStream.Builder grove = IntStream.builder();
        int left = left();
        int tiles = 0;
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                char sign = rows.get(row).charAt(column);
                Terrain terrain = terrainOf(sign);
                cells[(top() + row) * Island.WIDTH + left + column] = terrain;
                if (sign == GROVE) {
                    grove.add(tiles);
                }
                tiles += terrain == null ? 0 : 1;
            }
        }
        double[] damage = damage();
        int[] scars = IntStream.range(0, tiles)
                .filter(tile -> damage[tile] > Island.SCARRED_ABOVE)
                .toArray();
        return new Island(cells, look, grove.build().toArray(), scars);
    }

    /** Of each land tile at the start, from 0 to 1. */
    public double[] damage() {
        return String.join("", rows)
                .chars()
                .filter(sign -> terrainOf((char) sign) != null)
                .mapToDouble(sign ->
                        sign == WILTED ? 0.4 : sign == FELLED ? 0.8 : Math.max(0, Character.digit(sign, 10)) / 10.0)
                .toArray();
    }

    /** The island's, at the start. */
    public double health() {
        return 1 - Arrays.stream(damage()).average().orElse(0);
    }

    private int left() {
        return (Island.WIDTH - rows.stream().mapToInt(String::length).max().orElse(0)) / 2;
    }

    private int top() {
        return (Island.HEIGHT - rows.size()) / 2;
    }

    /** The first one, in reading order. */
    public Optional<Fault> fault() {
        int tiles = 0;
        for (int row = 0; row < rows.size(); row++) {
            if (row == Island.HEIGHT) {
                return fault(Fault.Kind.TOO_TALL, row, 0);
            }
            for (int column = 0; column < rows.get(row).length(); column++) {
                char sign = rows.get(row).charAt(column);
                if (column == Island.WIDTH) {
                    return fault(Fault.Kind.TOO_WIDE, row, column);
                } else if (sign != SEA && terrainOf(sign) == null) {
                    return fault(Fault.Kind.UNKNOWN_SIGN, row, column);
                } else if (sign != SEA && ++tiles > MOST_TILES) {
                    return fault(Fault.Kind.TOO_LARGE, row, column);
                }
            }
        }
        return tiles < FEWEST_TILES ? fault(Fault.Kind.TOO_SMALL, 0, 0) : cutOff();
    }

    /** Names a tile of the smaller part, which is the likelier slip. */
    private Optional<Fault> cutOff() {
        Island island = island();
        int[] steps = Way.stepsTo(0, Island.SEA, island);
        boolean firstIsSmaller =
                2 * Arrays.stream(steps).filter(count -> count != Way.NONE).count() < steps.length;
        return IntStream.range(0, steps.length)
                .filter(tile -> (steps[tile] != Way.NONE) == firstIsSmaller)
                .boxed()
                .findFirst()
                .flatMap(tile -> fault(Fault.Kind.CUT_OFF, island.y(tile) - top(), island.x(tile) - left()));
    }

    private static Optional<Fault> fault(Fault.Kind kind, int row, int column) {
        return Optional.of(new Fault(kind, row + 1, column + 1));
    }
}
