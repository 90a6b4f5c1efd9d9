package org.pigisland.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.round.Replay;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.teaching.handin.ClassWork;
import org.pigisland.teaching.handin.Column;
import org.pigisland.teaching.handin.HandIn;
import org.pigisland.teaching.handin.RaceWork;
import org.pigisland.teaching.handin.Zips;

class HandInTest extends WindowCase {
    private List<HandIn> rows() {
        return get(() -> List.copyOf(this.<TableView<HandIn>>node("#table").getItems()));
    }

    private String saved(int item, String name) throws IOException {
        chosenFile = folder.resolve(name);
        fx(() -> this.<MenuButton>node("#save").getItems().get(item).fire());
        passUntil(() -> Files.exists(chosenFile));
        return Files.readString(chosenFile);
    }

    @Test
    void anAssignmentIsPlayedAsItIsRankedApartAndHandedInUnderThePupilsName() throws IOException {
        open();
        Path task = Files.writeString(folder.resolve("task.json"), ScenarioFile.text(ClassWork.ASSIGNMENT));
        fx(() -> window.droppedFiles().open(List.of(task)));
        passUntil(GameScreen.ASSIGNMENT);
        assertThat(text(".setting")).isEqualTo("From second 30 to 50: A drought, with 60% of the usual rain.");
        fx(() -> this.<TextField>node("#name").setText("=Zoë/.."));
        fire("#play");
        fire("#begin");
        assertThat(awaitStart().setup()).isEqualTo(ClassWork.ASSIGNMENT.setup(0));
        passUntil(GameScreen.LANDING);
        chosenFile = folder.resolve("mine.json");
        fire("#handIn");
        passUntil(() -> Files.exists(chosenFile));

        assertThat(suggested).isEqualTo("Zoë_Dry-year_pig-island-1.json");
        assertThat(Disk.read(chosenFile, ReplayFile.FORMAT).origin()).isEqualTo(ClassWork.ASSIGNMENT.origin());
        HighScoreTable table = HighScoreTable.ofAssignment("Dry year", ClassWork.ASSIGNMENT.setup(0));
        assertThat(savedScores()).extracting(HighScore::table).containsExactly(table);

        fx(() -> go(new Route.ToHighScores(table, Route.To.HOME)));
        assertThat(saved(0, "scores.csv")).hasLineCount(2).contains("Dry year", "'=Zoë/..");
        fx(() -> go(Route.To.REPLAYS));
        passUntil(() -> root().lookupAll(".table-cell .label").stream()
                .anyMatch(cell -> "Dry year".equals(((Labeled) cell).getText())));
    }

    private void sortBy(Column column) {
        fx(() -> this.<ComboBox<Column>>node("#order").setValue(column));
    }

    private void awaitRounds(int count) {
        passUntil(() -> screen() == GameScreen.COMPARE && text("#summary").startsWith("Rounds: " + count));
    }

    private Path zipOf(String... names) throws IOException {
        Map<String, byte[]> zips = new TreeMap<>();
        for (String name : names) {
            String round = ReplayFile.text(ClassWork.by(name, ClassWork.keeping(6 + zips.size())));
            zips.put(name + "/work.zip", Zips.of(Map.of("round.json", round.getBytes(UTF_8))));
        }
        return Files.write(folder.resolve("7b.zip"), Zips.of(zips));
    }

    @Test
    void aZipIsChosenAsAFileOrAsHandInsSortedAsAClassListAndLookedInto() throws IOException {
        open();
        chosenFile = zipOf("Zoe", "Pupil 10", "Łucja", "Pupil 2");
        choose(Route.To.HOME, "#openFile");
        awaitRounds(4);
        choose(Route.To.TEACH, "#compare");
        fx(() -> root().lookupAll(".answer").stream()
                .map(Button.class::cast)
                .filter(button -> button.getText().equals("Choose a zip"))
                .forEach(Button::fire));
        awaitRounds(4);
        sortBy(Column.NAME);

        assertThat(rows()).extracting(HandIn::name).containsExactly("Łucja", "Pupil 2", "Pupil 10", "Zoe");
        assertThat(text("#goals")).startsWith("Goal 1: End with 80% health · Met by ");
        assertThat(get(() -> List.copyOf(this.<ComboBox<Column>>node("#order").getItems())))
                .contains(Column.GOALS, Column.PLAYED);
        fx(this::layOut);
        assertThat(get(() -> this.<TableView<HandIn>>node("#table")
                        .getVisibleLeafColumns()
                        .size()))
                .isEqualTo(Column.values().length);
        assertThat(saved(1, "class.csv")).startsWith("\uFEFFfile,name,");

        fx(() -> this.<TableView<HandIn>>node("#table").getSelectionModel().select(2));
        fire("#open");
        passUntil(GameScreen.DEBRIEF);
        assertThat(savedReplay().name()).isEqualTo("Pupil 10");
    }

    private Replay savedReplay() throws IOException {
        saved(get(() -> this.<MenuButton>node("#save").getItems().size() - 1), "again.json");
        return Disk.read(chosenFile, ReplayFile.FORMAT);
    }

    @Test
    void hiddenNamesStayHiddenInFilesAndDebriefsAndAReplayDroppedAloneHasTheBooksName() throws IOException {
        open();
        Path race = RaceWork.folderOf(folder.resolve("race"));
        Files.writeString(race.resolve("late.json"), "{");
        fx(() -> window.droppedFiles().open(List.of(race)));
        awaitRounds(4);
        assertThat(text("#leftOut")).endsWith("1");

        sortBy(Column.PLAYED);
        fx(() -> this.<Switch>node("#hideNames").fire());
        assertThat(Jsoup.parse(saved(0, "class.html")).text() + saved(1, "class.csv"))
                .contains("Pupil 03")
                .doesNotContain("Ada", "Ben", "late.json");
        fire("#open");
        passUntil(GameScreen.DEBRIEF);
        assertThat(Jsoup.parse(saved(0, "report.html")).text() + suggested).doesNotContain("Ada", "Ben", "Stale");
        assertThat(savedReplay()).extracting(Replay::name, Replay::playedAt).containsExactly("Pupil 01", null);
        fire("#back");
        assertThat(rows()).extracting(HandIn::name).containsExactly("Pupil 01", "Pupil 02", "Pupil 03");

        Files.delete(chosenFile);
        fx(() -> window.droppedFiles().open(List.of(race.resolve("round-1-attempt-1-island-1.json"))));
        passUntil(GameScreen.DEBRIEF);
        assertThat(savedReplay().name()).isEqualTo("Ada");
    }
}
