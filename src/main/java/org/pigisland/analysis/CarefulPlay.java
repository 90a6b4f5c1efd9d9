package org.pigisland.analysis;

import org.pigisland.model.Setup;

/**
 * The yardstick of the commons: the common herd that pays a table best while at least 80% of its islands end above half
 * health.
 *
 * @param score a household's mean score with that herd
 */
public record CarefulPlay(int herd, int score) {
    public static final int SEEDS = 100;
    private static final int MOST_LOST = SEEDS / 5;

    /** About what the usual island carries in a round of the commons. The search starts there. */
    public static final int LIKELY_PIGS = 26;

    /** Where no herd harms the land, the search would have no end. */
    private static final int LARGEST_HERD = 40;

    /**
     * Plays seeds 1 to 100 with no council's rules, which takes a second or two. It looks for the largest herd that is safe,
     * and then for a smaller one that pays more, as in a round too short to fill the large one. If none is, it is a herd of one.
     */
    public static CarefulPlay of(Setup setup) throws InterruptedException {
        CommonHerd best = null;
        int safe = 0;
        int unsafe = LARGEST_HERD + 1;
        int herd = LIKELY_PIGS / setup.households();
        // Away from the likely herd in growing steps, and then by halving.
        for (int step = 1; unsafe - safe > 1; step *= 2) {
            CommonHerd trial = tried(setup, herd);
            boolean holds = trial.tipped() <= MOST_LOST;
            best = holds && (best == null || trial.score() > best.score()) ? trial : best;
            safe = holds ? herd : safe;
            unsafe = holds ? unsafe : herd;
            herd = holds ? Math.min(herd + step, (safe + unsafe) / 2) : Math.max(herd - step, (safe + unsafe) / 2);
        }
        CommonHerd found = best == null ? tried(setup, 1) : best;
        while (found.herd() > 1) {
            CommonHerd smaller = tried(setup, found.herd() - 1);
            if (smaller.score() <= found.score() || smaller.tipped() > MOST_LOST) {
                break;
            }
            found = smaller;
        }
        return new CarefulPlay(found.herd(), found.score());
    }

    private static CommonHerd tried(Setup setup, int herd) throws InterruptedException {
        return CommonHerd.tried(setup, herd, SEEDS, herd == 1 ? SEEDS : MOST_LOST);
    }
}
