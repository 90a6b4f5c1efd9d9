package org.pigisland.core.model;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.herd.Ledger;
import org.pigisland.core.model.household.HouseholdStatus;
import org.pigisland.core.model.village.Village;

/** One run of the island. The same setup and the same commands at the same ticks always give the same run. */
public class Simulation {
    public static final int FEAST_COOLDOWN_SECONDS = 20;

    /** From here on degradation displays as 100%. */
    static final double COLLAPSED_FROM = 0.995;

    private final Setup setup;
    private final World world;
    private final Scorecard scorecard;
    private final Schedule schedule;
    private @Nullable Outcome outcome;

    /** Whether the player has asked to end early, so that the next tick is the last. */
    private boolean finishing;

    public Simulation(Setup setup) {
        this(setup, new World(setup));
    }

    private Simulation(Setup setup, World world) {
        this.setup = setup;
        this.world = world;
        scorecard = new Scorecard(setup.goals(), world.land);
        schedule = new Schedule(setup);
        followSchedule(Event.IGNORE);
    }

    /** A twin that goes on exactly as the other run would. */
    protected Simulation(Simulation other) {
        this(other, other.setup, other.world.luck.copy());
    }

    private Simulation(Simulation other, Setup setup, Luck luck) {
        this.setup = setup;
        world = new World(other.world, luck);
        scorecard = other.scorecard.copy();
        schedule = other.schedule.copy();
        outcome = other.outcome;
        finishing = other.finishing;
    }

    /** The run as it stands, with no history. Changing it leaves this one alone. */
    public Simulation copy() {
        return new Simulation(this);
    }

    /** The same state with other luck, to be played to the round's own end. */
    public Simulation otherwise(long branch) {
        return new Simulation(this, setup, world.luck.branch(branch));
    }

    /** One way that things could go from here: the same state with other luck, and no time limit. */
    public Simulation future(long branch) {
        Simulation future = new Simulation(this, setup.withEndless(true), world.luck.branch(branch));
        future.outcome = ruined() ? outcome : null;
        future.finishing = false;
        return future;
    }

    /** A new round on the land as it is now, with new pigs and people and under other rules. It has no events. */
    public Simulation onThisLand(Parameters rules) {
        Setup next = setup.with(rules).withSchedule(List.of());
        return new Simulation(next, new World(next, world.luck.branch(0), world.land));
    }

    /** The health of the land that a household's pigs can reach: its plot, or the whole island. */
    public double pastureHealth(int household) {
        return world.land.health(world.herd.pasture(household));
    }

    /** Runs one tick, unless the run is over. */
    public void advance(Consumer<Event> events) {
        if (over()) {
            return;
        }
        if (finishing) {
            // Nothing lives in this tick, so the round is judged exactly as the player saw it.
            world.tick++;
            outcome = Outcome.SURVIVED;
            return;
        }
        boolean rainWasFailing = world.land.rainFailing(world.rules);
        world.advance(events);
        scorecard.count(world);
        if (!rainWasFailing && world.land.rainFailing(world.rules)) {
            events.accept(new Event.RainFailing());
        }
        if (ruined()) {
            outcome = Outcome.COLLAPSED;
        } else if (!setup.endless() && tick() >= Clock.ticks(setup.roundSeconds())) {
            boolean lost = Scorecard.rounded(health()) < world.mode.lostBelow(world.rules);
            outcome = lost ? Outcome.COLLAPSED : Outcome.SURVIVED;
        }
        followSchedule(events);
    }

    public boolean apply(Command command, Consumer<Event> events) {
        return apply(Player.CHIEF, command, events);
    }

    /** Returns whether the command took effect. One that did not has changed nothing. */
    public boolean apply(Player player, Command command, Consumer<Event> events) {
        if (!world.mode.allows(player, command, setup)) {
            events.accept(new Event.Refused(Event.Refusal.NOT_ALLOWED));
            return false;
        }
        if (over() || finishing) {
            return false;
        }
        return command instanceof Command.Finish
                ? CommandRules.unless(canFinish() ? null : Event.Refusal.NOT_HEALED, events, () -> finishing = true)
                : CommandRules.apply(command, world, player, events);
    }

