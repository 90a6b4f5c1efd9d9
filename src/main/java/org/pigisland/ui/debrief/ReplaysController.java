package org.pigisland.ui.debrief;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import org.pigisland.format.ScenarioOrReplay;
import org.pigisland.storage.ReplayShelf;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Screen;
import org.pigisland.ui.widget.Columns;
import org.pigisland.ui.widget.Words;

/** The rounds that the game has kept, and the way to open a replay or a scenario from a file. */
public final class ReplaysController implements Controller {
    private final App app;

    @FXML
    private TableView<ReplayShelf.Entry> replays;

    @FXML
    private Button open;

    public ReplaysController(App app) {
        this.app = app;
    }

    @FXML
    private void initialize() {
        Messages texts = app.texts();
        DateTimeFormatter time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT)
                .withLocale(texts.getLocale())
                .withZone(ZoneId.systemDefault());
        Columns.add(
                replays,
                texts.get("replays.when"),
                4.2,
                replay -> time.format(replay.listing().playedAt()));
        Columns.add(
                replays,
                texts.get("scores.name"),
                5.5,
                replay -> replay.listing().name());
        Columns.add(
                replays,
                texts.get("replays.island"),
                5,
                replay -> texts.get(
                        "scores.seed",
                        Text.of("difficulty", replay.listing().difficulty()),
                        Long.toString(replay.listing().seed())));
        Columns.add(
                replays,
                texts.get("scores.result"),
                2.6,
                replay -> texts.name("outcome", replay.listing().outcome()));
        Columns.add(
                replays,
                texts.get("scores.score"),
                2,
                replay -> texts.number(replay.listing().score()),
                "number");
        replays.setPlaceholder(new Label());
        Columns.onDoubleClick(replays, open::fire);
        open.disableProperty()
                .bind(replays.getSelectionModel().selectedItemProperty().isNull());
        app.background()
                .start(
                        progress -> app.data().replays().list(problem -> Platform.runLater(() -> app.tell(problem))),
                        found -> {
                            replays.getItems().setAll(found);
                            replays.setPlaceholder(Words.of(texts.get("scores.none")));
                            replays.getSelectionModel().selectFirst();
                        });
    }

    @Override
    public void shown() {
        replays.requestFocus();
    }

    @FXML
    private void open() {
        app.files().open(replays.getSelectionModel().getSelectedItem().file(), ScenarioOrReplay.FORMAT, app::show);
    }

    @FXML
    private void openFile() {
        app.files().open(ScenarioOrReplay.FORMAT, app::show);
    }

    @Override
    public Screen screen() {
        return Screen.REPLAYS;
    }

    @FXML
    @Override
    public void back() {
        app.home();
    }
}
