package org.pigisland.core.model.land;

import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** Where the sores' damage goes next, by the rule of the {@link Cascade}. No rule depends on it. */
public final class SoreForecast {
    /** A tile that holds out for longer than this is not in danger yet. */
    public static final double SOON_SECONDS = 25;

    private final LandView land;
    private final Parameters rules;
    private final double rain;
    private final boolean[] sore;
    private final double[] share;

    public SoreForecast(LandView land, Parameters rules, double rain) {
        this.land = land;
        this.rules = rules;
        this.rain = rain;
        Island island = land.island();
        sore = new boolean[island.tiles()];
        share = new double[island.tiles()];
        double above = rules.get(Parameter.CASCADE_RATE) > 0 ? rules.get(Parameter.CASCADE_ABOVE) : 1;
        boolean any = false;
        for (int tile = 0; tile < sore.length; tile++) {
            sore[tile] = land.degradation(tile) > above;
            any |= sore[tile];
        }
        for (int tile = 0; any && tile < sore.length; tile++) {
            share[tile] = sore[tile] ? 0 : soreShareAround(tile);
        }
    }

    private double soreShareAround(int tile) {
        int neighbours = 0;
        int sores = 0;
        for (int step : Island.NEIGHBOURS) {
            int neighbour = land.island().beside(tile, step);
            if (neighbour != Island.SEA) {
                neighbours++;
                sores += sore[neighbour] ? 1 : 0;
            }
        }
        return (double) sores / Math.max(1, neighbours);
    }

    /** Whether a tile harms its neighbours. */
    public boolean sore(int tile) {
        return sore[tile];
    }

    /** The share of a sound tile's neighbours that harm it. */
    public double share(int tile) {
        return share[tile];
    }

    /** How long a sound tile holds out if its neighbours stay as they are. Where it heals faster than they harm it, for ever. */
    public double secondsLeft(int tile, boolean grazed) {
        double harm = share[tile] * rules.get(Parameter.CASCADE_RATE) * Cascade.dryness(rain, rules);
        boolean rests = land.resting().stream()
                .anyMatch(patch -> land.island().distance(tile, patch.middle()) <= patch.radius());
        double healing = (rests ? rules.get(Parameter.REST_RECOVERY) : 0) + (grazed && !rests ? 0 : regrowth(tile));
        return harm > healing
                ? (rules.get(Parameter.CASCADE_ABOVE) - land.degradation(tile)) / (harm - healing)
                : Double.POSITIVE_INFINITY;
    }

    private double regrowth(int tile) {
        boolean stripped = land.degradation(tile) > rules.get(Parameter.STRIPPED_ABOVE);
        return Recovery.perSecond(stripped ? Terrain.ROCK : land.island().terrain(tile), rain, rules);
    }
}
