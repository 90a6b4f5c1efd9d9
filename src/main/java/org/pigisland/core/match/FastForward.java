package org.pigisland.core.match;

import java.util.List;
import org.pigisland.core.model.Clock;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.ScenarioEvent;

/** A single player's fast forward. It stops by itself when there is something new to meet. */
final class FastForward {
    private static final double PACE = 3;

    /** It stops this long before new weather, so that the player can prepare. */
    private static final int TICKS_TO_PREPARE = 3 * Clock.TICKS_PER_SECOND;

    private final List<ScenarioEvent> timeline;
    private boolean on;
    private boolean outrun;

    FastForward(List<ScenarioEvent> timeline) {
        this.timeline = timeline;
    }

    boolean on() {
        return on;
    }

    void set(boolean wanted) {
        on = wanted;
    }

    double pace() {
        return on ? PACE : 1;
    }

    /** Call it after each tick, with the player's herd order. */
    void watch(Round round, int order) {
        boolean wasOutrun = outrun;
        outrun = HerdOrder.outrunBy(round.pigs(), order, round.parameters()) > 0;
        on = on
                && !round.over()
                && (wasOutrun || !outrun)
                && timeline.stream().noneMatch(event -> Clock.ticks(event.from()) == round.tick() + TICKS_TO_PREPARE);
    }
}
