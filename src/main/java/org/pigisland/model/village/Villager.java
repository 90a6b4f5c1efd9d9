package org.pigisland.model.village;

import java.util.function.Consumer;
import org.pigisland.model.Checksum;
import org.pigisland.model.Clock;
import org.pigisland.model.Dice;
import org.pigisland.model.Event;
import org.pigisland.model.Parameter;
import org.pigisland.model.Parameters;
import org.pigisland.model.herd.Herd;
import org.pigisland.model.land.Land;
import org.pigisland.model.land.Walker;

/** One person's behaviour: when to sleep, eat, work and leave. */
final class Villager {
    private final int id;
    private final Body body;
    private final Pack pack;
    private final Job job;

    Villager(int id, Body body, Pack pack, Job job) {
        this.id = id;
        this.body = body;
        this.pack = pack;
        this.job = job;
    }

    Villager copy() {
        return new Villager(id, body.copy(), pack.copy(), job.copy());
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
        if (body.asleep()) {
            return false;
        }
        if (wantsToEat(rules)) {
            Food best = pack.best();
            if (best != null) {
                eater().eatFromPack(best, rules, dice, events);
            }
        }
        // The roll comes first because it is far cheaper than counting the crowd.
        if (dice.chance(rules.perTick(Parameter.BLOW_CHANCE))
                && herd.pigsAround(walker(), rules.get(Parameter.CROWD_RADIUS)) >= rules.whole(Parameter.CROWD_PIGS)) {
            body.takeBlow(rules.get(Parameter.BLOW_STAMINA));
            events.accept(new Event.BowledOver(id));
        }
        boolean finished = job.carryOn(body, pack, land, rules, dice);
        if (!present()) {
            events.accept(new Event.VillagerLeft(id, walker().x(), walker().y()));
            return false;
        }
        return finished;
    }

    private boolean wantsToEat(Parameters rules) {
        return !body.has(Badge.FULL)
                && (!rules.on(Parameter.HUNGER)
                        || body.hunger() != HungerLevel.NONE
                        || body.stamina() <= rules.get(Parameter.EAT_AT_STAMINA));
    }

    Eater eater() {
        return new Eater(id, body, pack);
    }

    VillagerView view(Parameters rules) {
        Activity activity = !present() ? Activity.GONE : body.asleep() ? Activity.SLEEPING : job.activity();
        return new VillagerView(id, walker().x(), walker().y(), activity, body.view(rules), pack.view());
    }

    void addTo(Checksum sum) {
        body.addTo(sum);
        pack.addTo(sum);
        job.addTo(sum);
    }
}
