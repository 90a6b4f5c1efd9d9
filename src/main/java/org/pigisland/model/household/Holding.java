package org.pigisland.model.household;

import org.jspecify.annotations.Nullable;
import org.pigisland.model.village.Food;

/**
 * What a household can do now.
 *
 * @param mealDue what its herder should eat, if it is time and there is anything
 */
public record Holding(
        int pigs,
        boolean canSend,
        boolean canFeast,
        @Nullable Food mealDue) {}
