package org.pigisland.core.model.expedition;

import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.model.village.Stat;

/** What an island gives to a crew that reaches its goal. */
public enum Reward implements Keyed {
    /** Everyone gets their health back. */
    SPRING(0),
    /** Everyone gets stronger and quicker. */
    TRAINING(1),
    /** More pigs to take aboard. */
    PIGLETS(-3),
    /** The island's points count twice. */
    RARE_BIRDS(1),
    SECOND_GIFT(4);

    public static final int STAT_POINTS = 10;
    public static final int PIGS = 8;

    private final int damage;

    Reward(int damage) {
        this.damage = damage;
    }

    /** The better the reward, the more percent of its island are damaged. */
    public int damage() {
        return damage;
    }

    public Person givenTo(Person person) {
        return !person.present()
                ? person
                : switch (this) {
                    case SPRING -> person.with(Person.FULL, Person.FULL, HungerLevel.NONE);
                    case TRAINING -> person.raised(Stat.STRENGTH, STAT_POINTS).raised(Stat.AGILITY, STAT_POINTS);
                    case PIGLETS, RARE_BIRDS, SECOND_GIFT -> person;
                };
    }
}
