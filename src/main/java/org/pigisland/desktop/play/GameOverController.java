package org.pigisland.desktop.play;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import org.pigisland.core.analysis.Rescue;
import org.pigisland.core.match.FinishedAttempt;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.player.HighScores;
import org.pigisland.core.player.NewName;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.present.home.PlayerMenu;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.CheckedField;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.ScoreTableView;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.files.storage.SavedValue;
import org.pigisland.threads.WorkerThreads;

/** The result, as a sum that can be checked, and the round's place in the high scores. */
public final class GameOverController extends ScreenController {
    private final SavedValue<HighScores> savedScores;
    private final StarFall fall;
    private final FinishedAttempt finished;
    private final Round round;

    @FXML
    private Picture picture;

    @FXML
    private Label heading;

    @FXML
    private Label verdict;

    @FXML
    private Pane stars;

    @FXML
    private GridPane sum;

    @FXML
    private Pane entry;

    @FXML
    private TextField name;

    @FXML
    private Label nameFault;

    @FXML
    private Label tableTitle;

    @FXML
    private ScoreTableView scores;

    @FXML
    private Button sameIsland;

    @FXML
    private Button newIsland;

    @FXML
    private Button voyage;

    private final CheckedField checkedName;

    public GameOverController(
            FinishedAttempt finished,
            PlayerMenu menu,
            Messages texts,
            Navigator navigator,
            SavedValue<HighScores> savedScores,
            BackgroundTasks tasks,
            StarFall fall) {
        super(GameScreen.GAME_OVER, texts, navigator, Route.menuOf(finished.attempt()));
        this.fall = fall;
        this.savedScores = savedScores;
        this.finished = finished;
        round = finished.attempt().round();
        RoundEnd end = RoundEnd.of(round);
        ResultSheet sheet = ResultSheet.of(end, false, texts);
        picture.showIcon(sheet.picture());
        heading.setText(sheet.heading());
        Nodes.mark(heading, "alarm", sheet.alarm());
        verdict.setText(sheet.verdict());
        if (round.result().survived()) {
            Simulation left = round.copy();
            cancelOnClose(tasks.start(
                    progress -> ResultSheet.outlook(end, Rescue.possible(left, WorkerThreads.ALL_CORES), texts),
                    this::warn));
        }
        SumTable.fill(sum, sheet.sum());
        for (ResultSheet.StarLine star : sheet.starLines()) {
            WrappingLabel reason = WrappingLabel.of(star.words());
            reason.setGraphic(fall.place(star.earned(), "star"));
            reason.setAccessibleText(star.spoken());
            stars.getChildren().add(reason);
        }
        if (!sheet.note().isEmpty()) {
            stars.getChildren().add(WrappingLabel.of(sheet.note(), "small"));
        }
        if (!sheet.advice().isEmpty()) {
            stars.getChildren().add(WrappingLabel.of(sheet.advice(), "tip", "advice"));
        }

        name.setText(finished.attempt().name());
        checkedName = CheckedField.forName(name, nameFault, texts);
        Nodes.show(entry, round.ranks());
        Nodes.show(voyage, !menu.name().isEmpty() && !menu.hasSailed());
        scores.setTexts(texts);
        String table = finished.score().table().title(texts);
        tableTitle.setText(round.ranks() ? table : texts.get("gameOver.unranked", table));
        showTable();
        tasks.start(progress -> savedScores.refreshed(), all -> showTable());
        (finished.attempt().seedChosen() ? sameIsland : newIsland)
                .getStyleClass()
                .add("main");
    }

    private void warn(String outlook) {
        if (!outlook.isEmpty()) {
            verdict.setText(outlook);
            Nodes.mark(verdict, "alarm", true);
        }
    }

    private void showTable() {
        scores.show(
                savedScores.get(), finished.score().table(), finished.score().id());
    }

    /** The score is already in the table under the prefilled name; this only renames it. */
    private boolean nameAccepted() {
        if (round.ranks() && !checkedName.accept()) {
            return false;
        }
        finished.rename(PlayerName.tidy(name.getText()));
        return true;
    }

    @FXML
    private void saveName() {
        if (nameAccepted()) {
            showTable();
            (finished.attempt().seedChosen() ? sameIsland : newIsland).requestFocus();
        }
    }

    @FXML
    private void sameIsland() {
        if (nameAccepted()) {
            navigator.go(new Route.ToPlaying(finished.attempt().again()));
        }
    }

    @FXML
    private void newIsland() {
        if (nameAccepted()) {
            navigator.go(new Route.ToPlaying(finished.attempt().onNewIsland()));
        }
    }

    @FXML
    private void voyage() {
        if (nameAccepted()) {
            navigator.go(new Route.ToSeaChart(finished.attempt().name()));
        }
    }

    @FXML
    private void debrief() {
        if (nameAccepted()) {
            navigator.go(new Route.ToDebrief(finished.replay(), new Route.ToGameOver(finished)));
        }
    }

    @Override
    public void frame(long nanos) {
        fall.frame(nanos);
    }

    @Override
    public void closed() {
        super.closed();
        if (NewName.fault(name.getText()).isEmpty()) {
            finished.rename(PlayerName.tidy(name.getText()));
        }
    }
}
