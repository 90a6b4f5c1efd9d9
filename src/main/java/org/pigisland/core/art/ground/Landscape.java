package org.pigisland.core.art.ground;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pigisland.core.art.Scheme;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Noise;
import org.pigisland.core.model.land.Terrain;

/** How one island looks at any point, at any size. It is all decoration, with dice of its own. */
public final class Landscape {
    private static final double CRACKS_PER_TILE = 0.85;

    private static final int DEPTHS = 2048;

    private final int[] waters = new int[DEPTHS + 1];
    private final Island island;
    private final Scheme scheme;
    private final Coast coast;
    private final Scenery scenery;
    private final Noise noise;
    private final Grid forest;
    private final Grid rock;
    private final Grid dunes;
    private final Grid relief;
    private final Grid depth;
    private final double[] crackSeeds;
    private final Meadow meadow;
    private final Habitats habitats;
    private final BitSet grove = new BitSet();

    public Landscape(Island island) {
        this.island = island;
        scheme = Scheme.of(island.look());
        Arrays.setAll(waters, step -> water((double) step / DEPTHS));
        Dice dice = Dice.seeded(
                IntStream.range(0, island.tiles()).mapToLong(island::x).reduce(0, (sum, x) -> sum * 31 + x));
        noise = new Noise(dice);
        crackSeeds = DoubleStream.generate(dice::next).limit(2 * 16 * 16).toArray();
        coast = new Coast(island);
        scenery = new Scenery(island, coast, dice);
        meadow = new Meadow(this, dice);
        habitats = new Habitats(island, coast, scenery, dice);
        island.grove().forEach(grove::set);
        forest = cover(island, Terrain.FOREST);
        rock = cover(island, Terrain.ROCK);
        dunes = cover(island, Terrain.BEACH);
        Grid hills = rock.blurred(6);
        Grid height = Grid.of((x, y) -> {
            double inland = coast.inland(x, y);
            return inland <= 0
                    ? 0
                    : (1 - Math.exp(-inland / 4)) * (1 + 2.6 * noise.at(x / 6, y / 5)) + 4.5 * hills.at(x, y);
        });
        relief = Grid.of(
                (x, y) -> coast.inland(x, y) < -1 ? 0 : height.at(x + 0.4, y + 0.5) - height.at(x - 0.4, y - 0.5));
        depth = Grid.of((x, y) -> Math.max(0, -coast.inland(x, y)) * (0.62 + 0.75 * noise.at(x / 5 + 11, y / 5)) / 9);
    }

    private static Grid cover(Island island, Terrain terrain) {
        return Grid.of((x, y) ->
                        island.tileAt(x, y) != Island.SEA && island.terrain(island.tileAt(x, y)) == terrain ? 1 : 0)
                .blurred(2);
    }

    public Island island() {
        return island;
    }

    public Coast coast() {
        return coast;
    }

    public Scenery scenery() {
        return scenery;
    }

    public Habitats habitats() {
        return habitats;
    }

    Meadow meadow() {
        return meadow;
    }

    /** From 0 in the open to 1 deep in the forest. */
    double forest(double x, double y) {
        return forest.at(x, y);
    }

    boolean inGrove(double x, double y) {
        return island.tileAt(x, y) != Island.SEA && grove.get(island.tileAt(x, y));
    }

    /** From -0.5 to 0.5, in patches about {@code size} tiles across. */
    double mottle(double x, double y, double size) {
        // Turned against the grid, whose rows would otherwise show.
        double scale = 1 / size;
        return noise.at((0.8 * x + 0.6 * y) * scale + 7 * size, (0.8 * y - 0.6 * x) * scale) - 0.5;
    }

    /** From 0 at the beach to 1 and more in the open sea. */
    Grid depth() {
        return depth;
    }

    private int water(double deep) {
        int tint = scheme.tintWeight() * Palette.ramp(deep, 0.9, 0.1) / Palette.FULL;
        return Palette.mix(Palette.sea(Math.pow(deep, 0.8)), scheme.seaTint(), tint);
    }

