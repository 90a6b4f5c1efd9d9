package org.pigisland.core.player;

import org.pigisland.core.model.Keyed;

/** The kinds of game that a player can choose on their own. */
public enum WayToPlay implements Keyed {
    CLASSIC,
    VOYAGE,
    EXPEDITION,
    COMMONS
}
