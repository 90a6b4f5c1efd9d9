package org.pigisland.core.model.village;

import static org.pigisland.core.model.village.BodyView.CAP;
import static org.pigisland.core.model.village.BodyView.WELL_FED_ABOVE;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** What food, effort, blows and time do to one villager. It decides nothing: {@link Villager} does. */
final class Body {
    private static final double STAMINA_PER_HEALING = 25;
    private static final double HEALING = 0.05 * CAP;

    private final Fullness fullness;
    private final Hunger hunger;
    private final Stats stats;
    private final Day day;
    private final Set<Charm> charms = EnumSet.noneOf(Charm.class);
    private double stamina = CAP;
    private double health = CAP;
    private double spentWellFed;
    private int minutesHeld;

    Body(Day day) {
        this(day, Person.FRESH);
    }

    Body(Day day, Person person) {
        this(new Fullness(), new Hunger(person.hunger()), new Stats(person), day);
        stamina = person.stamina();
        health = person.health();
        charms.addAll(person.charms());
    }

    private Body(Fullness fullness, Hunger hunger, Stats stats, Day day) {
        this.fullness = fullness;
        this.hunger = hunger;
        this.stats = stats;
        this.day = day;
    }

    Body copy() {
        Body copy = new Body(fullness.copy(), hunger.copy(), stats.copy(), day.copy());
        copy.charms.addAll(charms);
        copy.stamina = stamina;
        copy.health = health;
        copy.spentWellFed = spentWellFed;
        copy.minutesHeld = minutesHeld;
        return copy;
    }

    void pass(int minutes, Parameters rules, Dice dice) {
        day.pass(minutes, rules);
        passAwake(minutes, rules, dice);
    }

    /** Time for someone who never tires. */
    void passAwake(int minutes, Parameters rules, Dice dice) {
        minutesHeld = Math.max(0, minutesHeld - minutes);
        if (rules.on(Parameter.HUNGER)) {
            hunger.pass(minutes, dice);
        }
    }

    /** Effort is paid in stamina, or in health once that is gone. Whatever is paid drains the bars. */
    void exert(double effort, Parameters rules) {
        if (!rules.on(Parameter.HUNGER) || minutesHeld > 0) {
            fullness.drain(effort, barSize(rules));
            return;
        }
        double staminaPaid = Math.min(effort, stamina);
        double healthPaid = (effort - staminaPaid) * rules.get(Parameter.STARVING_HEALTH_COST);
        spentWellFed += Math.min(staminaPaid, Math.max(0, stamina - WELL_FED_ABOVE));
        for (; spentWellFed >= STAMINA_PER_HEALING - Fullness.ROUNDING; spentWellFed -= STAMINA_PER_HEALING) {
            heal(HEALING);
        }
        stamina -= staminaPaid;
        health = Math.max(0, health - healthPaid);
        fullness.drain(staminaPaid + healthPaid, barSize(rules));
    }

    void takeBlow(double force) {
        if (minutesHeld == 0) {
            stamina = Math.max(0, stamina - force);
        }
    }

    /** Returns false, and changes nothing, if all three bars are filled. */
    boolean eat(Food food, Parameters rules, Dice dice) {
        if (fullness.full()) {
            return false;
        }
        fullness.fill();
        hunger.feed(food.quantity(), dice);
        heal(food.quantity() * rules.get(Parameter.FOOD_HEALTH));
        stats.learn(
                rules.whole(food.cooked() ? Parameter.COOKED_XP : Parameter.RAW_XP),
                rules.whole(Parameter.XP_PER_STAT));
        double cap = day.sleepy() ? CAP * rules.get(Parameter.SLEEPY_CAP) : CAP;
        double gain = food.quantity()
                * rules.get(Parameter.FOOD_STAMINA)
                * (day.sleepy() ? rules.get(Parameter.SLEEPY_GAIN) : 1);
        if (charms.contains(Charm.FULL_BELLY)) {
            minutesHeld = (int) Math.round(60 * rules.get(Parameter.FULL_BELLY_HOURS));
            gain = cap;
        }
        stamina = Math.max(stamina, Math.min(cap, stamina + gain));
        return true;
    }

    private void heal(double points) {
        health = Math.min(CAP, health + points);
    }

    void wear(Charm charm, boolean worn) {
        if (worn) {
            charms.add(charm);
        } else if (charms.remove(charm) && charm == Charm.FULL_BELLY) {
            minutesHeld = 0;
        }
    }

    boolean wears(Charm charm) {
        return charms.contains(charm);
    }

    boolean has(Badge badge) {
        return switch (badge) {
            case FULL -> fullness.full();
            case WELL_FED -> stamina > WELL_FED_ABOVE;
            case STARVING -> stamina == 0;
        };
    }

    int stat(Stat stat) {
        return stats.get(stat) - hunger.level().penalty(stat);
    }

    double stamina() {
        return stamina;
    }

    double health() {
        return health;
    }

    HungerLevel hunger() {
        return hunger.level();
    }

    boolean asleep() {
        return day.asleep();
    }

    double staminaToSpend(Parameters rules) {
        return fullness.toSpend(barSize(rules));
    }

    private double barSize(Parameters rules) {
        return charms.contains(Charm.HEARTY) ? rules.get(Parameter.HEARTY_BAR) : Fullness.STAMINA_PER_BAR;
    }

    BodyView view(Parameters rules) {
        return new BodyView(
                stamina,
                health,
                fullness.level(barSize(rules)),
                staminaToSpend(rules),
                hunger.level(),
                day.sleepy(),
                Arrays.stream(Badge.values()).filter(this::has).toList(),
                Arrays.stream(Stat.values()).map(this::stat).toList(),
                stats.xp(),
                List.copyOf(charms));
    }

    void addTo(Checksum sum) {
        sum.addReal(stamina).addReal(health).addReal(spentWellFed).add(minutesHeld);
        ReleasedOrder.CHARMS.addEach(charms, sum);
        fullness.addTo(sum);
        hunger.addTo(sum);
        stats.addTo(sum);
        day.addTo(sum);
    }
}
