package org.pigisland.core.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.SendRhythm;

/** A player's standing order, "Keep N pigs", and for a household what it was at each second. Canoes take the pigs above it. */
public final class HerdOrder {
    public static final int MOST = 50;

    /** A herd this close to its order has only just had piglets. */
    static final int USUAL_LITTER = 3;

    /** A herd has outrun the canoes if they need longer than this to catch up. */
    private static final double SECONDS_TO_CATCH_UP = 3;

    /** So many can come in one or two litters. */
    private static final int ALWAYS_IN_HAND = 4;

    private static final int RECENT_TICKS = 30 * Clock.TICKS_PER_SECOND;

    private final List<Integer> bySecond = new ArrayList<>();
    private final boolean household;
    private final int first;
    private int pigs;

    /**
     * A household starts at the herd that it has, and the herds so far count as its orders. The player of a whole island
     * starts at the herd that its briefing names.
     */
    HerdOrder(Round round, Player player) {
        household = !player.isChief();
        if (household) {
            first = round.parameters().whole(Parameter.HOUSEHOLD_PIGS);
            round.series().forEach(row -> bySecond.add(row.herds().get(player.household())));
            set(round.status(player.household()).pigs());
        } else {
            first = Steward.parHerd(round.setup());
            set(heldLately(round)
                    .filter(herd -> 2 * herd >= first && 2 * herd <= 3 * first)
                    .orElse(first));
        }
    }

    /** A replay holds no order, so a round that is taken up part-way goes by the herd that its last sends left. */
    private static Optional<Integer> heldLately(Round round) {
        return round.moves().stream()
                .filter(move -> move.command() instanceof Command.Send && move.tick() >= round.tick() - RECENT_TICKS)
                .findFirst()
                .map(send -> round.series().stream()
                        .filter(row -> row.tick() > send.tick())
                        .mapToInt(Vitals::pigs)
                        .reduce(round.pigs(), Math::min));
    }

    /** The pigs above an order, or 0 while the canoes keep up. */
    public static int outrunBy(int herd, int order, Parameters rules) {
        double pace =
                Math.min(SendRhythm.SENDS_PER_SECOND, rules.get(Parameter.CANOES) / rules.get(Parameter.CANOE_SECONDS));
        return herd - order > Math.max(ALWAYS_IN_HAND, SECONDS_TO_CATCH_UP * pace) ? herd - order : 0;
    }

    int pigs() {
        return pigs;
    }

    void set(int newPigs) {
        pigs = Math.max(0, Math.min(household ? MOST : Math.max(MOST, 2 * first), newPigs));
    }

    void startAfresh() {
        set(first);
    }

    /** Call it after each tick. */
    void record(Round round) {
        while (household && bySecond.size() < round.series().size()) {
            bySecond.add(pigs);
        }
    }

    List<Integer> bySecond() {
        return List.copyOf(bySecond);
    }
}
