package org.pigisland.desktop.lesson;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.Period;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.StepEdits;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.dialog.Notices;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.files.format.LessonFiles;
import org.pigisland.files.storage.SavedLessons;

/** The teacher's drafts and own lessons, and the built-in ones period by period, each with its papers. */
public final class LessonsController extends ScreenController {
    private final SavedLessons shelf;
    private final OpenLessons open;
    private final LessonChecker checker;
    private final Language language;
    private final Languages languages;
    private final BackgroundTasks tasks;
    private final UserFiles files;
    private final Notices notices;
    private final Questions questions;
    private final List<Lesson> builtIn = LessonFiles.all();
    private final List<Period> periods = LessonFiles.periods();

    @FXML
    private Pane list;

    private @Nullable Button resume;

    /** A lesson that arrives can be run even if the data folder cannot be written. */
    private List<Lesson> unsaved = List.of();

    private record Own(List<Lesson> drafts, List<Lesson> lessons) {}

    /** {@code arriving} is a lesson from a file, to be put among the teacher's own. */
    public LessonsController(
            @Nullable Lesson arriving,
            SavedLessons shelf,
            OpenLessons open,
            LessonChecker checker,
            Language language,
            Languages languages,
            Navigator navigator,
            BackgroundTasks tasks,
            UserFiles files,
            Notices notices,
            Questions questions) {
        super(GameScreen.LESSONS, language.messages(), navigator, Route.To.TEACH);
        this.shelf = shelf;
        this.open = open;
        this.checker = checker;
        this.language = language;
        this.languages = languages;
        this.tasks = tasks;
        this.files = files;
        this.notices = notices;
        this.questions = questions;
        show(new Own(List.of(), List.of()));
        if (arriving == null) {
            load();
        } else {
            files.keep(
                    shelf.path(),
                    () -> Text.of("lesson.added", titleOf(shelf.add(arriving))),
                    this::tellAndLoad,
                    () -> {
                        unsaved = List.of(arriving.withId(SavedLessons.newId()));
                        load();
                    });
        }
    }

    private void tellAndLoad(Text news) {
        notices.tell(news);
        load();
    }

    private void load() {
        tasks.start(progress -> new Own(shelf.drafts(notices::tell), shelf.lessons(notices::tell)), own -> {
            show(own);
            shown();
        });
    }

    private void show(Own own) {
        resume = null;
        list.getChildren().clear();
        for (Lesson draft : own.drafts()) {
            Lesson saved = own.lessons().stream()
                    .filter(lesson -> lesson.id().equals(draft.id()))
                    .findFirst()
                    .orElse(blank(LessonStep.USUAL));
            addBox(row(
                    texts.get("format.labelled", Text.of("editor.draft"), listedTitle(draft, own)),
                    button("edit", "editor.goOn", draft, () -> edit(draft, saved)),
                    button("discard", "editor.discard", draft, () -> delete(draft, true))));
        }
        unsaved.forEach(lesson -> addBox(lessonRow(lesson, titleOf(lesson))));
        for (Lesson lesson : own.lessons()) {
            Lesson draft = own.drafts().stream()
                    .filter(each -> each.id().equals(lesson.id()))
                    .findFirst()
                    .orElse(lesson);
            addBox(lessonRow(
                    lesson,
                    texts.get("lesson.listedOwn", listedTitle(lesson, own), lesson.minutes()),
                    button("change", "editor.change", lesson, () -> edit(draft, lesson)),
                    button("delete", "editor.delete", lesson, () -> delete(lesson, false))));
        }
        for (int period = 0; period < periods.size(); period++) {
            showPeriod(period + 1, periods.get(period));
        }
    }

    private void showPeriod(int number, Period period) {
        VBox rows = Nodes.wide(Nodes.styled(new VBox(), "tight"));
        for (Lesson lesson : builtIn) {
            if (period.all().contains(lesson.id())) {
                boolean homework = period.homework().contains(lesson.id());
                HBox row = lessonRow(
                        lesson,
                        texts.get(
                                homework ? "lesson.listedHomework" : "lesson.listedOwn",
                                titleOf(lesson),
                                lesson.minutes()),
                        button("copy", "editor.copy", lesson, () -> begin(lesson)));
                Nodes.mark(row, "homework", homework);
                rows.getChildren().add(row);
            }
        }
        addBox(Nodes.label(texts.get("lesson.period", number), "period"), rows);
    }

