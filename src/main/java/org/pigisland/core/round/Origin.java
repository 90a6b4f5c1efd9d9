package org.pigisland.core.round;

/**
 * What a round was started from.
 *
 * @param name of the scenario, or empty
 */
public record Origin(String name, Kind kind) {
    public static final Origin NONE = new Origin("", Kind.FREE);

    public static final Origin EXPEDITION = new Origin("", Kind.EXPEDITION);

    /** Who set it. */
    public enum Kind {
        FREE,
        ASSIGNMENT,
        LESSON,
        EXPEDITION,
        /** The untouched round that a teacher shows. */
        COLLAPSE
    }

    public boolean assignment() {
        return kind == Kind.ASSIGNMENT;
    }
}
