package org.pigisland.ui.lesson;

import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.pigisland.format.LessonFiles;
import org.pigisland.lesson.Lesson;
import org.pigisland.lesson.LessonTexts;
import org.pigisland.report.Worksheet;
import org.pigisland.storage.Disk;
import org.pigisland.text.Messages;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Screen;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.Words;

/** The list of lessons, each with its papers. */
public final class LessonsController implements Controller {
    private final App app;

    @FXML
    private Pane list;

    public LessonsController(App app) {
        this.app = app;
    }

    @FXML
    private void initialize() {
        Messages texts = app.texts();
        for (Lesson lesson : LessonFiles.all()) {
            String title = new LessonTexts(lesson, texts).title();
            Words name = Words.of(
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
            Button start = button("lesson.start", lesson, title, () -> app.show(new LessonController(app, lesson)));
            start.getStyleClass().add("main");
            HBox papers = Nodes.styled(new HBox(sheet, notes), "row", "quiet");
            list.getChildren().add(Nodes.styled(new HBox(name, papers, start), "box", "row"));
        }
    }

    private Button button(String key, Lesson lesson, String title, Runnable action) {
        Button button = new Button(app.texts().get(key));
        button.setId(key.replace("lesson.", "") + "-" + lesson.id());
        button.setAccessibleText(app.texts().get("format.labelled", button.getText(), title));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    private void save(Lesson lesson, String kind, Supplier<String> page) {
        app.files().save(lesson.id() + "-" + kind + ".html", file -> Disk.write(file, page.get()));
    }

    @Override
    public Screen screen() {
        return Screen.LESSONS;
    }

    @FXML
    @Override
    public void back() {
        app.home();
    }
}
