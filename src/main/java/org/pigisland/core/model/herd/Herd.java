package org.pigisland.core.model.herd;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Walker;

/** All the pigs: their births, their grazing and the ways they go. */
public final class Herd {
    private final List<Pig> pigs = new ArrayList<>();
    private final Owners owners;
    private double ticksSinceBirth;
    private int placed;
    private int born;
    private int sent;
    private int feasted;
    private int died;
    private int caught;
    private int harvested;
    private int removed;

    /** {@code pastures} has, for each household, where its pigs may go. */
    public Herd(Island island, List<Island> pastures, Parameters rules, Dice dice) {
        owners = new Owners(island, pastures);
        int households = pastures.size();
        int first = households == 0
                ? rules.whole(Parameter.START_PIGS)
                : households * rules.whole(Parameter.HOUSEHOLD_PIGS);
        resize(rules.on(Parameter.HOLD_HERD) ? rules.whole(Parameter.HELD_HERD) : first, rules, dice, Event.IGNORE);
    }

    private Herd(Herd other) {
        owners = other.owners.copy();
        other.pigs.forEach(pig -> pigs.add(pig.copy()));
        ticksSinceBirth = other.ticksSinceBirth;
        placed = other.placed;
        born = other.born;
        sent = other.sent;
        feasted = other.feasted;
        died = other.died;
        caught = other.caught;
        harvested = other.harvested;
        removed = other.removed;
    }

    public Herd copy() {
        return new Herd(this);
    }

    public int size() {
        return pigs.size();
    }

    public int pigsOf(int household) {
        return owners.pigsOf(household);
    }

    public Island pasture(int household) {
        return owners.pasture(household);
    }

    /** The steady births, and litters on top of them. A held herd breeds too, and is then brought back to its size. */
    public void breed(Land land, Parameters rules, Dice dice, Consumer<Event> events) {

        int mothers = size() >= 2 ? size() : 0;
        double interval = rules.get(Parameter.BIRTH_SECONDS) * Clock.TICKS_PER_SECOND;
        if (++ticksSinceBirth >= interval) {
            ticksSinceBirth %= interval;
            // Anywhere on the island: born beside the herd, pigs bunch up and even a small herd tips it.
            int owner = owners.nextInTurn();
            if (bear(1, owner, owners.pasture(owner).randomTile(dice), rules, dice) > 0 && mothers == 0) {
                announceNewest(events);
            }
        }
        int least = rules.whole(Parameter.LITTER_SIZE);
        int extra = rules.whole(Parameter.LITTER_EXTRA);
        double litterChance = rules.perTick(Parameter.BREEDING_RATE) / (least + extra / 2.0);
        for (int i = 0; i < mothers; i++) {
            Pig mother = pigs.get(i);
            int tile = mother.walker().tile();
            if (dice.chance(litterChance * land.health(tile))) {
                int piglets = bear(least + dice.below(extra + 1), mother.owner(), tile, rules, dice);
                if (piglets > 0) {
                    events.accept(new Event.LitterBorn(mother.view(), piglets));
                }
            }
        }
        if (rules.on(Parameter.HOLD_HERD)) {
            resize(rules.whole(Parameter.HELD_HERD), rules, dice, events);
        }
    }

    private void announceNewest(Consumer<Event> events) {
        events.accept(new Event.PigArrived(pigs.get(size() - 1).view()));
    }

    private int bear(int wanted, int owner, int tile, Parameters rules, Dice dice) {
        int count = Math.max(0, Math.min(wanted, rules.whole(Parameter.MAX_PIGS) - size()));
        for (int i = 0; i < count; i++) {
            add(new Pig(placed + born++, owner, owners.pasture(owner), tile, dice));
        }
        return count;
    }

    public void graze(Land land, Parameters rules, Dice dice, Consumer<Event> events) {
        for (int i = pigs.size() - 1; i >= 0; i--) {
            Pig pig = pigs.get(i);
            Island pasture = owners.pasture(pig.owner());
            pig.roam(land, pasture, rules, dice);
            if (pig.starved(rules)) {
                died++;
                events.accept(new Event.PigDied(take(i)));
            } else if (!pig.driven()) {
                land.graze(pasture, pig.walker().tile(), rules);
            }
        }
    }

