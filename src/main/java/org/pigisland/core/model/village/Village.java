package org.pigisland.core.model.village;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Event.Refusal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.herd.Herd;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Walker;

/** The villagers together, and what they share: dishes, feasts and charms. */
public final class Village {
    private static final int DISHES_TO_SPARE = 2;

    private final List<Villager> villagers = new ArrayList<>();
    private final int presentAtFirst;
    private double dishesCooked;
    private int nextServed;
    private int present;

    /** The first villagers are these {@code people}, and any others begin fresh. */
    public Village(Island island, List<Person> people, Parameters rules, Dice dice) {
        int count = rules.whole(Parameter.VILLAGERS);
        for (int id = 0; id < count; id++) {
            Person person = id < people.size() ? people.get(id) : Person.FRESH;
            Body body = new Body(Day.at((id + dice.next()) / count, rules), person);
            villagers.add(new Villager(
                    id, body, Pack.of(person), new Job(new Walker(island, island.randomTile(dice), dice))));
            present += person.present() ? 1 : 0;
        }
        presentAtFirst = present;
    }

    private Village(Village other) {
        other.villagers.forEach(villager -> villagers.add(villager.copy()));
        dishesCooked = other.dishesCooked;
        nextServed = other.nextServed;
        present = other.present;
        presentAtFirst = other.presentAtFirst;
    }

    public Village copy() {
        return new Village(this);
    }

    /** Dishes take no pig from the herd. Each goes to the pack with the fewest; equal packs take turns. */
    public void dealDishes(int pigs, double health, Parameters rules) {
        double plenty = rules.on(Parameter.DISHES_NEED_LAND) ? health : 1;
        dishesCooked += Math.min(pigs, rules.whole(Parameter.IDEAL_HERD)) * rules.perTick(Parameter.DISH_RATE) * plenty
                + rules.perTick(Parameter.FISH_RATE) * health;
        for (; dishesCooked >= 1; dishesCooked--) {
            int emptiest = -1;
            int fewest = Integer.MAX_VALUE;
            for (int turn = 0; turn < villagers.size(); turn++) {
                int id = (nextServed + turn) % villagers.size();
                int dishes = villagers.get(id).pack().count(Food.PORK);
                if (dishes < fewest && villagers.get(id).present()) {
                    emptiest = id;
                    fewest = dishes;
                }
            }
            if (emptiest >= 0) {
                villagers.get(emptiest).pack().add(Food.PORK, rules);
                nextServed = emptiest + 1;
            }
        }
    }

    /** Villagers belong to the households in turn. A dish goes to the emptiest pack there, and to the herder's first. */
    public void dealDish(int household, int households, Herder herder, Parameters rules) {
        Pack emptiest = herder.pack();
        for (int id = household; id < villagers.size(); id += households) {
            Villager villager = villagers.get(id);
            if (villager.present() && villager.pack().count(Food.PORK) < emptiest.count(Food.PORK)) {
                emptiest = villager.pack();
            }
        }
        emptiest.add(Food.PORK, rules);
    }

    public void live(Land land, Herd herd, Parameters rules, Dice dice, Consumer<Event> events) {
        present = 0;
        for (Villager villager : villagers) {
            if (villager.present() && villager.live(land, herd, rules, dice, events)) {
                askNeighbours(villager, rules, dice);
            }
            present += villager.present() ? 1 : 0;
        }
    }

    private void askNeighbours(Villager asker, Parameters rules, Dice dice) {
        if (asker.pack().count(Food.PORK) > 0 || !dice.chance(Skills.giftChance(asker.body()))) {
            return;
        }
        for (Villager neighbour : villagers) {
            if (neighbour.present()
                    && neighbour.pack().count(Food.PORK) >= DISHES_TO_SPARE
                    && neighbour.walker().within(rules.get(Parameter.NEIGHBOUR_RANGE), asker.walker())) {
                neighbour.pack().take(Food.PORK);
                asker.pack().add(Food.PORK, rules);
                return;
            }
        }
    }

    /** Serves everyone who has room, sleepers too. */
    public void serveFeast(Parameters rules, Dice dice, Consumer<Event> events) {
        for (Villager villager : villagers) {
            if (villager.present()) {
                villager.eater().eat(Food.FEAST, rules, dice, events);
            }
        }
    }

    public boolean eat(Command.Eat order, Parameters rules, Dice dice, Consumer<Event> events) {
        return !refuseIfAbsent(order.villager(), events)
                && villagers.get(order.villager()).eater().obey(order, rules, dice, events);
    }

    public boolean give(Command.GiveCharm gift, Parameters rules, Consumer<Event> events) {
        if (!Charm.in(rules).contains(gift.charm())) {
            events.accept(new Event.Refused(Refusal.NOT_ALLOWED));
            return false;
        }
        if (refuseIfAbsent(gift.villager(), events)) {
            return false;
        }
        for (int id = 0; id < villagers.size(); id++) {
            villagers.get(id).body().wear(gift.charm(), id == gift.villager());
        }
        return true;
    }

    /** Who would follow the order: the one that it names, or else the nearest who is awake and not planting already. */
    public OptionalInt planterFor(Command.Use order) {
        return IntStream.range(0, villagers.size())
                .filter(id -> villagers.get(id).canPlant()
                        && (order.villager() == Command.Use.NEAREST || order.villager() == id))
                .boxed()
                .min(Comparator.comparingDouble(id -> order.spot()
                        .distanceTo(
                                villagers.get(id).walker().x(),
                                villagers.get(id).walker().y())))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    public void plant(int planter, int tile, Island island) {
        villagers.get(planter).plant(tile, island);
    }

    public PlantingCost costOfPlanting(int planter, int tile, Island island, Parameters rules) {
        return villagers.get(planter).costOfPlanting(tile, island, rules);
    }

    private boolean refuseIfAbsent(int id, Consumer<Event> events) {
        boolean absent = id < 0 || id >= villagers.size() || !villagers.get(id).present();
        if (absent) {
            events.accept(new Event.Refused(Refusal.VILLAGER_GONE));
        }
        return absent;
    }

    public int present() {
        return present;
    }

    /** How many have left this island. */
    public int departed() {
        return presentAtFirst - present;
    }

    /** How many of those present are Hungry or worse. */
    public int hungry() {
        int count = 0;
        for (Villager villager : villagers) {
            count += villager.body().hunger().hungryOrWorse() && villager.present() ? 1 : 0;
        }
        return count;
    }

    /** Of those present, from 0 to 1. With nobody left it is 0. */
    public double lowestHealth() {
        return villagers.stream()
                        .filter(Villager::present)
                        .mapToDouble(villager -> villager.body().health())
                        .min()
                        .orElse(0)
                / BodyView.CAP;
    }

    Villager villager(int id) {
        return villagers.get(id);
    }

    public List<VillagerView> views(Parameters rules) {
        return villagers.stream().map(villager -> villager.view(rules)).toList();
    }

    public void addTo(Checksum sum) {
        sum.addReal(dishesCooked).add(nextServed);
        villagers.forEach(villager -> villager.addTo(sum));
    }
}
