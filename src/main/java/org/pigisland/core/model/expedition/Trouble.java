package org.pigisland.core.model.expedition;

import org.pigisland.core.model.Keyed;

/** What makes an island of an expedition hard.  */
public enum Trouble implements Keyed {
    DROUGHT(-2),
    STORMS(-1),
    SCAR(5),
    DOGS(5),
    NECK(2),
    HUNGRY_VILLAGE(-4);

    private final int damage;

    Trouble(int damage) {
        this.damage = damage;
    }

    /** The milder the trouble, the more percent of its island are damaged, and so the more there is to heal. */
    public int damage() {
        return damage;
    }
}
