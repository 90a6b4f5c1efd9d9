package org.pigisland.server;

import java.util.Optional;
import java.util.Set;
import org.pigisland.core.match.Match;
import org.pigisland.core.message.HostMessage;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Spot;
import org.pigisland.core.round.Round;
import org.pigisland.teaching.classroom.Rejection;

/** Makes a pupil's move in a round. Its parts come from a page, so none is trusted. */
final class PupilMoves {
    private static final Set<Class<?>> ORDERS = Set.of(Command.Use.class, Command.Eat.class, Command.GiveCharm.class);

    private PupilMoves() {}

    static HostMessage.Done make(int number, PupilAction move, Match match, int place) {
        Optional<Event> setback = Optional.empty();
        Optional<HostMessage.Quote> heldBack = Optional.empty();
        if (move instanceof PupilAction.Tapped tapped) {
            setback = match.tap(place, tapped.tap());
        } else if (move instanceof PupilAction.Kept kept) {
            match.keep(place, kept.pigs());
        } else if (move instanceof PupilAction.Ordered ordered) {
            Command command = ordered.command() instanceof Command.Use order ? onTheMap(order) : ordered.command();
            if (command instanceof Command.Use order && !ordered.mayHurt() && match.running()) {
                heldBack =
                        quote(order, match, place).filter(quote -> quote.cost().hurts());
            }
            setback = heldBack.isPresent() ? setback : match.order(place, command);
        }
        return new HostMessage.Done(number, false, setback.orElse(null), heldBack.orElse(null));
    }

    /** Sends and feasts come as taps, and no page may give an experimenter's command. */
    static void check(PupilAction action) {
        if (action instanceof PupilAction.Ordered ordered
                && !ORDERS.contains(ordered.command().getClass())) {
            throw Rejection.BAD_MESSAGE.exception();
        }
    }

    static Command.Use onTheMap(Command.Use order) {
        return order.tool().at(Spot.at(order.spot().x(), order.spot().y()), order.villager());
    }

    /** Empty unless a villager would be sent. */
    static Optional<HostMessage.Quote> quote(Command.Use order, Match match, int place) {
        Round round = match.round();
        return order.tool().rule().sendsVillager()
                        && round.setup().mode().tools(round.parameters()).contains(order.tool())
                ? match.costOf(place, order).map(cost -> new HostMessage.Quote(order, cost))
                : Optional.empty();
    }
}
