package org.pigisland.core.model;

/**
 * A tool's use, a meal, a charm or a feast that has been ordered and has not happened yet.
 *
 * @param pig the one that Pick is to take wherever it has gone by then, or {@link #NO_PIG}
 */
public record WaitingOrder(Command command, int pig) {
    public static final int NO_PIG = -1;

    public boolean picks() {
        return pig != NO_PIG;
    }
}
