package org.pigisland.core.model.herd;

import java.util.List;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Lookout;
import org.pigisland.core.model.land.Walker;

/** The crew's dog. It runs to the pig that stands on the worst land, and drives it to the best in sight. */
final class HerdingDog extends Animal {
    /** No wild dog's id gets this far. */
    private static final int ID = 1 << 24;

    /** In tiles, and tiles a second. */
    private static final double BARKS_WITHIN = 4;

    private static final double DRIVES_AS_FAR_AS = 14;
    private static final double SPEED = 9;
    private static final int PLACES_COMPARED = 12;
    private static final double LEAVES_ALONE_ABOVE = 0.85;

    /** A dog that the shore has stopped runs elsewhere for so long, or it would stand and stare across the bay. */
    private static final int DETOUR_TICKS = 8;

    private int detourLeft;
    private boolean running;

    HerdingDog(Island island, Dice dice) {
        super(ID, AnimalView.CREW, island, island.middleTile(), dice);
    }

    private HerdingDog(HerdingDog other) {
        super(other);
        detourLeft = other.detourLeft;
        running = other.running;
    }

    HerdingDog copy() {
        return new HerdingDog(this);
    }

    /** One tick of its work. */
    void herd(List<Pig> pigs, Land land, Parameters rules, Dice dice) {
        Island island = land.island();
        Pig worst = null;
        double least = LEAVES_ALONE_ABOVE;
        for (Pig pig : pigs) {
            double health = land.health(pig.walker().tile());
            if (pig.driven() || health >= LEAVES_ALONE_ABOVE) {
                continue;
            }
            if (walker().within(BARKS_WITHIN, pig.walker())) {
                pig.driveTo(
                        island,
                        Lookout.healthiestLand(
                                land, island, pig.walker(), DRIVES_AS_FAR_AS, PLACES_COMPARED, rules, dice));
            } else if (health < least) {
                least = health;
                worst = pig;
            }
        }
        running = worst != null || detourLeft > 0;
        if (detourLeft > 0) {
            detourLeft--;
        } else if (worst != null) {
            walker().headFor(worst.walker());
        }
        if (running && walker().step(island, SPEED * Clock.TICK_SECONDS) == Walker.Progress.BLOCKED) {
            detourLeft = DETOUR_TICKS;
            walker().headFor(island, island.randomTile(dice), dice);
        }
    }

    @Override
    Gait gait() {
        return running ? Gait.RUNNING : Gait.LYING;
    }

    @Override
    void addOwnTo(Checksum sum) {
        sum.add(detourLeft);
    }
}
