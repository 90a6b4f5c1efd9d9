package org.pigisland.core.model;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.herd.Dogs;
import org.pigisland.core.model.herd.Herd;
import org.pigisland.core.model.household.Households;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Plots;
import org.pigisland.core.model.village.Village;

/** All that a run is made of, and that commands and ticks change. */
final class World {
    final Mode mode;
    final Luck luck;
    final Land land;
    final @Nullable Plots plots;
    final Herd herd;
    final Dogs dogs;
    final Village village;
    final Households households;
    final Canoes canoes;

    /** The island's last feast, whoever called it. */
    final Feasts feasts;

    Parameters rules;
    int tick;

    World(Setup setup) {
        this(setup, new Luck(setup.seed()), null);
    }

    /** New pigs and people, on land that others have left or, with null, on the setup's own. */
    World(Setup setup, Luck luck, @Nullable Land inherited) {
        mode = setup.mode();
        rules = setup.parameters();
        this.luck = luck;
        Dice dice = luck.classic();
        land = inherited == null ? newLand(setup, dice) : inherited.copy();
        plots = plotsOf(setup, land.island());
        herd = new Herd(land.island(), pastures(setup.households()), rules, dice);
        village = new Village(land.island(), setup.mission().people(), rules, dice);
        households = new Households(setup.households(), land.island(), herd, rules, dice);
        canoes = new Canoes();
        feasts = new Feasts();
        dogs = new Dogs();
        if (rules.on(Parameter.HERDING_DOG) && !mode.hasHouseholds()) {
            dogs.addHerdingDog(land.island(), luck.of("herding"));
        }
        if (rules.on(Parameter.START_DOGS)) {
            addDogs(rules.whole(Parameter.START_DOGS), Event.IGNORE);
        }
    }

    /** A copy that goes on with this luck. */
    World(World other, Luck luck) {
        this.luck = luck;
        mode = other.mode;
        land = other.land.copy();
        plots = other.plots;
        herd = other.herd.copy();
        dogs = other.dogs.copy();
        village = other.village.copy();
        households = other.households.copy();
        canoes = other.canoes.copy();
        feasts = other.feasts.copy();
        rules = other.rules;
        tick = other.tick;
    }

    private static Land newLand(Setup setup, Dice dice) {
        IslandMap map = setup.mission().map();
        Parameters rules = setup.parameters();
        return map == null ? new Land(Island.generate(dice.branch(0), rules)) : Land.of(map, rules);
    }

    private static @Nullable Plots plotsOf(Setup setup, Island island) {
        if (!setup.fenced()) {
            return null;
        }
        return setup.plotsByArea()
                ? Plots.ofEqualArea(island, setup.households())
                : Plots.ofEqualWorth(island, setup.households());
    }

    private List<Island> pastures(int households) {
        return plots == null
                ? Collections.nCopies(households, land.island())
                : IntStream.range(0, households).mapToObj(plots::pasture).toList();
    }

    void advance(Consumer<Event> events) {
        Dice dice = luck.classic();
        land.beginTick();
        // Before the births, so that a held herd ends the tick at its size.
        thinHerd(events);
        herd.breed(land, rules, dice, events);
        if (dogs.herding()) {
            dogs.herd(herd, land, rules, luck.of("herding"));
        }
        herd.graze(land, rules, dice, events);
        mode.cook(this);
        village.live(land, herd, rules, dice, events);
        land.finishTick(rules);
        tick++;
    }

    private void thinHerd(Consumer<Event> events) {
        if (rules.deaths()) {
            herd.die(land, rules, luck.of("deaths"), events);
        }
        if (dogs.size() > 0) {
            dogs.hunt(herd, land, rules, luck.of("dogs"), events);
        }
        if (rules.harvests() && Years.of(rules).harvestAt(tick + 1)) {
            herd.harvest(rules, luck.of("harvest"), events);
        }
    }

    void addDogs(int count, Consumer<Event> events) {
        dogs.resize((long) dogs.size() + count, land.island(), luck.of("dogs"), events);
    }

    Event.@Nullable Refusal canoeObstacle() {
        return canoes.free(tick, rules) == 0 ? Event.Refusal.NO_CANOE : null;
    }

    void serveFeast(List<AnimalView> pigs, Consumer<Event> events) {
        feasts.hold(tick);
        events.accept(new Event.FeastHeld(pigs));
        village.serveFeast(rules, luck.classic(), events);
        households.joinFeast(rules, luck::ofHerder, events);
    }

    double health() {
        return 1 - land.degradation();
    }

    double happiness() {
        return Happiness.overall(herd.size(), health(), feasts.ticksSince(tick), village.present(), rules);
    }

    void addTo(Checksum sum) {
        feasts.addTo(sum.add(tick));
        luck.addTo(sum);
        land.addTo(sum);
        herd.addTo(sum);
        dogs.addTo(sum);
        village.addTo(sum);
        canoes.addTo(sum);
        households.addTo(sum);
    }
}
