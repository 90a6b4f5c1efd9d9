package org.pigisland.core.model.land;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Copyable;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;

/** What the player does for the land: the patches that rest, the seedlings, and how much they have healed. */
public final class Tending extends Copyable<Tending> {
    /** How long seedlings stand out from what grows around them, and heal it by {@code seedlingRecovery}. */
    public static final int SEEDLING_SECONDS = 14;

    private final Island island;
    private List<Patch> resting = List.of();
    // These three are replaced and never changed, so copies share them.
    private boolean @Nullable [] closed;
    private int[] inside = {};
    private int[] rim = {};
    private List<Patch> seedlings = List.of();
    private long healed;

    Tending(Island island) {
        this.island = island;
    }

    /** The patch that would rest at a spot, beside those that do. */
    public static Patch nextRest(Spot middle, List<Patch> resting, Parameters rules) {
        boolean stays = rules.on(Parameter.LASTING_FENCE) && resting.isEmpty();
        return new Patch(
                middle, rules.get(Parameter.REST_RADIUS), stays ? Patch.FOR_GOOD : rules.ticks(Parameter.REST_SECONDS));
    }

    public void rest(Spot middle, Parameters rules) {
        resting = Stream.concat(resting.stream(), Stream.of(nextRest(middle, resting, rules)))
                .toList();
        fence();
    }

    /** Where patches overlap, a tile rests once. */
    private void fence() {
        boolean[] tiles = new boolean[island.tiles()];
        resting.forEach(
                patch -> island.tilesAround(patch.middle(), patch.radius()).forEach(tile -> tiles[tile] = true));
        closed = resting.isEmpty() ? null : tiles;
        inside = IntStream.range(0, tiles.length).filter(tile -> tiles[tile]).toArray();
        rim = resting.stream()
                .flatMapToInt(patch -> island.tilesAround(patch.middle(), patch.radius() + 2))
                .filter(tile -> resting.stream()
                        .allMatch(patch -> island.distance(tile, patch.middle()) > patch.radius() + 0.7))
                .toArray();
    }

    public List<Patch> resting() {
        return resting;
    }

    public boolean closed(int tile) {
        return closed != null && closed[tile];
    }

    /** The tile to head for, to leave the resting land. If that is all the land, a walker stays put. */
    public int wayOut(Walker from) {
        if (rim.length == 0) {
            return from.tile();
        }
        Spot here = Spot.at(from.x(), from.y());
        int nearest = rim[0];
        double least = Double.POSITIVE_INFINITY;
        for (int tile : rim) {
            double distance = island.distance(tile, here);
            if (distance < least) {
                least = distance;
                nearest = tile;
            }
        }
        if (Way.clear(from.x(), from.y(), nearest, island)) {
            return nearest;
        }
        // The nearest may lie across a bay.
        int[] steps = Way.stepsTo(from.tile(), nearest, island);
        for (int tile : rim) {
            nearest = steps[tile] < steps[nearest] ? tile : nearest;
        }
        return steps[nearest] == Way.NONE ? from.tile() : Way.firstTurn(from, nearest, island);
    }

    void plant(int[] degradation, int centre, int radius, int units) {
        for (int step : Island.disc(radius)) {
            int tile = island.beside(centre, step);
            healed += tile == Island.SEA ? 0 : heal(degradation, tile, units);
        }
    }

    public void leaveSeedlings(int tile, int radius) {
        Patch bed = new Patch(Spot.middleOf(island, tile), radius, Clock.ticks(SEEDLING_SECONDS));
        seedlings = Stream.concat(seedlings.stream(), Stream.of(bed)).toList();
    }

    public List<Patch> seedlings() {
        return seedlings;
    }

    void finishTick(int[] degradation, Parameters rules) {
        if (!resting.isEmpty()) {
            int units = Land.units(rules.perTick(Parameter.REST_RECOVERY));
            for (int tile : inside) {
                healed += heal(degradation, tile, units);
            }
            int before = resting.size();
            resting = older(resting);
            if (resting.size() < before) {
                fence();
            }
        }
        if (!seedlings.isEmpty()) {
            if (rules.on(Parameter.SEEDLING_RECOVERY)) {
                int units = Land.units(rules.perTick(Parameter.SEEDLING_RECOVERY));
                for (Patch bed : seedlings) {
                    plant(
                            degradation,
                            island.tileAt(bed.middle().x(), bed.middle().y()),
                            (int) bed.radius(),
                            units);
                }
            }
            seedlings = older(seedlings);
        }
    }

    private static List<Patch> older(List<Patch> patches) {
        List<Patch> left = new ArrayList<>(patches.size());
        for (Patch patch : patches) {
            if (patch.ticksLeft() > 1) {
                left.add(patch.older());
            }
        }
        return Collections.unmodifiableList(left);
    }

    private static int heal(int[] degradation, int tile, int units) {
        int taken = Math.min(units, degradation[tile]);
        degradation[tile] -= taken;
        return taken;
    }

    long healed() {
        return healed;
    }

    void addTo(Checksum sum) {
        resting.forEach(patch -> sum.add(patch.middle().tenthsAcross())
                .add(patch.middle().tenthsDown())
                .add(patch.ticksLeft()));
    }
}
