package org.pigisland.core.model;

/** When an island counts as wholly healed, so that its round may end early, and what the seconds left are then worth. */
public final class EarlyEnd {
    /** Grazing and logging never stop, so even the steward holds most islands at about 95%. */
    public static final double HEALED_FROM = 0.93;

    /** Where healing is the score. */
    public static final double HEALED_ENOUGH_FROM = 0.85;

    /** Trouble needs this long to show on the land. */
    private static final int CALM_SECONDS = 10;

    /** A herd of more than this many times the ideal one is trouble still to come. */
    private static final double LARGEST_HERD = 1.5;

    private EarlyEnd() {}

    /** The classic round and the commons always run to the bell. */
    public static boolean offeredIn(Setup setup) {
        return setup.hasOrders() && !setup.endless();
    }

    /** Most islands start unharmed, so half of the round must have been played. */
    static boolean healed(World world, Schedule schedule) {
        Parameters rules = world.rules;
        if (2 * world.tick < rules.ticks(Parameter.ROUND_SECONDS) || world.health() < rules.get(Parameter.LOST_BELOW)) {
            return false;
        } else if (rules.scoresHealing()) {
            // Leaving sooner costs points here, so it is the player's choice between those and the crew.
            return world.health() >= HEALED_ENOUGH_FROM && schedule.calmAfter(world.tick);
        }
        return world.health() >= HEALED_FROM
                && world.herd.size() <= LARGEST_HERD * rules.get(Parameter.IDEAL_HERD)
                && schedule.calmAfter(world.tick - Clock.ticks(CALM_SECONDS))
                && world.land.sores(rules) == 0;
    }

    /**
     * What playing on would bring: the second's own points, and those for sending what the herd bears in it. Where
     * healing is the score, neither earns any.
     */
    static int pointsPerSecondLeft(World world) {
        Parameters rules = world.rules;
        if (rules.scoresHealing()) {
            return 0;
        }
        int mothers = Math.min(world.herd.size(), rules.whole(Parameter.IDEAL_HERD));
        double births =
                1 / rules.get(Parameter.BIRTH_SECONDS) + mothers * rules.get(Parameter.BREEDING_RATE) * world.health();
        double sends = Math.min(births, rules.get(Parameter.CANOES) / rules.get(Parameter.CANOE_SECONDS));
        return Points.PER_SECOND + (int) (Points.PER_PIG_SENT * sends);
    }
}
