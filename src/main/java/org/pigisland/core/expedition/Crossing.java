package org.pigisland.core.expedition;

import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.Person;

/**
 * The days at sea before an island. The crew eats a pig a day, and the other pigs aboard are the next island's herd.
 *
 * @param bigMeals whether it eats one more each day, and gets well on that
 */
public record Crossing(int days, int pigsAboard, boolean bigMeals, boolean fishing) {
    public static final int HEALTH_A_DAY = 10;
    public static final int ROOM = 20;
    public static final int ROOM_IN_LARGE_CANOE = 30;

    private static final int STAMINA_A_DAY = 40;

    /** The stamina that plain meals bring someone up to. */
    private static final int PLAINLY_FED = 50;

    /** Nobody can leave at sea. */
    private static final int LEAST_HEALTH = 5;

    public int pigsADay() {
        return (bigMeals ? 2 : 1) - (fishing ? 1 : 0);
    }

    public int pigsEaten() {
        return Math.min(pigsAboard, days * pigsADay());
    }

    public int pigsLanding() {
        return pigsAboard - pigsEaten();
    }

    /** Those for which not even a plain meal is left. */
    public int hungryDays() {
        return fishing ? 0 : Math.max(0, days - pigsAboard);
    }

    /** Plain meals come first, so big ones never cause a hungry day. */
    public int daysWithBigMeals() {
        return bigMeals ? Math.max(0, Math.min(days, pigsAboard - (fishing ? 0 : days))) : 0;
    }

    /** Someone as they come ashore. On a hungry day they eat a dish from their own pack, if they have one. */
    public Person after(Person person) {
        if (!person.present()) {
            return person;
        } else if (daysWithBigMeals() > 0) {
            return person.with(person.health() + HEALTH_A_DAY * daysWithBigMeals(), Person.FULL, HungerLevel.NONE);
        }
        if (hungryDays() == 0) {
            return person.with(
                    person.health(),
                    Math.max(PLAINLY_FED, person.stamina()),
                    person.hunger().shifted(-1));
        }
        int dishes = Math.min(hungryDays(), person.packed(Food.PORK));
        int unfed = hungryDays() - dishes;
        return person.with(Food.PORK, person.packed(Food.PORK) - dishes)
                .with(
                        Math.max(Math.min(LEAST_HEALTH, person.health()), person.health() - HEALTH_A_DAY * unfed),
                        person.stamina() - STAMINA_A_DAY * unfed,
                        person.hunger().shifted(unfed));
    }
}
