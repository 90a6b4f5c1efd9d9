package org.pigisland.core.model.village;

import java.util.Map;
import java.util.Optional;
import org.pigisland.core.model.Parameters;

/**
 * A villager at one moment. Ids count from 0; a name is display text, looked up by id.
 *
 * @param plantsAt the tile that they are planting or walking to plant, or {@link #NOWHERE}
 */
public record VillagerView(
        int id, double x, double y, Activity activity, BodyView body, Map<Food, Integer> pack, int plantsAt) {
    public static final int NOWHERE = -1;

    public boolean canPlant() {
        return present() && activity != Activity.SLEEPING && plantsAt == NOWHERE;
    }

    public boolean present() {
        return activity != Activity.GONE;
    }

    /** In whole tiles. */
    public int plantRadius(Parameters rules) {
        return Charm.plantRadius(body.charms().contains(Charm.GREEN_THUMB), rules);
    }

    /** The largest meal in the pack. */
    public Optional<Food> bestFood() {
        return Food.PACKED.stream().filter(food -> packed(food) > 0).findFirst();
    }

    public int packed(Food food) {
        return pack.getOrDefault(food, 0);
    }
}
