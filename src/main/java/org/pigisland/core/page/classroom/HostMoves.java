package org.pigisland.core.page.classroom;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.message.HostMessage;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.present.play.Moves;

/** Passes a pupil's moves on to the host, and asks it what an order would cost. */
final class HostMoves implements Moves {
    /** In tiles. A cost that was quoted for a spot this near is shown until the next quote comes. */
    private static final double NEAR = 3;

    private final HostLink link;
    private Command.@Nullable Use asked;
    private HostMessage.@Nullable Quote quote;

    HostMoves(HostLink link) {
        this.link = link;
    }

    void follow(HostMessage.@Nullable Quote latest) {
        quote = latest;
        // A new connection knows of no question.
        asked = latest == null ? null : asked;
    }

    @Override
    public void tap(Tap tap) {
        link.act(new PupilAction.Tapped(tap));
    }

    @Override
    public void keep(int pigs) {
        link.act(new PupilAction.Kept(pigs));
    }

    /** A race has no pause, in which an order could be taken back. */
    @Override
    public void takeBack(WaitingOrder order) {}

    @Override
    public void order(Command command, boolean mayHurt) {
        link.act(new PupilAction.Ordered(command, mayHurt));
    }

    @Override
    public Optional<PlantingCost> costOf(Command.Use order) {
        if (!order.equals(asked) && link.consider(order)) {
            asked = order;
        }
        return Optional.ofNullable(quote)
                .filter(known -> known.order().villager() == order.villager()
                        && known.order()
                                        .spot()
                                        .distanceTo(
                                                order.spot().x(), order.spot().y())
                                <= NEAR)
                .map(HostMessage.Quote::cost);
    }
}
