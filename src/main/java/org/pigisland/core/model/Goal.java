package org.pigisland.core.model;

/** Something that an island asks for, and gives a star for. */
public record Goal(Kind kind, double target) implements Merit {
    public static final int MOST = 3;

    /** The largest target of a goal that is a count. */
    public static final int MOST_COUNTED = 100_000;

    /** What is measured. */
    public enum Kind implements Keyed {
        /** The land's, at the end. */
        HEALTH,
        LOWEST_HEALTH,
        /** The lowest health that the map's grove has had. */
        GROVE,
        /** The mean over the round. */
        HAPPINESS,
        /** The share of the villagers' time in which they were not Hungry or worse. */
        FED,
        /** The herd at the end. */
        PIGS,
        PIGS_SENT,
        /** The tiles whose damage still spreads at the end. Only here is less better. */
        SORES,
        /** That of the weakest villager who is still there, at the end. */
        VILLAGER_HEALTH;

        /** Whether it runs from 0 to 1, and is no count. */
        public boolean share() {
            return this != PIGS && this != PIGS_SENT && this != SORES;
        }

        /** Whether a miss can never be made good. */
        boolean forGood() {
            return this == LOWEST_HEALTH || this == GROVE;
        }
    }

    /** How a goal stands. */
    public record Progress(Goal goal, double value) {
        public boolean met() {
            return goal.kind == Kind.SORES ? value <= goal.target : value >= goal.target;
        }

        public boolean lost() {
            return goal.kind.forGood() && !met();
        }
    }
}
