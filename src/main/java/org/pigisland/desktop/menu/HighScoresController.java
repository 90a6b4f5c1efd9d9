package org.pigisland.desktop.menu;

import java.io.IOException;
import java.util.function.Predicate;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Pane;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.HighScores;
import org.pigisland.core.present.scores.HighScoresPresenter;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.dialog.Notices;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Columns;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.desktop.widget.ScoreTableView;
import org.pigisland.desktop.widget.WrappingCells;
import org.pigisland.files.format.ScoresCsv;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.SavedReplays;
import org.pigisland.files.storage.SavedValue;

/** Every high-score table. */
public final class HighScoresController extends ScreenController {
    private final SavedValue<HighScores> savedScores;
    private final SavedReplays replays;
    private final UserFiles files;
    private final Notices notices;
    private final Questions questions;
    private final HighScoresPresenter presenter;
    private final BackgroundTasks tasks;

    @FXML
    private ComboBox<HighScoreTable> tables;

    @FXML
    private ScoreTableView scores;

    @FXML
    private Button openReplay;

    @FXML
    private Pane removals;

    @FXML
    private MenuButton save;

    public HighScoresController(
            Route.ToHighScores to,
            Messages texts,
            Navigator navigator,
            SavedValue<HighScores> savedScores,
            SavedReplays replays,
            UserFiles files,
            Notices notices,
            Questions questions,
            BackgroundTasks tasks) {
        super(GameScreen.HIGH_SCORES, texts, navigator, to.back());
        this.tasks = tasks;
        this.savedScores = savedScores;
        this.replays = replays;
        this.files = files;
        this.notices = notices;
        this.questions = questions;
        presenter = new HighScoresPresenter(to.table(), savedScores::get, texts);
        HighScoresPresenter.View view = presenter.view();
        Lists.offer(tables, view.tables(), view.table(), table -> table.title(texts));
        WrappingCells.in(tables);
        tasks.start(progress -> savedScores.refreshed(), all -> show());
        scores.setTexts(texts);
        save.getItems()
                .setAll(files.csvItems(style ->
                        files.saveText("pig-island-scores.csv", () -> ScoresCsv.text(savedScores.get(), style))));
        Columns.openedBy(scores, openReplay);
        removals.disableProperty().bind(openReplay.disableProperty());
        showTable();
    }

    @FXML
    private void showTable() {
        presenter.choose(tables.getValue());
        show();
    }

    private void show() {
        HighScoresPresenter.View view = presenter.view();
        tables.getItems()
                .addAll(view.tables()
                        .subList(tables.getItems().size(), view.tables().size()));
        if (!view.rows().equals(scores.getItems())) {
            scores.getItems().setAll(view.rows());
            scores.getSelectionModel().selectFirst();
        }
        save.setDisable(!view.anyScores());
    }

    private HighScore chosen() {
        return scores.getSelectionModel().getSelectedItem().score();
    }

    @FXML
    private void openReplay() {
        Route back = new Route.ToHighScores(tables.getValue(), backRoute);
        files.openReplay(chosen(), replays, replay -> navigator.go(new Route.ToDebrief(replay, back)));
    }

    @FXML
    private void delete() {
        confirm(presenter.delete(chosen()));
    }

    @FXML
    private void clear() {
        confirm(presenter.clearTable());
    }

    private void confirm(HighScoresPresenter.Removal removal) {
        questions.confirm(
                removal.action(),
                removal.question(),
                () -> tasks.start(progress -> remove(removal.unwanted()), outcome -> {
                    notices.tell(outcome);
                    showTable();
                }));
    }

    /** Waits for the disk. Returns what to tell the user. */
    private Text remove(Predicate<HighScore> unwanted) {
        try {
            return Text.of(
                    "scores.backup",
                    savedScores.updateWithBackup(all -> all.without(unwanted)).toString());
        } catch (IOException e) {
            return Text.of("scores.notDeleted", Disk.reason(e));
        } catch (BadInput e) {
            return Text.of("scores.notDeleted", e.text());
        }
    }
}
