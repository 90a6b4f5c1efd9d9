package org.pigisland.core.model.land;

import java.util.Arrays;
import java.util.List;
import org.pigisland.core.model.Packable;

/** The land at one moment. Immutable. */
public final class LandView implements Packable {
    private static final int UNITS_A_STEP = Land.RUINED / 40;

    private final Island island;
    private final int[] degradation;
    private final int[] forces;
    private final List<Patch> resting;
    private final List<Patch> seedlings;

    LandView(Island island, int[] degradation, int[] forces, List<Patch> resting, List<Patch> seedlings) {
        this.resting = resting;
        this.seedlings = seedlings;
        this.island = island;
        this.degradation = degradation;
        this.forces = forces;
    }

    public Island island() {
        return island;
    }

    public List<Patch> resting() {
        return resting;
    }

    /** Where planters have lately finished. */
    public List<Patch> seedlings() {
        return seedlings;
    }

    /** From 0 (pristine) to 1. */
    public double degradation(int tile) {
        return (double) degradation[tile] / Land.RUINED;
    }

    /** What is acting on a tile. */
    public List<Force> forces(int tile) {
        return Arrays.stream(Force.values())
                .filter(force -> (forces[tile] & force.bit()) != 0)
                .toList();
    }

    /**
     * In steps of 2.5%, since each tile that changes costs bytes. A tile is read as the middle of its step, so it stays
     * on its side of a threshold between two steps.
     */
    record Steps(Island island, List<Integer> degradation, List<Patch> resting, List<Patch> seedlings)
            implements Packed {
        @Override
        public LandView unpacked() {
            int[] units = degradation.stream()
                    .mapToInt(step -> Math.max(0, step * UNITS_A_STEP - UNITS_A_STEP / 2))
                    .toArray();
            return new LandView(island, units, new int[units.length], resting, seedlings);
        }
    }

    @Override
    public Packed packed() {
        List<Integer> steps = Arrays.stream(degradation)
                .mapToObj(units -> (units + UNITS_A_STEP - 1) / UNITS_A_STEP)
                .toList();
        return new Steps(island, steps, resting, seedlings);
    }
}
