package org.pigisland.core.match;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.CarefulPlay;
import org.pigisland.core.analysis.Planters;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.WorldView;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.ScenarioEvent;

/**
 * A round under way in real time, with its seats and its clock. One thread owns it and tells it how much time has passed.
 * Its watcher gets a {@link Frame} after the step that made it, so a watcher that fails cannot leave a step half done.
 */
public final class Match {
    /** A scenario can have thousands of events, and each page of a race is sent them. */
    private static final int MOST_ON_TIMELINE = 60;

    private final int number;
    private final TableRules rules;
    private final Round round;
    private final List<Seat> seats;
    private final Countdown countdown;
    private final Ending ending;
    private final boolean hasOrders;
    private final List<ScenarioEvent> timeline;
    private final FastForward fast;
    private final Pacer pacer = new Pacer();
    private final Deque<Move> script = new ArrayDeque<>();
    private final List<Event> untold = new ArrayList<>();
    private Consumer<Frame> watcher = frame -> {};
    private Runnable whenOver = () -> {};
    private List<Vitals> series = List.of();
    private Frame frame;
    private @Nullable Integer carefulHerd;
    private boolean jumped = true;
    private double speed = 1;

    /** A round to watch or to experiment on. It starts at once, and simply stops at its end. */
    public Match(Round round, Consumer<Frame> watcher) {
        this(Frame.ALONE, TableRules.NONE, round, List.of(Seat.ofExperimenter()), Countdown.none());
        this.watcher = watcher;
        ending.skip();
    }

    /** A round to play, from its countdown until its end has been seen. */
    public Match(int number, TableRules rules, Round round, List<Seat> seats, Countdown countdown) {
        this.number = number;
        this.rules = rules;
        this.round = round;
        this.seats = seats;
        this.countdown = countdown;
        ending = new Ending(round, number == Frame.ALONE);
        seats.forEach(seat -> seat.begin(round));
        hasOrders = seats.stream().anyMatch(Seat::hasOrders);
        timeline = hasOrders
                ? ScenarioEvent.in(round.setup()).stream()
                        .filter(event -> event.from() < round.setup().roundSeconds() && event.until() > 0)
                        .limit(MOST_ON_TIMELINE)
                        .toList()
                : List.of();
        fast = new FastForward(timeline);
        frame = glance();
    }

    /** One player, on an island of their own or with computer households. {@code watch} shows them whose pigs are whose. */
    public static Match alone(Round round, List<BotStyle> neighbours, boolean watch) {
        List<Seat> seats = new ArrayList<>();
        seats.add(round.setup().mode().hasHouseholds() ? new Seat(new Player(0), 1, null) : Seat.alone());
        neighbours.forEach(style -> seats.add(new Seat(new Player(seats.size()), SeatOccupant.COMPUTER, style)));
        TableRules laid = TableRules.of(round.setup().parameters());
        TableRules rules = new TableRules(laid.quota(), watch || laid.watch(), laid.fine(), laid.plots());
        return new Match(Frame.ALONE, rules, round, seats, Countdown.forOnePlayer());
    }

    /** The watcher gets nothing until {@link #publish} is called or time passes. */
    public void watch(Consumer<Frame> newWatcher) {
        watcher = newWatcher;
    }

    /** {@code keeping} runs in the call that ends the round, before any watcher could fail. */
    public void whenOver(Runnable keeping) {
        whenOver = keeping;
    }

    public Round round() {
        return round;
    }

    public Seat seat(int place) {
        return seats.get(place);
    }

    /** Where a pupil sits, or {@link Frame#ONLOOKER}. */
    public int placeOf(int pupil) {
        return seats.stream().map(Seat::pupil).toList().indexOf(pupil);
    }

    public Countdown countdown() {
        return countdown;
    }

    public Ending ending() {
        return ending;
    }

    /** Computer players go by a guess until it is known. */
    public void setCarefulHerd(int herd) {
        carefulHerd = herd;
    }

    /** Makes these moves, each in its tick, as a scripted player once did. */
    public void follow(List<Move> moves) {
        moves.stream().filter(move -> move.tick() >= round.tick()).forEach(script::add);
    }

    /** Runs the ticks that are due after this much real time. Slow motion slows only the round itself. */
    public void pass(long nanos) {
        if (round.paused() || (round.over() && ending.seen())) {
            return;
        } else if (countdown.count() > 0) {
            countdown.pass((long) (Pacer.played(nanos) * Math.max(1, speed)));
            if (countdown.count() != frame.count()) {
                publish();
            }
            return;
        }
        boolean changed = false;
        double pace = round.over() ? Math.max(1, speed) : fast.pace() * speed;
        for (int due = pacer.ticksDue(nanos, pace); due > 0; due--) {
            changed |= !round.over() || ending.tick(carefulHerd);
            tick();
        }
        if (changed) {
            jumped |= frame.heirs() == null && ending.picture() != null;
            publish();
        }
    }

    /** Runs some ticks at once, even while paused. */
    public void skip(int ticks) {
        boolean paused = round.paused();
        round.setPaused(false);
        for (int tick = 0; tick < ticks; tick++) {
            tick();
        }
        round.setPaused(paused);
        jumped = true;
        publish();
    }

    private void tick() {
        if (round.over()) {
            return;
        }
        while (!script.isEmpty() && script.element().tick() <= round.tick()) {
            Move move = script.remove();
            round.apply(move.player(), move.command(), untold::add);
        }
        double others = seats.stream()
                .filter(seat -> !seat.copies())
                .mapToInt(Seat::order)
                .average()
                .orElse(0);
        int careful = carefulHerd == null ? CarefulPlay.likelyHerd(seats.size()) : carefulHerd;
        seats.forEach(seat -> seat.act(round, careful, others, untold::add));
        round.advance(untold::add);
        seats.forEach(seat -> seat.recordOrder(round));
        fast.watch(round, seats.get(0).order());
        if (round.over()) {
            whenOver.run();
        }
    }

