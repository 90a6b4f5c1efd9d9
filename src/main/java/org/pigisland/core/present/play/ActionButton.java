package org.pigisland.core.present.play;

import java.util.List;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Seat;
import org.pigisland.core.model.Feasts;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.household.HouseholdView;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;

/**
 * One of a player's buttons.
 *
 * @param letter its key
 * @param waiting whether pressing it would do nothing just now
 * @param due whether it is time to press it, or for fast forward whether it is on
 * @param ready how full its bar is, or -1 for no bar
 * @param queued the presses that wait for their turn, or empty
 * @param repeatSeconds how often a page repeats it while it is held, or 0 for never
 */
public record ActionButton(
        Tap tap,
        String words,
        Icon icon,
        String letter,
        boolean waiting,
        boolean due,
        double ready,
        String queued,
        double repeatSeconds) {
    private static final double ORDER_REPEAT_SECONDS = 0.35;

    static List<ActionButton> of(Frame frame, int place, Messages texts) {
        return frame.taps().stream().map(tap -> of(tap, frame, place, texts)).toList();
    }

    static ActionButton of(Tap tap, Frame frame, int place, Messages texts) {
        Snapshot now = frame.snapshot();
        HouseholdView own = now.mode().hasHouseholds() ? now.households().get(place) : null;
        int pigs = own == null ? now.pigs().size() : own.pigs();
        boolean stopped = frame.paused() || frame.outcome() != null;
        boolean healing = now.parameters().scoresHealing();
        return switch (tap) {
            case SEND -> {
                int queued = frame.seats().get(place).sendsWaiting();
                double canoes = own == null
                        ? now.freeCanoes() / Math.max(1, now.parameters().get(Parameter.CANOES))
                        : -1;
                yield new ActionButton(
                        tap,
                        healing ? texts.get("play.sendOnly") : texts.get("play.send", Points.PER_PIG_SENT),
                        Icon.of(Illustration.PIG),
                        "S",
                        stopped || pigs == 0 || canoes == 0,
                        false,
                        canoes,
                        queued > 0 ? "+" + texts.number(queued) : "",
                        Seat.secondsAHeldSend(now.mode()));
            }
            case FEAST -> {
                double wait = own == null ? frame.afterOrders().feastCooldown() : own.feastCooldown();
                String words = wait > 0
                        ? texts.get("play.feastIn", Math.ceil(wait))
                        : healing
                                ? texts.get("play.feastOnly")
                                : texts.get("play.feast", Feasts.size(pigs) * Points.PER_PIG_FEASTED);
                yield new ActionButton(
                        tap,
                        words,
                        Icon.of(Illustration.FEAST),
                        "D",
                        (stopped && !frame.planning()) || wait > 0 || Feasts.size(pigs) == 0,
                        false,
                        own == null ? 1 - wait / Simulation.FEAST_COOLDOWN_SECONDS : -1,
                        "",
                        0);
            }
            case EAT -> {
                VillagerView herder = now.households().get(place).herder();
                boolean able = Food.PACKED.stream().anyMatch(food -> herder.packed(food) > 0)
                        && !herder.body().badges().contains(Badge.FULL);
                yield new ActionButton(
                        tap,
                        texts.get("card.eat"),
                        Icon.MEAL,
                        "A",
                        stopped || !able,
                        !stopped && now.households().get(place).mealDue(),
                        -1,
                        "",
                        0);
            }
            case MORE, FEWER ->
                new ActionButton(
                        tap,
                        texts.name("order", tap),
                        Icon.NONE,
                        tap == Tap.MORE ? "+" : "−",
                        frame.hasOrders() ? frame.outcome() != null : stopped,
                        false,
                        -1,
                        "",
                        ORDER_REPEAT_SECONDS);
            case FAST ->
                new ActionButton(
                        tap, texts.get("play.fast"), Icon.NONE, "F", !frame.running(), frame.fast(), -1, "", 0);
            case FINISH ->
                new ActionButton(
                        tap,
                        texts.get(healing ? "play.sailOn" : "play.finish"),
                        Icon.star(true),
                        "N",
                        stopped,
                        true,
                        -1,
                        "",
                        0);
        };
    }
}
