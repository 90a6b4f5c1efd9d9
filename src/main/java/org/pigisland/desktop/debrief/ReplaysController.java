package org.pigisland.desktop.debrief;

import java.nio.file.Path;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.desktop.dialog.Notices;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Columns;
import org.pigisland.desktop.widget.WrappingCells;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.SavedReplays;

/** The rounds that the game has kept. */
public final class ReplaysController extends ScreenController {
    private final UserFiles files;

    @FXML
    private TableView<SavedReplays.Entry> replays;

    @FXML
    private Button open;

    public ReplaysController(
            Messages texts,
            Navigator navigator,
            SavedReplays shelf,
            BackgroundTasks tasks,
            UserFiles files,
            Notices notices) {
        super(GameScreen.REPLAYS, texts, navigator, Route.To.PLAY);
        this.files = files;
        addColumn(texts.get("replays.when"), 4.2, replay -> Columns.when(replay.playedAt(), texts));
        addColumn(texts.get("scores.name"), 5.9, ReplayFile.Listing::name);
        WrappingCells.in(addColumn(texts.get("replays.island"), 6, this::islandOf));
        addColumn(texts.get("scores.result"), 2.6, this::resultOf);
        addColumn(texts.get("scores.score"), 2, replay -> texts.number(replay.score()), "number");
        addColumn("", 3, replay -> replay.rewound() ? texts.get("remark.rewound") : "");
        replays.setPlaceholder(new Label());
        Columns.openedBy(replays, open);
        tasks.start(progress -> shelf.list(notices::tell), found -> {
            replays.getItems().setAll(found);
            replays.setPlaceholder(WrappingLabel.of(texts.get("scores.none")));
            replays.getSelectionModel().selectFirst();
        });
    }

    private TableColumn<?, String> addColumn(
            String heading, double weight, Function<ReplayFile.Listing, String> text, String... styleClasses) {
        return Columns.add(replays, heading, weight, entry -> text.apply(entry.listing()), styleClasses);
    }

    private String islandOf(ReplayFile.Listing replay) {
        String plain =
                texts.get("scores.seed", Text.of("difficulty", replay.difficulty()), Long.toString(replay.seed()));
        return IslandTexts.name(replay.island(), replay.scenario().isEmpty() ? plain : replay.scenario(), texts);
    }

    /** An island of the voyage is also lost by ending too weak. */
    private String resultOf(ReplayFile.Listing replay) {
        boolean lost = replay.outcome() == Outcome.COLLAPSED && !replay.island().isEmpty();
        return lost ? texts.get("outcome.lost") : texts.name("outcome", replay.outcome());
    }

    @Override
    public void shown() {
        replays.requestFocus();
    }

    @FXML
    private void open() {
        Path file = replays.getSelectionModel().getSelectedItem().file();
        files.open(() -> new Route.ToFile(Disk.read(file, GameFile.FORMAT)), navigator::go);
    }
}
