package org.pigisland.files.storage;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.HighScores;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.Settings;
import org.pigisland.files.format.FileFormat;
import org.pigisland.files.format.JournalFile;
import org.pigisland.files.format.LogbookFile;
import org.pigisland.files.format.PointsFile;
import org.pigisland.files.format.ScoresFile;
import org.pigisland.files.format.SettingsFile;
import org.pigisland.teaching.handin.SentencePoints;

/**
 * What {@link SavedValue} must know of one of the data folder's files.
 *
 * @param salvage adds to a known value whatever can still be read in a damaged file
 * @param split cuts a value that has outgrown its file into the part to keep, which is the given share of it, and the
 * part for the archive
 */
record SavedValueKind<T>(
        String fileName,
        FileFormat<T> format,
        Function<T, byte[]> writer,
        T blank,
        BiFunction<T, byte[], T> salvage,
        BiFunction<T, Double, List<T>> split) {
    /** Each player has a file of their own, since it is written every few seconds of a round. */
    static SavedValueKind<Journal> journal(String key) {
        return new SavedValueKind<>(
                key + ".json",
                JournalFile.FORMAT,
                journal -> JournalFile.text(journal).getBytes(StandardCharsets.UTF_8),
                Journal.EMPTY,
                (known, damaged) -> known.with(JournalFile.salvage(damaged)),
                (journal, share) -> {
                    List<Journal.Ended> all = journal.ended();
                    int oldest = all.size() / 2;
                    return List.of(
                            new Journal(journal.entries(), all.subList(oldest, all.size())),
                            new Journal(List.of(), all.subList(0, oldest)));
                });
    }

    static final SavedValueKind<Settings> SETTINGS = new SavedValueKind<>(
            "settings.json",
            SettingsFile.FORMAT,
            settings -> SettingsFile.text(settings).getBytes(StandardCharsets.UTF_8),
            Settings.FIRST_VISIT,
            (known, damaged) -> known,
            (settings, share) -> List.of(Settings.FIRST_VISIT, settings));

    static final SavedValueKind<HighScores> SCORES = new SavedValueKind<>(
            "scores.json",
            ScoresFile.FORMAT,
            ScoresFile::bytes,
            HighScores.NONE,
            (known, damaged) -> known.withMissing(ScoresFile.salvage(damaged)),
            (scores, share) -> {
                Set<HighScore> leaving =
                        scores.leastWanted((int) Math.ceil(scores.all().size() * (1 - share)));
                return List.of(scores.without(leaving::contains), scores.without(score -> !leaving.contains(score)));
            });

    static final SavedValueKind<SentencePoints> POINTS = new SavedValueKind<>(
            "points.json",
            PointsFile.FORMAT,
            points -> PointsFile.text(points).getBytes(StandardCharsets.UTF_8),
            SentencePoints.NONE,
            (known, damaged) ->
                    SentencePoints.of(Stream.concat(PointsFile.salvage(damaged).rows(), known.rows())),
            (points, share) -> {
                int oldest = (int) Math.ceil(points.given().size() * (1 - share));
                return List.of(
                        SentencePoints.of(points.rows().skip(oldest)),
                        SentencePoints.of(points.rows().limit(oldest)));
            });

    static final SavedValueKind<Logbook> LOGBOOK = new SavedValueKind<>(
            "voyage.json",
            LogbookFile.FORMAT,
            logbook -> LogbookFile.text(logbook).getBytes(StandardCharsets.UTF_8),
            Logbook.EMPTY,
            (known, damaged) -> {
                Logbook saved = LogbookFile.salvage(damaged);
                return known.with(saved.landings()).withAllOpen(known.allOpen() || saved.allOpen());
            },
            (logbook, share) -> {
                List<Landing> all = logbook.landings();
                int oldest = (int) Math.ceil(all.size() * (1 - share));
                return List.of(
                        new Logbook(all.subList(oldest, all.size()), logbook.allOpen()),
                        new Logbook(all.subList(0, oldest), false));
            });
}
