package org.pigisland.core.model;

import java.util.List;
import org.pigisland.core.model.household.Earnings;

/**
 * A finished round. Shares run from 0 to 1 and have four decimals, so that the score can be checked by hand.
 *
 * @param hungryShare the share of villager time spent Hungry or worse
 * @param pigsNeeded the herd that had to remain at the end, or it cost a star
 * @param secondsLeft the whole seconds that ending early saved, or 0
 * @param pointsPerSecondLeft what each of them added to the points
 * @param checksum of the whole final state
 * @param households empty in the classic game
 * @param goals empty unless the island has goals of its own
 */
public record Result(
        Outcome outcome,
        double seconds,
        double health,
        double meanHappiness,
        double hungryShare,
        int pigs,
        int pigsNeeded,
        int pigsSent,
        int pigsFeasted,
        int pigsHarvested,
        int dogs,
        int villagersDeparted,
        int secondsLeft,
        int pointsPerSecondLeft,
        int points,
        double multiplier,
        int score,
        List<Merit> stars,
        String checksum,
        List<Earnings> households,
        List<Goal.Progress> goals) {

    public boolean survived() {
        return outcome == Outcome.SURVIVED;
    }

    /** Whether it lasted to the end, and was lost for the little health that it had then. */
    public boolean tooWeak() {
        return outcome.tooWeakAt(health);
    }

    /** Whether too few pigs were left for the village. */
    public boolean herdTooSmall() {
        return pigs < pigsNeeded;
    }

    public int starsToWin() {
        return goals.isEmpty() ? Star.values().length : goals.size();
    }

    public int wholeSeconds() {
        return (int) seconds;
    }
}
