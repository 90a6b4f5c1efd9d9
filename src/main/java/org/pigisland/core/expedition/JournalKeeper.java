package org.pigisland.core.expedition;

import java.util.function.UnaryOperator;

/** Where one player's {@link Journal} is kept. Neither method waits. */
public interface JournalKeeper {
    Journal get();

    /** The change is made to whatever is stored by then, perhaps more than once and on another thread. */
    void update(UnaryOperator<Journal> change);
}
