package org.pigisland.files.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.HighScores;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.Scores;
import org.pigisland.core.text.BadInput;
import org.pigisland.files.format.LogbookFile;
import org.pigisland.files.format.ReplayFile;

/** What a later release wrote is never overwritten or deleted, even where it breaks this release's limits. */
class NewerFormatsTest {
    @TempDir
    Path folder;

    private final List<String> told = new ArrayList<>();

    static Stream<String> newer() {
        return Stream.of(
                "{\"format\": 99, \"steps\": [{\"question\": \"a\"}]}",
                "{\"parameters\": {}, \"Format\": \"99\"}",
                "{\"format\": 99, \"deep\": " + "[".repeat(30) + "]".repeat(30) + "}",
                "{\n  \"format\": 99, \"cut\": [");
    }

    private DataFolder open() {
        return new DataFolder(folder, notice -> told.add(notice.key()), Folders.ONLY_WHEN_FLUSHED);
    }

    private Path put(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }

    private void changeEverything() {
        try (DataFolder data = open()) {
            data.settings().update(settings -> settings.withPlayer("Ada", Difficulty.HARD));
            data.keepScore(Scores.of("Ada", 1));
            data.keepLanding(new Landing("Ada", "landing", 1, 1));
        }
    }

    @ParameterizedTest
    @MethodSource("newer")
    void settingsScoresAndVoyage(String newer) throws IOException {
        List<Path> files = List.of(put("settings.json", newer), put("scores.json", newer), put("voyage.json", newer));
        changeEverything();
        assertThatThrownBy(() -> open().scores().updateWithBackup(all -> HighScores.NONE))
                .isInstanceOf(BadInput.NewerFormat.class);
        assertThat(files).allSatisfy(file -> assertThat(file).hasContent(newer));
        assertThat(told).containsExactly("notice.newerFile", "notice.newerFile", "notice.newerFile");
    }

    @Test
    void aFileThatIsTooLargeForThisRelease() throws IOException {
        Path file = put("voyage.json", "{\"format\": 3" + " ".repeat(LogbookFile.FORMAT.maxBytes()) + "}");
        changeEverything();
        assertThat(Files.size(file)).isGreaterThan(LogbookFile.FORMAT.maxBytes());
    }

    @Test
    void backupsArchivesAndAStandbyCopy() throws IOException {
        String newer = "{\"format\": 99}";
        List<Path> files = List.of(
                put("scores.backup-1.json", newer),
                put("scores.archive-1.json", newer),
                put("voyage.archive-1.json", newer),
                put("settings.standby-1.json", newer));
        Path cutOff = put("settings.json", "");
        changeEverything();
        try (DataFolder data = open()) {
            assertThat(data.scores().updateWithBackup(all -> HighScores.NONE)).hasFileName("scores.backup-2.json");
            data.logbook()
                    .update(all -> new Logbook(
                            IntStream.range(0, LogbookFile.FORMAT.maxBytes() / 900)
                                    .mapToObj(row -> new Landing("Ada", row + "x".repeat(900), 1, 1))
                                    .toList(),
                            false));
        }
        assertThat(folder.resolve("voyage.archive-2.json")).exists();
        assertThat(files).allSatisfy(file -> assertThat(file).hasContent(newer));
        assertThat(cutOff).isEmptyFile();
    }

    @ParameterizedTest
    @MethodSource("newer")
    void replaysThatWouldBePruned(String newer) throws IOException {
        Path kept = put("replays/19700101000000000-" + new UUID(0, 1) + "-unranked.json", newer);
        Path pruned = put(
                "replays/19700101000000000-" + new UUID(0, 2) + "-unranked.json",
                ReplayFile.text(Folders.unrankedReplay(0)));
        try (DataFolder data = open()) {
            data.keepReplay(new UUID(0, 1), Folders.unrankedReplay(0));
            IntStream.range(0, SavedReplays.LATEST_KEPT)
                    .forEach(round -> data.keepReplay(UUID.randomUUID(), Folders.unrankedReplay(100 + round)));
        }
        assertThat(kept).hasContent(newer);
        assertThat(pruned).doesNotExist();
    }

    static Stream<String> newerLessons() {
        return Stream.concat(newer(), Stream.of("{steps: [{scenario: {format: 99}, question: 'a'}]}"));
    }

    @ParameterizedTest
    @MethodSource("newerLessons")
    void lessonsAndDrafts(String newer) throws IOException {
        for (boolean draft : List.of(true, false)) {
            Lesson lesson = Lessons.sample().withId(draft + ".json");
            Path file = put((draft ? "lessons/drafts/" : "lessons/") + lesson.id(), newer);
            try (DataFolder data = open()) {
                Folders.editing(data, lesson, lesson).dropDraft();
                Folders.editing(data, lesson, lesson).keepDraft(lesson.withMinutes(1));
                Lesson saved = Folders.editing(data, lesson, lesson).save(lesson.withMinutes(2));
                assertThat(data.lessons().delete(lesson, draft)).isEmpty();
                assertThat(data.lessons().lessons(problem -> {})).contains(saved);
            }
            assertThat(file).hasContent(newer);
        }
        assertThat(open().lessons().drafts(problem -> {}))
                .extracting(Lesson::minutes)
                .containsExactly(1, 1);
        assertThat(told).hasSize(4).containsOnly("editor.besideNewer");
    }
}
