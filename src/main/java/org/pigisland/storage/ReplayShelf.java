package org.pigisland.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pigisland.format.ReplayFile;
import org.pigisland.player.HighScores;
import org.pigisland.round.Replay;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;

/** The replays that the game keeps by itself: the latest ones, and those of the high scores. */
public final class ReplayShelf {
    public static final int LATEST_KEPT = 50;

    private static final Pattern OWN_FILE = Pattern.compile("(\\d{17})-([0-9a-f-]{36})\\.json");
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** A replay on the shelf. */
    public record Entry(Path file, ReplayFile.Listing listing) {}

    private final DataFolder folder;
    private final Path shelf;

    ReplayShelf(DataFolder folder) {
        this.folder = folder;
        shelf = folder.path().resolve("replays");
    }

    /** The file's name comes from the time and the id, never from the player's text. */
    public void keep(UUID id, Replay replay) {
        String name = STAMP.format(Objects.requireNonNull(replay.playedAt())) + "-" + id + ".json";
        try {
            FolderLock.holding(shelf, () -> {
                Disk.write(shelf.resolve(name), ReplayFile.text(replay));
                prune(id);
            });
        } catch (IOException e) {
            folder.cannotSave(e);
        }
    }

    private void prune(UUID justKept) throws IOException {
        folder.scores().refresh();
        if (!folder.scores().complete()) {
            return;
        }
        HighScores scores = folder.scores().get();
        Set<String> wanted = scores.tables().stream()
                .flatMap(table -> scores.top(table).stream())
                .map(score -> score.id().toString())
                .collect(Collectors.toCollection(HashSet::new));
        // A school laptop's clock can be years behind, which would make the newest replay look like the oldest.
        wanted.add(justKept.toString());
        List<Path> files = ownFiles();
        for (Path file : files.subList(0, Math.max(0, files.size() - LATEST_KEPT))) {
            if (!wanted.contains(idOf(file))) {
                Files.deleteIfExists(file);
            }
        }
    }

    public Optional<Path> find(UUID id) {
        return ownFiles().stream()
                .filter(file -> idOf(file).equals(id.toString()))
                .findFirst();
    }

    /** Newest first. A file that cannot be read is reported, left alone and left out. */
    public List<Entry> list(Consumer<Text> problems) {
        List<Entry> entries = new ArrayList<>();
        for (Path file : ownFiles()) {
            try {
                entries.add(0, new Entry(file, Disk.read(file, ReplayFile.LISTING)));
            } catch (BadInput e) {
                problems.accept(e.text());
            }
        }
        return entries;
    }

    private List<Path> ownFiles() {
        return Disk.filesIn(shelf).stream()
                .filter(file -> !idOf(file).isEmpty())
                .toList();
    }

    private static String idOf(Path file) {
        Matcher name = OWN_FILE.matcher(Disk.nameOf(file));
        return name.matches() ? name.group(2) : "";
    }
}
