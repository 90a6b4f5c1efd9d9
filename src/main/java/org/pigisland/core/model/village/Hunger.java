package org.pigisland.core.model.village;

import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Copyable;
import org.pigisland.core.model.Dice;

/** The hunger level, which rises by chance as time passes and falls with food. */
final class Hunger extends Copyable<Hunger> {
    private static final int GRACE_MINUTES = 4 * 60;
    private static final double CHANCE_PER_MINUTE = 0.003;

    private HungerLevel level;
    private int graceLeft = GRACE_MINUTES;

    Hunger(HungerLevel level) {
        this.level = level;
    }

    HungerLevel level() {
        return level;
    }

    /** Rolls for each minute, so the length of a step cannot change the odds. */
    void pass(int minutes, Dice dice) {
        int safe = level == HungerLevel.NONE ? Math.min(minutes, graceLeft) : 0;
        graceLeft = Math.max(0, graceLeft - minutes);
        for (int minute = safe; minute < minutes; minute++) {
            if (dice.chance(CHANCE_PER_MINUTE)) {
                level = level.shifted(1);
            }
        }
    }

    void feed(int quantity, Dice dice) {
        graceLeft = GRACE_MINUTES;
        double remainder = (double) (quantity % HungerLevel.FOOD_PER_LEVEL) / HungerLevel.FOOD_PER_LEVEL;
        level = level.shifted(-quantity / HungerLevel.FOOD_PER_LEVEL - (dice.chance(remainder) ? 1 : 0));
    }

    void addTo(Checksum sum) {
        ReleasedOrder.HUNGER_LEVELS.add(level, sum);
        sum.add(graceLeft);
    }
}
