package org.pigisland.ui.play;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.pigisland.analysis.Rescue;
import org.pigisland.art.Illustration;
import org.pigisland.model.Parameter;
import org.pigisland.model.Result;
import org.pigisland.model.Simulation;
import org.pigisland.player.PlayerName;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.ui.App;
import org.pigisland.ui.Background;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Screen;
import org.pigisland.ui.art.Picture;
import org.pigisland.ui.debrief.DebriefController;
import org.pigisland.ui.menu.ScoreTableView;
import org.pigisland.ui.widget.CheckedField;
import org.pigisland.ui.widget.Nodes;

/** The result, as a sum that can be checked, and the round's place in the high scores. */
public final class GameOverController implements Controller {
    private final App app;
    private final Finish finish;
    private final Round round;
    private final Result result;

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

    private CheckedField checkedName;
    private Background.@Nullable Running checking;

    GameOverController(App app, Finish finish) {
        this.app = app;
        this.finish = finish;
        round = finish.attempt().round();
        result = round.result();
    }

    @FXML
    private void initialize() {
        Messages texts = app.texts();
        picture.setIllustration(result.survived() ? Illustration.LUSH : Illustration.RUINED);
        heading.setText(texts.name("gameOver", result.outcome()));
        Nodes.mark(heading, "alarm", !result.survived());
        verdict.setText(texts.get(
                result.survived() ? "gameOver.won" : "gameOver.lost",
                result.wholeSeconds(),
                Long.toString(round.setup().seed())));
        if (result.survived()) {
            Simulation end = round.now();
            checking = app.background().start(progress -> Rescue.possible(end), this::judge);
        }
        ScoreSheet.fill(sum, stars, round, texts);
        name.setText(finish.attempt().name());
        checkedName = CheckedField.forName(name, nameFault, texts);
        Nodes.show(entry, round.ranks());
        scores.speak(texts);
        String table = ScoreTableView.title(finish.score().table(), texts);
        tableTitle.setText(round.ranks() ? table : texts.get("gameOver.unranked", table));
        showTable();
        (finish.attempt().seedChosen() ? sameIsland : newIsland).getStyleClass().add("main");
    }

    private void judge(boolean canBeSaved) {
        boolean slipping = 1 - result.health() > round.setup().parameters().get(Parameter.RAIN_FAILS_AT);
        if (!canBeSaved || slipping) {
            verdict.setText(app.texts().get(canBeSaved ? "gameOver.slipping" : "gameOver.tipping"));
            Nodes.mark(verdict, "alarm", true);
        }
    }

    private void showTable() {
        scores.show(
                app.data().scores().get(),
                finish.score().table(),
                finish.score().id());
    }

    /** The score is already in the table under the prefilled name; this only renames it. */
    private boolean nameAccepted() {
        if (round.ranks() && !checkedName.accept()) {
            return false;
        }
        finish.rename(PlayerName.tidy(name.getText()));
        return true;
    }

    @FXML
    private void saveName() {
        if (nameAccepted()) {
            showTable();
            (finish.attempt().seedChosen() ? sameIsland : newIsland).requestFocus();
        }
    }

    @FXML
    private void sameIsland() {
        if (nameAccepted()) {
            app.show(new PlayingController(app, finish.attempt().again()));
        }
    }

    @FXML
    private void newIsland() {
        if (nameAccepted()) {
            app.show(new PlayingController(app, finish.attempt().onNewIsland()));
        }
    }

    @FXML
    private void debrief() {
        if (nameAccepted()) {
            app.show(new DebriefController(app, finish.replay(), () -> app.show(new GameOverController(app, finish))));
        }
    }

    @Override
    public void closed() {
        Background.cancel(checking);
        if (PlayerName.fault(name.getText()).isEmpty()) {
            finish.rename(PlayerName.tidy(name.getText()));
        }
    }

    @Override
    public Screen screen() {
        return Screen.GAME_OVER;
    }

    @FXML
    @Override
    public void back() {
        app.home();
    }
}
