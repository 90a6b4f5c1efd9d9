package org.pigisland.core.match;

import org.pigisland.core.model.Player;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.MoveText;

/**
 * What a player has ordered beyond the moves of a round, so that it can be taken up as it was left.
 *
 * @param herd the herd order; -1 for none
 * @param waiting the orders that have not happened yet, as {@link MoveText}
 */
public record SavedOrders(int herd, String waiting) {
    public static final SavedOrders NONE = new SavedOrders(-1, "");

    public static SavedOrders of(Match match) {
        Seat seat = match.seat(0);
        return new SavedOrders(
                seat.order(),
                MoveText.of(seat.waiting().all().stream()
                        .map(order -> new Move(match.round().tick(), Player.CHIEF, order.command()))
                        .toList()));
    }

    /** The match must be paused. */
    public void giveAgain(Match match) {
        if (herd >= 0) {
            match.keep(0, herd);
        }
        MoveText.read(waiting).forEach(move -> match.order(0, move.command()));
    }
}
