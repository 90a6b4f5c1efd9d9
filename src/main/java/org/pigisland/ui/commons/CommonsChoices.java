package org.pigisland.ui.commons;

import org.pigisland.classbook.TableRules;
import org.pigisland.classroom.Neighbours;

/** The neighbours and the rules that a single player chose last. They last for the visit. */
public final class CommonsChoices {
    Neighbours neighbours = Neighbours.MIXED;
    TableRules rules = TableRules.NONE;
}
