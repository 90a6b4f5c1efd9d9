package org.pigisland.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.analysis.Strategy;
import org.pigisland.classbook.ClassActivity;
import org.pigisland.classbook.ClassBook;
import org.pigisland.classbook.Phase;
import org.pigisland.classroom.Classes;
import org.pigisland.classroom.Classroom;
import org.pigisland.classroom.MissingFigures;
import org.pigisland.format.ClassFile;
import org.pigisland.model.Parameter;
import org.pigisland.model.Runs;
import org.pigisland.round.Replay;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;

class ClassShelfTest {
    private final List<Text> notices = new CopyOnWriteArrayList<>();
    private final ClassBook book = Classes.join(Classes.room(Classes.book(Classes.plan(ClassActivity.RACE, 2))), 2)
            .book();

    @TempDir
    Path data;

    private ClassFolder saved(ClassShelf shelf) {
        ClassFolder folder = new ClassFolder(shelf.placeFor(book), notices::add);
        folder.keep(ClassFolder.BOOK, () -> ClassFile.text(book));
        folder.flush();
        return folder;
    }

    @Test
    void onlyAClassThatWasCutOffJustNowAndIsNobodysGoesOnByItself() throws IOException {
        Files.createDirectories(data.resolve("classes/old"));
        ClassShelf shelf = new ClassShelf(data);
        ClassFolder folder = saved(shelf);
        assertThat(shelf.interrupted(Instant.EPOCH)).isEmpty();
        assertThatThrownBy(() -> ClassShelf.delete(folder.path())).isInstanceOf(IOException.class);
        folder.close();
        assertThat(shelf.interrupted(Instant.EPOCH)).contains(new ClassShelf.Entry(folder.path(), book));
        assertThat(shelf.interrupted(Instant.now().plusSeconds(60))).isEmpty();
    }

    @Test
    void deletingTakesTheNamesAndLeavesATeachersOwnFiles() throws IOException {
        ClassShelf shelf = new ClassShelf(data);
        ClassFolder folder = saved(shelf);
        folder.keep("results.csv", () -> "names");
        folder.close();
        Path own = Files.writeString(folder.path().resolve("my notes.txt"), "keep");
        ClassShelf.delete(folder.path());
        assertThat(Disk.filesIn(folder.path())).containsExactly(own);
        assertThat(shelf.list(notices::add)).isEmpty();
    }

    @Test
    void figuresThatWereMissingAtClosingReachTheFilesLater() throws IOException, InterruptedException {
        ClassShelf shelf = new ClassShelf(data);
        ClassBook start = Classes.book(Classes.plan(ClassActivity.RACE, 90));
        try (ClassFolder folder = new ClassFolder(shelf.placeFor(start), notices::add)) {
            Classroom room = new Classroom(
                    start, Messages.english(), 60, false, (island, replay) -> folder.keep(island.replayFile(), replay));
            ClassBook raced =
                    Classes.until(Classes.join(room, 1), Phase.Kind.DEBRIEF, 1).book();
            folder.keep(ClassFolder.BOOK, () -> ClassFile.text(raced));
        }
        ClassBook whole = MissingFigures.addedTo(shelf.list(notices::add).get(0), Messages.english());
        assertThat(whole.results().latest().get(0).lostAt()).isPositive();
        assertThat(shelf.list(notices::add).get(0).book()).isEqualTo(whole);
        assertThat(Files.readString(shelf.placeFor(start).resolve("results.csv")))
                .contains("," + whole.results().latest().get(0).lostAt() + ",7,");
    }

    @Test
    void aDamagedClassIsNamedAndLeftAlone() throws IOException {
        ClassShelf shelf = new ClassShelf(data);
        saved(shelf).close();
        Path damaged = Files.writeString(
                Files.createDirectory(data.resolve("classes/other")).resolve("class.json"), "{\"format\": 1,");
        assertThat(shelf.list(notices::add)).hasSize(1);
        assertThat(notices)
                .singleElement()
                .extracting(Messages.english()::get)
                .asString()
                .contains("other", "cut short");
        assertThat(damaged).exists();
    }

    @Test
    void withAFolderThatCannotBeWrittenTheReplayIsStillThereAndIsSavedLater() throws IOException {
        Path inTheWay = Files.createFile(data.resolve("classes"));
        Replay replay = new Replay(
                Runs.played(Runs.medium(1).with(Parameter.ROUND_SECONDS, 2), Strategy.IDLE),
                "Ada",
                Replay.BY_HAND,
                Classes.STARTED);
        try (ClassFolder folder = new ClassFolder(new ClassShelf(data).placeFor(book), notices::add)) {
            folder.keep("round.json", replay);
            assertThat(folder.flush()).isFalse();
            assertThat(folder.replay("round.json")).isSameAs(replay);
            Files.delete(inTheWay);
            assertThat(folder.flush()).isTrue();
            assertThat(folder.replay("round.json").round().result())
                    .isEqualTo(replay.round().result());
        }
        assertThat(notices).extracting(Text::key).containsExactly("notice.cannotSave", "notice.savedAfterAll");
    }
}