    /** {@code deep} is the {@link #depth} there. */
    int sea(double x, double y, float deep) {
        int colour = waters[deep < 1 ? (int) (deep * DEPTHS) : DEPTHS];
        if (deep > 0.43 || deep < 0.11) {
            return colour;
        }
        int reef = Palette.ramp(mottle(x, y, 1.3), 0.16, 0.26)
                * Palette.ramp(Math.abs(deep - 0.27), 0.16, 0.04)
                / Palette.FULL;
        return Palette.mix(colour, 0xFF178FA0, reef / 4);
    }

    int light(double x, double y) {
        // Shade would turn the beach grey.
        int share = Palette.ramp(coast.inland(x, y), 0.4, 2.6);
        return (int) (Grid.between(-62, 52, relief.at(x, y) * 70) * share / Palette.FULL);
    }

    /** How much of a point is plants and not sand or rock, in 256ths. */
    int green(double x, double y, double inland) {
        double fromHearth = scenery.fromHearth(x, y);
        double sand = dunes.at(x, y);
        double stone = rock.at(x, y);
        if (inland > 2.6 && fromHearth > 3.5 && sand < 0.55 && stone < 0.25) {
            // No ragged edge reaches so far.
            return Palette.FULL;
        }
        double ragged = mottle(x, y, 0.9);
        int beach = Palette.ramp(inland + 0.7 * ragged + 1.1 * mottle(x, y, 5), 1.5, 1.64);
        int yard = Palette.ramp(fromHearth + 0.9 * ragged, 2.7, 3);
        // A shore is one tile of beach at most, which stays below this. Only a drawn map has sand further in.
        int dune = Palette.ramp(sand + 0.2 * ragged, 0.75, 0.67);
        return Math.min(Math.min(Math.min(beach, dune), yard), Palette.ramp(stone + 0.3 * ragged, 0.5, 0.42));
    }

    int lush(double x, double y, double inland, int green) {
        double fine = mottle(x, y, 0.45);
        int bare = green == Palette.FULL ? 0 : bare(x, y, inland);
        int plants = green == 0 ? 0 : plants(x, y, fine);
        // A darker lip where the turf ends lifts it off the sand.
        int lip = green * (Palette.FULL - green) / 420;
        return Palette.lit(Palette.mix(bare, plants, green), (int) (fine * 14) - lip);
    }

    private int bare(double x, double y, double inland) {
        int sand = Palette.mix(scheme.wetSand(), scheme.sand(), Palette.ramp(inland, 0.15, 0.55));
        return Palette.mix(sand, scheme.rock(), Palette.ramp(rock.at(x, y), 0.1, 0.25));
    }

    private int plants(double x, double y, double fine) {
        int grass =
                Palette.mix(scheme.grass(), scheme.meadow(), Palette.ramp(mottle(x, y, 2.6) + 0.3 * fine, -0.02, 0.14));
        return Palette.mix(grass, scheme.forestFloor(), Palette.ramp(forest.at(x, y) + 0.35 * fine, 0.3, 0.62));
    }

    /** Dead earth breaks into plates. This is the distance to the nearest crack, from 0 to about 1. */
    double toCrack(double x, double y) {
        double u = x * CRACKS_PER_TILE + 0.2 * mottle(x, y, 0.6);
        double v = y * CRACKS_PER_TILE * 1.25;
        double nearest = 9;
        double second = 9;
        for (int row = (int) v - 1; row <= (int) v + 1; row++) {
            for (int column = (int) u - 1; column <= (int) u + 1; column++) {
                int seed = 2 * ((row & 15) * 16 + (column & 15));
                double across = column + crackSeeds[seed] - u;
                double down = row + crackSeeds[seed + 1] - v;
                double distance = across * across + down * down;
                if (distance < second) {
                    second = distance < nearest ? nearest : distance;
                    nearest = distance < nearest ? distance : nearest;
                }
            }
        }
        return Math.sqrt(second) - Math.sqrt(nearest);
    }
}
