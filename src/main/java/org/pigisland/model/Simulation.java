package org.pigisland.model;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.model.Event.Refusal;
import org.pigisland.model.herd.Herd;
import org.pigisland.model.herd.Ledger;
import org.pigisland.model.land.Island;
import org.pigisland.model.land.Land;
import org.pigisland.model.land.LandView;
import org.pigisland.model.village.Village;

/** One run of the island. The same setup and the same commands at the same ticks always give the same run. */
public final class Simulation implements Playable {
    public static final int FEAST_COOLDOWN_SECONDS = 20;

    /** From here on degradation displays as 100%. */
    private static final double COLLAPSED_FROM = 0.995;

    private static final int LONG_AGO = -1_000_000;

    private final Setup setup;
    private final Luck luck;
    private final Land land;
    private final Herd herd;
    private final Village village;
    private final Canoes canoes;
    private final Scorecard scorecard;
    private Parameters rules;
    private int tick;
    private int changesMade;
    private int lastFeast = LONG_AGO;
    private @Nullable Outcome outcome;

    public Simulation(Setup setup) {
        this.setup = setup;
        rules = setup.parameters();
        luck = new Luck(setup.seed());
        Dice dice = luck.classic();
        land = new Land(Island.generate(dice.branch(0), rules));
        herd = new Herd(land.island(), rules, dice);
        village = new Village(land.island(), rules, dice);
        canoes = new Canoes();
        scorecard = new Scorecard();
        followSchedule(Event.IGNORE);
    }

    private Simulation(Simulation other, Setup setup, Luck luck) {
        this.setup = setup;
        this.luck = luck;
        land = other.land.copy();
        herd = other.herd.copy();
        village = other.village.copy();
        canoes = other.canoes.copy();
        scorecard = other.scorecard.copy();
        rules = other.rules;
        tick = other.tick;
        changesMade = other.changesMade;
        lastFeast = other.lastFeast;
        outcome = other.outcome;
    }

    /** A twin that goes on exactly as this run would. */
    public Simulation copy() {
        return new Simulation(this, setup, luck.copy());
    }

    /** One way that things could go from here: the same state with other luck, and no time limit. */
    public Simulation future(long branch) {
        Simulation future = new Simulation(this, setup.withEndless(true), luck.branch(branch));
        future.outcome = collapsed() ? outcome : null;
        return future;
    }

    @Override
    public void advance(Consumer<Event> events) {
        if (over()) {
            return;
        }
        Dice dice = luck.classic();
        boolean rainWasFailing = land.rainFailing(rules);
        land.beginTick();
        herd.breed(land, rules, dice, events);
        herd.graze(land, rules, dice, events);
        village.dealDishes(herd.size(), rules);
        village.live(land, herd, rules, dice, events);
        land.finishTick(rules);
        tick++;
        scorecard.count(happiness(), herd.size(), village, rules);
        if (!rainWasFailing && land.rainFailing(rules)) {
            events.accept(new Event.RainFailing());
        }
        if (land.degradation() >= COLLAPSED_FROM) {
            outcome = Outcome.COLLAPSED;
        } else if (!setup.endless() && tick >= Clock.ticks(setup.roundSeconds())) {
            outcome = Outcome.SURVIVED;
        }
        followSchedule(events);
    }

    @Override
    public boolean apply(Command command, Consumer<Event> events) {
        return !over() && command.passTo(new CommandRules(events));
    }

    /** What each command does. */
    private final class CommandRules implements Command.Handler<Boolean> {
        private final Consumer<Event> events;
        private final Dice dice = luck.classic();

        CommandRules(Consumer<Event> events) {
            this.events = events;
        }

        @Override
        public Boolean send(Command.Send command) {
            if (herd.size() == 0 || canoes.free(tick, rules) == 0) {
                return refuse(herd.size() == 0 ? Refusal.NO_PIGS : Refusal.NO_CANOE);
            }
            canoes.launch(tick, rules);
            events.accept(new Event.PigSent(herd.takeToSend(dice)));
            return true;
        }

