package org.pigisland.model;

import java.util.List;
import java.util.function.Consumer;

/** A scenario's changes, and how many of them have been made. */
final class Schedule {
    private final List<Setup.Change> changes;
    private int made;

    Schedule(List<Setup.Change> changes) {
        this.changes = changes;
    }

    Schedule copy() {
        Schedule copy = new Schedule(changes);
        copy.made = made;
        return copy;
    }

    void follow(int tick, boolean over, Consumer<Command> make) {
        for (; !done() && Clock.ticks(changes.get(made).second()) <= tick; made++) {
            Setup.Change change = changes.get(made);
            // A value that is set in the last tick still counts for the score; pigs come too late.
            if (!over || change.match(tune -> true, pigs -> false)) {
                make.accept(change.command());
            }
        }
    }

    boolean done() {
        return made == changes.size();
    }
}
