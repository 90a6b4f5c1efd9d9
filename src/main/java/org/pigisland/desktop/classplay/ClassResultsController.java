package org.pigisland.desktop.classplay;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.files.storage.ClassFolder;
import org.pigisland.files.storage.SavedClasses;

/** The debrief of a past class. It opens no port. */
public final class ClassResultsController extends ScreenController {
    private final ClassSession session;

    @FXML
    private StackPane stage;

    @FXML
    private Button next;

    @FXML
    private Button compare;

    private SavedClasses.Entry entry;
    private final DebriefSlides slides;

    public ClassResultsController(
            SavedClasses.Entry saved,
            ClassSession session,
            Messages texts,
            Navigator navigator,
            BackgroundTasks tasks,
            UserFiles files) {
        super(GameScreen.CLASS_RESULTS, texts, navigator, Route.To.PAST_CLASSES);
        entry = saved;
        this.session = session;
        slides = new DebriefSlides(
                entry.book(),
                session.pastSlides(),
                texts,
                files,
                island -> files.open(
                        () -> ClassFolder.replayIn(entry.folder(), island.replayFile()),
                        replay -> navigator.go(new Route.ToDebrief(replay, new Route.ToClassResults(entry)))));
        stage.getChildren().add(slides);
        Nodes.show(compare, !entry.book().plan().atTables());
        cancelOnClose(tasks.start(progress -> SavedClasses.withMissingFigures(entry, texts), whole -> {
            entry = new SavedClasses.Entry(entry.folder(), whole);
            slides.show(whole);
        }));
        next.setOnAction(event -> slides.step(1));
    }

    @Override
    public void frame(long nanos) {
        next.setDisable(slides.onLastSlide());
    }

    @FXML
    private void compare() {
        navigator.go(new Route.ToCompare(
                List.of(entry.folder()),
                new Route.ToClassResults(entry),
                !session.pastSlides().named()));
    }

    @Override
    public boolean arrowsTurnSlides() {
        return true;
    }
}
