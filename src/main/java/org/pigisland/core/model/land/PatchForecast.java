package org.pigisland.core.model.land;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;

/**
 * Plays the land's rules ahead on one patch and a margin around it: tending, regrowth and the cascade, at the present rain
 * and with no pigs or loggers. It takes coarse steps, since an aim asks for it whenever the pointer moves.
 */
public final class PatchForecast {
    private static final double MARGIN = 2.5;
    private static final int STEPS = 20;

    private final LandView land;
    private final Island island;
    private final Parameters rules;
    private final double rain;
    private final int[] patch;
    private final int[] around;

    // By tile, but filled in only around the patch.
    private final double[] damage;
    private final boolean[] tended;
    private final int[] soreNeighbours;
    private final int[] neighbours;

    public PatchForecast(Snapshot now, Spot middle, double radius) {
        land = now.land();
        island = land.island();
        rules = now.parameters();
        rain = now.vitals().rain();
        patch = island.tilesAround(middle, radius).toArray();
        around = island.tilesAround(middle, radius + MARGIN).toArray();
        damage = new double[island.tiles()];
        tended = new boolean[island.tiles()];
        soreNeighbours = new int[island.tiles()];
        neighbours = new int[island.tiles()];
        Arrays.stream(patch).forEach(tile -> tended[tile] = true);
        double above = rules.get(Parameter.CASCADE_ABOVE);
        for (int tile : around) {
            damage[tile] = land.degradation(tile);
            for (int step : Island.NEIGHBOURS) {
                int neighbour = island.beside(tile, step);
                neighbours[tile] += neighbour == Island.SEA ? 0 : 1;
                soreNeighbours[tile] += neighbour != Island.SEA && land.degradation(neighbour) > above ? 1 : 0;
            }
        }
    }

    /** Lets time pass, in which the patch is healed by so much a second. */
    public PatchForecast tend(double perSecond, double seconds) {
        double above = rules.get(Parameter.CASCADE_ABOVE);
        double stripped = rules.get(Parameter.STRIPPED_ABOVE);
        double harm = rules.get(Parameter.CASCADE_RATE) * Cascade.dryness(rain, rules);
        double asBare = Recovery.perSecond(Terrain.ROCK, rain, rules);
        double[] regrowth = Arrays.stream(Terrain.values())
                .mapToDouble(terrain -> Recovery.perSecond(terrain, rain, rules))
                .toArray();
        int[] crossed = new int[around.length];
        for (int step = 0; step < STEPS; step++) {
            int crossings = 0;
            for (int tile : around) {
                double before = damage[tile];
                double change = harm * soreNeighbours[tile] / Math.max(1, neighbours[tile])
                        - (before > stripped
                                ? asBare
                                : regrowth[island.terrain(tile).ordinal()])
                        - (tended[tile] ? perSecond : 0);
                damage[tile] = Math.max(0, Math.min(1, before + change * seconds / STEPS));
                if ((damage[tile] > above) != (before > above)) {
                    crossed[crossings++] = tile;
                }
            }
            for (int i = 0; i < crossings; i++) {
                tellNeighbours(crossed[i], damage[crossed[i]] > above ? 1 : -1);
            }
        }
        return this;
    }

    private void tellNeighbours(int tile, int direction) {
        for (int step : Island.NEIGHBOURS) {
            int neighbour = island.beside(tile, step);
            if (neighbour != Island.SEA) {
                soreNeighbours[neighbour] += direction;
            }
        }
    }

    public Healing healing() {
        List<Healing.OfTile> better = new ArrayList<>();
        double sum = 0;
        for (int tile : patch) {
            double amount = land.degradation(tile) - damage[tile];
            sum += amount;
            if (amount > 0) {
                better.add(new Healing.OfTile(tile, amount));
            }
        }
        return new Healing(better, Math.max(0, sum) / island.tiles());
    }
}
