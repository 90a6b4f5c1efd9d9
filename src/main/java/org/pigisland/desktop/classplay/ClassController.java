package org.pigisland.desktop.classplay;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.PlayedIsland;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.play.Sound;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.dialog.DialogButton;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.sound.Speaker;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classroom.ClassHost;
import org.pigisland.teaching.classroom.ClassView;
import org.pigisland.teaching.print.ClassReport;
import org.pigisland.teaching.projector.ProjectorState;

/** The projector's screen for an open class, and the teacher's controls. The class goes on whatever happens to the window. */
public final class ClassController extends ScreenController {
    private final ClassSession session;
    private final LessonOffer workbooks;
    private final IslandRenderer renderer;
    private final BackgroundTasks tasks;
    private final UserFiles files;
    private final Questions questions;
    private final Speaker speaker;

    @FXML
    private Label title;

    @FXML
    private Label address;

    @FXML
    private Label clock;

    @FXML
    private StackPane stage;

    @FXML
    private Label banner;

    @FXML
    private Button end;

    @FXML
    private Button worksheet;

    @FXML
    private Button lessons;

    @FXML
    private Button compare;

    @FXML
    private Button marks;

    @FXML
    private ToggleButton pupils;

    @FXML
    private Pane buttonBar;

    private @Nullable Shown shown;
    private @Nullable ClassView view;
    private @Nullable PhasePanel part;

    /** What there is once the class has opened. */
    private record Shown(ClassHost host, JoinPanel join, Lobby lobby, PhaseButtons buttons) {}