    private void addBox(Node... content) {
        list.getChildren().add(Nodes.styled(new HBox(content), "box", "row", "quiet"));
    }

    private HBox lessonRow(Lesson lesson, String name, Button... own) {

        Button start = Nodes.styled(
                button("start", open.begun(lesson) ? "button.next" : "lesson.start", lesson, () -> start(lesson)),
                "main");
        resume = open.leftLast(lesson) || resume == null ? start : resume;
        MenuButton handOut = named("handOut", lesson, new MenuButton(texts.get("editor.handOut")));
        handOut.getItems().setAll(new LessonHandouts(lesson, languages, texts, files, checker).menu());
        return row(
                name, Stream.concat(Stream.of(own), Stream.of(handOut, start)).toArray(ButtonBase[]::new));
    }

    /** A class that is in the middle of a lesson goes on with no question. */
    private void start(Lesson lesson) {
        Runnable enter = () -> navigator.go(new Route.ToLesson(lesson));
        if (open.begun(lesson)) {
            enter.run();
        } else {
            checker.beforeStarting(lesson, enter);
        }
    }

    private HBox row(String name, ButtonBase... buttons) {
        WrappingLabel words = Nodes.wide(WrappingLabel.of(name, "strong"));
        HBox row = Nodes.wide(Nodes.row(words));
        row.getChildren().addAll(buttons);
        return row;
    }

    private Button button(String id, String key, Lesson lesson, Runnable action) {
        return named(id, lesson, Nodes.button(id, texts.get(key), action));
    }

    private <T extends ButtonBase> T named(String id, Lesson lesson, T button) {
        String row = builtIn.contains(lesson)
                ? lesson.id()
                : Integer.toString(list.getChildren().size());
        button.setId(id + "-" + row);
        button.setAccessibleText(texts.get("format.labelled", button.getText(), titleOf(lesson)));
        return button;
    }

    /** Lessons with one title are numbered, since work in two windows leaves two. A draft has its lesson's number. */
    private String listedTitle(Lesson lesson, Own own) {
        List<String> namesakes = Stream.concat(own.drafts().stream(), own.lessons().stream())
                .filter(other -> titleOf(other).equals(titleOf(lesson)))
                .map(Lesson::id)
                .distinct()
                .sorted()
                .toList();
        return namesakes.size() == 1
                ? titleOf(lesson)
                : texts.get("lesson.version", titleOf(lesson), namesakes.indexOf(lesson.id()) + 1);
    }

    private String titleOf(Lesson lesson) {
        return new LessonTexts(lesson, texts).title();
    }

    /** Enter or a clicker goes back into the lesson that was just left. */
    @Override
    public void shown() {
        if (resume != null) {
            resume.requestFocus();
        }
    }

    private void delete(Lesson lesson, boolean draft) {
        questions.confirm(
                Text.of(draft ? "editor.discard" : "editor.delete"),
                Text.of("editor.deleteAsk", titleOf(lesson)),
                () -> files.keep(
                        shelf.path(),
                        () -> shelf.delete(lesson, draft)
                                .map(copies -> Text.of("editor.deleted", copies.toString()))
                                .orElse(Text.of("editor.notDeleted", titleOf(lesson))),
                        this::tellAndLoad,
                        () -> {}));
    }

    private static Lesson blank(LessonStep step) {
        return new Lesson("", Map.of(), Lesson.USUAL_MINUTES, 1, List.of(step));
    }

    @FXML
    private void newLesson() {
        begin(blank(StepEdits.firstStep()));
    }

    @FXML
    private void newAssignment() {
        begin(blank(StepEdits.asking(LessonStep.USUAL, Question.Kind.PLAY)));
        notices.tell(Text.of("editor.assignmentHow"));
    }

    /** A copy has only the teacher's language, since a change would leave the others untrue. */
    private void begin(Lesson from) {
        Lesson copy = from.withId(SavedLessons.newId());
        edit(copy, copy);
    }

    private void edit(Lesson lesson, Lesson saved) {
        navigator.go(new Route.ToEditor(new LessonDraft(
                lesson.spelledOut(List.of(language)), saved.spelledOut(List.of(language)), language.code())));
    }
}
