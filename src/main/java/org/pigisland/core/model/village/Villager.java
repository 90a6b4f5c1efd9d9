package org.pigisland.core.model.village;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.herd.Herd;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Walker;
import org.pigisland.core.model.land.Way;

/** One person's behaviour: when to sleep, eat, work and leave. */
final class Villager {
    private final int id;
    private final Body body;
    private final Pack pack;
    private final Job job;
    private @Nullable Planting planting;

    Villager(int id, Body body, Pack pack, Job job) {
        this.id = id;
        this.body = body;
        this.pack = pack;
        this.job = job;
    }

    Villager copy() {
        Villager copy = new Villager(id, body.copy(), pack.copy(), job.copy());
        copy.planting = planting == null ? null : planting.copy();
        return copy;
    }

    Body body() {
        return body;
    }

    Pack pack() {
        return pack;
    }

    Walker walker() {
        return job.walker();
    }

    boolean present() {
        return body.health() > 0;
    }

    /** Lives one tick. Returns whether a job was finished in it. */
    boolean live(Land land, Herd herd, Parameters rules, Dice dice, Consumer<Event> events) {
        HungerLevel before = body.hunger();
        body.pass(Clock.ISLAND_MINUTES_PER_TICK, rules, dice);
        if (body.hunger() != before) {
            events.accept(new Event.GrewHungrier(id, body.hunger()));
        }
        if (asleep()) {
            return false;
        }
        eatIfDue(rules, dice, events);
        // The roll comes first because it is far cheaper than counting the crowd.
        if (dice.chance(rules.perTick(Parameter.BLOW_CHANCE))
                && herd.pigsAround(walker(), rules.get(Parameter.CROWD_RADIUS)) >= rules.whole(Parameter.CROWD_PIGS)) {
            body.takeBlow(rules.get(Parameter.BLOW_STAMINA));
            events.accept(new Event.BowledOver(id));
        }
        boolean finished = planting == null && job.carryOn(body, pack, land, rules, dice);
        if (planting != null && planting.carryOn(body, walker(), land.island(), land, rules)) {
            land.tending().leaveSeedlings(planting.tile(), Skills.plantRadius(body, rules));
            events.accept(new Event.Planted(Spot.middleOf(land.island(), planting.tile())));
            planting = null;
        }
        if (!present()) {
            events.accept(new Event.VillagerLeft(id, walker().x(), walker().y()));
            return false;
        }
        return finished;
    }

    /** A planter finishes first, so that no order is lost. */
    private boolean asleep() {
        return body.asleep() && planting == null;
    }

    boolean canPlant() {
        return present() && !body.asleep() && planting == null;
    }

    void plant(int tile, Island island) {
        job.drop();
        planting = new Planting(Way.between(walker(), tile, island));
    }

    /** Tries it on a copy, with dice that decide nothing else. */
    PlantingCost costOfPlanting(int tile, Island island, Parameters rules) {
        Villager trial = copy();
        Planting errand = new Planting(Way.between(walker(), tile, island));
        trial.planting = errand;
        Dice dice = Dice.seeded(0);
        int ticks = 0;
        double staminaSpent = 0;
        double healthLost = 0;
        for (boolean done = false; !done && trial.present(); ticks++) {
            trial.body.pass(Clock.ISLAND_MINUTES_PER_TICK, rules, dice);
            trial.eatIfDue(rules, dice, Event.IGNORE);
            double stamina = trial.body.stamina();
            double health = trial.body.health();
            done = errand.carryOn(trial.body, trial.walker(), island, null, rules);
            staminaSpent += stamina - trial.body.stamina();
            healthLost += Math.max(0, health - trial.body.health());
        }
        return new PlantingCost(id, Clock.seconds(ticks), staminaSpent, healthLost, !trial.present());
    }

    private void eatIfDue(Parameters rules, Dice dice, Consumer<Event> events) {
        Food best = wantsToEat(rules) ? pack.best() : null;
        if (best != null) {
            eater().eatFromPack(best, rules, dice, events);
        }
    }

    /** A planter saves the pack for the work, or a pang of hunger would make the cost that was shown untrue. */
    private boolean wantsToEat(Parameters rules) {
        return !body.has(Badge.FULL)
                && (!rules.on(Parameter.HUNGER)
                        || (body.hunger() != HungerLevel.NONE && planting == null)
                        || body.stamina() <= rules.get(Parameter.EAT_AT_STAMINA));
    }

    Eater eater() {
        return new Eater(id, body, pack);
    }

    VillagerView view(Parameters rules) {
        Activity activity = !present()
                ? Activity.GONE
                : asleep() ? Activity.SLEEPING : planting == null ? job.activity() : planting.activity();
        int plantsAt = planting == null || !present() ? VillagerView.NOWHERE : planting.tile();
        return new VillagerView(id, walker().x(), walker().y(), activity, body.view(rules), pack.view(), plantsAt);
    }

    void addTo(Checksum sum) {
        body.addTo(sum);
        pack.addTo(sum);
        job.addTo(sum);
        if (planting != null) {
            planting.addTo(sum);
        }
    }
}
