package org.pigisland.core.art.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.land.Island;

/** The places where wildlife can live, well spread over one island. */
public final class Habitats {
    private static final int ATTEMPTS = 1500;

    /** Around fewer tiles than this, large animals would leave no water for the fish. */
    private static final int SMALL_ISLAND = 600;

    /** A place, the land tile on whose health it depends, and the tree that it is in. */
    public record Home(double x, double y, int tile, Scenery.@Nullable Prop tree) {
        public Home(double x, double y, int tile) {
            this(x, y, tile, null);
        }
    }

    /** {@code room} is its distance from the shore in tiles, less what clouds may hide. */
    private record Water(double x, double y, double room, boolean shallow) {}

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
            add(treetops, new Home(tree.x(), tree.y() - 1.7 - 0.5 * tree.luck(), tree.tile(), tree), 5.5);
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
            double x = dice.between(first.x() - 1, last.x() + 1);
            double y = dice.between(first.y() - 1, last.y() + 2.4);
            // A swimmer needs water to both sides, and trees on the shore below would hide it.
            double out = -Math.max(coast.inland(x, y), Math.max(coast.inland(x - 1.7, y), coast.inland(x + 1.7, y)));
            // Clouds hang over the corners.
            double fromCorner = Math.min(x - first.x(), last.x() - x) + Math.min(y - first.y(), last.y() - y);
            if (out > 0.6
                    && out < 4.5
                    && fromCorner > 3.5
                    && jetty.distance(x, y - 2) > 6.5
                    && coast.inland(x, y + 2) < 0) {
                waters.add(new Water(x, y, out - 0.35 * Math.max(0, 11 - fromCorner), out < 2));
            }
        }
        waters.stream()
                .filter(water -> water.x() > first.x() + 1
                        && water.x() < last.x() - 1
                        && water.y() > first.y() + 1
                        && water.y() < last.y() + 1.9)
                .sorted(Comparator.comparingDouble(water -> -water.room()))
                .forEach(water -> {
                    if (openSea.size() < (island.tiles() < SMALL_ISLAND ? 2 : 3)
                            && hasRoom(openSea, water.x(), water.y(), 12)) {
                        openSea.add(homeIn(water));
                    }
                });
        for (Water water : waters) {
            if (water.shallow()
                    && hasRoom(shallows, water.x(), water.y(), 5.5)
                    && hasRoom(openSea, water.x(), water.y(), 4.5)) {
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

    /** The roomiest first. */
    public List<Home> openSea() {
        return openSea;
    }
}
