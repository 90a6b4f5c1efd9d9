package org.pigisland.ui.menu;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Pane;
import org.pigisland.format.ReplayFile;
import org.pigisland.model.Difficulty;
import org.pigisland.player.HighScore;
import org.pigisland.player.HighScoreTable;
import org.pigisland.storage.Disk;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.QuestionController;
import org.pigisland.ui.Screen;
import org.pigisland.ui.debrief.DebriefController;
import org.pigisland.ui.widget.Columns;
import org.pigisland.ui.widget.Lists;

/** Every high-score table. */
public final class HighScoresController implements Controller {
    private final App app;
    private final HighScoreTable first;

    @FXML
    private ComboBox<HighScoreTable> tables;

    @FXML
    private ScoreTableView scores;

    @FXML
    private Button openReplay;

    @FXML
    private Pane removals;

    public HighScoresController(App app, HighScoreTable first) {
        this.app = app;
        this.first = first;
    }

    @FXML
    private void initialize() {
        app.data().scores().refresh();
        Stream<HighScoreTable> usual =
                Arrays.stream(Difficulty.values()).map(difficulty -> new HighScoreTable(difficulty, true, null));
        List<HighScoreTable> all = Stream.of(usual, Stream.of(first), app.data().scores().get().tables().stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
        Lists.offer(tables, all, first, table -> ScoreTableView.title(table, app.texts()));
        scores.speak(app.texts());
        openReplay
                .disableProperty()
                .bind(scores.getSelectionModel().selectedItemProperty().isNull());
        removals.disableProperty().bind(openReplay.disableProperty());
        Columns.onDoubleClick(scores, openReplay::fire);
        showTable();
    }

    @FXML
    private void showTable() {
        scores.show(app.data().scores().get(), tables.getValue(), null);
        scores.getSelectionModel().selectFirst();
    }

    private HighScore chosen() {
        return scores.getSelectionModel().getSelectedItem().score();
    }

    @FXML
    private void openReplay() {
        Runnable back = () -> app.show(new HighScoresController(app, tables.getValue()));
        app.data()
                .replays()
                .find(chosen().id())
                .ifPresentOrElse(
                        file -> app.files()
                                .open(
                                        file,
                                        ReplayFile.FORMAT,
                                        replay -> app.show(new DebriefController(app, replay, back))),
                        () -> app.tell(Text.of("replays.gone")));
    }

    @FXML
    private void delete() {
        HighScore score = chosen();
        confirmRemoval(
                Text.of("scores.delete"),
                Text.of("scores.deleteAsk", score.name(), score.score()),
                other -> other.id().equals(score.id()));
    }

    @FXML
    private void clear() {
        HighScoreTable table = tables.getValue();
        confirmRemoval(
                Text.of("scores.clear"),
                Text.of("scores.clearAsk", ScoreTableView.title(table, app.texts())),
                score -> score.table().equals(table));
    }

    private void confirmRemoval(Text action, Text question, Predicate<HighScore> unwanted) {
        QuestionController.confirm(app, action, question, () -> {
            try {
                app.tell(Text.of(
                        "scores.backup",
                        app.data()
                                .scores()
                                .updateWithBackup(all -> all.without(unwanted))
                                .toString()));
            } catch (IOException e) {
                app.tell(Text.of("scores.notDeleted", Disk.reason(e)));
            } catch (BadInput e) {
                app.tell(Text.of("scores.notDeleted", e.text()));
            }
            showTable();
        });
    }

    @Override
    public Screen screen() {
        return Screen.HIGH_SCORES;
    }

    @FXML
    @Override
    public void back() {
        app.home();
    }
}