    /** One tick of the chance of death, which is the same for every pig. */
    public void die(Land land, Parameters rules, Dice dice, Consumer<Event> events) {
        double chance =
                rules.perTick(Parameter.DEATH_RATE) + rules.perTick(Parameter.SCARCITY_RATE) * land.degradation();
        for (int left = shareOfHerd(chance, dice); left > 0; left--) {
            died++;
            events.accept(new Event.PigDied(take(dice.below(size()))));
        }
    }

    /** One year's harvest: the share of the herd and the fixed number together, or all that there is. */
    public void harvest(Parameters rules, Dice dice, Consumer<Event> events) {
        int wanted = shareOfHerd(rules.get(Parameter.HARVEST_SHARE), dice) + rules.whole(Parameter.HARVEST_PIGS);
        for (int left = Math.min(wanted, size()); left > 0; left--) {
            harvested++;
            events.accept(new Event.PigHarvested(take(dice.below(size()))));
        }
    }

    /** A part of a pig counts as the chance of a whole one. That takes one roll, however large the herd. */
    private int shareOfHerd(double share, Dice dice) {
        return Math.min(size(), (int) (share * size() + dice.next()));
    }

    void meet(HerdingDog dog, Land land, Parameters rules, Dice dice) {
        dog.herd(pigs, land, rules, dice);
    }

    void sortInto(PigFinder finder) {
        finder.sort(pigs);
    }

    AnimalView takeCaught(Pig pig) {
        caught++;
        return take(pigs.indexOf(pig));
    }

    /** Places pigs on random tiles or removes random ones, as near to the wanted size as the limits allow. */
    public void resize(long wanted, Parameters rules, Dice dice, Consumer<Event> events) {
        while (size() < Math.min(wanted, rules.whole(Parameter.MAX_PIGS))) {
            int owner = owners.nextInTurn();
            Island pasture = owners.pasture(owner);
            add(new Pig(born + placed++, owner, pasture, pasture.randomTile(dice), dice));
            announceNewest(events);
        }
        while (size() > Math.max(0, wanted)) {
            removed++;
            events.accept(new Event.PigRemoved(take(dice.below(size()))));
        }
    }

    public AnimalView takeToSend(int owner, Dice dice) {
        sent++;
        return take(anyOf(owner, dice));
    }

    public AnimalView takeToSend(AnimalView picked) {
        sent++;
        return take(views().indexOf(picked));
    }

    public List<AnimalView> takeToFeast(int owner, int count, Dice dice) {
        List<AnimalView> taken = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            feasted++;
            taken.add(take(anyOf(owner, dice)));
        }
        return List.copyOf(taken);
    }

    /** Where one of a household's pigs stands, if it has any. */
    public OptionalInt tileOfAny(int household, Dice dice) {
        return pigsOf(household) == 0
                ? OptionalInt.empty()
                : OptionalInt.of(pigs.get(anyOf(household, dice)).walker().tile());
    }

    private int anyOf(int owner, Dice dice) {
        if (owner == AnimalView.NO_OWNER) {
            return dice.below(size());
        }
        int place = -1;
        for (int left = dice.below(pigsOf(owner));
                left >= 0;
                left -= pigs.get(place).owner() == owner ? 1 : 0) {
            place++;
        }
        return place;
    }

    private void add(Pig pig) {
        pigs.add(pig);
        owners.count(pig.owner(), 1);
    }

    private AnimalView take(int place) {
        Pig pig = pigs.remove(place);
        owners.count(pig.owner(), -1);
        return pig.view();
    }

    public int pigsAround(Walker place, double range) {
        int count = 0;
        for (Pig pig : pigs) {
            count += pig.walker().within(range, place) ? 1 : 0;
        }
        return count;
    }

    public Ledger ledger() {
        return new Ledger(placed, born, sent, feasted, died, caught, harvested, removed, size());
    }

    /** In the order of their ids. */
    public List<AnimalView> views() {
        return pigs.stream().map(Pig::view).toList();
    }

    public void addTo(Checksum sum) {
        sum.addReal(ticksSinceBirth).add(new int[] {placed, born, sent, feasted, died, removed});
        if (caught + harvested > 0) {
            sum.add(caught).add(harvested);
        }
        pigs.forEach(pig -> pig.addTo(sum));
        owners.addTo(sum);
    }
}
