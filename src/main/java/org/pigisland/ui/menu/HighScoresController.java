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
import org.pigisland.player.HighScores;
import org.pigisland.storage.Disk;
import org.pigisland.storage.ReplayShelf;
import org.pigisland.storage.Stored;
import org.pigisland.text.BadInput;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.dialog.Notices;
import org.pigisland.ui.dialog.Questions;
import org.pigisland.ui.dialog.UserFiles;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Navigator;
import org.pigisland.ui.navigation.Route;
import org.pigisland.ui.widget.Columns;
import org.pigisland.ui.widget.Lists;
import org.pigisland.ui.widget.ScoreTableView;

/** Every high-score table. */
public final class HighScoresController implements Controller {
    private final Messages texts;
    private final Navigator navigator;
    private final Stored<HighScores> savedScores;
    private final ReplayShelf replays;
    private final UserFiles files;
    private final Notices notices;
    private final Questions questions;
    private final HighScoreTable first;

    @FXML
    private ComboBox<HighScoreTable> tables;

    @FXML
    private ScoreTableView scores;

    @FXML
    private Button openReplay;

    @FXML
    private Pane removals;

    public HighScoresController(
            HighScoreTable first,
            Messages texts,
            Navigator navigator,
            Stored<HighScores> savedScores,
            ReplayShelf replays,
            UserFiles files,
            Notices notices,
            Questions questions) {
        this.texts = texts;
        this.navigator = navigator;
        this.savedScores = savedScores;
        this.replays = replays;
        this.files = files;
        this.notices = notices;
        this.questions = questions;
        this.first = first;
    }

    @FXML
    private void initialize() {
        savedScores.refresh();
        Stream<HighScoreTable> usual =
                Arrays.stream(Difficulty.values()).map(difficulty -> new HighScoreTable(difficulty, true, null));
        List<HighScoreTable> all = Stream.of(usual, Stream.of(first), savedScores.get().tables().stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
        Lists.offer(tables, all, first, table -> ScoreTableView.title(table, texts));
        scores.setTexts(texts);
        openReplay
                .disableProperty()
                .bind(scores.getSelectionModel().selectedItemProperty().isNull());
        removals.disableProperty().bind(openReplay.disableProperty());
        Columns.onDoubleClick(scores, openReplay::fire);
        showTable();
    }

    @FXML
    private void showTable() {
        scores.show(savedScores.get(), tables.getValue(), null);
        scores.getSelectionModel().selectFirst();
    }

    private HighScore chosen() {
        return scores.getSelectionModel().getSelectedItem().score();
    }

    @FXML
    private void openReplay() {
        Route back = new Route.ToHighScores(tables.getValue());
        replays.find(chosen().id())
                .ifPresentOrElse(
                        file -> files.open(
                                file, ReplayFile.FORMAT, replay -> navigator.go(new Route.ToDebrief(replay, back))),
                        () -> notices.tell(Text.of("replays.gone")));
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
                Text.of("scores.clearAsk", ScoreTableView.title(table, texts)),
                score -> score.table().equals(table));
    }

    private void confirmRemoval(Text action, Text question, Predicate<HighScore> unwanted) {
        questions.confirm(action, question, () -> {
            try {
                notices.tell(Text.of(
                        "scores.backup",
                        savedScores
                                .updateWithBackup(all -> all.without(unwanted))
                                .toString()));
            } catch (IOException e) {
                notices.tell(Text.of("scores.notDeleted", Disk.reason(e)));
            } catch (BadInput e) {
                notices.tell(Text.of("scores.notDeleted", e.text()));
            }
            showTable();
        });
    }

    @Override
    public GameScreen screen() {
        return GameScreen.HIGH_SCORES;
    }

    @FXML
    @Override
    public void back() {
        navigator.go(Route.To.HOME);
    }
}
