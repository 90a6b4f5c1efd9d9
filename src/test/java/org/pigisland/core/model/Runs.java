package org.pigisland.core.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.round.Round;

/** Shorthand for setting up and running simulations. */
public final class Runs {
    public static final Parameters MEDIUM = Difficulty.MEDIUM.parameters();

    private Runs() {}

    public static Setup medium(long seed) {
        return Setup.of(Difficulty.MEDIUM, seed);
    }

    /** A herd that neither grows nor harms the land. */
    public static Setup stillHerd(int pigs) {
        return medium(1)
                .with(Parameter.START_PIGS, pigs)
                .with(Parameter.BIRTH_SECONDS, 3600)
                .with(Parameter.BREEDING_RATE, 0)
                .with(Parameter.GRAZING_RATE, 0);
    }

    /** A field of 40 by 20 tiles, all of one sign, with every tool. Nothing on it grazes, logs, heals or spreads. */
    public static Setup field(char sign, int pigs) {
        return drawn(Collections.nCopies(20, String.valueOf(sign).repeat(40)), pigs);
    }

    public static Setup drawn(List<String> rows, int pigs) {
        return withTools(stillHerd(pigs))
                .with(Parameter.LOGGING_RATE, 0)
                .with(Parameter.CLEARING_RATE, 0)
                .with(Parameter.RECOVERY_RATE, 0)
                .with(Parameter.CASCADE_RATE, 0)
                .with(new Mission("", new IslandMap(rows, Look.MEADOW), "", List.of(), 0));
    }

    /** A held herd on land that stays green, with a tenth as many dogs, which hunt but neither breed nor starve. */
    public static Setup heldWithDogs(int pigs) {
        return medium(1)
                .with(Parameter.HOLD_HERD, 1)
                .with(Parameter.HELD_HERD, pigs)
                .with(Parameter.GRAZING_RATE, 0.0005)
                .with(Parameter.START_DOGS, pigs / 10.0)
                .with(Parameter.PUP_CHANCE, 0)
                .with(Parameter.DOG_STARVE_SECONDS, 600);
    }

    public static Setup withTools(Setup setup) {
        return setup.with(Parameter.PICK, 1).with(Parameter.REST, 1).with(Parameter.PLANT, 1);
    }

    public static Setup withGoals(Setup setup, Goal... goals) {
        return setup.with(new Mission("", setup.mission().map(), "", List.of(goals), 0));
    }

    public static <T extends Simulation> T advance(T run, int ticks) {
        for (int i = 0; i < ticks; i++) {
            run.advance(Event.IGNORE);
        }
        return run;
    }

    public static Round played(Setup setup, Strategy strategy) {
        Round round = new Round(setup);
        strategy.playUntil(Integer.MAX_VALUE, round);
        return round;
    }

    public static List<Event> answer(Simulation run, Command command) {
        List<Event> events = new ArrayList<>();
        run.apply(command, events::add);
        return events;
    }

    public static void hold(Simulation run, int herd) {
        run.apply(new Command.Tune(Parameter.HELD_HERD, herd), Event.IGNORE);
        run.apply(new Command.Tune(Parameter.HOLD_HERD, 1), Event.IGNORE);
    }

    public static Setup anySetup(long seed, Dice dice) {
        Setup setup = medium(seed);
        for (Parameter parameter : Parameter.values()) {
            setup = setup.with(parameter, anyValue(parameter, dice));
        }
        return setup;
    }

    /** Any command, allowed or not, with moves more often than an experimenter's changes. */
    public static Command anyCommand(Dice dice) {
        return switch (dice.below(16)) {
            case 0 -> new Command.Feast();
            case 1, 2 ->
                new Command.Eat(dice.below(14) - 1, Food.values()[dice.below(Food.values().length)], dice.below(6) - 1);
            case 3 -> new Command.GiveCharm(dice.below(14) - 1, Charm.values()[dice.below(Charm.values().length)]);
            case 4 -> new Command.AddPigs(dice.below(60) - 25);
            case 5 -> {
                List<Parameter> live = Arrays.stream(Parameter.values())
                        .filter(p -> !p.startOnly())
                        .toList();
                Parameter parameter = live.get(dice.below(live.size()));
                yield new Command.Tune(parameter, anyValue(parameter, dice));
            }
            case 6, 7, 8 ->
                Tool.values()[dice.below(Tool.values().length)].at(
                        Spot.at(dice.between(-5, 70), dice.between(-5, 55)),
                        dice.chance(0.5) ? Command.Use.NEAREST : dice.below(14));
            case 9 -> new Command.Storm(dice.next(), dice.next(), dice.between(1, 9), dice.next());
            case 10 -> new Command.AddDogs(dice.below(20) - 8);
            case 11 -> new Command.Finish();
            default -> new Command.Send();
        };
    }

    /** The ends of the range come up as often as its middle. */
    public static double anyValue(Parameter parameter, Dice dice) {
        double value = switch (dice.below(3)) {
            case 0 -> parameter.min();
            case 1 -> parameter.max();
            default -> dice.between(parameter.min(), parameter.max());
        };
        return parameter.unit().whole() ? Math.rint(value) : value;
    }
}
