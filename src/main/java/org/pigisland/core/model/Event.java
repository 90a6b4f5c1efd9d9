package org.pigisland.core.model;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.HungerLevel;

/** Something that happened in a tick or in answer to a command. Listening never changes a run. */
public sealed interface Event {
    Consumer<Event> IGNORE = event -> {};

    record LitterBorn(AnimalView mother, int piglets) implements Event {}

    /** A pig with no mother on the island: it came over the sea. */
    record PigArrived(AnimalView pig) implements Event {}

    record ToolUsed(Tool tool, Spot spot) implements Event {}

    /** A planter has finished. */
    record Planted(Spot spot) implements Event {}

    record PigDied(AnimalView pig) implements Event {}

    record PigCaught(AnimalView pig) implements Event {}

    record PigHarvested(AnimalView pig) implements Event {}

    record PupBorn(AnimalView pup) implements Event {}

    record DogArrived(AnimalView dog) implements Event {}

    /** It starved, or an experimenter took it off. */
    record DogGone(AnimalView dog) implements Event {}

    /** Taken off by an experimenter, or to hold the herd at its size. */
    record PigRemoved(AnimalView pig) implements Event {}

    record PigSent(AnimalView pig) implements Event {}

    record FeastHeld(List<AnimalView> pigs) implements Event {}

    record Ate(int villager, Food food) implements Event {}

    /** A meal was refused; a bar comes free after {@code staminaToSpend} more effort. */
    record TooFull(int villager, double staminaToSpend) implements Event {}

    record BowledOver(int villager) implements Event {}

    record GrewHungrier(int villager, HungerLevel level) implements Event {}

    record VillagerLeft(int villager, double x, double y) implements Event {}

    /** The land's own damage has begun to drive the rain away. */
    record RainFailing() implements Event {}

    record Refused(Refusal reason) implements Event {}

    /** Why a command did nothing. */
    enum Refusal implements Keyed {
        NO_PIGS,
        NO_CANOE,
        TOO_FEW_PIGS,
        FEAST_COOLING_DOWN,
        NOT_IN_PACK,
        VILLAGER_GONE,
        NOT_ALLOWED,
        NO_SUCH_TOOL,
        NO_PIG_THERE,
        NOT_ON_LAND,
        ALREADY_RESTING,
        NO_PLANTER,
        PLANTER_NOT_FREE,
        NOT_HEALED
    }

    /** Tells the listener if this event is of its kind. Calls can be chained, one for each kind that someone wants. */
    default <E extends Event> Event when(Class<E> kind, Consumer<E> listener) {
        if (kind.isInstance(this)) {
            listener.accept(kind.cast(this));
        }
        return this;
    }

    /** With no owner on the pigs of households that are not known. */
    default Event seenBy(IntPredicate known) {
        if (this instanceof LitterBorn born) {
            return new LitterBorn(born.mother().seenBy(known), born.piglets());
        } else if (this instanceof FeastHeld held) {
            return new FeastHeld(
                    held.pigs().stream().map(pig -> pig.seenBy(known)).toList());
        } else if (this instanceof PigArrived arrived) {
            return new PigArrived(arrived.pig().seenBy(known));
        } else if (this instanceof PigDied died) {
            return new PigDied(died.pig().seenBy(known));
        } else if (this instanceof PigCaught caught) {
            return new PigCaught(caught.pig().seenBy(known));
        } else if (this instanceof PigHarvested harvested) {
            return new PigHarvested(harvested.pig().seenBy(known));
        } else if (this instanceof PigRemoved removed) {
            return new PigRemoved(removed.pig().seenBy(known));
        }
        return this instanceof PigSent sent ? new PigSent(sent.pig().seenBy(known)) : this;
    }

    /** Whether it says that a command did nothing. That concerns only the player who gave it. */
    default boolean isSetback() {
        return this instanceof Refused || this instanceof TooFull;
    }
}