    /** Whether {@link Command.Finish} is allowed now. It never is while it would cost a star that can still be earned. */
    public boolean canFinish() {
        return !over()
                && !finishing
                && EarlyEnd.offeredIn(setup)
                && EarlyEnd.healed(world, schedule)
                && scorecard.nothingLeftToEarn(world);
    }

    private boolean ruined() {
        return world.land.degradation() >= COLLAPSED_FROM;
    }

    private void followSchedule(Consumer<Event> events) {
        if (!schedule.done()) {
            schedule.follow(tick(), over(), change -> CommandRules.apply(change, world, Player.CHIEF, events));
        }
    }

    public Setup setup() {
        return setup;
    }

    /** The parameters as they stand now, after any changes during the run. */
    public Parameters parameters() {
        return world.rules;
    }

    public int tick() {
        return world.tick;
    }

    public boolean over() {
        return outcome != null;
    }

    public boolean collapsed() {
        return outcome == Outcome.COLLAPSED;
    }

    public double health() {
        return world.health();
    }

    public int pigs() {
        return world.herd.size();
    }

    public int dogs() {
        return world.dogs.size();
    }

    /** Whether there has been a dog on the island, now or earlier in the run. */
    public boolean hadDogs() {
        return world.dogs.everAny();
    }

    /** What a household's player needs to know to choose a move. It is far cheaper than a snapshot. */
    public HouseholdStatus status(int household) {
        return world.households.get(household).status(tick(), world.herd, world.rules);
    }

    /** Whether health can only fall from here unless a parameter is changed: no rain, no event left to bring it, and no tool. */
    public boolean pastHealing() {
        return world.land.rain(world.rules) == 0
                && schedule.done()
                && Tool.in(world.rules).stream().allMatch(tool -> tool.rule().aimsAtPigs());
    }

    public WorldView worldView() {
        return new WorldView(world);
    }

    public Ledger ledger() {
        return world.herd.ledger();
    }

    public int freeCanoes() {
        return world.canoes.free(tick(), world.rules);
    }

    public boolean canFeast() {
        return world.feasts.obstacle(tick(), pigs()) == null;
    }

    public Vitals vitals() {
        Village village = world.village;
        return new Vitals(
                tick(),
                health(),
                world.happiness(),
                Happiness.food(pigs(), world.rules),
                pigs(),
                dogs(),
                ledger().harvested(),
                village.present(),
                world.land.rain(world.rules),
                world.mode.points(world),
                (double) village.hungry() / Math.max(1, village.present()),
                world.land.clumping(),
                world.land.damage(),
                world.households.herds(world.herd));
    }

    public Snapshot snapshot() {
        Parameters rules = world.rules;
        return new Snapshot(
                rules,
                vitals(),
                world.land.view(rules),
                world.herd.views(),
                world.dogs.views(),
                world.village.views(rules),
                world.canoes.free(tick(), rules),
                Clock.seconds(world.feasts.ticksToWait(tick())),
                Feasts.size(pigs()),
                scorecard.pigsNeeded(rules),
                world.households.views(tick(), world.herd, rules),
                world.plots,
                over() ? List.of() : schedule.weather(tick()),
                scorecard.goals(world),
                canFinish());
    }

    public Result result() {
        if (outcome == null) {
            throw new IllegalStateException("The round is not over");
        }
        return scorecard.result(outcome, finishing, world, checksum());
    }

    /** Leaves the parameters out, so that a later release can add one without changing old replays' checksums. */
    public String checksum() {
        Checksum sum = new Checksum();
        world.addTo(sum);
        scorecard.addTo(sum);
        if (finishing) {
            sum.add(1);
        }
        return sum.hex();
    }
}
