package org.pigisland.core.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.expedition.Gift;

/** No gift is worth taking every time, and each is the best of its three somewhere. */
@Tag("slow")
class GiftBalanceTest {
    private static final Captain CAPTAIN = Expeditions.CAPTAIN;

    /** Random choices leave the strong gifts on offer too. */
    private static final Captain WANDERER = new Captain(Captain.Hands.STEWARD, Captain.Choices.RANDOM, true);

    /** From here on the rest is quick to play, and hard enough for a gift to show. */
    private static final int FIRST_ISLAND = 5;

    /** Seeds whose late offers show it. After a retune, {@code -Dgifts=search} looks through 1,000 and prints new ones. */
    private static final List<Integer> SEEDS = List.of(1, 2, 6, 8, 9, 12, 15, 20, 28, 37, 59, 62, 99, 138, 166, 365);

    private final Set<Gift> best = EnumSet.noneOf(Gift.class);
    private final Set<Gift> beaten = EnumSet.noneOf(Gift.class);

    @Test
    void eachGiftIsClearlyBestInOneOfferAndClearlyBeatenInAnother() {
        for (int seed : "search".equals(System.getProperty("gifts"))
                ? IntStream.rangeClosed(1, 1000).boxed().toList()
                : SEEDS) {
            Dice choices = Dice.seeded(seed);
            for (Expedition now = Expedition.begin(seed, 1);
                    now.step() != Expedition.Step.OVER && best.size() + beaten.size() < 2 * Gift.values().length;
                    now = WANDERER.step(now, choices)) {
                if (now.step() == Expedition.Step.GIFT && now.visits().size() >= FIRST_ISLAND) {
                    weigh(now);
                }
            }
        }

        assertThat(best).as("best somewhere").contains(Gift.values());
        assertThat(beaten).as("beaten somewhere").contains(Gift.values());
    }

    /**
     * A few tries name a favourite. A lead counts only if two further sets of tries each confirm it by two standard
     * errors, since among so many offers chance alone would pass one set.
     */
    private void weigh(Expedition now) {
        List<Gift> offer = now.offer();
        if (best.containsAll(offer) && beaten.containsAll(offer)) {
            return;
        }
        Map<Gift, Double> first = new EnumMap<>(Gift.class);
        offer.forEach(
                gift -> first.put(gift, Arrays.stream(outcomes(now, gift, 0, 2)).sum()));
        Gift favourite = Collections.max(offer, Comparator.comparing(first::get));
        List<Gift> rivals = offer.stream().filter(gift -> gift != favourite).toList();
        if (best.contains(favourite) && beaten.containsAll(rivals)) {
            return;
        }
        List<Gift> losers = beatenBy(favourite, beatenBy(favourite, rivals, now, 2, 14), now, 14, 34);
        boolean newlyBest = losers.equals(rivals) && best.add(favourite);
        if (beaten.addAll(losers) || newlyBest) {
            System.out.println("Seed " + now.seed() + ": " + favourite + " beats " + losers);
        }
    }

    private static List<Gift> beatenBy(Gift gift, List<Gift> rivals, Expedition now, int firstLuck, int afterLastLuck) {
        if (rivals.isEmpty()) {
            return rivals;
        }
        double[] own = outcomes(now, gift, firstLuck, afterLastLuck);
        return rivals.stream()
                .filter(rival -> clearlyAbove(own, outcomes(now, rival, firstLuck, afterLastLuck)))
                .toList();
    }

    /** For each luck, the health that the remaining islands are left with, added up. One that is never reached has none. */
    private static double[] outcomes(Expedition from, Gift gift, int firstLuck, int afterLastLuck) {
        return IntStream.range(firstLuck, afterLastLuck)
                .parallel()
                .mapToDouble(luck -> {
                    Expedition now = from.take(gift);
                    while (now.step() != Expedition.Step.OVER) {
                        now = now.step() == Expedition.Step.ISLAND
                                ? now.after(CAPTAIN.playIsland(
                                        now.last().plan().setup().withSeed(luck)))
                                : CAPTAIN.step(now, Dice.seeded(0));
                    }
                    return now.visits().stream()
                            .skip(from.visits().size())
                            .mapToInt(Visit::health)
                            .sum();
                })
                .toArray();
    }

    private static boolean clearlyAbove(double[] one, double[] other) {
        double[] lead = IntStream.range(0, one.length)
                .mapToDouble(luck -> one[luck] - other[luck])
                .toArray();
        double mean = Arrays.stream(lead).average().orElseThrow();
        double variance =
                Arrays.stream(lead).map(each -> (each - mean) * (each - mean)).sum() / (lead.length - 1);
        return mean > 2 * Math.sqrt(variance / lead.length);
    }
}
