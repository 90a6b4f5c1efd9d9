package org.pigisland.core.present.play;

import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.round.SendRhythm;
import org.pigisland.core.text.Messages;

/**
 * The herd order of a player who has a whole island, and how the canoes keep up with it.
 *
 * @param pigs the order, or where it is being dragged to
 * @param surplus how many pigs are too many, once the herd has outrun the canoes; else empty
 * @param taught whether the tutor asks for it to be changed
 */
public record OrderState(int pigs, String words, String surplus, boolean taught) {
    /** A herd has outrun the canoes if they need longer than this to catch up. */
    private static final double SECONDS_TO_CATCH_UP = 3;

    /** So many can come in one or two litters. */
    private static final int ALWAYS_IN_HAND = 4;

    static OrderState of(Frame frame, int pigs, boolean taught, Messages texts) {
        int surplus = outrunBy(frame);
        return new OrderState(pigs, words(pigs, texts), surplus > 0 ? texts.get("order.surplus", surplus) : "", taught);
    }

    static String words(int pigs, Messages texts) {
        return pigs == 1 ? texts.get("order.keepOne") : texts.get("order.keep", pigs);
    }

    /** The pigs above the order, or 0 while the canoes keep up. */
    static int outrunBy(Frame frame) {
        Parameters rules = frame.snapshot().parameters();
        double pace =
                Math.min(SendRhythm.SENDS_PER_SECOND, rules.get(Parameter.CANOES) / rules.get(Parameter.CANOE_SECONDS));
        int surplus = frame.hasOrders()
                ? frame.snapshot().pigs().size() - frame.seats().get(0).order()
                : 0;
        return surplus > Math.max(ALWAYS_IN_HAND, SECONDS_TO_CATCH_UP * pace) ? surplus : 0;
    }
}
