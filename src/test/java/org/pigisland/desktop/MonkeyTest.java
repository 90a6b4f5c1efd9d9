package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.chart.Chart;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.controlsfx.control.ToggleSwitch;
import org.junit.jupiter.api.Test;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.present.lab.StartingPoint;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.workbook.Works;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.released.Samples;
import org.pigisland.server.Waiting;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classroom.ClassHost;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.handin.ClassWork;

/** Random clicks and keys on every screen. Any exception fails the test, on whichever thread it is thrown. */
class MonkeyTest extends WindowCase {
    private static final int DEEDS_A_VISIT = 45;
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.A,
            KeyCode.S,
            KeyCode.D,
            KeyCode.E,
            KeyCode.F,
            KeyCode.N,
            KeyCode.BACK_SPACE,
            KeyCode.L,
            KeyCode.M,
            KeyCode.DIGIT2,
            KeyCode.DIGIT3,
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.HOME,
            KeyCode.END);
    private static final List<String> TEXTS =
            List.of("", "Ada", "0", "3", "-1", "0,5", "1e9", "x".repeat(40), "{0}'", "李明");

    private final Dice dice = Dice.seeded(Long.getLong("monkey", 1));
    private final Set<GameScreen> visited = EnumSet.noneOf(GameScreen.class);

    @Test
    void nothingThrows() throws IOException {
        open();
        Path work = ClassWork.folderOf(2, folder.resolve("7b"));
        Route marks = EveryRoute.marksIn(Works.folderOf(3, folder.resolve("7c")));
        Replay replay = new Replay(Runs.advance(new Round(Runs.medium(1)), 900), "Ada", "idle", null);
        Setup brief = Runs.medium(1).with(Parameter.ROUND_SECONDS, 2);
        fx(() -> window.preferences().change(settings -> settings.withPlayer("Ada", Difficulty.EASY)));
        List<Runnable> entrances = List.of(
                () -> go(Route.To.LANGUAGE),
                () -> start(Runs.medium(2), 5),
                () -> start(brief, 20),
                () -> start(Runs.withTools(Runs.medium(2)), 5),
                () -> start(Runs.withGoals(brief, new Goal(Goal.Kind.FED, 0.5)), 20),
                () -> go(new Route.ToSeaChart("Ada")),
                () -> go(new Route.ToExpedition("Ada", null)),
                () -> go(new Route.ToFile(new GameFile.AsReplay(replay))),
                () -> follow(),
                () -> follow("#play"),
                () -> follow("#play", "#classic"),
                () -> follow("#play", "#classic", "#help"),
                () -> follow("#teach"),
                () -> follow("#teach", "#collapse"),
                () -> follow("#settings"),
                () -> follow("#play", "#classic", "#highScores"),
                () -> follow("#play", "#replays"),
                () -> follow("#teach", "#lab"),
                () -> go(new Route.ToLab(StartingPoint.DOGS.setup(1), true)),
                () -> follow("#teach", "#experiments"),
                () -> follow("#teach", "#lessons"),
                () -> follow("#play", "#commons"),
                () -> follow("#play", "#commons", "#play"),
                () -> rehearse(Phase.Kind.LOBBY, 1),
                () -> rehearse(Phase.Kind.PLAY, 3),
                () -> rehearse(Phase.Kind.DEBRIEF, 3),
                () -> go(Route.To.PAST_CLASSES),
                () -> go(new Route.ToClassResults(
                        SavedClasses.in(Samples.path("class-1")).orElseThrow())),
                () -> follow("#teach", "#lessons", "#start-drought"),
                () -> go(new Route.ToPreview(Lessons.sample(), dice.below(5))),
                () -> go(new Route.ToPreview(Lessons.withCounts(), 1)),
                () -> {
                    LessonDraft draft = new LessonDraft(Lessons.withCounts(), Lessons.withCounts(), "en");
                    draft.goTo(1);
                    go(new Route.ToEditor(draft));
                },
                () -> {
                    go(new Route.ToPreview(Lessons.toInvestigate(), 0));
                    layOut();
                    this.<Button>node("#next").fire();
                },
                () -> go(new Route.ToEditor(new LessonDraft(Lessons.toInvestigate(), Lessons.toInvestigate(), "en"))),
                () -> follow("#teach", "#lessons", "#newLesson", "#add-drought"),
                () -> follow("#teach", "#lessons", "#newAssignment", "#add-storm"),
                () -> follow("#teach", "#lessons", "#copy-commons"),
                () -> go(new Route.ToAssignment(ClassWork.ASSIGNMENT)),
                () -> go(new Route.ToCompare(List.of(work), Route.To.LESSONS)),
                () -> go(marks));
        for (Runnable entrance : entrances) {
            for (int deeds = 0; deeds < DEEDS_A_VISIT; ) {
                // In one go on the JavaFX thread, because a failed save from earlier may put up its dialog at any time.
                GameScreen entered = get(() -> {
                    window.screens().endQuestion();
                    entrance.run();
                    layOut();
                    visited.add(screen());
                    return screen();
                });
                for (int away = 0; away < 3 && deeds < DEEDS_A_VISIT; deeds++) {
                    act();
                    away += screen() == entered ? 0 : 1;
                }
            }
        }
        assertThat(EnumSet.complementOf(EnumSet.copyOf(visited)))
                .isSubsetOf(GameScreen.PAUSED, GameScreen.VILLAGER_CARD, GameScreen.QUESTION);
    }

    /** Past the countdown, and on to the result if the round ends by that tick. */
    private void start(Setup setup, int tick) {
        Attempt attempt = Attempt.first(setup, "Ada", false);
        go(new Route.ToPlaying(attempt));
        layOut();
        while (screen() == GameScreen.PLAYING
                && (attempt.round().tick() < tick || attempt.round().over())) {
            window.frame(100_000_000);
            LockSupport.parkNanos(1_000_000);
        }
    }

    private void rehearse(Phase.Kind kind, int round) {
        window.openClass().end();
        go(new Route.ToClass(Classes.plan(ClassActivity.COMMONS, 3)));
        Waiting.until("the class is open", () -> window.openClass().get().isPresent());
        ClassHost host = window.openClass().get().orElseThrow().host();
        host.submit(room -> {
            room.seating().addComputerPupils(7);
            Classes.until(room, kind, round);
        });
        Waiting.until(
                "it is there",
                () -> host.view().phase().equals(new Phase(kind, round))
                        && !host.view().book().pupils().isEmpty());
        window.frame(1);
        window.frame(1);
    }

    private void follow(String... buttons) {
        go(Route.To.HOME);
        this.<TextField>node("#name").setText("Ada");
        for (String button : buttons) {
            layOut();
            this.<Button>node(button).fire();
        }
    }

    private void act() {
        chosenFile = dice.chance(0.5) ? null : folder.resolve(pick(List.of("a.json", "scores.csv", "missing/b.json")));
        if (dice.chance(0.35)) {
            if (!"quit"
                    .equals(get(() -> Optional.ofNullable(root().getScene().getFocusOwner())
                            .map(Node::getId)
                            .orElse("")))) {
                tap(pick(KEYS));
            }
        } else {
            fx(() -> {
                List<Node> controls = usable(root()).toList();
                assertThat(controls).as("the controls on %s", screen()).isNotEmpty();
                use(pick(controls));
            });
        }
        pass(0.1 * (1 + dice.below(4)));
        fx(() -> List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide));
    }

    private static Stream<Node> usable(Node node) {
        if (!node.isVisible() || node.isDisabled() || "quit".equals(node.getId())) {
            return Stream.of();
        }
        boolean usable = node.isFocusTraversable() || node instanceof ButtonBase || node instanceof Chart;
        return usable && !(node instanceof TitledPane || node instanceof ScrollPane)
                ? Stream.of(node)
                : Stream.concat(
                        usable ? Stream.of(node) : Stream.of(),
                        node instanceof Parent parent
                                ? parent.getChildrenUnmodifiable().stream().flatMap(MonkeyTest::usable)
                                : Stream.of());
    }

    private void use(Node node) {
        if (node instanceof MenuButton menu && !menu.getItems().isEmpty()) {
            MenuItem item = pick(menu.getItems());
            if (item instanceof CheckMenuItem tick) {
                tick.setSelected(!tick.isSelected());
            }
            if (!item.isDisable()) {
                item.fire();
            }
        } else if (node instanceof TextInputControl field) {
            field.setText(pick(TEXTS));
        } else if (node instanceof Slider slider) {
            slider.setValue(dice.between(-0.2, 1.2) * slider.getMax());
        } else if (node instanceof ComboBox<?> box) {
            box.getSelectionModel().select(dice.below(box.getItems().size()));
        } else if (node instanceof TitledPane pane) {
            pane.setExpanded(!pane.isExpanded());
        } else if (node instanceof ToggleSwitch toggle) {
            toggle.fire();
        } else {
            Point2D at = node.localToScene(
                    dice.next() * node.getLayoutBounds().getWidth(),
                    dice.next() * node.getLayoutBounds().getHeight());
            for (EventType<MouseEvent> type : List.of(
                    MouseEvent.MOUSE_MOVED,
                    MouseEvent.MOUSE_PRESSED,
                    MouseEvent.MOUSE_RELEASED,
                    MouseEvent.MOUSE_CLICKED)) {
                boolean down = type == MouseEvent.MOUSE_PRESSED;
                node.fireEvent(new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        down,
                        false,
                        false,
                        false,
                        false,
                        true,
                        null));
            }
        }
    }

    private <T> T pick(List<T> among) {
        return among.get(dice.below(among.size()));
    }
}
