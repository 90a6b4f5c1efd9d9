package org.pigisland.core.model;

import java.util.ArrayList;
import java.util.List;
import org.pigisland.core.model.herd.Ledger;
import org.pigisland.core.model.household.Earnings;
import org.pigisland.core.model.land.Land;

/** Keeps the running sums of a round and turns them into its result. */
final class Scorecard extends Copyable<Scorecard> {
    private static final long FOUR_DECIMALS = 10_000;

    private final List<Goal> goals;
    private final boolean watchesGrove;
    private double lowestHealth;
    private double lowestGrove;
    private int ticks;
    private double happinessSum;
    private long villagerTicks;
    private long hungryTicks;
    private long closingPigTicks;
    private int closingTicks;

    Scorecard(List<Goal> goals, Land land) {
        this.goals = goals;
        lowestHealth = 1 - land.degradation();
        lowestGrove = land.groveHealth();
        watchesGrove = goals.stream().anyMatch(goal -> goal.kind() == Goal.Kind.GROVE);
    }

    void count(World world) {
        Parameters rules = world.rules;
        ticks++;
        if (ticks > rules.ticks(Parameter.ROUND_SECONDS) - rules.ticks(Parameter.STAR_HERD_SECONDS)) {
            closingTicks++;
            closingPigTicks += world.herd.size();
        }
        happinessSum += world.happiness();
        villagerTicks += world.village.present();
        hungryTicks += world.village.hungry();
        lowestHealth = Math.min(lowestHealth, world.health());
        if (watchesGrove) {
            lowestGrove = Math.min(lowestGrove, world.land.groveHealth());
        }
    }

    List<Goal.Progress> goals(World world) {
        return goals.stream()
                .map(goal -> new Goal.Progress(goal, rounded(reading(goal.kind(), world))))
                .toList();
    }

    private double reading(Goal.Kind kind, World world) {
        return switch (kind) {
            case HEALTH -> world.health();
            case LOWEST_HEALTH -> lowestHealth;
            case GROVE -> lowestGrove;
            case HAPPINESS -> ticks == 0 ? world.happiness() : happinessSum / ticks;
            case VILLAGER_HEALTH -> world.village.lowestHealth();
            case FED -> 1 - hungryShare();
            case PIGS -> world.herd.size();
            case PIGS_SENT -> world.herd.ledger().sent();
            case SORES -> world.land.sores(world.rules);
        };
    }

    private double hungryShare() {
        return (double) hungryTicks / Math.max(1, villagerTicks);
    }

    /** Whether playing on could earn no more stars than ending now. */
    boolean nothingLeftToEarn(World world) {
        boolean provided = world.herd.size() >= pigsNeeded(world.rules);
        return goals.isEmpty()
                ? classicStars(
                                        rounded(world.health()),
                                        rounded(reading(Goal.Kind.HAPPINESS, world)),
                                        provided,
                                        world.rules)
                                .size()
                        == Star.values().length
                : provided && goals(world).stream().allMatch(goal -> goal.met() || goal.lost());
    }

    Result result(Outcome outcome, boolean early, World world, String checksum) {
        Parameters rules = world.rules;
        Ledger pigs = world.herd.ledger();
        List<Earnings> households = world.households.earnings(world.herd);
        int departed = world.village.departed();
        double health = rounded(world.health());
        double happiness = rounded(happinessSum / ticks);
        boolean won = outcome == Outcome.SURVIVED && world.mode.hasStars();
        int secondsLeft = early ? rules.whole(Parameter.ROUND_SECONDS) - world.tick / Clock.TICKS_PER_SECOND : 0;
        int pointsPerSecondLeft = early ? EarlyEnd.pointsPerSecondLeft(world) : 0;
        int points = world.mode.points(world) + secondsLeft * pointsPerSecondLeft;
        double multiplier = won ? rounded(1 + rules.get(Parameter.HEALTH_BONUS) * health) : 1;
        // In whole numbers, so that a product ending in .5 rounds up as it does on paper.
        long score = (points * Math.round(multiplier * FOUR_DECIMALS) + FOUR_DECIMALS / 2) / FOUR_DECIMALS;
        List<Goal.Progress> standings = goals(world);
        List<Merit> stars = goals.isEmpty()
                ? classicStars(health, happiness, departed == 0 && pigs.alive() >= pigsNeeded(rules), rules)
                : starsFor(standings, departed > 0, pigs.alive() < pigsNeeded(rules));
        return new Result(
                outcome,
                Clock.seconds(world.tick),
                health,
                happiness,
                rounded(hungryShare()),
                pigs.alive(),
                pigsNeeded(rules),
                pigs.sent(),
                pigs.feasted(),
                pigs.harvested(),
                world.dogs.size(),
                departed,
                secondsLeft,
                pointsPerSecondLeft,
                points,
                multiplier,
                (int) score,
                won ? List.copyOf(stars) : List.of(),
                checksum,
                households,
                standings);
    }

    private static List<Merit> classicStars(double health, double happiness, boolean provided, Parameters rules) {
        List<Merit> stars = new ArrayList<>();
        if (health >= rules.get(Parameter.STAR_HEALTH)) {
            stars.add(Star.HEALTHY);
        }
        if (happiness >= rules.get(Parameter.STAR_HAPPINESS)) {
            stars.add(Star.HAPPY);
        }
        if (provided) {
            stars.add(Star.PROVIDED);
        }
        return stars;
    }

    /** A villager who has left costs the last of them, and so does too small a herd: no goal is worth the village. */
    private static List<Merit> starsFor(List<Goal.Progress> standings, boolean anyoneLeft, boolean herdTooSmall) {
        List<Merit> met = standings.stream()
                .filter(Goal.Progress::met)
                .<Merit>map(Goal.Progress::goal)
                .toList();
        return met.subList(0, Math.max(0, met.size() - (anyoneLeft ? 1 : 0) - (herdTooSmall ? 1 : 0)));
    }

    /**
     * The classic star goes by the closing seconds too, or a huge herd could be sold down to the minimum at no cost. An
     * island with goals names a fixed number, so that a feast after a late stampede costs nothing.
     */
    int pigsNeeded(Parameters rules) {
        if (!goals.isEmpty()) {
            return rules.whole(Parameter.LEAVE_PIGS);
        }
        double closingHerd = (double) closingPigTicks / Math.max(1, closingTicks);
        return Math.max(rules.pigsToFeed(), (int) Math.round(rules.get(Parameter.STAR_HERD_KEPT) * closingHerd));
    }

    void addTo(Checksum sum) {
        sum.add(ticks).addReal(happinessSum).add(villagerTicks).add(hungryTicks).add(closingPigTicks);
    }

    static double rounded(double value) {
        return (double) Math.round(value * FOUR_DECIMALS) / FOUR_DECIMALS;
    }
}
