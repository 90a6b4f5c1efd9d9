package org.pigisland.web;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.pigisland.classroom.ClassHost;
import org.pigisland.classroom.Refusal;
import org.pigisland.text.Messages;
import org.pigisland.web.socket.SocketEvents;

/** One socket, on Jetty's threads. What is too fast or malformed ends here, and never costs the class's thread anything. */
final class PupilSocket implements Line.Outlet {
    /** What may still be on its way when a page is refused. One that goes on past this is dropped. */
    private static final int MOST_IGNORED = 10_000;

    /** Two fast thumbs make 15 taps a second, and the page adds two pings. */
    private final RateLimit messages = new RateLimit(80, 30);

    private final ClassHost host;
    private final Switchboard switchboard;
    private final Devices.Device device;
    private final Line line;
    private volatile @Nullable Session session;
    private volatile boolean refused;
    private final AtomicInteger ignored = new AtomicInteger();

    PupilSocket(ClassHost host, Switchboard switchboard, Devices.Device device, Messages texts) {
        this.host = host;
        this.switchboard = switchboard;
        this.device = device;
        line = new Line(this, device, texts);
    }

    SocketEvents events() {
        return new SocketEvents(this::opened, this::hear, () -> refuse(Refusal.BAD_MESSAGE), this::closed);
    }

    private void opened(Session newSession) {
        session = newSession;
        device.countSocket(1);
        host.submit(room -> switchboard.opened(line));
    }

    private void hear(String text) {
        try {
            if (refused) {
                if (ignored.incrementAndGet() == MOST_IGNORED) {
                    Objects.requireNonNull(session).disconnect();
                }
            } else if (!messages.allows() || !device.maySpeak()) {
                refuse(Refusal.TOO_FAST);
            } else {
                PupilMessage message = Wire.read(text);
                host.submit(room -> switchboard.hear(line, message, room));
            }
        } catch (Refusal.Refused e) {
            refuse(e.reason());
        }
    }

    private void refuse(Refusal reason) {
        if (!refused) {
            refused = true;
            host.submit(room -> {
                line.refuse(reason);
                switchboard.closed(line, room);
                close();
            });
        }
    }

    private void closed() {
        if (session != null) {
            device.countSocket(-1);
            host.submit(room -> switchboard.closed(line, room));
        }
    }

    /** A page that cannot take even these few is cut off, and gets all afresh when it calls again. */
    @Override
    public void send(String message) {
        Session open = Objects.requireNonNull(session);
        open.sendText(message, Callback.from(() -> {}, failure -> open.disconnect()));
    }

    /** With any other status Jetty drops the socket at once, and a page that is still sending never reads why. */
    @Override
    public void close() {
        Objects.requireNonNull(session).close(StatusCode.NORMAL, null, Callback.NOOP);
    }
}
