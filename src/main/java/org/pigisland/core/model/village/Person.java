package org.pigisland.core.model.village;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.pigisland.core.model.Parameter;

/**
 * What a villager brings to an island, or takes from it.
 *
 * @param health 0 for someone who has left
 * @param pack how many of each of {@link Food#PACKED}
 * @param stats in the order of {@link Stat}, before any hunger penalty
 */
public record Person(
        int health,
        int stamina,
        HungerLevel hunger,
        List<Integer> pack,
        List<Integer> stats,
        int xp,
        List<Charm> charms) {
    public static final int FULL = (int) BodyView.CAP;

    /** As every villager of the classic game begins. */
    public static final Person FRESH = new Person(
            FULL,
            FULL,
            HungerLevel.NONE,
            List.of(1, 0, 0),
            Collections.nCopies(Stat.values().length, Stat.START),
            0,
            List.of());

    /** Below this, hunger could bring a stat to 0, and with it the walk or the work to a stop. */
    private static final int WEAKEST = 25;

    public Person {
        pack = List.copyOf(pack);
        stats = List.copyOf(stats);
        charms = List.copyOf(charms);
        if (!within(List.of(health, stamina), 0, FULL)
                || pack.size() != Food.PACKED.size()
                || !within(pack, 0, Parameter.PACK_SIZE.max())
                || stats.size() != Stat.values().length
                || !within(stats, WEAKEST, Stat.MAX)
                || !within(List.of(xp), 0, Parameter.XP_PER_STAT.max())) {
            throw new IllegalArgumentException("No villager can be like this");
        }
    }

    private static boolean within(List<Integer> values, int least, double most) {
        return values.stream().allMatch(value -> value >= least && value <= most);
    }

    /** Health is rounded up, so that nobody leaves by rounding. */
    public static Person of(VillagerView villager) {
        BodyView body = villager.body();
        return new Person(
                (int) Math.ceil(body.health()),
                (int) body.stamina(),
                body.hunger(),
                Food.PACKED.stream().map(villager::packed).toList(),
                Stream.of(Stat.values())
                        .map(stat -> body.stat(stat) + body.hunger().penalty(stat))
                        .toList(),
                body.xp(),
                villager.present() ? body.charms() : List.of());
    }

    /** Of those who have not left. */
    public static double meanHealth(List<Person> people) {
        return people.stream()
                .filter(Person::present)
                .mapToInt(Person::health)
                .average()
                .orElse(0);
    }

    public boolean present() {
        return health > 0;
    }

    public int stat(Stat stat) {
        return stats.get(stat.ordinal());
    }

    public int packed(Food food) {
        return pack.get(Food.PACKED.indexOf(food));
    }

    /** Within what a body can have. */
    public Person with(int newHealth, int newStamina, HungerLevel newHunger) {
        return new Person(clamped(newHealth), clamped(newStamina), newHunger, pack, stats, xp, charms);
    }

    private static int clamped(int points) {
        return Math.max(0, Math.min(FULL, points));
    }

    public Person with(Food food, int count) {
        List<Integer> changed = new ArrayList<>(pack);
        changed.set(Food.PACKED.indexOf(food), count);
        return new Person(health, stamina, hunger, changed, stats, xp, charms);
    }

    public Person raised(Stat stat, int points) {
        List<Integer> changed = new ArrayList<>(stats);
        changed.set(stat.ordinal(), Math.min(Stat.MAX, stat(stat) + points));
        return new Person(health, stamina, hunger, pack, changed, xp, charms);
    }
}
