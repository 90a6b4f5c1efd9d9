package org.pigisland.core.expedition;

/** What each level adds to those before it. */
public final class Level {
    public static final int HIGHEST = 5;

    private Level() {}

    static int moreDays(int level) {
        return level >= 2 ? 1 : 0;
    }

    /** In percent of an island. */
    static int moreDamage(int level) {
        return Math.min(2, level - 1);
    }

    /** The first island that has two. */
    static int twoTroublesFrom(int level) {
        return level >= 4 ? 2 : 5;
    }

    /** It rises from island to island. */
    static double cascadeRate(int level, int island) {
        return (27 + 3 * island + (level >= 5 ? 3 : 0)) / 1000.0;
    }
}
