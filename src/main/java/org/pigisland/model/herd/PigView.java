package org.pigisland.model.herd;

/** A pig at one moment. Ids count up in the order of birth. {@code owner} is a household, or {@link #NO_OWNER}. */
public record PigView(int id, double x, double y, double size, boolean walking, int owner) {
    public static final int NO_OWNER = -1;
}
