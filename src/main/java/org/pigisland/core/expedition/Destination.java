package org.pigisland.core.expedition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.expedition.Trouble;
import org.pigisland.core.model.land.IslandMap;

/**
 * One of the two islands that the crew can sail to next, with all that is known of it beforehand.
 *
 * @param number which of the expedition's islands it would be, from 1
 * @param name which of the names it has, from 1
 * @param damage about how many percent of it are damaged
 * @param days at sea
 */
public record Destination(
        int number, int name, List<Trouble> troubles, Reward reward, int damage, int days, long seed) {
    private static final int NAMES = 2 * Expedition.ISLANDS;
    private static final String ID = "expedition-";

    private static final int FIRST_DAMAGE = 33;
    private static final int MORE_AN_ISLAND = 3;

    /** The two differ in their trouble, their reward and the length of the crossing. */
    static List<Destination> pair(long seed, int level, int number) {
        Dice expedition = Dice.seeded(seed);
        List<Integer> names = shuffled(IntStream.rangeClosed(1, NAMES).boxed().toList(), expedition.branch(0));
        Dice dice = expedition.branch(number);
        List<List<Trouble>> troubles = troubles(expedition, level, number);
        List<Reward> rewards = shuffled(List.of(Reward.values()), dice);
        // A fresh crew has no use for a spring.
        rewards.removeIf(reward -> number == 1 && reward == Reward.SPRING);
        List<Integer> days = shuffled(List.of(2, 3, 4, 5), dice);

        List<Destination> pair = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            List<Trouble> own = troubles.get(side);
            // After the last island only points are of any use.
            Reward reward = number == Expedition.ISLANDS ? Reward.RARE_BIRDS : rewards.get(side);
            int damage = FIRST_DAMAGE
                    + MORE_AN_ISLAND * (number - 1)
                    + Level.moreDamage(level)
                    + reward.damage()
                    + dice.below(3)
                    + own.stream().mapToInt(Trouble::damage).sum();
            pair.add(new Destination(
                    number,
                    names.get(2 * (number - 1) + side),
                    own,
                    reward,
                    damage,
                    days.get(side) + Level.moreDays(level),
                    1 + dice.below(Integer.MAX_VALUE)));
        }
        return List.copyOf(pair);
    }

    /** For each side. Neither is what one of the two islands before had, since the same twice in a row is dull. */
    private static List<List<Trouble>> troubles(Dice expedition, int level, int number) {
        List<List<Trouble>> before = number == 1 ? List.of() : troubles(expedition, level, number - 1);
        Dice dice = expedition.branch(number).branch(0);
        int count = number >= Level.twoTroublesFrom(level) ? 2 : 1;
        while (true) {
            List<Trouble> all = shuffled(List.of(Trouble.values()), dice);
            List<List<Trouble>> sides = Stream.of(0, count)
                    .map(first ->
                            all.subList(first, first + count).stream().sorted().toList())
                    .toList();
            if (sides.stream().noneMatch(before::contains)) {
                return sides;
            }
        }
    }

    static <T> List<T> shuffled(List<T> items, Dice dice) {
        List<T> shuffled = new ArrayList<>(items);
        for (int last = shuffled.size() - 1; last > 0; last--) {
            Collections.swap(shuffled, last, dice.below(last + 1));
        }
        return shuffled;
    }

    public boolean has(Trouble trouble) {
        return troubles.contains(trouble);
    }

    /** The id of its {@link Mission}, which gives it its name in each language. */
    public String id() {
        return ID + name;
    }

    /** The land as the crew will find it. */
    public IslandMap map() {
        return DestinationMap.of(this);
    }
}
