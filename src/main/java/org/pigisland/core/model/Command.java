package org.pigisland.core.model;

import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;

/**
 * The only way to change a run. A command applies at once, between two ticks. {@link CommandRules} says what each kind
 * does, and tests fail while one has no rule or no form in a replay.
 */
public sealed interface Command {

    /** Ships one pig away. */
    record Send() implements Command {}

    /** Serves half the herd to the village. */
    record Feast() implements Command {}

    /** Ends the round on a healed island, with the next tick. {@link EarlyEnd} says when that is allowed. */
    record Finish() implements Command {}

    /** Tells a villager to eat up to {@code count} of one food from their pack. */
    record Eat(int villager, Food food, int count) implements Command {}

    /** Hands a charm to a villager, from whoever had it. */
    record GiveCharm(int villager, Charm charm) implements Command {}

    /** Uses a tool at a spot. {@code villager} is the one whom the tool sends there. */
    record Use(Tool tool, Spot spot, int villager) implements Command {
        public static final int NEAREST = -1;
    }

    /** Damages a round stretch of land. {@code east} and {@code south} place its middle, as shares of the island. */
    record Storm(double east, double south, double radius, double damage) implements Command, Schedulable {
        public static final int WIDEST = 30;
    }

    /** Changes a parameter during the run. */
    record Tune(Parameter parameter, double value) implements Command, Schedulable {

        public Tune {
            if (parameter.startOnly() || !parameter.allows(value)) {
                throw new IllegalArgumentException(parameter.key() + " cannot change to " + value);
            }
        }
    }

    /** Adds pigs, or removes them if {@code count} is negative. It earns no points. */
    record AddPigs(int count) implements Command, Schedulable {}

    /** Adds wild dogs, or removes them if {@code count} is negative. */
    record AddDogs(int count) implements Command, Schedulable {}

    /** Whether this is a move in the game, and not an experimenter's change to it. */
    default boolean isMove() {
        return !(this instanceof Schedulable);
    }
}
