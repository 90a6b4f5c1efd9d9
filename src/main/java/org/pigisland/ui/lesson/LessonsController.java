package org.pigisland.ui.lesson;

import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.pigisland.format.LessonFiles;
import org.pigisland.lesson.Lesson;
import org.pigisland.lesson.LessonTexts;
import org.pigisland.report.Worksheet;
import org.pigisland.storage.Disk;
import org.pigisland.text.Messages;
import org.pigisland.ui.dialog.UserFiles;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Navigator;
import org.pigisland.ui.navigation.Route;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.WrappingLabel;

/** The list of lessons, each with its papers. */
public final class LessonsController implements Controller {
    private final Messages texts;
    private final Navigator navigator;
    private final UserFiles files;
    private final OpenLessons open;

    @FXML
    private Pane list;

    private @Nullable Button resume;

    public LessonsController(Messages texts, Navigator navigator, UserFiles files, OpenLessons open) {
        this.open = open;
        this.texts = texts;
        this.navigator = navigator;
        this.files = files;
    }

    @FXML
    private void initialize() {
        for (Lesson lesson : LessonFiles.all()) {
            String title = new LessonTexts(lesson, texts).title();
            WrappingLabel name = WrappingLabel.of(
                    texts.get("lesson.listed", list.getChildren().size() + 1, title, lesson.minutes()), "strong");
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            Button sheet = button(
                    "lesson.worksheet",
                    lesson,
                    title,
                    () -> save(lesson, "worksheet", () -> Worksheet.forClass(lesson, texts)));
            Button notes = button(
                    "lesson.notes", lesson, title, () -> save(lesson, "notes", () -> Worksheet.notes(lesson, texts)));
            Button start = button("lesson.start", lesson, title, () -> navigator.go(new Route.ToLesson(lesson)));
            start.getStyleClass().add("main");
            if (open.leftLast(lesson)) {
                resume = start;
            }
            if (open.begun(lesson)) {
                start.setText(texts.get("button.next"));
                start.setAccessibleText(texts.get("format.labelled", start.getText(), title));
            }
            HBox papers = Nodes.styled(new HBox(sheet, notes), "row", "quiet");
            list.getChildren().add(Nodes.styled(new HBox(name, papers, start), "box", "row"));
        }
    }

    /** Enter or a clicker goes back into the lesson that was just left. */
    @Override
    public void shown() {
        if (resume != null) {
            resume.requestFocus();
        }
    }

    private Button button(String key, Lesson lesson, String title, Runnable action) {
        Button button = new Button(texts.get(key));
        button.setId(key.replace("lesson.", "") + "-" + lesson.id());
        button.setAccessibleText(texts.get("format.labelled", button.getText(), title));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    private void save(Lesson lesson, String kind, Supplier<String> page) {
        files.save(lesson.id() + "-" + kind + ".html", file -> Disk.write(file, page.get()));
    }

    @Override
    public GameScreen screen() {
        return GameScreen.LESSONS;
    }

    @FXML
    @Override
    public void back() {
        navigator.go(Route.To.HOME);
    }
}
