package org.pigisland.core.model.herd;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;

/** All the wild dogs: their hunts, their pups and their ends. They belong to nobody, and no fence stops them. The crew's herding dog is seen with them, and is not counted. */
public final class Dogs {
    public static final int MOST = (int) Parameter.START_DOGS.max();

    private final List<Dog> dogs = new ArrayList<>();

    /** How many there have been in all, which is also the next one's id. */
    private int ever;

    /** Filled anew in each tick, so a copy needs none, nor does a round without dogs. */
    private @Nullable PigFinder finder;

    private @Nullable HerdingDog herdingDog;

    public Dogs copy() {
        Dogs copy = new Dogs();
        dogs.forEach(dog -> copy.dogs.add(dog.copy()));
        copy.ever = ever;
        copy.herdingDog = herdingDog == null ? null : herdingDog.copy();
        return copy;
    }

    public int size() {
        return dogs.size();
    }

    public boolean everAny() {
        return ever > 0;
    }

    /** Places dogs on random tiles or removes random ones, as near to the wanted number as the limits allow. */
    public void resize(long wanted, Island island, Dice dice, Consumer<Event> events) {
        while (size() < Math.min(wanted, MOST)) {
            Dog dog = new Dog(ever++, island, island.randomTile(dice), dice);
            dogs.add(dog);
            events.accept(new Event.DogArrived(dog.view()));
        }
        while (size() > Math.max(0, wanted)) {
            events.accept(new Event.DogGone(dogs.remove(dice.below(size())).view()));
        }
    }

    public void addHerdingDog(Island island, Dice dice) {
        herdingDog = new HerdingDog(island, dice);
    }

    public boolean herding() {
        return herdingDog != null;
    }

    /** One tick of the herding dog's work. */
    public void herd(Herd herd, Land land, Parameters rules, Dice dice) {
        herd.meet(Objects.requireNonNull(herdingDog), land, rules, dice);
    }

    /** One tick of every wild dog's life. */
    public void hunt(Herd herd, Land land, Parameters rules, Dice dice, Consumer<Event> events) {
        PigFinder pigs = finder == null ? new PigFinder() : finder;
        finder = pigs;
        herd.sortInto(pigs);
        for (int i = dogs.size() - 1; i >= 0; i--) {
            Dog dog = dogs.get(i);
            Pig caught = dog.hunt(pigs, land, rules, dice);
            if (caught != null) {
                pigs.remove(caught);
                events.accept(new Event.PigCaught(herd.takeCaught(caught)));
                breed(dog, land.island(), rules, dice, events);
            } else if (dog.starved(rules)) {
                events.accept(new Event.DogGone(dogs.remove(i).view()));
            }
        }
    }

    private void breed(Dog mother, Island island, Parameters rules, Dice dice, Consumer<Event> events) {
        if (size() < MOST
                && dice.chance(rules.get(Parameter.PUP_CHANCE))
                && alone(mother, rules.get(Parameter.DOG_SPACE))) {
            Dog pup = mother.pup(ever++, island, dice);
            dogs.add(pup);
            events.accept(new Event.PupBorn(pup.view()));
        }
    }

    private boolean alone(Dog dog, double range) {
        for (Dog other : dogs) {
            if (!other.equals(dog) && other.walker().squaredDistanceTo(dog.walker()) < range * range) {
                return false;
            }
        }
        return true;
    }

    /** In the order of their ids. */
    public List<AnimalView> views() {
        return Stream.<Animal>concat(dogs.stream(), herdingDog == null ? Stream.empty() : Stream.of(herdingDog))
                .map(Animal::view)
                .toList();
    }

    public void addTo(Checksum sum) {
        if (herdingDog != null) {
            herdingDog.addTo(sum);
        }
        if (everAny()) {
            sum.add(ever);
            dogs.forEach(dog -> dog.addTo(sum));
        }
    }
}
