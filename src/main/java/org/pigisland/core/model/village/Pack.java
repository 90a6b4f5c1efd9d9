package org.pigisland.core.model.village;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** The food that one villager carries. */
final class Pack {
    private final int[] counts = new int[Food.values().length];

    static Pack of(Person person) {
        Pack pack = new Pack();
        Food.PACKED.forEach(food -> pack.counts[food.ordinal()] = person.packed(food));
        return pack;
    }

    Pack copy() {
        Pack copy = new Pack();
        System.arraycopy(counts, 0, copy.counts, 0, counts.length);
        return copy;
    }

    int count(Food food) {
        return counts[food.ordinal()];
    }

    /** Food that does not fit is left behind. */
    void add(Food food, Parameters rules) {
        if (count(food) < rules.whole(Parameter.PACK_SIZE)) {
            counts[food.ordinal()]++;
        }
    }

    void take(Food food) {
        counts[food.ordinal()]--;
    }

    @Nullable
    Food best() {
        for (Food food : Food.PACKED) {
            if (count(food) > 0) {
                return food;
            }
        }
        return null;
    }

    Map<Food, Integer> view() {
        Map<Food, Integer> view = new EnumMap<>(Food.class);
        Food.PACKED.forEach(food -> view.put(food, count(food)));
        return Collections.unmodifiableMap(view);
    }

    void addTo(Checksum sum) {
        ReleasedOrder.FOODS.addAmounts(Food.values(), this::count, 0, sum);
    }
}
