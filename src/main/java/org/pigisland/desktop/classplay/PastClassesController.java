package org.pigisland.desktop.classplay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Columns;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingCells;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.files.storage.ClassFolder;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.SavedClasses;

/** The shelf of past classes: look at their results or marks, go on with one, or delete it with all its names. */
public final class PastClassesController extends ScreenController {
    private final ClassSession session;
    private final BackgroundTasks tasks;

    private final Questions questions;

    @FXML
    private TableView<SavedClasses.Item> classes;

    @FXML
    private Button delete;

    @FXML
    private Button goOn;

    @FXML
    private Button marks;

    @FXML
    private Button open;

    private Set<Path> withWork = Set.of();

    private record Shelf(List<SavedClasses.Item> classes, Set<Path> withWork) {}

    public PastClassesController(
            ClassSession session, Messages texts, Navigator navigator, BackgroundTasks tasks, Questions questions) {
        super(GameScreen.PAST_CLASSES, texts, navigator, Route.To.TEACH);
        this.session = session;
        this.tasks = tasks;

        this.questions = questions;
        Columns.add(classes, texts.get("replays.when"), 4, item -> Columns.when(item.when(), texts));
        Columns.add(
                classes,
                texts.get("class.title"),
                3.4,
                item -> item instanceof SavedClasses.Entry entry
                        ? onlyAnswers(entry) && entry.book().plan().workbook().isEmpty()
                                ? texts.get("shelf.lesson")
                                : texts.name("class", entry.book().plan().activity())
                        : "");
        Columns.add(
                classes,
                texts.get("class.showPupils"),
                5,
                item -> item instanceof SavedClasses.Entry entry
                        ? texts.get(
                                entry.book().rehearsal() ? "class.rehearsalPupils" : "class.pupils",
                                entry.book().pupils().size())
                        : "");
        WrappingCells.in(Columns.add(classes, texts.get("scores.result"), 6, this::state));
        Columns.onDoubleClick(classes, open::fire);
        classes.setPlaceholder(new Label());
        classes.getSelectionModel().selectedItemProperty().addListener(change -> offer());
        offer();
        list();
    }

    private String state(SavedClasses.Item item) {
        if (item instanceof SavedClasses.Entry entry && onlyAnswers(entry)) {
            return entry.book()
                    .plan()
                    .workbook()
                    .map(workbook -> new LessonTexts(workbook.lesson(), texts).title())
                    .orElse(texts.get("shelf.answers"));
        } else if (item instanceof SavedClasses.Entry entry) {
            return texts.get(
                    entry.book().finished() ? "shelf.finished" : "shelf.unfinished",
                    entry.book().results().goes().size());
        }
        return texts.get(
                item instanceof SavedClasses.Unreadable unreadable && unreadable.newer()
                        ? "shelf.newer"
                        : "shelf.damaged");
    }

    private boolean onlyAnswers(SavedClasses.Entry entry) {
        return withWork.contains(entry.folder())
                && entry.book().results().islands().isEmpty();
    }

    private Shelf shelf() {
        List<SavedClasses.Item> all = session.pastClasses();
        return new Shelf(
                all,
                all.stream()
                        .map(SavedClasses.Item::folder)
                        .filter(ClassFolder::holdsWork)
                        .collect(Collectors.toSet()));
    }

    private void list() {
        tasks.start(progress -> shelf(), found -> {
            withWork = found.withWork();
            classes.getItems()
                    .setAll(found.classes().stream()
                            .filter(entry -> !session.hosts(entry.folder()))
                            .toList());
            classes.setPlaceholder(WrappingLabel.of(texts.get("shelf.empty")));
            classes.getSelectionModel().selectFirst();
        });
    }

    private void offer() {
        delete.setDisable(chosen() == null);
        open.setDisable(!(chosen() instanceof SavedClasses.Entry));
        Nodes.show(
                marks,
                chosen() instanceof SavedClasses.Entry played
                        && withWork.contains(played.folder())
                        && !onlyAnswers(played));
        goOn.setDisable(
                !(chosen() instanceof SavedClasses.Entry entry) || entry.book().finished() || session.hasPupils());
    }

    private SavedClasses.Item chosen() {
        return classes.getSelectionModel().getSelectedItem();
    }

    @Override
    public void shown() {
        classes.requestFocus();
    }

    @FXML
    private void marks() {
        navigator.go(Route.ToCompare.marksOf(chosen().folder(), Route.To.PAST_CLASSES, false));
    }

    @FXML
    private void open() {
        if (chosen() instanceof SavedClasses.Entry entry && onlyAnswers(entry)) {
            marks();
        } else if (chosen() instanceof SavedClasses.Entry entry) {
            session.newSlides();
            navigator.go(new Route.ToClassResults(entry));
        }
    }

    @FXML
    private void goOn() {
        if (chosen() instanceof SavedClasses.Entry entry) {
            session.reopen(entry);
            navigator.go(new Route.ToClass(entry.book().plan()));
        }
    }

    @FXML
    private void delete() {
        SavedClasses.Item entry = chosen();
        questions.confirm(
                Text.of("shelf.delete"),
                Text.of("shelf.deleteAsk", Columns.when(entry.when(), texts)),
                () -> tasks.<Optional<Text>>start(
                        progress -> {
                            try {
                                SavedClasses.delete(entry.folder());
                                return Optional.empty();
                            } catch (IOException e) {
                                return Optional.of(Text.of(
                                        "error.cannotWrite", entry.folder().toString(), Disk.reason(e)));
                            }
                        },
                        failure -> {
                            failure.ifPresent(why -> questions.inform(Text.of("shelf.notDeleted"), why));
                            list();
                        }));
    }
}
