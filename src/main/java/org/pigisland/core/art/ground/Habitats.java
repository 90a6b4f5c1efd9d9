package org.pigisland.core.art.ground;

import java.util.ArrayList;
import java.util.List;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.land.Island;

/** The places where wildlife can live, well spread over one island. */
public final class Habitats {
    private static final int ATTEMPTS = 1500;

    /** A place, and the land tile on whose health it depends. */
    public record Home(double x, double y, int tile) {}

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

    /** They keep to the island's own bounds, which is all that a view is sure to show. */
    private void findWaters(Coast coast, Point jetty, Dice dice) {
        Spot first = island.spotAt(0, 0);
        Spot last = island.spotAt(1, 1);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            double x = dice.between(first.x() - 1, last.x() + 1);
            double y = dice.between(first.y() - 1, last.y() + 2.4);
            // A swimmer needs water to both sides, and trees on the shore below would hide it.
            double out = -Math.max(coast.inland(x, y), Math.max(coast.inland(x - 2, y), coast.inland(x + 2, y)));
            if (out < 0.7 || jetty.distance(x, y - 2) < 6.5 || coast.inland(x, y + 2) > 0) {
                continue;
            }
            if (out < 1.5 && hasRoom(shallows, x, y, 6.5) && hasRoom(openSea, x, y, 4)) {
                shallows.add(new Home(x, y, nearestTile(x, y)));
            } else if (out > 2.2
                    && out < 3.8
                    && y < last.y() - 3
                    && y > first.y() + 5
                    && hasRoom(shallows, x, y, 4)
                    && hasRoom(openSea, x, y, 10)) {
                openSea.add(new Home(x, y, nearestTile(x, y)));
            }
        }
    }

    private int nearestTile(double x, double y) {
        Spot spot = Spot.at(x, y);
        int nearest = 0;
        for (int tile = 1; tile < island.tiles(); tile += 2) {
            nearest = island.distance(tile, spot) < island.distance(nearest, spot) ? tile : nearest;
        }
        return nearest;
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

    public List<Home> openSea() {
        return openSea;
    }
}
