package org.pigisland.core.present.play;

import org.pigisland.core.match.Frame;
import org.pigisland.core.match.HerdOrder;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.text.Messages;

/**
 * The herd order of a player who has a whole island, and how the canoes keep up with it.
 *
 * @param pigs the order, or where it is being dragged to
 * @param surplus how many pigs are too many, once the herd has outrun the canoes; else empty
 * @param taught whether the tutor asks for it to be changed
 */
public record OrderState(int pigs, String words, String surplus, boolean taught) {
    static OrderState of(Frame frame, int pigs, boolean taught, Messages texts) {
        int surplus = outrunBy(frame);
        return new OrderState(pigs, words(pigs, texts), surplus > 0 ? texts.get("order.surplus", surplus) : "", taught);
    }

    static String words(int pigs, Messages texts) {
        return pigs == 1 ? texts.get("order.keepOne") : texts.get("order.keep", pigs);
    }

    /** The pigs above the order, or 0 while the canoes keep up. */
    static int outrunBy(Frame frame) {
        Snapshot now = frame.snapshot();
        return frame.hasOrders()
                ? HerdOrder.outrunBy(now.pigs().size(), frame.seats().get(0).order(), now.parameters())
                : 0;
    }
}
