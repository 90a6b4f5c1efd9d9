package org.pigisland.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.model.Difficulty;
import org.pigisland.player.HighScore;
import org.pigisland.player.Scores;
import org.pigisland.player.Settings;
import org.pigisland.text.Text;

class DataFolderTest {
    @TempDir
    Path folder;

    private final List<Text> notices = new ArrayList<>();

    private DataFolder open() {
        return new DataFolder(folder, notices::add);
    }

    private static void add(DataFolder data, String name) {
        HighScore score = Scores.of(name, 100);
        data.scores().update(scores -> scores.with(score));
    }

    private List<String> storedNames() {
        return open().scores().get().all().stream().map(HighScore::name).toList();
    }

    @Test
    void settingsAndAnyNameComeBackAsTheyWere() {
        Settings settings = Settings.FIRST_VISIT
                .withLanguage("fr")
                .withPlayer("李明", Difficulty.HARD)
                .with(Settings.Option.SOUND, false)
                .withHintsSeen(Set.of("litter"))
                .withWindow(new Settings.Place(-5, 6, 1100, 800, true));
        open().settings().update(old -> settings);
        List<String> names = List.of("Zoë", "李明", "=1+1", "<b>x</b>", "../\"\\");
        names.forEach(name -> add(open(), name));
        assertThat(open().settings().get()).isEqualTo(settings);
        assertThat(storedNames()).isEqualTo(names);
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{\"format\": 1, \"sco", "[]", "null", "{}", "{\"format\": 1, \"scores\": 3, \"name\": []}"})
    void aDamagedFileIsKeptAsideAndTheUserIsTold(String content) throws IOException {
        Files.writeString(folder.resolve("scores.json"), content);
        Files.writeString(folder.resolve("settings.json"), content);
        Files.writeString(folder.resolve("scores.damaged-1.json"), "an older accident");
        DataFolder data = open();
        add(data, "Ada");
        assertThat(data.settings().get()).isEqualTo(Settings.FIRST_VISIT);
        assertThat(folder.resolve("settings.damaged-1.json")).hasContent(content);
        assertThat(folder.resolve("scores.damaged-2.json")).hasContent(content);
        assertThat(folder.resolve("scores.damaged-1.json")).hasContent("an older accident");
        assertThat(storedNames()).containsExactly("Ada");
        assertThat(notices).extracting(Text::key).containsExactly("notice.damagedFile", "notice.damagedFile");
    }

    @Test
    void aFileDamagedDuringAVisitCostsNoScore() throws IOException {
        DataFolder data = open();
        add(data, "Ada");
        Files.writeString(folder.resolve("scores.json"), "{");
        add(data, "Bo");
        assertThat(storedNames()).containsExactly("Ada", "Bo");
    }

    @Test
    void aNewerFormatIsNeverOverwritten() throws IOException {
        String newer = "{\"format\": 2, \"tables\": {}}";
        Files.writeString(folder.resolve("scores.json"), newer);
        DataFolder data = open();
        add(data, "Ada");
        add(data, "Bo");
        assertThat(data.scores().get().all()).hasSize(2);
        assertThat(folder.resolve("scores.json")).hasContent(newer);
        assertThat(notices).extracting(Text::key).containsExactly("notice.newerFile");
    }

    @Test
    void twoCopiesKeepEachOthersScores() {
        DataFolder first = open();
        DataFolder second = open();
        add(first, "Ada");
        add(second, "Bo");
        add(first, "Cy");
        assertThat(storedNames()).containsExactly("Ada", "Bo", "Cy");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnceAndCaughtUpLater() throws IOException {
        // A folder in the lock's place blocks even root, which permissions would not.
        Files.createDirectory(folder.resolve(".lock"));
        DataFolder data = open();
        add(data, "Ada");
        add(data, "Bo");
        data.settings().update(settings -> settings.withLanguage("de"));
        assertThat(data.scores().get().all()).hasSize(2);
        assertThat(notices).extracting(Text::key).containsExactly("notice.cannotSave");
        Files.delete(folder.resolve(".lock"));
        add(data, "Cy");
        assertThat(storedNames()).containsExactly("Ada", "Bo", "Cy");
    }

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        assertThatThrownBy(() -> Disk.stream(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThat(file).hasContent("old");
        assertThat(Disk.filesIn(folder)).containsExactly(file);
    }

    @Test
    void eachPlatformHasItsUsualFolder() {
        Path home = folder.resolve("home");
        assertThat(DataFolder.usual("Windows 11", Map.of("APPDATA", folder.toString()), home))
                .isEqualTo(folder.resolve("Pig Island"));
        assertThat(DataFolder.usual("Mac OS X", Map.of(), home))
                .isEqualTo(home.resolve("Library/Application Support/Pig Island"));
        assertThat(DataFolder.usual("Linux", Map.of("XDG_DATA_HOME", ""), home))
                .isEqualTo(home.resolve(".local/share/pig-island"));
    }
}
