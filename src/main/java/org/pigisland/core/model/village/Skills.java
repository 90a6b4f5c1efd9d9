package org.pigisland.core.model.village;

import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** What each stat does. */
final class Skills {
    private static final int WITS_PER_CHOICE = 10;

    private Skills() {}

    /** Seconds of a job done in one tick. */
    static double work(Body body, Parameters rules) {
        return Clock.TICK_SECONDS * relative(body, Stat.STRENGTH) * pace(body, rules);
    }

    static int plantRadius(Body body, Parameters rules) {
        return Charm.plantRadius(body.wears(Charm.GREEN_THUMB), rules);
    }

    /** Tiles covered in one tick. */
    static double stride(Body body, Parameters rules) {
        return rules.perTick(Parameter.VILLAGER_SPEED) * relative(body, Stat.AGILITY) * pace(body, rules);
    }

    static double worldView(Body body, Parameters rules) {
        return rules.get(Parameter.VILLAGER_RANGE) * relative(body, Stat.PERCEPTION);
    }

    /** On a pristine tile. */
    static double berryChance(Body body, Parameters rules) {
        return rules.get(Parameter.BERRY_CHANCE) * relative(body, Stat.PERCEPTION);
    }

    static int choices(Body body, Parameters rules) {
        int more = Math.floorDiv(body.stat(Stat.WITS) - Stat.START, WITS_PER_CHOICE);
        return Math.max(1, rules.whole(Parameter.VILLAGER_CHOICES) + more);
    }

    static double giftChance(Body body) {
        return body.stat(Stat.CHARM) / 100.0;
    }

    /** Willpower gained through XP makes up for as much lost to hunger. */
    static double clearChance(Body body, Parameters rules) {
        return rules.get(Parameter.CLEAR_CHANCE) * Math.max(0, Stat.START - body.stat(Stat.WILLPOWER));
    }

    private static double pace(Body body, Parameters rules) {
        return body.has(Badge.STARVING) ? rules.get(Parameter.STARVING_PACE) : 1;
    }

    private static double relative(Body body, Stat stat) {
        return body.stat(stat) * (1.0 / Stat.START);
    }
}
