package org.pigisland.files.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.match.Scorekeeper;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.HighScores;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Replay;
import org.pigisland.core.text.Text;
import org.pigisland.files.format.PointsFile;
import org.pigisland.teaching.handin.SentencePoints;

/** The folder with a user's settings, high scores, voyages, expeditions, replays, lessons, points for sentences and added languages. Trouble with it never stops a game,
 * and only the methods that say so wait for the disk. */
public final class DataFolder implements Scorekeeper, AutoCloseable {
    private final Store store;
    private final SavedValue<Settings> settings;
    private final SavedValue<HighScores> scores;
    private final SavedValue<Logbook> logbook;
    private final SavedValue<SentencePoints> points;
    private final Map<String, SavedValue<Journal>> journals = new ConcurrentHashMap<>();
    private final Consumer<Text> notices;
    private final SavedReplays replays;
    private final SavedLessons lessons;

    /**
     * Waits for the settings and the logbook. The scores follow in the background.
     *
     * @param notices hears, on any thread, what the user should be told, such as that a damaged file was kept aside
     */
    public DataFolder(Path path, Consumer<Text> notices) {
        this(path, notices, RetryPolicy.USUAL);
    }

    DataFolder(Path path, Consumer<Text> notices, RetryPolicy retries) {
        this.notices = notices;
        store = new Store(path, notices, retries);
        settings = new SavedValue<>(store, SavedValueKind.SETTINGS, notices);
        scores = new SavedValue<>(store, SavedValueKind.SCORES, notices);
        logbook = new SavedValue<>(store, SavedValueKind.LOGBOOK, notices);
        points = new SavedValue<>(store, SavedValueKind.POINTS, notices);
        replays = new SavedReplays(store, scores);
        lessons = new SavedLessons(store, notices);
        settings.load();
        logbook.load();
        scores.requestSync();
    }

    /** The platform's usual place for a user's data. */
    public static Path usual() {
        return usual(System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
    }

    static Path usual(String system, Map<String, String> environment, Path home) {
        if (system.startsWith("Windows")) {
            return named(environment.get("APPDATA"))
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Pig Island");
        } else if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Pig Island");
        }
        return named(environment.get("XDG_DATA_HOME"))
                .orElse(home.resolve(".local/share"))
                .resolve("pig-island");
    }

    private static Optional<Path> named(@Nullable String folder) {
        return Optional.ofNullable(folder).map(Path::of).filter(Path::isAbsolute);
    }

    public Path path() {
        return store.path();
    }

    public SavedValue<Settings> settings() {
        return settings;
    }

    public SavedValue<HighScores> scores() {
        return scores;
    }

    public SavedValue<Logbook> logbook() {
        return logbook;
    }

    /** One player's expeditions. They are read only when someone asks for them {@link SavedValue#refreshed}. */
    public SavedValue<Journal> journal(String name) {
        return journals.computeIfAbsent(
                JournalText.keyOf(name), key -> new SavedValue<>(store, SavedValueKind.journal(key), notices));
    }

    /** They are read only when someone asks for them {@link SavedValue#refreshed}. */
    public SavedValue<SentencePoints> points() {
        return points;
    }

    /** For a command that changes nothing in the folder. It waits for the disk, and refuses with {@link BadInput}. */
    public static SentencePoints pointsIn(Path dataFolder) {
        Path file = dataFolder.resolve(SavedValueKind.POINTS.fileName());
        return Files.exists(file) ? Disk.read(file, PointsFile.FORMAT) : SentencePoints.NONE;
    }

    @Override
    public void keepLanding(Landing landing) {
        logbook.update(all -> all.with(landing));
    }

    public SavedLessons lessons() {
        return lessons;
    }

    public SavedReplays replays() {
        return replays;
    }

    @Override
    public void keepScore(HighScore score) {
        scores.update(all -> all.with(score));
    }

    @Override
    public void keepReplay(UUID id, Replay replay) {
        replays.keep(id, replay);
    }

    /** Waits for the disk. Returns whether all that was handed over is now on it. */
    public boolean flush() {
        return store.queue().flush()
                && scores.allSaved()
                && settings.allSaved()
                && logbook.allSaved()
                && points.allSaved()
                && journals.values().stream().allMatch(SavedValue::allSaved);
    }

    /** Whether there is a score that could not be saved so far. It never waits. */
    public boolean scoresAtRisk() {
        return scores.atRisk()
                || logbook.atRisk()
                || points.atRisk()
                || journals.values().stream().anyMatch(SavedValue::atRisk);
    }

    /** Whether there is a lesson's draft that could not be saved so far. It never waits. */
    public boolean draftAtRisk() {
        return store.queue().failing() && lessons.draftUnwritten();
    }

    /** Waits for the disk, and tries once more whatever could not be saved. */
    @Override
    public void close() {
        store.queue().close();
    }
}
