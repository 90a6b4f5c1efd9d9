package org.pigisland.core.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.round.Round;

/** The orders that wait: in a pause for the round to go on, and Pick's for a canoe. A pause tries each on a copy of the run. */
final class WaitingOrders {
    private List<WaitingOrder> orders = List.of();
    private @Nullable Simulation trial;

    List<WaitingOrder> all() {
        return orders;
    }

    /** The run as it will be once the orders of a pause have been followed. */
    Simulation after(Round round) {
        if (!round.paused() || orders.isEmpty()) {
            return round;
        } else if (trial == null) {
            trial = round.copy();
            follow(trial, Event.IGNORE);
        }
        return trial;
    }

    /** Follows the order, or keeps it for later, or tells {@code events} why neither can be done. */
    void give(Command command, Round round, Consumer<Event> events) {
        WaitingOrder order = new WaitingOrder(command, pigFor(command, round));
        if (order.picks() && orders.stream().anyMatch(other -> other.pig() == order.pig())) {
            return;
        } else if (order.picks() && after(round).freeCanoes() == 0 && roomForPick(round)) {
            add(order);
        } else if (!round.paused()) {
            round.apply(command, events);
        } else {
            List<Event> answers = new ArrayList<>();
            if (after(round).copy().apply(command, answers::add)) {
                add(order);
            } else {
                answers.forEach(events);
            }
        }
    }

    private static int pigFor(Command command, Round round) {
        return command instanceof Command.Use use
                        && use.tool().rule().aimsAtPigs()
                        && round.parameters().on(use.tool().parameter())
                ? AnimalView.nearest(use.spot(), round.worldView().pigs())
                        .map(AnimalView::id)
                        .orElse(WaitingOrder.NO_PIG)
                : WaitingOrder.NO_PIG;
    }

    /** One pig may wait for each canoe that is out. */
    private boolean roomForPick(Round round) {
        return orders.stream().filter(WaitingOrder::picks).count()
                < round.freeCanoes() + round.parameters().whole(Parameter.CANOES);
    }

    /** A charm's order takes the place of one just before it. An earlier one stays, since a meal may have needed it. */
    private void add(WaitingOrder order) {
        List<WaitingOrder> kept = new ArrayList<>(orders);
        if (!kept.isEmpty()
                && kept.get(kept.size() - 1).command() instanceof Command.GiveCharm earlier
                && order.command() instanceof Command.GiveCharm later
                && earlier.charm() == later.charm()) {
            kept.remove(kept.size() - 1);
        }
        kept.add(order);
        set(kept);
    }

    void takeBack(WaitingOrder order) {
        List<WaitingOrder> kept = new ArrayList<>(orders);
        kept.remove(order);
        set(kept);
    }

    void followNow(Round round, Consumer<Event> events) {
        if (!orders.isEmpty()) {
            set(follow(round, events));
        }
    }

    /** Returns the orders that still wait for a canoe. */
    private List<WaitingOrder> follow(Simulation run, Consumer<Event> events) {
        List<WaitingOrder> left = new ArrayList<>();
        for (WaitingOrder order : orders) {
            if (!order.picks()) {
                run.apply(order.command(), events);
                continue;
            }
            Optional<AnimalView> pig = run.worldView().pigs().stream()
                    .filter(each -> each.id() == order.pig())
                    .findFirst();
            if (pig.isPresent() && run.freeCanoes() == 0) {
                left.add(order);
            } else if (pig.isPresent()) {
                run.apply(Tool.PICK.at(Spot.at(pig.get().x(), pig.get().y())), events);
            }
        }
        return left;
    }

    /** Call it when a pause begins, since the run has gone on since the last trial. */
    void forgetTrial() {
        trial = null;
    }

    private void set(List<WaitingOrder> newOrders) {
        orders = List.copyOf(newOrders);
        trial = null;
    }
}