    /** Acts at once, and shows with the next frame. Returns the setback if nothing came of it. */
    public Optional<Event> tap(int place, Tap tap) {
        if (tap == Tap.FEAST && round.paused() && frame.ownsTime()) {
            return order(place, new Command.Feast());
        } else if (tap == Tap.FAST) {
            fast.set(!fast.on() && frame.ownsTime() && running());
        }
        boolean allowed = (tap.ordersHerd() && hasOrders)
                ? !round.over()
                : (running() && (tap != Tap.FINISH || frame.ownsTime()));
        return attempt(allowed, events -> seats.get(place).tap(tap, round, events));
    }

    /** Sets the herd order of a round with orders. Like − and +, it counts in a pause and in the countdown too. */
    public void keep(int place, int pigs) {
        if (hasOrders && !round.over()) {
            seats.get(place).setOrder(pigs);
        }
    }

    /** The same as {@link #tap}, for a meal, a charm or a tool. A planting that names nobody goes to the fittest. */
    public Optional<Event> order(int place, Command command) {
        Command named = command instanceof Command.Use use && use.tool().rule().sendsVillager()
                ? costOf(place, use)
                        .map(cost -> use.tool().at(use.spot(), cost.villager()))
                        .orElse(use)
                : command;
        return attempt(
                running() || (round.paused() && frame.ownsTime()),
                events -> seats.get(place).give(named, round, events));
    }

    /** What a planting would cost after the orders that wait. Empty if it would be refused. */
    public Optional<PlantingCost> costOf(int place, Command.Use order) {
        WorldView world = seats.get(place).waiting().after(round).worldView();
        return order.villager() == Command.Use.NEAREST
                ? Planters.fittest(order.spot(), world.villagers(), world::costOf)
                : world.costOf(order);
    }

    public void takeBack(int place, WaitingOrder order) {
        seats.get(place).waiting().takeBack(order);
    }

    /** A move that is not {@code allowed} just now is dropped. */
    private Optional<Event> attempt(boolean allowed, Consumer<Consumer<Event>> move) {
        List<Event> answers = new ArrayList<>();
        if (allowed) {
            move.accept(answers::add);
        }
        // A feast that one guest is too full for has still been held.
        if (!answers.isEmpty() && answers.get(0).isSetback()) {
            return Optional.of(answers.get(0));
        }
        untold.addAll(answers);
        return Optional.empty();
    }

    public boolean running() {
        return countdown.count() == 0 && !round.paused() && !round.over();
    }

    /** An experimenter's command, which shows at once. A change to the rules goes through in a pause too. */
    public void apply(Command command) {
        // While paused no time passes in which the change could be seen to happen.
        jumped |= round.apply(command, untold::add) && round.paused();
        publish();
    }

    /** A pause also lets go of a held key and ends fast forward, and its orders happen as it ends. A round that is over cannot be paused. */
    public void setPaused(boolean paused) {
        seats.forEach(seat -> seat.hold(false));
        round.setPaused(paused && !round.over());
        fast.set(false);
        for (Seat seat : seats) {
            seat.waiting().forgetTrial();
            if (running()) {
                seat.waiting().followNow(round, untold::add);
            }
        }
        publish();
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double speed) {
        this.speed = speed;
    }

    /** How far the next tick has come, from 0 to 1, for drawing between two ticks. */
    public double progress() {
        return round.over() && (ending.picture() == null || ending.seen()) ? 1 : pacer.progress();
    }

    /** How long it is until the next tick is due, as a share of a tick. */
    public double untilNextTick() {
        return 1 - pacer.progress();
    }

    /** Shows the watcher the match as it stands. */
    public void publish() {
        frame = frameWith(List.copyOf(untold));
        untold.clear();
        jumped = false;
        watcher.accept(frame);
    }

    /** The one that was published last. */
    public Frame frame() {
        return frame;
    }

    /** The match as it stands, with none of the events that wait for the next frame. */
    public Frame glance() {
        return frameWith(List.of());
    }

    private Frame frameWith(List<Event> events) {
        List<Vitals> rows = round.series();
        if (series.isEmpty() || !series.get(series.size() - 1).equals(rows.get(rows.size() - 1))) {
            series = List.copyOf(rows);
        }
        Seat first = seats.get(0);
        boolean planned = round.paused() && !first.waiting().all().isEmpty();
        return new Frame(
                number,
                rules,
                round.snapshot(),
                events,
                jumped,
                series,
                seats.stream().map(Seat::state).toList(),
                countdown.count(),
                round.paused(),
                round.over() ? round.result().outcome() : null,
                ending.picture(),
                hasOrders,
                fast.on(),
                timeline,
                planned ? first.waiting().after(round).snapshot() : null);
    }

    /** What is kept of the finished round, as an attempt at one of a class's rounds. */
    public PlayedIsland played(int roundNumber, int attempt) {
        PlayedIsland played = PlayedIsland.of(
                round,
                roundNumber,
                attempt,
                number,
                rules,
                seats.stream().map(seat -> seat.occupant(round.result())).toList(),
                seats.stream().map(Seat::ordersBySecond).toList());
        return round.setup().mode().hasHeirs() ? played.with(ending.heirs(carefulHerd)) : played;
    }
}
