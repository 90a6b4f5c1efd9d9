package org.pigisland.core.art.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.land.Island;

/** The places where wildlife can live, well spread over one island. */
public final class Habitats {
    private static final int ATTEMPTS = 1500;
    private static final int OPEN_SEA_HOMES = 3;

    /** A place, and the land tile on whose health it depends. */
    public record Home(double x, double y, int tile) {}

    /** {@code out} is its distance from the shore, in tiles. */
    private record Water(double x, double y, double out) {}

    private final Island island;
    private final List<Home> treetops = new ArrayList<>();
    private final List<Home> meadows = new ArrayList<>();
    private final List<Home> shallows = new ArrayList<>();
    private final List<Home> openSea = new ArrayList<>();

    Habitats(Island island, Coast coast, Scenery scenery, Dice dice) {
        this.island = island;
        List<Scenery.Prop> trees = scenery.props().stream()
                .filter(prop -> prop.kind() == Scenery.Kind.TREE)
                .toList();
        for (int attempt = 0; attempt < 2 * trees.size(); attempt++) {
            Scenery.Prop tree = trees.get(dice.below(trees.size()));
            add(treetops, new Home(tree.x(), tree.y() - 1.7 - 0.5 * tree.luck(), tree.tile()), 5.5);
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int tile = island.randomTile(dice);
            Home home = new Home(island.x(tile) + dice.next(), island.y(tile) + dice.next(), tile);
            if (!island.terrain(tile).bare()
                    && coast.inland(home.x(), home.y()) > 2.2
                    && scenery.fromHearth(home.x(), home.y()) > 4.2
                    && !underTree(home, trees)) {
                add(meadows, home, 2.6);
            }
        }
        findWaters(coast, scenery.jetty(), dice);
    }

    private static boolean underTree(Home home, List<Scenery.Prop> trees) {
        for (Scenery.Prop tree : trees) {
            if (Math.abs(tree.x() - home.x()) < 1.1 && tree.y() > home.y() && tree.y() < home.y() + 2.2) {
                return true;
            }
        }
        return false;
    }

    /** They keep close to the island's own bounds, which are all that a view is sure to show. */
    private void findWaters(Coast coast, Point jetty, Dice dice) {
        Spot first = island.spotAt(0, 0);
        Spot last = island.spotAt(1, 1);
        List<Water> waters = new ArrayList<>();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            double east = dice.between(-0.015, 1.015);
            double south = dice.between(-0.02, 1.06);
            double x = first.x() + east * (last.x() - first.x());
            double y = first.y() + south * (last.y() - first.y());
            // A swimmer needs water to both sides, and trees on the shore below would hide it.
            double out = -Math.max(coast.inland(x, y), Math.max(coast.inland(x - 2, y), coast.inland(x + 2, y)));
            double fromSide = Math.min(x - first.x(), last.x() - x);
            boolean underClouds = (y < first.y() + 4 && fromSide < 11) || (y > last.y() - 6 && fromSide < 7.5);
            if (out > 0.7
                    && out < 4.5
                    && !underClouds
                    && jetty.distance(x, y - 2) > 6.5
                    && coast.inland(x, y + 2) < 0) {
                waters.add(new Water(x, y, out));
            }
        }
        waters.stream()
                .filter(water -> water.x() > first.x() + 1 && water.x() < last.x() - 1 && water.y() > first.y() + 1)
                .sorted(Comparator.comparingDouble(water -> -water.out()))
                .forEach(water -> {
                    if (openSea.size() < OPEN_SEA_HOMES && hasRoom(openSea, water.x(), water.y(), 12)) {
                        openSea.add(homeIn(water));
                    }
                });
        for (Water water : waters) {
            if (water.out() < 1.5
                    && hasRoom(shallows, water.x(), water.y(), 6.5)
                    && hasRoom(openSea, water.x(), water.y(), 5)) {
                shallows.add(homeIn(water));
            }
        }
    }

    private Home homeIn(Water water) {
        Spot spot = Spot.at(water.x(), water.y());
        int nearest = 0;
        for (int tile = 1; tile < island.tiles(); tile += 2) {
            nearest = island.distance(tile, spot) < island.distance(nearest, spot) ? tile : nearest;
        }
        return new Home(water.x(), water.y(), nearest);
    }

    private static void add(List<Home> homes, Home home, double room) {
        if (hasRoom(homes, home.x(), home.y(), room)) {
            homes.add(home);
        }
    }

    private static boolean hasRoom(List<Home> homes, double x, double y, double room) {
        for (Home other : homes) {
            if ((other.x() - x) * (other.x() - x) + (other.y() - y) * (other.y() - y) < room * room) {
                return false;
            }
        }
        return true;
    }

    public List<Home> treetops() {
        return treetops;
    }

    /** Grass and clearings that no tree hides. */
    public List<Home> meadows() {
        return meadows;
    }

    public List<Home> shallows() {
        return shallows;
    }

    /** The deepest first. */
    public List<Home> openSea() {
        return openSea;
    }
}
