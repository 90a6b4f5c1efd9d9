package org.pigisland.core.model.village;

import org.pigisland.core.model.Checksum;

/** A villager's six stats before any hunger penalty, and the XP that raises them. */
final class Stats {
    private final int[] values;
    private int xp;

    Stats(Person person) {
        this(person.stats().stream().mapToInt(Integer::intValue).toArray(), person.xp());
    }

    private Stats(int[] values, int xp) {
        this.values = values;
        this.xp = xp;
    }

    Stats copy() {
        return new Stats(values.clone(), xp);
    }

    int get(Stat stat) {
        return values[stat.ordinal()];
    }

    /** The XP gathered towards the next point. */
    int xp() {
        return xp;
    }

    /** XP raises the released stats alone; of two that are equally low, the one that came first. */
    void learn(int gained, int xpPerPoint) {
        for (xp += gained; xp >= xpPerPoint; xp -= xpPerPoint) {
            Stat lowest = Stat.STRENGTH;
            for (Stat stat : ReleasedOrder.STATS.constants()) {
                lowest = get(stat) < get(lowest) ? stat : lowest;
            }
            values[lowest.ordinal()] = Math.min(Stat.MAX, get(lowest) + 1);
        }
    }

    void addTo(Checksum sum) {
        ReleasedOrder.STATS.addAmounts(Stat.values(), this::get, Stat.START, sum);
        sum.add(xp);
    }
}
