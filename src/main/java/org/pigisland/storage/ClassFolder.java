package org.pigisland.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.format.ReplayFile;
import org.pigisland.round.Replay;
import org.pigisland.text.Text;

/** One class's files: its book, its replays and what is printed from them. Only the methods that say so wait for the disk. */
public final class ClassFolder implements AutoCloseable {
    public static final String BOOK = "class.json";
    private static final String HOSTED = ".hosted";

    private final Path path;
    private final SaveQueue queue;

    /** A replay is found here until it is on the disk, so that a folder that cannot be written loses no debrief. */
    private final Map<String, Replay> unsaved = new ConcurrentHashMap<>();

    private @Nullable FileChannel hosted;
    private volatile boolean failing;

    /** Gives a file's text. It is asked on the thread that saves. */
    public interface Page {
        String text() throws IOException;
    }

    /** {@code notices} hears, on any thread, when saving fails and when it works again */
    public ClassFolder(Path path, Consumer<Text> notices) {
        this.path = path.toAbsolutePath();
        queue = new SaveQueue(SaveQueue.Pace.IN_THE_BACKGROUND, failure -> {
            if (failure.isPresent() != failing) {
                failing = failure.isPresent();
                notices.accept(
                        failure.map(cause -> Text.of("notice.cannotSave", this.path.toString(), Disk.reason(cause)))
                                .orElse(Text.of("notice.savedAfterAll")));
            }
        });
    }

    public Path path() {
        return path;
    }

    /** Waits for the disk. It fails now, and not after the lesson, if the folder cannot be written or is another host's. */
    public void claim() throws IOException {
        queue.doNow(this::markAsHosted);
    }

    /** It takes the place of any that still waits under the same name. */
    public void keep(String name, Page page) {
        queue.request(name, () -> write(name, page));
    }

    public void keep(String name, Replay replay) {
        unsaved.put(name, replay);
        queue.request(name, () -> {
            write(name, () -> ReplayFile.text(replay));
            unsaved.remove(name);
        });
    }

    private void write(String name, Page page) throws IOException {
        byte[] content = page.text().getBytes(UTF_8);
        markAsHosted();
        FolderLock.holding(path, () -> DataFiles.write(path.resolve(name), content));
    }

    /** Tells other copies of the game to leave the class alone. The system frees the lock of a killed process. */
    private void markAsHosted() throws IOException {
        if (hosted == null) {
            if (!Files.isDirectory(path)) {
                Path shelf = path.resolveSibling("");
                if (Disk.nameOf(shelf).equals(ClassShelf.FOLDER)) {
                    DataFiles.makeSubfolder(shelf);
                }
                DataFiles.makeSubfolder(path);
            }
            FileChannel channel =
                    FileChannel.open(path.resolve(HOSTED), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            Permissions.shareLikeItsFolder(path.resolve(HOSTED));
            if (!lock(channel)) {
                channel.close();
                throw new FolderLock.Busy(path);
            }
            hosted = channel;
        }
    }

    private static boolean lock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    /** Waits for the disk. Never ask it of a class that this program hosts: closing the file would free its lock. */
    public static boolean hostedElsewhere(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(HOSTED), StandardOpenOption.WRITE)) {
            return !lock(channel);
        } catch (IOException e) {
            return false;
        }
    }

    /** Waits for the disk, and plays the round again. It refuses with {@link BadInput}. */
    public Replay replay(String name) {
        Replay waiting = unsaved.get(name);
        return waiting == null ? Disk.read(path.resolve(name), ReplayFile.FORMAT) : waiting;
    }

    /** Waits for the disk. Returns whether all that was handed over is now on it. */
    public boolean flush() {
        return queue.flush();
    }

    public boolean failing() {
        return failing;
    }

    /** Waits for the disk, and tries once more whatever could not be saved. */
    @Override
    public void close() {
        queue.close();
        try {
            queue.doNow(() -> {
                if (hosted != null) {
                    hosted.close();
                    Disk.deleteIfAllowed(path.resolve(HOSTED));
                }
            });
        } catch (IOException e) {
            // The lock ends with the program.
        }
    }
}
