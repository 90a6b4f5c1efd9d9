package org.pigisland.core.present.expedition;

import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.round.Replay;

/** What the window and the page bind: the expedition's start, or one that is open. */
public interface ExpeditionScreen {
    /** Where a screen can lead. */
    interface Ways {
        void toStart();

        void show(OpenExpedition open);

        /** The round on its island. */
        void play(OpenExpedition open);

        void debrief(Replay replay);

        /** Returns whether the line went to the clipboard. */
        boolean copy(String line);
    }

    ExpeditionState state();

    void choose(int card);

    /** Call it when the journal may have changed elsewhere. */
    default void catchUp() {}

    default void takeAboard(int pigs) {}

    /** Opens the debrief of an island on the route. */
    default void lookBack(int stop) {}
}
