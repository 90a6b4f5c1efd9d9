package org.pigisland.core.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.round.ScenarioEvent;

/**
 * A match at one moment, for whoever shows it. It is immutable, so it may go to any thread.
 *
 * @param number the island's, in a class
 * @param events those since the frame before
 * @param jumped whether no movement leads up to it from the frame before
 * @param series the figures at each whole second so far
 * @param count 3, 2 or 1 before the round, and otherwise 0
 * @param outcome null while the round goes on
 * @param heirs the island in the heirs' time, once their scene has begun; {@code snapshot} then stays at the bell
 * @param hasOrders whether the round is played with orders, as on the voyage
 * @param fast whether fast forward is on
 * @param timeline the weather of a round with orders, from its start to its end
 * @param ordered the island as it will be once the orders of a pause have been followed; null if there are none
 */
public record Frame(
        int number,
        TableRules rules,
        Snapshot snapshot,
        List<Event> events,
        boolean jumped,
        List<Vitals> series,
        List<SeatState> seats,
        int count,
        boolean paused,
        @Nullable Outcome outcome,
        @Nullable Snapshot heirs,
        boolean hasOrders,
        boolean fast,
        List<ScenarioEvent> timeline,
        @Nullable Snapshot ordered) {

    /** The place of someone who watches, and has no seat. */
    public static final int ONLOOKER = -1;

    /** The number of an island that is in no class. */
    static final int ALONE = 0;

    /** {@code order} is the herd that the player has chosen to keep. */
    public record SeatState(int pupil, int order, int sendsWaiting, List<WaitingOrder> waiting) {}

    /** One moment of a round that is not under way, to be drawn. */
    public static Frame still(Snapshot then, boolean jumped) {
        return new Frame(
                ALONE,
                TableRules.NONE,
                then,
                List.of(),
                jumped,
                List.of(),
                List.of(),
                0,
                false,
                null,
                null,
                false,
                false,
                List.of(),
                null);
    }

    /** The island to draw. */
    public Snapshot picture() {
        return heirs == null ? snapshot : heirs;
    }

    /** Whether players can act. */
    public boolean running() {
        return count == 0 && !paused && outcome == null;
    }

    /** Whether the player may pause to give orders, and fast forward. In a race the time is the whole class's. */
    public boolean ownsTime() {
        return hasOrders && number == ALONE;
    }

    /** Whether it is paused, and orders wait for it to go on. */
    public boolean planning() {
        return paused && ownsTime();
    }

    /** Whether a tool, a meal or a charm can be ordered. */
    public boolean takesOrders() {
        return running() || planning();
    }

    /** The island that the next order has to reckon with. */
    public Snapshot afterOrders() {
        return ordered == null ? snapshot : ordered;
    }

    /** The orders that have been given and have not happened yet. */
    public List<WaitingOrder> waiting() {
        return seats.stream().flatMap(seat -> seat.waiting().stream()).toList();
    }

    /** A player's buttons, apart from those for the time. */
    public List<Tap> taps() {
        List<Tap> taps = new ArrayList<>(hasOrders ? List.of(Tap.FEWER, Tap.MORE) : List.of());
        taps.addAll(snapshot.mode().taps(snapshot.parameters()));
        return taps;
    }

    /** Whether the player at {@code place} may know which pigs are that household's. */
    public boolean shows(int household, int place) {
        return household == place || rules.watch();
    }

    /** With these events, and nothing that the player at {@code place} may not know: a device's owner can read all that it is sent. */
    public Frame seenFrom(int place, List<Event> news, boolean afterJump) {
        IntPredicate known = household -> shows(household, place);
        return new Frame(
                number,
                rules,
                snapshot.seenBy(known),
                news.stream()
                        .filter(event -> !event.isSetback())
                        .map(event -> event.seenBy(known))
                        .toList(),
                afterJump,
                series.stream().map(Vitals::withoutHouseholds).toList(),
                IntStream.range(0, seats.size())
                        .mapToObj(seat -> seat == place ? seats.get(seat) : new SeatState(0, 0, 0, List.of()))
                        .toList(),
                count,
                paused,
                outcome,
                heirs == null ? null : heirs.seenBy(known),
                hasOrders,
                fast,
                timeline,
                ordered);
    }
}
