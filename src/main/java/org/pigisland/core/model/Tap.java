package org.pigisland.core.model;

/** What a player can press during a round. */
public enum Tap implements Keyed {
    SEND,
    FEAST,
    EAT,
    /** Raises the herd order by one pig. */
    MORE,
    /** Lowers the herd order by one pig. */
    FEWER,
    /** Switches fast forward on or off. */
    FAST,
    /** Ends the round on a healed island. */
    FINISH;

    public boolean ordersHerd() {
        return this == MORE || this == FEWER;
    }
}
