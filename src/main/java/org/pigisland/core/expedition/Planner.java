package org.pigisland.core.expedition;

import java.util.List;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Trouble;
import org.pigisland.core.model.village.Person;

/** A captain's rules of thumb. They go by what the screen shows: the crew, the herd, the gifts and the next two islands. */
final class Planner {
    private static final int HURT_BELOW = 75;

    private Planner() {}

    /** In percent of damage that a route is better or worse by. */
    static double worth(Destination route, Expedition now) {
        double troubles = route.troubles().stream()
                .mapToDouble(trouble -> cost(trouble, now.gifts()))
                .sum();
        int lacking = IslandPlan.herdOn(route) - now.usualCrossing(route, false).pigsLanding();
        double reward = switch (route.reward()) {
            case SECOND_GIFT -> 1.8 * (Expedition.ISLANDS - route.number());
            case TRAINING -> 0.8 * (Expedition.ISLANDS - route.number());
            case SPRING -> (Person.FULL - now.crewHealth()) / 6;
            case PIGLETS, RARE_BIRDS -> 0;
        };
        return reward - route.damage() - troubles - 0.4 * lacking;
    }

    private static double cost(Trouble trouble, List<Gift> gifts) {
        return switch (trouble) {
            case DROUGHT -> gifts.contains(Gift.RAIN_BARRELS) ? 1 : 10;
            case STORMS -> gifts.contains(Gift.WINDBREAKS) ? 1 : 6;
            case SCAR -> 0;
            case DOGS -> gifts.contains(Gift.FISHING_NETS) || gifts.contains(Gift.HERDING_DOG) ? 0 : 2;
            case NECK -> gifts.contains(Gift.SANDALS) ? 2 : 4;
            case HUNGRY_VILLAGE -> gifts.contains(Gift.CLAY_STOVE) ? 8 : 12;
        };
    }

    static double worth(Gift gift, Expedition now) {
        // What lies further ahead is hidden, so a gift against one trouble is worth most when that is in sight.
        return switch (gift) {
            case LASTING_FENCE -> 10;
            case SECOND_REST, NOSE_RINGS -> 9;
            case CLAY_STOVE, SEED_STORE, FISHING_NETS -> 8;
            case GREEN_THUMB -> 7;
            case SANDALS -> 5 + 2 * ahead(Trouble.NECK, now);
            case SMOKEHOUSE -> 5;
            case HERDING_DOG -> 4 + 2 * ahead(Trouble.DOGS, now);
            case HERBS -> now.crewHealth() < HURT_BELOW ? 9 : 4;
            case RAIN_BARRELS -> 3 + 4 * ahead(Trouble.DROUGHT, now);
            case WINDBREAKS -> 2 + 3 * ahead(Trouble.STORMS, now);
            case LARGE_CANOE -> 3;
        };
    }

    private static int ahead(Trouble trouble, Expedition now) {
        return now.routes().stream().anyMatch(route -> route.has(trouble)) ? 1 : 0;
    }
}
