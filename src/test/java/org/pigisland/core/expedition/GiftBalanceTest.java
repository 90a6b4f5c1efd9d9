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

    /** From here on the rest is quick to play, and hard enough for a gift to show. */
    private static final int FIRST_ISLAND = 5;

    private final Set<Gift> best = EnumSet.noneOf(Gift.class);
    private final Set<Gift> beaten = EnumSet.noneOf(Gift.class);

    @Test
    void eachGiftIsClearlyBestInOneOfferAndClearlyBeatenInAnother() {
        int gifts = Gift.values().length;
        for (int seed = 1; seed <= 200 && best.size() + beaten.size() < 2 * gifts; seed++) {
            // Random choices leave the strong gifts on offer too.
            Captain wanderer = new Captain(Captain.Hands.STEWARD, Captain.Choices.RANDOM, true);
            Dice choices = Dice.seeded(seed);
            for (Expedition now = Expedition.begin(seed, 1);
                    now.step() != Expedition.Step.OVER;
                    now = wanderer.step(now, choices)) {
                if (now.step() == Expedition.Step.GIFT && now.visits().size() >= FIRST_ISLAND) {
                    weigh(now);
                }
            }
        }
        assertThat(best).as("best somewhere").contains(Gift.values());
        assertThat(beaten).as("beaten somewhere").contains(Gift.values());
    }

    /** A few tries name a favourite. It counts only if other tries confirm it by two standard errors against both rivals. */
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
        double[] own = outcomes(now, favourite, 2, 12);
        List<Gift> losers = rivals.stream()
                .filter(rival -> clearlyAbove(own, outcomes(now, rival, 2, 12)))
                .toList();
        beaten.addAll(losers);
        if (losers.equals(rivals) && best.add(favourite)) {
            System.out.println(favourite + " beats " + rivals + " after island "
                    + now.visits().size() + " of seed " + now.seed());
        }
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
