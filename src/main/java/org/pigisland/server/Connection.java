package org.pigisland.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Match;
import org.pigisland.core.message.HostMessage;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.text.Messages;
import org.pigisland.core.workbook.Work;
import org.pigisland.teaching.classroom.Rejection;

/** One page's connection, as the class's thread knows it. */
final class Connection {
    static final int NO_SEAT = 0;

    /** A second and a half. A page that is further behind gets no more frames until it has caught up. */
    private static final int MOST_UNSEEN = 15;

    /** Larger frames are sent less often, which keeps a page within 20 KB a second. */
    private static final int BYTES_A_TICK = 1800;

    private static final int MOST_EVENTS = 40;

    /** Carries the host's messages to the page. It never waits. */
    interface Outlet {
        void send(String message);

        /** Closes the connection after what has been sent. */
        void close();

        /** Closes the connection at once, whatever is still unsent. */
        void drop();

        /** Lets messages in that are as large as a pupil's work. */
        default void allowWork() {}
    }

    final Outlet outlet;
    final Devices.Address device;
    Messages texts;

    /** The digest of its secret; empty until it has said hello. */
    String key = "";

    int visit;
    int seat = NO_SEAT;
    boolean hidden;
    long heardAt;
    Command.@Nullable Use considered;

    private final List<Event> untold = new ArrayList<>();
    private @Nullable HostMessage shown;
    private HostMessage.@Nullable NewFrame lastSent;
    private @Nullable Frame lastOffered;
    private int bytesOwed;
    private boolean waiting;
    private int framesSent;
    private int framesSeen;
    private boolean jumped = true;

    Connection(Outlet outlet, Devices.Address device, Messages texts) {
        this.outlet = outlet;
        this.device = device;
        this.texts = texts;
    }

    void send(HostMessage message) {
        String text = HostMessage.CODEC.text(lastSent, message);
        if (message instanceof HostMessage.NewFrame && !jumped) {
            bytesOwed = Math.min(bytesOwed + text.length(), HostMessage.NewFrame.MOST_TICKS_APART * BYTES_A_TICK);
        }
        outlet.send(text);
    }

    void show(HostMessage.Show next) {
        if (!next.equals(shown)) {
            shown = next;
            // The page may start its picture afresh.
            jumped = true;
            send(next);
        }
    }

    /** {@code next} has no work in it, so that it stays the same while the pupil works. */
    void show(HostMessage.ShowWorkbook next, Optional<Work> kept) {
        if (!next.equals(shown)) {
            shown = next;
            outlet.allowWork();
            send(next.with(kept.orElse(null)));
        }
    }

    void reject(Rejection reason) {
        send(new HostMessage.Rejected(reason.key(), texts.get(reason.text())));
    }

    void saw(int frame) {
        framesSeen = Math.min(framesSent, Math.max(framesSeen, frame));
    }

    /** Call it for each beat of a round. It sends the match's frame if that is new and the page can take it. */
    @SuppressWarnings("ReferenceEquality") // A frame is a new object for each tick.
    void offer(Match match, int place) {
        Frame frame = match.frame();
        boolean fresh = frame != lastOffered;
        lastOffered = frame;
        if (fresh) {
            frame.events().stream().limit(MOST_EVENTS - untold.size()).forEach(untold::add);
            jumped |= frame.jumped();
            bytesOwed = Math.max(0, bytesOwed - BYTES_A_TICK);
        }
        boolean steady = lastSent != null
                && (frame.heirs() != null
                        || (frame.running() && lastSent.frame().running()));
        // The last frame of the heirs' time-lapse has none after it to wait for.
        waiting |= fresh;
        if (jumped || (waiting && (!steady || bytesOwed == 0 || (!fresh && frame.heirs() != null)))) {
            sendFrame(frame, match, place);
        }
    }

    void sendFrame(Frame frame, Match match, int place) {
        if (hidden || framesSent - framesSeen >= MOST_UNSEEN) {
            jumped = true;
        } else {
            Command.Use order = considered;
            HostMessage.Quote quote = order == null || place == Frame.ONLOOKER
                    ? null
                    : PupilMoves.quote(order, match, place).orElse(null);
            HostMessage.NewFrame message = new HostMessage.NewFrame(
                    ++framesSent,
                    System.identityHashCode(match),
                    frame.seenFrom(place, jumped ? List.of() : untold, jumped),
                    quote);
            send(message);
            lastSent = message;
            jumped = false;
        }
        untold.clear();
        waiting = false;
    }
}
