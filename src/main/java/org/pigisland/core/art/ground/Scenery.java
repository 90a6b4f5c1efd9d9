package org.pigisland.core.art.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pigisland.core.art.Plants;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.TreeArt;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.land.Terrain;

/** Where the hamlet, the trees, the rocks and the tufts of grass stand. */
public final class Scenery {

    private static final double HAMLET_RADIUS = 5.4;
    private static final double TREE_SPACING = 1.75;
    private static final double[][] HUTS = {{-3.7, -0.3}, {0, -2.3}, {3.7, -0.2}};

    /** What can stand on the ground. */
    public enum Kind {
        TREE,
        CRAG,
        HUT,
        TUFT
    }

    /**
     * One standing thing.
     *
     * @param variety which tree it is
     * @param luck from 0 to 1: its size, and how long it holds out
     */
    public record Prop(Kind kind, double x, double y, int tile, int variety, double luck) {}

    private final List<Prop> props = new ArrayList<>();
    private final Point hearth;
    private final Point jetty;

    Scenery(Island island, Coast coast, Dice dice) {
        hearth = findHamlet(island, coast);
        double shore = hearth.y();
        while (coast.inland(hearth.x(), shore) > 0.7) {
            shore += 0.1;
        }
        jetty = new Point(hearth.x(), shore);
        for (double[] hut : HUTS) {
            props.add(new Prop(Kind.HUT, hearth.x() + hut[0], hearth.y() + hut[1], 0, 0, 0));
        }
        for (int attempt = 0; attempt < 2 * island.tiles(); attempt++) {
            plant(island, island.randomTile(dice), coast, dice);
        }
        props.sort(Comparator.comparingDouble(Prop::y));
    }

    /** Open ground a little way up from a south shore, with water in front of it. */
    private static Point findHamlet(Island island, Coast coast) {
        ToDoubleFunction<Point> drawbacks = place -> {
            double x = place.x();
            double y = place.y();
            double cost = 2 * Math.abs(coast.inland(x, y) - 3.6) + Math.abs(x - Island.WIDTH / 2.0) / 10;
            cost += Math.abs(coast.inland(x, y + 7) + 3.4)
                    + Math.max(0, coast.inland(x - 4, y + 6) + 1)
                    + Math.max(0, coast.inland(x + 4, y + 6) + 1);
            for (double[] hut : HUTS) {
                int tile = island.tileAt(x + hut[0], y + hut[1]);
                cost += tile == Island.SEA ? 9 : island.terrain(tile) == Terrain.GRASS ? 0 : 0.6;
            }
            cost += island.grove().anyMatch(tile -> place.distance(island.x(tile), island.y(tile)) < HAMLET_RADIUS + 1)
                    ? 9
                    : 0;
            // On a drawn island's neck it would hide the only way across.
            cost += island.look() != Look.MEADOW && coast.inland(x, y - 5) < 1 ? 9 : 0;
            // A shore near the bottom edge would put the jetty under the frame.
            return cost + y / 12;
        };
        return IntStream.range(0, island.tiles())
                .mapToObj(tile -> new Point(island.x(tile) + 0.5, island.y(tile) + 0.5))
                .min(Comparator.comparingDouble(drawbacks))
                .orElseThrow();
    }

    private void plant(Island island, int tile, Coast coast, Dice dice) {
        double x = island.x(tile) + dice.next();
        double y = island.y(tile) + dice.next();
        Terrain terrain = island.terrain(tile);
        double inland = coast.inland(x, y);
        if (fromHearth(x, y) < HAMLET_RADIUS || inland < 1.3) {
            return;
        }
        boolean shore = inland < 3.2;
        Plants plants = Plants.of(island.look());
        if (terrain == Terrain.FOREST || (shore && terrain != Terrain.ROCK && dice.chance(0.05))) {
            TreeArt.Kind tree = shore
                    ? plants.shoreTree()
                    : plants.trees().get(dice.below(plants.trees().size()));
            tree = island.grove().anyMatch(kept -> kept == tile) ? TreeArt.Kind.GROVE : tree;
            place(
                    new Prop(Kind.TREE, x, y, tile, tree.ordinal(), dice.next()),
                    shore ? 1.25 * TREE_SPACING : TREE_SPACING);
        } else if (terrain == Terrain.ROCK) {
            place(new Prop(Kind.CRAG, x, y, tile, 0, dice.next()), 2.1);
        } else if (terrain == Terrain.GRASS && inland > 2.4 && dice.chance(0.04)) {
            place(new Prop(Kind.TUFT, x, y, tile, 0, dice.next()), 1.4);
        }
    }

    private void place(Prop prop, double room) {
        for (Prop other : props) {
            double across = other.x() - prop.x();
            double down = other.y() - prop.y();
            if (across * across + down * down < room * room) {
                return;
            }
        }
        props.add(prop);
    }

    /** From the back to the front. */
    public List<Prop> props() {
        return props;
    }

    public Point hearth() {
        return hearth;
    }

    /** The jetty's landward end. */
    public Point jetty() {
        return jetty;
    }

    /** The distance in tiles, on a yard that is wider than deep. */
    double fromHearth(double x, double y) {
        double across = (x - hearth.x()) * 0.8;
        return Math.sqrt(across * across + (y - hearth.y()) * (y - hearth.y()));
    }
}
