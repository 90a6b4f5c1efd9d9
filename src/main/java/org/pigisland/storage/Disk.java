package org.pigisland.storage;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.pigisland.format.FileFormat;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;

/** Reading with a limit, and writing so that a file is always whole. */
public final class Disk {

    private static final String UNFINISHED = ".unfinished";

    /** Writes a file's content. It may be cancelled. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException, InterruptedException;
    }

    /** Writes a whole file. It may be cancelled. */
    public interface Saver {
        void saveTo(Path file) throws IOException, InterruptedException;
    }

    private Disk() {}

    /** A file that cannot be read is refused with {@link BadInput}, like one whose content is wrong. */
    public static <T> T read(Path file, FileFormat<T> format) {
        try {
            return load(file, format);
        } catch (IOException e) {
            throw new BadInput("error.cannotRead", file.toString(), reason(e));
        }
    }

    static <T> T load(Path file, FileFormat<T> format) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return format.read(nameOf(file), in.readNBytes(format.maxBytes() + 1));
        }
    }

    public static void write(Path file, String text) throws IOException {
        try {
            stream(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        } catch (InterruptedException e) {
            throw new InterruptedIOException(e.toString());
        }
    }

    /** Writes beside the file and then moves into place, so that a crash or a cancel leaves the old file whole. */
    public static void stream(Path file, Content content) throws IOException, InterruptedException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A pipe or a device must be written to, not replaced; a folder fails here with its own message.
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path unfinished = target.resolveSibling("." + UUID.randomUUID() + UNFINISHED);
        try {
            try (FileChannel channel =
                    FileChannel.open(unfinished, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    /** Removes what killed writers left in a folder. Call it only while no other writer can be at work there. */
    static void sweep(Path folder) throws IOException {
        for (Path file : filesIn(folder)) {
            if (nameOf(file).endsWith(UNFINISHED)) {
                Files.deleteIfExists(file);
            }
        }
    }

    /** In the order of their names. A folder that cannot be listed has none. */
    public static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Why a file could not be read or written, in plain words. */
    public static Object reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return Text.of("error.noSuchFile");
        } else if (e instanceof AccessDeniedException) {
            return Text.of("error.accessDenied");
        } else if (e instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        return String.valueOf(e.getMessage());
    }
}
