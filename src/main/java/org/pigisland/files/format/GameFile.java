package org.pigisland.files.format;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Scenario;

/** A file that the user asked to open: a scenario, a replay, a lesson or a workbook's hand-in, told apart by its content. */
public sealed interface GameFile {
    FileFormat<GameFile> FORMAT = new FileFormat<>(ReplayFile.FORMAT.maxMegabytes(), file -> read(file));

    /** How many of a file's first bytes {@link #mayStartWith} needs. */
    int FIRST_BYTES = 1024;

    /** Whether a large file may be the game's, so that a video is never read whole. Sorted keys bring "commands" or "answers" forward. */
    static boolean mayStartWith(byte[] start) {
        return Pattern.compile("\"(format|commands|answers)\"\\s*:")
                .matcher(TextFile.decode("", start).text())
                .find();
    }

    record AsScenario(Scenario scenario) implements GameFile {}

    record AsReplay(Replay replay) implements GameFile {}

    record AsLesson(Lesson lesson) implements GameFile {}

    /** A hand-in, or a folder or a zip of them. It is read when it is marked, with whatever is wrong with it. */
    record AsWork(Path file) implements GameFile {}

    /** Like {@link #FORMAT}, which knows no hand-in of a workbook. */
    static FileFormat<GameFile> formatOf(Path path) {
        return new FileFormat<>(FORMAT.maxMegabytes(), file -> WorkFile.isOne(file) ? new AsWork(path) : read(file));
    }

    private static GameFile read(TextFile file) {
        JsonField root = Json.parse(file);
        // The others are read again because they have lower limits on their size.
        return ReplayFile.isReplay(root)
                ? new AsReplay(ReplayFile.read(root))
                : LessonFile.isLesson(root)
                        ? new AsLesson(LessonFile.FORMAT.read(file))
                        : new AsScenario(ScenarioFile.FORMAT.read(file));
    }
}
