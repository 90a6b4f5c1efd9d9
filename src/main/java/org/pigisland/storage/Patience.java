package org.pigisland.storage;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Tries again at once. On Windows a virus scanner or a search index holds a new file for a moment, and then lets go. */
record Patience(List<Integer> pauseMillis) {
    static final Patience BRIEF = new Patience(List.of(20, 60, 180));
    static final Patience NO_PAUSES = new Patience(List.of(0));

    void retry(DiskWork work) throws IOException {
        for (int pause : pauseMillis) {
            try {
                work.run();
                return;
            } catch (IOException e) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
            }
        }
        work.run();
    }
}
