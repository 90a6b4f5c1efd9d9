package org.pigisland.core.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Mode;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.SendRhythm;

/** Whoever makes one player's moves: a person, a caretaker while they are away, or the computer. */
public final class Seat {
    /** Fast taps wait for their turn, but not so many that pigs leave long after the thumb has stopped. */
    public static final int MOST_WAITING = 5;

    private static final int TICKS_A_HELD_SEND = 5;

    private final Player player;
    private final SendRhythm rhythm = new SendRhythm();
    private final WaitingOrders waiting = new WaitingOrders();

    /** Null in a classic round. */
    private @Nullable HerdOrder order;

    private int pupil;
    private @Nullable BotStyle style;
    private boolean sendsWait = true;
    private boolean experiments;
    private int ticksHeld = -1;
    private boolean away;
    private boolean takenOver;
    private int herdLeftBehind;
    private int sendsWaiting;
    private int ticksAway;
    private int ticksLate;
    private int caretakerSends;

    /** With a style the computer plays, under a pupil's id or as {@link SeatOccupant#COMPUTER}. */
    public Seat(Player player, int pupil, @Nullable BotStyle style) {
        this.player = player;
        this.pupil = pupil;
        this.style = style;
    }

    /** The classic game's player. With no canoe at home, their Send is refused and does not wait. */
    static Seat alone() {
        Seat seat = new Seat(Player.CHIEF, 1, null);
        seat.sendsWait = false;
        return seat;
    }

    /** Whoever watches a round or experiments on it has no orders, whatever its tools. */
    static Seat ofExperimenter() {
        Seat seat = alone();
        seat.experiments = true;
        return seat;
    }

    public static double secondsAHeldSend(Mode mode) {
        return mode.hasHouseholds() ? Clock.seconds(TICKS_A_HELD_SEND) : 1.0 / SendRhythm.SENDS_PER_SECOND;
    }

    Player player() {
        return player;
    }

    Frame.SeatState state() {
        return new Frame.SeatState(pupil, order(), sendsWaiting, waiting.all());
    }

    /** While Send is held after a tap, pigs keep leaving on the game's clock. */
    public void hold(boolean held) {
        ticksHeld = held ? 0 : -1;
        if (held) {
            rhythm.restart();
        }
    }

    void begin(Round round) {
        boolean orders = round.setup().hasOrders() && !experiments;
        order = orders || !player.isChief() ? new HerdOrder(round, player) : null;
        // A Send that waited would take the canoe that a picked pig waits for.
        sendsWait &= !orders;
    }

    /** As {@link Setup#hasOrders}, for this player. */
    boolean hasOrders() {
        return order != null && player.isChief();
    }

    WaitingOrders waiting() {
        return waiting;
    }

    int pupil() {
        return pupil;
    }

    boolean copies() {
        return style == BotStyle.COPYCAT;
    }

    SeatOccupant occupant(Result result) {
        double secondsAway = Clock.seconds(ticksAway);
        int points = player.isChief() && secondsAway >= SeatOccupant.WORTH_TELLING
                ? Points.of((int) secondsAway, caretakerSends, 0)
                : 0;
        return new SeatOccupant(
                pupil, secondsAway, Clock.seconds(ticksLate), (int) Math.round(points * result.multiplier()));
    }

    /** 0 in a classic round. */
    int order() {
        return order == null ? 0 : order.pigs();
    }

    List<Integer> ordersBySecond() {
        return order == null ? List.of() : order.bySecond();
    }

    void recordOrder(Round round) {
        if (order != null) {
            order.record(round);
        }
    }

    void setOrder(int pigs) {
        if (order != null) {
            order.set(pigs);
        }
    }

    int pigs(Simulation run) {
        return player.isChief() ? run.pigs() : run.status(player.household()).pigs();
    }

    /** The order goes back to the starting herd, so that a big herd is the latecomer's own choice. */
    public void giveTo(int latecomer, Simulation run) {
        if (order != null) {
            order.startAfresh();
        }
        pupil = latecomer;
        style = null;
        away = false;
        ticksLate = run.tick();
        takenOver = true;
    }

    public void setAway(boolean gone, Simulation run) {
        if (gone && !away) {
            herdLeftBehind = pigs(run);
        }
        away = gone;
    }

