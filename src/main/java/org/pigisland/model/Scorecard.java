package org.pigisland.model;

import java.util.ArrayList;
import java.util.List;
import org.pigisland.model.herd.Ledger;
import org.pigisland.model.household.Harvest;
import org.pigisland.model.village.Village;

/** Keeps the running sums of a round and turns them into its result. */
final class Scorecard {
    private static final long FOUR_DECIMALS = 10_000;

    private int ticks;
    private double happinessSum;
    private long villagerTicks;
    private long hungryTicks;
    private long closingPigTicks;
    private int closingTicks;

    Scorecard copy() {
        Scorecard copy = new Scorecard();
        copy.ticks = ticks;
        copy.happinessSum = happinessSum;
        copy.villagerTicks = villagerTicks;
        copy.hungryTicks = hungryTicks;
        copy.closingPigTicks = closingPigTicks;
        copy.closingTicks = closingTicks;
        return copy;
    }

    void count(double happiness, int pigs, Village village, Parameters rules) {
        ticks++;
        if (ticks > rules.ticks(Parameter.ROUND_SECONDS) - rules.ticks(Parameter.STAR_HERD_SECONDS)) {
            closingTicks++;
            closingPigTicks += pigs;
        }
        happinessSum += happiness;
        villagerTicks += village.present();
        hungryTicks += village.hungry();
    }

    int points(Ledger pigs) {
        return Points.of(ticks / Clock.TICKS_PER_SECOND, pigs.sent(), pigs.feasted());
    }

    /** With households the score is the sum of theirs. Nothing rewards health then, or there would be no dilemma. */
    Result result(
            Outcome outcome,
            double exactHealth,
            Ledger pigs,
            int departed,
            List<Harvest> households,
            Parameters rules,
            String checksum) {
        double health = rounded(exactHealth);
        double happiness = rounded(happinessSum / ticks);
        boolean won = outcome == Outcome.SURVIVED && households.isEmpty();
        int points = households.isEmpty()
                ? points(pigs)
                : households.stream().mapToInt(Harvest::score).sum();
        double multiplier = won ? rounded(1 + rules.get(Parameter.HEALTH_BONUS) * health) : 1;
        // In whole numbers, so that a product ending in .5 rounds up as it does on paper.
        long score = (points * Math.round(multiplier * FOUR_DECIMALS) + FOUR_DECIMALS / 2) / FOUR_DECIMALS;
        List<Star> stars = new ArrayList<>();
        if (won && health >= rules.get(Parameter.STAR_HEALTH)) {
            stars.add(Star.HEALTHY);
        }
        if (won && happiness >= rules.get(Parameter.STAR_HAPPINESS)) {
            stars.add(Star.HAPPY);
        }
        if (won && departed == 0 && pigs.alive() >= pigsNeeded(rules)) {
            stars.add(Star.PROVIDED);
        }
        return new Result(
                outcome,
                Clock.seconds(ticks),
                health,
                happiness,
                rounded((double) hungryTicks / Math.max(1, villagerTicks)),
                pigs.alive(),
                pigsNeeded(rules),
                pigs.sent(),
                pigs.feasted(),
                departed,
                points,
                multiplier,
                (int) score,
                List.copyOf(stars),
                checksum,
                households);
    }

    /** Measured against the closing seconds too, or a huge herd could be sold down to the minimum at no cost. */
    int pigsNeeded(Parameters rules) {
        double closingHerd = (double) closingPigTicks / Math.max(1, closingTicks);
        double toFeed = rules.get(Parameter.STAR_HERD) * rules.get(Parameter.IDEAL_HERD);
        return Math.max((int) Math.ceil(toFeed), (int) Math.round(rules.get(Parameter.STAR_HERD_KEPT) * closingHerd));
    }

    void addTo(Checksum sum) {
        sum.add(ticks).addReal(happinessSum).add(villagerTicks).add(hungryTicks).add(closingPigTicks);
    }

    private static double rounded(double value) {
        return (double) Math.round(value * FOUR_DECIMALS) / FOUR_DECIMALS;
    }
}
