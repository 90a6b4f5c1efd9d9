package org.pigisland.server;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.pigisland.teaching.classbook.Pupil;
import org.pigisland.teaching.classroom.Rejection;
import org.pigisland.teaching.classroom.Seating;

/** What each address on the network has asked for, so that one device cannot crowd out the others. */
final class Devices {
    /** A school's network has fewer, and it bounds memory. */
    private static final int MOST_KNOWN = 4096;

    private final Hosting hosting;
    private final Map<String, Address> known = new LinkedHashMap<>();
    private volatile boolean shared;
    private volatile boolean turnedOneAway;

    /** One address. Its seats belong to the class's thread, and the rest to any. */
    final class Address {
        private final boolean trusted;
        /** A page with no WebSocket asks about twelve times a second, and a device may have four. */
        private final RateLimit requests = new RateLimit(2000, 100);

        private final RateLimit messages = new RateLimit(320, 120);
        private final RateLimit work = new RateLimit(24, 8);
        private final RateLimit wrongCodes = new RateLimit(10, 0.2);
        private final AtomicInteger sockets = new AtomicInteger();
        private final Set<Integer> seats = new HashSet<>();

        private Address(boolean trusted) {
            this.trusted = trusted;
        }

        /** Where the whole class has one address, it gets the whole class's allowance. */
        private int seatsAllowed() {
            return trusted || shared ? hosting.seats() : hosting.seatsPerDevice();
        }

        private boolean standsForMany() {
            return seatsAllowed() > Hosting.USUAL.seatsPerDevice();
        }

        boolean mayRequest() {
            if (standsForMany() || requests.allows()) {
                return true;
            }
            turnedOneAway = true;
            return false;
        }

        /** Over all its sockets, or one that is cut off would just open the next. */
        boolean maySpeak() {
            return standsForMany() || messages.allows();
        }

        boolean maySendWork() {
            return standsForMany() || work.allows();
        }

        /** A device that reloads has its old socket and its new one open for a moment. */
        boolean mayOpenSocket() {
            if (sockets.get() >= 4 * seatsAllowed()) {
                turnedOneAway = true;
                return false;
            }
            return true;
        }

        void countSocket(int change) {
            sockets.addAndGet(change);
        }

        /** After too many wrong codes even the right one has to wait, or guessing would go on at full speed. Not so where that would lock out a whole class. */
        void checkCode(boolean right) {
            if (!wrongCodes.hasRoom() && !(right && standsForMany())) {
                throw Rejection.TOO_FAST.exception();
            } else if (!right) {
                wrongCodes.allows();
                throw Rejection.WRONG_CODE.exception();
            }
        }

        Pupil seat(Seating seating, String key) {
            seats.removeIf(id -> seating.get(id).isEmpty());
            if (seats.size() >= seatsAllowed() && seatsAllowed() < hosting.seats()) {
                turnedOneAway = true;
                throw Rejection.TOO_MANY_SEATS.exception();
            }
            Pupil pupil = seating.join(key);
            if (!trusted) {
                seats.add(pupil.id());
            }
            return pupil;
        }
    }

    Devices(Hosting hosting) {
        this.hosting = hosting;
    }

    synchronized Address at(String address, boolean ownComputer) {
        if (known.size() >= MOST_KNOWN && !known.containsKey(address)) {
            known.remove(known.keySet().iterator().next());
        }
        return known.computeIfAbsent(address, unused -> new Address(ownComputer && hosting.trustsOwnComputer()));
    }

    void allowSharedAddresses() {
        shared = true;
    }

    /** The limits as they hold now, for the class that follows. */
    Hosting hosting() {
        return shared ? hosting.withSeats(hosting.seats(), hosting.seats()) : hosting;
    }

    boolean turnedOneAway() {
        return turnedOneAway && !shared;
    }
}
