package org.pigisland.core.expedition;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.StewardOptions;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Round;

/**
 * A scripted player of whole expeditions. It has the {@link Steward}'s limits on an island, and knows no more of what
 * lies ahead than the screen shows.
 *
 * @param care whether it chooses planters, orders meals, hands out charms and feeds the crew up at sea
 */
public record Captain(Hands hands, Choices choices, boolean care) {
    /** What it does on an island. */
    public enum Hands implements Keyed {
        STEWARD,
        /** It sets the herd order, and nothing else. */
        ORDER
    }

    /** How it picks routes and gifts. */
    public enum Choices implements Keyed {
        PLANNED,
        RANDOM
    }

    private static final int BIG_MEALS_BELOW = 70;

    /** To its end. {@code luck} decides the random choices. */
    public Expedition play(Expedition from, Dice luck) {
        Expedition now = from;
        while (now.step() != Expedition.Step.OVER) {
            now = step(now, luck);
        }
        return now;
    }

    public Expedition play(long seed, int level) {
        return play(Expedition.begin(seed, level), Dice.seeded(seed).branch(-3));
    }

    /** One choice, or one island. */
    public Expedition step(Expedition now, Dice luck) {
        return switch (now.step()) {
            case ROUTE -> sail(now, best(now.routes(), route -> Planner.worth(route, now), luck));
            case GIFT -> now.take(best(now.offer(), gift -> Planner.worth(gift, now), luck));
            case ISLAND -> now.after(playIsland(now.last().plan().setup()));
            case OVER -> now;
        };
    }

    private <T> T best(List<T> options, ToDoubleFunction<T> worth, Dice luck) {
        return choices == Choices.RANDOM
                ? options.get(luck.below(options.size()))
                : Collections.max(options, Comparator.comparingDouble(worth));
    }

    private Expedition sail(Expedition now, Destination destination) {
        boolean bigMeals = care && now.crewHealth() < BIG_MEALS_BELOW && now.mostAboard() >= 2 * destination.days() + 6;
        return now.sail(destination, now.usualCrossing(destination, bigMeals));
    }

    public Round playIsland(Setup setup) {
        Round round = Round.forFigures(setup);
        int herd = Steward.parHerd(setup);
        if (hands == Hands.ORDER) {
            Strategy.keep(herd).playUntil(Integer.MAX_VALUE, round);
        } else {
            new Steward(herd, care ? StewardOptions.STEWARD : StewardOptions.CARELESS, round)
                    .playUntil(Integer.MAX_VALUE);
        }
        return round;
    }
}