        @Override
        public Boolean feast(Command.Feast command) {
            if (!canFeast()) {
                return refuse(feastCooldown() > 0 ? Refusal.FEAST_COOLING_DOWN : Refusal.TOO_FEW_PIGS);
            }
            lastFeast = tick;
            events.accept(new Event.FeastHeld(herd.takeToFeast(feastSize(), dice)));
            village.serveFeast(rules, dice, events);
            return true;
        }

        @Override
        public Boolean eat(Command.Eat command) {
            return village.eat(command, rules, dice, events);
        }

        @Override
        public Boolean giveCharm(Command.GiveCharm command) {
            return village.give(command, events);
        }

        @Override
        public Boolean tune(Command.Tune command) {
            rules = rules.with(command.parameter(), command.value());
            return true;
        }

        @Override
        public Boolean addPigs(Command.AddPigs command) {
            herd.resize((long) herd.size() + command.count(), land.island(), rules, dice, events);
            return true;
        }

        private boolean refuse(Refusal reason) {
            events.accept(new Event.Refused(reason));
            return false;
        }
    }

    private void followSchedule(Consumer<Event> events) {
        List<Setup.Change> schedule = setup.schedule();
        for (;
                changesMade < schedule.size()
                        && Clock.ticks(schedule.get(changesMade).second()) <= tick;
                changesMade++) {
            Setup.Change change = schedule.get(changesMade);
            // A value that is set in the last tick still counts for the score; pigs come too late.
            if (!over() || change.match(tune -> true, pigs -> false)) {
                change.command().passTo(new CommandRules(events));
            }
        }
    }

    public Setup setup() {
        return setup;
    }

    /** The parameters as they stand now, after any changes during the run. */
    public Parameters parameters() {
        return rules;
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public boolean over() {
        return outcome != null;
    }

    public boolean collapsed() {
        return outcome == Outcome.COLLAPSED;
    }

    public double health() {
        return 1 - land.degradation();
    }

    @Override
    public int pigs() {
        return herd.size();
    }

    /** Whether health can only fall from here unless a parameter is changed: no rain, and no event left to bring it. */
    public boolean pastHealing() {
        return land.rain(rules) == 0 && changesMade == setup.schedule().size();
    }

    public Ledger ledger() {
        return herd.ledger();
    }

    @Override
    public boolean canFeast() {
        return feastCooldown() == 0 && feastSize() > 0;
    }

    private int feastSize() {
        return herd.size() / 2;
    }

    private int feastCooldown() {
        return Math.max(0, lastFeast + Clock.ticks(FEAST_COOLDOWN_SECONDS) - tick);
    }

    private double happiness() {
        return Happiness.overall(herd.size(), health(), tick - lastFeast, village.present(), rules);
    }

    public Vitals vitals() {
        return new Vitals(
                tick,
                health(),
                happiness(),
                Happiness.food(herd.size(), rules),
                herd.size(),
                village.present(),
                land.rain(rules),
                scorecard.points(herd.ledger()),
                (double) village.hungry() / Math.max(1, village.present()),
                land.clumping(),
                land.damage());
    }

    public Snapshot snapshot() {
        LandView view = land.view(rules);
        return new Snapshot(
                rules,
                vitals(),
                view,
                herd.views(),
                village.views(rules),
                canoes.free(tick, rules),
                Clock.seconds(feastCooldown()),
                feastSize(),
                scorecard.pigsNeeded(rules));
    }

    public Result result() {
        if (outcome == null) {
            throw new IllegalStateException("The round is not over");
        }
        int departed = rules.whole(Parameter.VILLAGERS) - village.present();
        return scorecard.result(outcome, health(), herd.ledger(), departed, rules, checksum());
    }

    /** Leaves the parameters out, so that a later release can add one without changing old replays' checksums. */
    public String checksum() {
        Checksum sum = new Checksum().add(tick).add(lastFeast);
        luck.addTo(sum);
        land.addTo(sum);
        herd.addTo(sum);
        village.addTo(sum);
        canoes.addTo(sum);
        scorecard.addTo(sum);
        return sum.hex();
    }
}
