package org.pigisland.core.art.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.SoreForecast;

/** A few arrows, from the sores onto the tiles that they will take next. An arrow stays for as long as its tile is in danger. */
final class SpreadArrows {
    private static final int MOST = 7;
    private static final double APART = 4.5;

    /** {@code way} counts eighths of a turn, clockwise from the east. */
    record Arrow(int tile, Spot spot, int way) {}

    private List<Arrow> arrows = List.of();

    void follow(Snapshot now, SoreForecast sores) {
        Island island = now.land().island();
        double[] secondsLeft = new double[island.tiles()];
        List<Integer> inDanger = new ArrayList<>();
        for (int tile = 0; tile < island.tiles(); tile++) {
            if (sores.share(tile) > 0) {
                secondsLeft[tile] = sores.secondsLeft(tile, grazed(tile, now));
                if (secondsLeft[tile] < SoreForecast.SOON_SECONDS) {
                    inDanger.add(tile);
                }
            }
        }
        inDanger.sort(Comparator.comparingDouble(tile -> secondsLeft[tile]));
        List<Arrow> next = new ArrayList<>();
        Stream.concat(arrows.stream().map(Arrow::tile).filter(inDanger::contains), inDanger.stream())
                .forEach(tile -> {
                    if (next.size() < MOST
                            && next.stream().allMatch(other -> island.distance(tile, other.spot()) >= APART)) {
                        onto(tile, island, sores).ifPresent(next::add);
                    }
                });
        arrows = next;
    }

    private static boolean grazed(int tile, Snapshot now) {
        Island island = now.land().island();
        int reach = now.parameters().whole(Parameter.GRAZING_RADIUS);
        for (AnimalView pig : now.pigs()) {
            int across = (int) pig.x() - island.x(tile);
            int down = (int) pig.y() - island.y(tile);
            if (across * across + down * down <= reach * reach) {
                return now.parameters().get(Parameter.GRAZING_RATE) > 0;
            }
        }
        return false;
    }

    /** A tile with sores on all sides gets none, since it has no way to point. */
    private static Optional<Arrow> onto(int tile, Island island, SoreForecast sores) {
        Spot spot = Spot.middleOf(island, tile);
        Point way = island.tilesAround(spot, 2.3)
                .filter(sores::sore)
                .mapToObj(sore -> new Point(island.x(tile) - island.x(sore), island.y(tile) - island.y(sore)))
                .reduce(new Point(0, 0), Point::add);
        int eighths = (int) (Math.atan2(way.y(), way.x()) * 4 / Math.PI + 8.5) % 8;
        return way.length() < 1 ? Optional.empty() : Optional.of(new Arrow(tile, spot, eighths));
    }

    List<Arrow> arrows() {
        return arrows;
    }

    void draw(Brush brush, Moment now) {
        double nudge = 0.2 + 0.18 * Math.sin(3 * now.idleSeconds());
        for (Arrow arrow : arrows) {
            double turn = arrow.way() * Math.PI / 4;
            brush.draw(
                    Sprites.SPREAD_ARROWS[arrow.way()],
                    arrow.spot().x() + nudge * Math.cos(turn),
                    arrow.spot().y() + nudge * Math.sin(turn));
        }
    }
}
