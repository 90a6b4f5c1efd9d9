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
import org.pigisland.core.model.Parameters;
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

    private static final Parameters EVERYWHERE = Difficulty.MEDIUM
            .parameters()
            .with(Parameter.PICK, 1)
            .with(Parameter.REST, 1)
            .with(Parameter.PLANT, 1)
            .with(Parameter.LOST_BELOW, SAVED_FROM)
            .with(Parameter.HEALING_POINTS, POINTS_A_PERCENT)
            .with(Parameter.HEALTH_BONUS, 0)
            // The land changes more slowly than on the voyage, so that what the crew does decides, and not one bad
            // moment.
            .with(Parameter.RECOVERY_RATE, 0.018)
            .with(Parameter.CASCADE_DRY_BOOST, 0.5)
            .with(Parameter.RAIN_FAILS_OVER, 1)
            .with(Parameter.GRAZING_RATE, 0.025)
            .with(Parameter.LOGGING_RATE, 0.04)
            .with(Parameter.CLEARING_RATE, 0.08)
            .with(Parameter.REST_RECOVERY, 0.04)
            .with(Parameter.PLANT_RADIUS, 3)
            .with(Parameter.PLANT_EFFORT, 90)
            // Every pig feeds the planters, and a large herd outbreeds the canoes.
            .with(Parameter.IDEAL_HERD, 20)
            .with(Parameter.BIRTH_SECONDS, 8)
            .with(Parameter.BREEDING_RATE, 0.06)
            .with(Parameter.CANOES, 2)
            .with(Parameter.CANOE_SECONDS, 2.5)
            .with(Parameter.DISHES_NEED_LAND, 1)
            .with(Parameter.PACK_SIZE, 2)
            // Left alone, nobody eats enough to be well fed, so lost health stays lost until the player orders meals.
            .with(Parameter.EAT_AT_STAMINA, 20)
            .with(Parameter.FOOD_HEALTH, 0.01)
            .with(Parameter.XP_PER_STAT, 20);

    private static final int HUNGRY_VILLAGERS = 3;
    private static final int HERD = 13;

    static IslandPlan of(Destination destination, int level, List<Person> crew, int pigs, List<Gift> gifts) {
        int seconds = Math.min(90, 50 + 10 * destination.number());
        List<Person> people = new ArrayList<>(crew);
        if (destination.has(Trouble.HUNGRY_VILLAGE)) {
            people.addAll(Collections.nCopies(
                    HUNGRY_VILLAGERS, Person.FRESH.with(Food.PORK, 0).with(70, 10, HungerLevel.STARVING)));
        }
        Parameters rules = (destination.has(Trouble.DOGS) ? withDogs(EVERYWHERE) : EVERYWHERE)
                .with(Parameter.ROUND_SECONDS, seconds)
                .with(Parameter.VILLAGERS, people.size())
                .with(Parameter.START_PIGS, pigs)
                .with(Parameter.CASCADE_RATE, Level.cascadeRate(level, destination.number()));
        for (Gift gift : gifts) {
            rules = gift.changing(rules);
        }
        IslandMap map = destination.map();
        Mission mission = new Mission(
                destination.id(), map, "", List.of(new Goal(Goal.Kind.HEALTH, GOAL)), herdOn(destination), people);
        return new IslandPlan(
                destination.seed(),
                rules.differencesFrom(Difficulty.MEDIUM.parameters()).entrySet().stream()
                        .map(rule -> new Rule(rule.getKey(), rule.getValue()))
                        .toList(),
                destination.has(Trouble.DROUGHT) ? drought(seconds, gifts) : List.of(),
                destination.has(Trouble.STORMS) ? storms(destination, map.island(), seconds, gifts) : List.of(),
                mission);
    }

    /** They starve once pigs are scarce, so a herd that they have thinned can recover. */
    private static Parameters withDogs(Parameters rules) {
        return rules.with(Parameter.START_DOGS, 4)
                .with(Parameter.DOG_REST_SECONDS, 3)
                .with(Parameter.DOG_STARVE_SECONDS, 14)
                .with(Parameter.PUP_CHANCE, 0);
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
