package org.pigisland.core.model;

/** What each deed earns. */
public final class Points {
    public static final int PER_SECOND = 10;
    public static final int PER_PIG_SENT = 50;
    public static final int PER_PIG_FEASTED = 25;

    private Points() {}

    /** With {@code healingPoints}, nothing else earns any. It goes by whole percents, as the screen shows them. */
    public static int forHealing(double before, double after, Parameters rules) {
        return Math.max(0, percent(after) - percent(before)) * rules.whole(Parameter.HEALING_POINTS);
    }

    public static int percent(double health) {
        return (int) (100 * Scorecard.rounded(health) + 1e-6);
    }

    public static int of(int wholeSeconds, int pigsSent, int pigsFeasted) {
        return wholeSeconds * PER_SECOND + pigsSent * PER_PIG_SENT + pigsFeasted * PER_PIG_FEASTED;
    }
}
