package org.pigisland.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pigisland.classbook.ClassBook;
import org.pigisland.format.ClassFile;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;

/** The classes in the data folder, each in a folder of its own. Reading and deleting wait for the disk. */
public final class ClassShelf {
    static final String FOLDER = "classes";
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).withZone(ZoneId.systemDefault());

    /** A class's own files. Whatever else a teacher has put beside them is never deleted. */
    private static final Pattern OWN_FILE = Pattern.compile(
            "class\\.json|results\\.csv|report\\.html|round-\\d+-attempt-\\d+-island-\\d+\\.json|\\.lock|\\.hosted|\\..*\\.unfinished");

    private final Path shelf;

    /** A class on the shelf. */
    public record Entry(Path folder, ClassBook book) {}

    public ClassShelf(Path dataFolder) {
        shelf = dataFolder.toAbsolutePath().resolve(FOLDER);
    }

    /** Where a new class goes. It never waits. */
    public Path placeFor(ClassBook book) {
        return shelf.resolve(STAMP.format(book.started()) + "-" + book.door().code());
    }

    public static Optional<Entry> in(Path folder) {
        Path file = folder.resolve(ClassFolder.BOOK);
        return Files.exists(file)
                ? Optional.of(new Entry(folder.toAbsolutePath(), Disk.read(file, ClassFile.FORMAT)))
                : Optional.empty();
    }

    /** Whether the class has been neither deleted nor played on since the entry was read. */
    public static boolean stillHolds(Entry entry) {
        return read(entry.folder(), problem -> {}).filter(entry::equals).isPresent();
    }

    /** Newest first. One that cannot be read is reported, left alone and left out. */
    public List<Entry> list(Consumer<Text> problems) {
        List<Entry> entries = new ArrayList<>();
        for (Path folder : folders()) {
            read(folder, problems).ifPresent(entries::add);
        }
        return entries;
    }

    /** The class that was saved last, of those that a crash has cut off since a time. */
    public Optional<Entry> interrupted(Instant savedSince) {
        return folders().stream()
                .filter(folder -> savedAt(folder).isAfter(savedSince) && !ClassFolder.hostedElsewhere(folder))
                .sorted(Comparator.comparing(ClassShelf::savedAt).reversed())
                .flatMap(folder -> read(folder, problem -> {}).stream())
                .filter(entry -> !entry.book().closed())
                .findFirst();
    }

    private static Instant savedAt(Path folder) {
        try {
            return Files.getLastModifiedTime(folder.resolve(ClassFolder.BOOK)).toInstant();
        } catch (IOException e) {
            return Instant.EPOCH;
        }
    }

    private static Optional<Entry> read(Path folder, Consumer<Text> problems) {
        try {
            return in(folder);
        } catch (BadInput e) {
            problems.accept(Text.of("error.inFile", Disk.nameOf(folder), e.text()));
            return Optional.empty();
        }
    }

    private List<Path> folders() {
        try (Stream<Path> all = Files.list(shelf)) {
            return all.filter(Files::isDirectory)
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** The book goes last, so that a class that could not be deleted whole is still listed. */
    public static void delete(Path folder) throws IOException {
        if (ClassFolder.hostedElsewhere(folder)) {
            throw new FolderLock.Busy(folder);
        } else if (Files.isDirectory(folder)) {
            for (Path file :
                    Disk.list(folder, name -> OWN_FILE.matcher(name).matches() && !name.equals(ClassFolder.BOOK))) {
                Files.delete(file);
            }
            Files.deleteIfExists(folder.resolve(ClassFolder.BOOK));
            Disk.deleteIfAllowed(folder);
        }
    }
}
