package org.pigisland.core.model.village;

import org.pigisland.core.model.Keyed;

/** How hungry someone is. A villager has one level at a time, so penalties never stack. */
public enum HungerLevel implements Keyed {
    NONE(0),
    PECKISH(1),
    HUNGRY(2),
    STARVING(3);

    static final int FOOD_PER_LEVEL = 50;

    private final int severity;

    HungerLevel(int severity) {
        this.severity = severity;
    }

    /** How many levels it lies above {@link #NONE}. */
    public int severity() {
        return severity;
    }

    public int foodToClear() {
        return severity * FOOD_PER_LEVEL;
    }

    public boolean hungryOrWorse() {
        return this == HUNGRY || this == STARVING;
    }

    /** The points that this level takes from a stat. */
    public int penalty(Stat stat) {
        return switch (this) {
            case NONE -> 0;
            case PECKISH -> stat == Stat.WILLPOWER ? 5 : 0;
            case HUNGRY ->
                switch (stat) {
                    case STRENGTH, AGILITY -> 0;
                    case PERCEPTION, WITS, CHARM -> 5;
                    case WILLPOWER -> 10;
                };
            case STARVING -> stat == Stat.STRENGTH || stat == Stat.AGILITY ? 10 : 20;
        };
    }

    public HungerLevel shifted(int levels) {
        return ReleasedOrder.HUNGER_LEVELS.constants().get(Math.max(0, Math.min(STARVING.severity, severity + levels)));
    }
}
