package org.pigisland.core.model.herd;

import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Lookout;
import org.pigisland.core.model.land.Walker;

/** One pig: it walks to the best grazing it sees, stays a while, and starves on stripped land. */
final class Pig extends Animal {
    private static final double SHOOED_PACE = 1.6;

    private int ticksOnStripped;
    private boolean driven;

    Pig(int id, int owner, Island island, int tile, Dice dice) {
        super(id, owner, island, tile, dice);
    }

    private Pig(Pig other) {
        super(other);
        ticksOnStripped = other.ticksOnStripped;
        driven = other.driven;
    }

    Pig copy() {
        return new Pig(this);
    }

    /** Whether it is running from the herding dog, and so does not graze. */
    boolean driven() {
        return driven;
    }

    void driveTo(Island island, int tile) {
        walker().headForMiddle(island, tile);
        setOut();
        driven = true;
    }

    void roam(Land land, Island pasture, Parameters rules, Dice dice) {
        Walker walker = walker();
        boolean shooed = land.tending().closed(walker.tile());
        if (shooed) {
            walker.headForMiddle(pasture, land.tending().wayOut(walker));
            setOut();
        } else if (restless()) {
            walker.headFor(
                    pasture,
                    Lookout.healthiestLand(
                            land,
                            pasture,
                            walker,
                            rules.get(Parameter.PIG_RANGE),
                            rules.whole(Parameter.PIG_CHOICES),
                            rules,
                            dice),
                    dice);
            setOut();
        }
        if (walk(pasture, rules.perTick(Parameter.PIG_SPEED) * (shooed || driven ? SHOOED_PACE : 1))) {
            driven = false;
            double extra = dice.between(0, rules.get(Parameter.STAY_EXTRA_SECONDS));
            stay(Clock.ticks(rules.get(Parameter.STAY_SECONDS) + extra));
        }
        ticksOnStripped = land.stripped(walker.tile(), rules) ? ticksOnStripped + 1 : 0;
    }

    boolean starved(Parameters rules) {
        return ticksOnStripped > 0 && ticksOnStripped >= rules.ticks(Parameter.PIG_STARVE_SECONDS);
    }

    @Override
    void addOwnTo(Checksum sum) {
        sum.add(ticksOnStripped);
    }
}