    void tap(Tap tap, Round run, Consumer<Event> events) {
        switch (tap) {
            case SEND -> send(run, events);
            case FEAST -> run.apply(player, new Command.Feast(), events);
            case EAT -> eat(run, events);
            case MORE -> setOrder(order() + 1);
            case FEWER -> setOrder(order() - 1);
            case FINISH -> run.apply(player, new Command.Finish(), events);
            case FAST -> {}
        }
    }

    private void send(Round run, Consumer<Event> events) {
        if (pigs(run) == 0 || !sendsWait) {
            sendingByHand(run, () -> run.apply(player, new Command.Send(), events));
        } else if (sendsWaiting < Math.min(MOST_WAITING, pigs(run))) {
            sendsWaiting++;
            setOrder(order() - 1);
            sendIfAble(run, events);
        }
    }

    /** A pig that goes lowers the order. Helping canoes that have been outrun does not, or a held key would order the herd away. */
    private void sendingByHand(Simulation run, Runnable sending) {
        int before = pigs(run);
        sending.run();
        if (pigs(run) < before && before <= order() + HerdOrder.USUAL_LITTER) {
            setOrder(order() - 1);
        }
    }

    /** A tool's use, a meal or a charm. */
    void give(Command command, Round run, Consumer<Event> events) {
        if (hasOrders()) {
            waiting.give(command, run, events);
        } else {
            run.apply(player, command, events);
        }
    }

    private void sendIfAble(Simulation run, Consumer<Event> events) {
        if (sendsWaiting > 0) {
            List<Event> answers = new ArrayList<>();
            if (run.apply(player, new Command.Send(), answers::add)) {
                sendsWaiting--;
                answers.forEach(events);
            }
            sendsWaiting = Math.min(sendsWaiting, pigs(run));
        }
    }

    /** The biggest meal in the pack. In a race the villagers feed themselves. */
    private void eat(Round run, Consumer<Event> events) {
        if (!player.isChief()) {
            VillagerView herder =
                    run.snapshot().households().get(player.household()).herder();
            Food best = Food.PACKED.stream()
                    .filter(food -> herder.packed(food) > 0)
                    .findFirst()
                    .orElse(Food.PORK);
            run.apply(player, new Command.Eat(player.herder(), best, 1), events);
        }
    }

    /** Makes the moves that come before the next tick. */
    void act(Round run, int carefulHerd, double othersOrder, Consumer<Event> events) {
        // Picked pigs have the first canoes.
        waiting.followNow(run, events);
        if (ticksHeld >= 0 && !sendsWait) {
            sendingByHand(run, () -> rhythm.beat(true, run, events));
        } else if (ticksHeld >= 0 && ++ticksHeld % TICKS_A_HELD_SEND == 0 && sendsWaiting == 0 && pigs(run) > 0) {
            send(run, events);
        }
        sendIfAble(run, events);
        ticksAway += style == null && away ? 1 : 0;
        if (player.isChief()) {
            actForIsland(run, events);
            return;
        }
        if (style != null) {
            setOrder(run.health() < Strategy.SELL_BELOW ? 0 : style.order(run, carefulHerd, othersOrder));
        }
        if (style != null || away || pigs(run) > order() + HerdOrder.USUAL_LITTER) {
            // This feeds the herder too. A starving one sends too slowly to hold a herd, which would grow though nobody
            // chose that.
            Strategy.keep(order()).actFor(player, run, events);
        } else if (pigs(run) > order() && run.status(player.household()).canSend()) {
            run.apply(player, new Command.Send(), events);
        }
    }

    private void actForIsland(Simulation run, Consumer<Event> events) {
        if (style != null) {
            Strategy.herder(style.raceHerd(run, pupil)).act(run, rhythm, events);
            return;
        }
        int before = run.pigs();
        if (hasOrders() && ticksHeld < 0) {
            rhythm.beat(before > order() && run.freeCanoes() > 0, run, events);
        } else if (away) {
            Strategy.keep(herdLeftBehind).act(run, rhythm, events);
        }
        caretakerSends += away ? before - run.pigs() : 0;
    }

    /** Whether a latecomer has taken it over from the computer. */
    public boolean takenOver() {
        return takenOver;
    }
}
