package org.pigisland.core.model.land;

import java.util.List;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;

/** A round patch of land that is resting, or was planted. */
public record Patch(Spot middle, double radius, int ticksLeft) {
    /** The time that is left of a fence that stays. */
    static final int FOR_GOOD = Integer.MAX_VALUE;

    Patch older() {
        return stays() ? this : new Patch(middle, radius, ticksLeft - 1);
    }

    public boolean stays() {
        return ticksLeft == FOR_GOOD;
    }

    /** How long it is until one more patch can rest beside these. */
    public static double secondsToWait(List<Patch> resting, Parameters rules) {
        List<Patch> passing = resting.stream().filter(patch -> !patch.stays()).toList();
        return passing.size() < rules.whole(Parameter.REST_PATCHES)
                ? 0
                : passing.stream().mapToDouble(Patch::secondsLeft).min().orElseThrow();
    }

    public double secondsLeft() {
        return Clock.seconds(ticksLeft);
    }
}
