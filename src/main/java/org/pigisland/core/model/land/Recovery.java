package org.pigisland.core.model.land;

import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** Regrowth on the tiles that nobody harmed in this tick. */
final class Recovery {
    private final Island island;
    private final int[] regrowth;
    private int forest = -1;
    private int grass = -1;
    private int bare = -1;

    Recovery(Island island) {
        this.island = island;
        regrowth = new int[island.tiles()];
    }

    /** On a tile that is not stripped. One that is regrows like bare land. */
    static double perSecond(Terrain terrain, double rain, Parameters rules) {
        Parameter factor = terrain.bare()
                ? Parameter.BARE_RECOVERY
                : terrain == Terrain.FOREST ? Parameter.FOREST_RECOVERY : Parameter.GRASS_RECOVERY;
        return rules.get(Parameter.RECOVERY_RATE) * rain * rules.get(factor);
    }

    /** May leave a tile below 0, so that the cascade competes with all of its regrowth. */
    void regrow(int[] degradation, int[] harms, double rain, Parameters rules) {
        double rate = rules.perTick(Parameter.RECOVERY_RATE) * rain;
        setRates(
                Land.units(rate * rules.get(Parameter.FOREST_RECOVERY)),
                Land.units(rate * rules.get(Parameter.GRASS_RECOVERY)),
                Land.units(rate * rules.get(Parameter.BARE_RECOVERY)));
        int strippedAbove = Land.units(rules.get(Parameter.STRIPPED_ABOVE));
        int asBare = bare;
        // Masks of all ones or all zeros stand in for branches, so that the JVM can use vector instructions.
        for (int i = 0; i < degradation.length; i++) {
            int unharmed = (harms[i] - 1) >> 31;
            int stripped = (strippedAbove - degradation[i]) >> 31;
            degradation[i] -= unharmed & (regrowth[i] + (stripped & (asBare - regrowth[i])));
        }
    }

    private void setRates(int newForest, int newGrass, int newBare) {
        if (newForest == forest && newGrass == grass && newBare == bare) {
            return;
        }
        forest = newForest;
        grass = newGrass;
        bare = newBare;
        int[] isForest = island.forestMask();
        int[] isGrass = island.grassMask();
        for (int i = 0; i < regrowth.length; i++) {
            regrowth[i] = newBare + (isForest[i] & (newForest - newBare)) + (isGrass[i] & (newGrass - newBare));
        }
    }
}
