package org.pigisland.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Lets one copy of the game at a time change the data folder. The system frees the lock of a killed process. */
final class FolderLock {
    /** A file lock belongs to the whole process, so its threads queue here first. */
    private static final Object THIS_PROCESS = new Object();

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** Work that needs the folder to itself. */
    interface Work {
        void run() throws IOException;
    }

    private FolderLock() {}

    static void holding(Path folder, Work work) throws IOException {
        synchronized (THIS_PROCESS) {
            Files.createDirectories(folder);
            try (FileChannel channel =
                    FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                long start = System.nanoTime();
                while (channel.tryLock() == null) {
                    if (System.nanoTime() - start > PATIENCE_NANOS) {
                        throw new AccessDeniedException(folder.toString());
                    }
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
                }
                Disk.sweep(folder);
                work.run();
            }
        }
    }
}
