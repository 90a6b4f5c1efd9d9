package org.pigisland.core.expedition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.EarlyEnd;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Trouble;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.round.Scenario;

/**
 * The setup of one island, in a form that can be stored. It is kept whole, so that a later release with other islands
 * still plays its round again.
 */
public record IslandPlan(long seed, List<Rule> rules, List<Rain> rains, List<StormAt> storms, Mission mission) {
    public static final int POINTS_A_PERCENT = 10;

    /** An island that ends with less health is lost. */
    public static final double SAVED_FROM = 0.6;

    /** The health that earns its reward, and lets the crew sail on early. */
    public static final double GOAL = EarlyEnd.HEALED_ENOUGH_FROM;

    /** A parameter that differs from Medium. */
    public record Rule(Parameter parameter, double value) {}

    /** The rainfall from a second on. */
    public record Rain(int second, double rainfall) {}

    /** A storm and its second. */
    public record StormAt(int second, Command.Storm storm) {}

    private static final List<Rule> EVERYWHERE = List.of(
            new Rule(Parameter.PICK, 1),
            new Rule(Parameter.REST, 1),
            new Rule(Parameter.PLANT, 1),
            new Rule(Parameter.LOST_BELOW, SAVED_FROM),
            new Rule(Parameter.HEALING_POINTS, POINTS_A_PERCENT),
            new Rule(Parameter.HEALTH_BONUS, 0),
            // The land changes more slowly than on the voyage, so that what the crew does decides, and not one bad
            // moment.
            new Rule(Parameter.RECOVERY_RATE, 0.018),
            new Rule(Parameter.CASCADE_DRY_BOOST, 0.5),
            new Rule(Parameter.RAIN_FAILS_OVER, 1),
            new Rule(Parameter.GRAZING_RATE, 0.025),
            new Rule(Parameter.LOGGING_RATE, 0.04),
            new Rule(Parameter.CLEARING_RATE, 0.08),
            new Rule(Parameter.REST_RECOVERY, 0.04),
            new Rule(Parameter.PLANT_RADIUS, 3),
            new Rule(Parameter.PLANT_EFFORT, 90),
            // Every pig feeds the planters, and a large herd outbreeds the canoes.
            new Rule(Parameter.IDEAL_HERD, 20),
            new Rule(Parameter.BIRTH_SECONDS, 8),
            new Rule(Parameter.BREEDING_RATE, 0.06),
            new Rule(Parameter.CANOES, 2),
            new Rule(Parameter.CANOE_SECONDS, 2.5),
            new Rule(Parameter.DISHES_NEED_LAND, 1),
            new Rule(Parameter.PACK_SIZE, 2),
            // Left alone, nobody eats enough to be well fed, so lost health stays lost until the player orders meals.
            new Rule(Parameter.EAT_AT_STAMINA, 20),
            new Rule(Parameter.FOOD_HEALTH, 0.01),
            new Rule(Parameter.XP_PER_STAT, 20));

    /** They starve once pigs are scarce, so a herd that they have thinned can recover. */
    private static final List<Rule> WITH_DOGS = List.of(
            new Rule(Parameter.DOG_REST_SECONDS, 3),
            new Rule(Parameter.DOG_STARVE_SECONDS, 14),
            new Rule(Parameter.PUP_CHANCE, 0));

    private static final int HUNGRY_VILLAGERS = 3;
    private static final int HERD = 13;

    static IslandPlan of(Destination destination, int level, List<Person> crew, int pigs, List<Gift> gifts) {
        int seconds = Math.min(90, 50 + 10 * destination.number());
        List<Person> people = new ArrayList<>(crew);
        if (destination.has(Trouble.HUNGRY_VILLAGE)) {
            people.addAll(Collections.nCopies(
                    HUNGRY_VILLAGERS, Person.FRESH.with(Food.PORK, 0).with(70, 10, HungerLevel.STARVING)));
        }
        Map<Parameter, Double> rules = new EnumMap<>(Parameter.class);
        EVERYWHERE.forEach(rule -> rules.put(rule.parameter(), rule.value()));
        if (destination.has(Trouble.DOGS)) {
            WITH_DOGS.forEach(rule -> rules.put(rule.parameter(), rule.value()));
            rules.put(Parameter.START_DOGS, gifts.contains(Gift.HERDING_DOG) ? 1.0 : 4.0);
        }
        rules.put(Parameter.ROUND_SECONDS, (double) seconds);
        rules.put(Parameter.VILLAGERS, (double) people.size());
        rules.put(Parameter.START_PIGS, (double) pigs);

        rules.put(Parameter.CASCADE_RATE, Level.cascadeRate(level, destination.number()));

        gifts.forEach(gift -> rules.putAll(gift.rules()));
        IslandMap map = destination.map();
        Mission mission = new Mission(
                destination.id(), map, "", List.of(new Goal(Goal.Kind.HEALTH, GOAL)), herdOn(destination), people);
        return new IslandPlan(
                destination.seed(),
                rules.entrySet().stream()
                        .map(rule -> new Rule(rule.getKey(), rule.getValue()))
                        .toList(),
                destination.has(Trouble.DROUGHT) ? drought(seconds, gifts) : List.of(),
                destination.has(Trouble.STORMS) ? storms(destination, map.island(), seconds, gifts) : List.of(),
                mission);
    }

    /** A herd that feeds everyone there. */
    public static int herdOn(Destination destination) {
        return HERD + (destination.has(Trouble.HUNGRY_VILLAGE) ? 3 : 0) + (destination.has(Trouble.DOGS) ? 3 : 0);
    }

    private static List<Rain> drought(int seconds, List<Gift> gifts) {
        return List.of(
                new Rain(seconds / 5, gifts.contains(Gift.RAIN_BARRELS) ? 0.95 : 0.6), new Rain(seconds * 3 / 5, 1));
    }

    /** Both strike land. */
    private static List<StormAt> storms(Destination destination, Island island, int seconds, List<Gift> gifts) {
        Dice dice = Dice.seeded(destination.seed()).branch(1);
        double damage = gifts.contains(Gift.WINDBREAKS) ? 0.15 : 0.75;
        List<StormAt> storms = new ArrayList<>();
        for (int second : List.of(seconds * 3 / 10, seconds * 6 / 10)) {
            Command.Storm storm;
            Spot eye;
            do {
                storm = new Command.Storm((2 + dice.below(7)) / 10.0, (2 + dice.below(7)) / 10.0, 8, damage);
                eye = island.spotAt(storm.east(), storm.south());
            } while (island.tileNear(eye) == Island.SEA);
            storms.add(new StormAt(second, storm));
        }
        return List.copyOf(storms);
    }

    public Setup setup() {
        Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
        rules.forEach(rule -> values.put(rule.parameter(), rule.value()));
        List<Setup.Change> weather = Stream.concat(
                        rains.stream()
                                .map(rain -> new Setup.Change(
                                        rain.second(), new Command.Tune(Parameter.RAINFALL, rain.rainfall()))),
                        storms.stream().map(each -> new Setup.Change(each.second(), each.storm())))
                .toList();
        return new Scenario("", Difficulty.MEDIUM, seed, values, weather, mission).setup(seed);
    }
}