    public ClassController(
            ClassSession session,
            LessonOffer workbooks,
            Messages texts,
            Navigator navigator,
            IslandRenderer renderer,
            BackgroundTasks tasks,
            UserFiles files,
            Questions questions,
            Speaker speaker) {
        super(GameScreen.CLASS, texts, navigator, Route.To.TEACH);
        this.session = session;
        this.workbooks = workbooks;
        this.renderer = renderer;
        this.tasks = tasks;
        this.files = files;
        this.questions = questions;
        this.speaker = speaker;
        title.setText(texts.get("class.opening"));
        lessons.setText(texts.get(session.forLesson() ? "lesson.backTo" : "lesson.title"));
        Stream.of(address, clock, banner, pupils, lessons, compare, marks).forEach(node -> Nodes.show(node, false));

        pupils.selectedProperty().addListener(change -> arrange());
        worksheet.setOnAction(event -> files.saveText("pig-island-commons.html", () -> ClassReport.worksheet(texts)));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A view is a new object for each beat.
    public void frame(long nanos) {
        if (shown == null) {
            awaitClass();
            return;
        }
        ClassView now = shown.host().view();
        if (now != view) {
            show(now, shown.lobby(), shown.buttons());
        }
        shown.join().frame(nanos);
        shown.buttons().frame(nanos);
        if (part != null && !pupils.isSelected()) {
            part.frame(nanos);
        }
    }

    private void awaitClass() {
        try {
            session.get().ifPresent(open -> {
                JoinPanel join = new JoinPanel(open, texts, tasks, questions, address::setText);
                Lobby lobby = new Lobby(open.host(), session, workbooks, join, texts, tasks, questions);
                shown = new Shown(
                        open.host(),
                        join,
                        lobby,
                        new PhaseButtons(open.host(), session, lobby::beforeStarting, texts, questions));
                buttonBar.getChildren().add(shown.buttons());
            });
        } catch (BadInput e) {
            navigator.go(Route.To.TEACH);
            questions.inform(Text.of("class.notOpened"), e.text());
        }
    }

    private void show(ClassView now, Lobby lobby, PhaseButtons buttons) {
        ClassView before = view;
        view = now;
        if (before == null || !before.phase().equals(now.phase())) {
            // A round's result is the same wall, come to rest.
            part = now.phase().is(Phase.Kind.RESULT) && part instanceof IslandWall ? part : partFor(now, lobby);
            pupils.setSelected(false);
            arrange();
            if (now.phase().is(Phase.Kind.PLAY)) {
                session.slides().rewind();
            }
        }
        lobby.show(now);
        Objects.requireNonNull(part).show(now);
        if (before != null && before.count() != now.count() && !now.paused()) {
            speaker.play(now.count() > 0 ? Sound.COUNT : Sound.GO);
        }
        ProjectorState state = ProjectorState.of(now, texts);
        title.setText(state.title());
        Nodes.show(address, state.showsAddress());
        Nodes.say(clock, state.clock());
        Nodes.say(banner, pupils.isSelected() ? "" : state.banner());
        Nodes.mark(banner, "ending", now.paused());
        showButtons(now);
        buttons.show(now, state, part instanceof DebriefSlides slides ? slides : null);
        // A hidden or disabled button passes the focus on, and Enter must not come to mean "End the class".
        if (before == null || !before.phase().equals(now.phase())) {
            stage.requestFocus();
        }
    }

    private PhasePanel partFor(ClassView now, Lobby lobby) {
        ClassPlan plan = now.book().plan();
        return switch (now.phase().kind()) {
            case LOBBY -> lobby;
            case EXPLAIN -> new PosterPanel(Poster.beforeFirstRound(plan.setup(1, 1), false, texts));
            case TALK -> new PosterPanel(Poster.talk(texts));
            case PLAY, RESULT -> plan.atTables() ? new IslandWall(texts, renderer) : new RaceBoard(plan, texts);
            case COUNCIL, RULES -> new CouncilBoard(now.phase().is(Phase.Kind.COUNCIL), texts);
            case DEBRIEF -> new DebriefSlides(now.book(), session.slides(), texts, files, this::openReplay);
            case WORKBOOK -> new WorkbookBoard(texts);
        };
    }

    private void arrange() {
        if (shown != null && part != null) {
            stage.getChildren().setAll(pupils.isSelected() ? shown.lobby() : part, banner);
        }
    }

    private void showButtons(ClassView now) {
        boolean lobby = now.phase().is(Phase.Kind.LOBBY);
        // The lesson has yet to fetch the results.
        Nodes.show(end, !session.forLesson() || !now.book().finished());
        Nodes.show(lessons, lobby || now.book().finished());
        Nodes.show(compare, now.book().finished() && !now.book().plan().atTables());
        Nodes.show(
                marks,
                !now.works().isEmpty()
                        && (lobby || now.book().finished() || now.phase().is(Phase.Kind.WORKBOOK)));
        Nodes.show(worksheet, lobby && now.book().plan().atTables());
        Nodes.show(pupils, !lobby);
    }

    @FXML
    private void lessons() {
        navigator.go(session.forLesson() ? Route.To.OPEN_LESSON : Route.To.LESSONS);
    }

    @FXML
    private void compare() {
        ClassHost host = Objects.requireNonNull(shown).host();
        files.open(
                host.folder()::flush,
                saved -> navigator.go(new Route.ToCompare(
                        List.of(host.folder().path()),
                        new Route.ToClass(host.view().book().plan()),
                        !session.slides().named())));
    }

    /** The screen is on the projector, so names are hidden at first. */
    @FXML
    private void marks() {
        ClassHost host = Objects.requireNonNull(shown).host();
        files.open(
                host.folder()::flush,
                saved -> navigator.go(Route.ToCompare.marksOf(
                        host.folder().path(),
                        new Route.ToClass(host.view().book().plan()),
                        true)));
    }

    private void openReplay(PlayedIsland island) {
        ClassHost host = Objects.requireNonNull(shown).host();
        files.open(
                () -> host.folder().replay(island.replayFile()),
                replay -> navigator.go(new Route.ToDebrief(
                        replay, new Route.ToClass(host.view().book().plan()))));
    }

    @Override
    public boolean arrowsTurnSlides() {
        return part instanceof DebriefSlides && !pupils.isSelected();
    }

    @Override
    public void pressed(Key key) {
        if (key == Key.PAUSE && shown != null) {
            shown.buttons().togglePause();
        }
    }

    @FXML
    private void end() {
        String loss = session.unsaved()
                ? "quit.classUnsaved"
                : session.hasWork() && session.underWay()
                        ? "class.endWithWork"
                        : session.underWay() ? "class.endAsk" : "class.endFinished";
        Runnable end = () -> {
            session.end();
            navigator.go(Route.To.TEACH);
        };
        // Not out of a workbook, where a pupil who is cut off may hold answers that the class has not got.
        if (view != null
                && !view.phase().is(Phase.Kind.LOBBY)
                && !view.phase().is(Phase.Kind.WORKBOOK)
                && session.hasPupils()
                && !session.unsaved()) {
            ClassPlan plan = view.book().plan();
            questions.confirm(
                    Text.of("class.end"),
                    List.of(Text.of(loss), Text.of("class.anotherAbout")),
                    end,
                    new DialogButton(Text.of("class.another"), () -> {
                        session.chooseAgain();
                        navigator.go(new Route.ToClass(plan));
                    }));
        } else {
            questions.confirmIf(session.hasPupils() || session.unsaved(), Text.of("class.end"), Text.of(loss), end);
        }
    }

    @Override
    public void back() {
        if (pupils.isSelected()) {
            pupils.setSelected(false);
        } else if (session.forLesson() && !session.underWay()) {
            lessons();
        } else {
            end();
        }
    }
}
