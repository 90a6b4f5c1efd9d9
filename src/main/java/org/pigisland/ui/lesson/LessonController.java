package org.pigisland.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.pigisland.lesson.Lesson;
import org.pigisland.lesson.LessonProgress;
import org.pigisland.lesson.LessonTexts;
import org.pigisland.live.LiveRound;
import org.pigisland.model.Clock;
import org.pigisland.model.Parameter;
import org.pigisland.model.Snapshot;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.chart.Hud;
import org.pigisland.ui.chart.Measure;
import org.pigisland.ui.chart.RoundCharts;
import org.pigisland.ui.dialog.Questions;
import org.pigisland.ui.island.IslandPane;
import org.pigisland.ui.island.IslandRenderer;
import org.pigisland.ui.island.IslandWatcher;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Key;
import org.pigisland.ui.navigation.Navigator;
import org.pigisland.ui.navigation.Route;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.WrappingLabel;

/** One lesson, step by step: the class predicts, the island runs, and the result is set beside the prediction. */
public final class LessonController implements Controller {

    private final Messages texts;
    private final Navigator navigator;
    private final IslandRenderer renderer;
    private final Lesson lesson;
    private final LessonTexts words;
    private final LessonProgress progress;
    private final OpenLessons open;
    private final Questions questions;

    @FXML
    private Hud hud;

    @FXML
    private IslandPane island;

    @FXML
    private RoundCharts charts;

    @FXML
    private Label title;

    @FXML
    private Label where;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane page;

    @FXML
    private Button next;

    @FXML
    private Button again;

    private LiveRound live;

    public LessonController(
            Lesson lesson,
            Messages texts,
            Navigator navigator,
            IslandRenderer renderer,
            OpenLessons open,
            Questions questions) {
        this.open = open;
        this.questions = questions;
        this.texts = texts;
        this.navigator = navigator;
        this.renderer = renderer;
        this.lesson = lesson;
        words = new LessonTexts(lesson, texts);
        progress = open.enter(lesson);
    }

    @FXML
    private void initialize() {
        hud.setTexts(texts, false);
        island.setTexts(texts);
        title.setText(words.title());
        live = begin();
    }

    /** The step before stays on the chart as a ghost. */
    private LiveRound begin() {
        Round round = progress.round();
        boolean dry = round.setup().schedule().stream().anyMatch(change -> change.sets(Parameter.RAINFALL));
        charts.plot(
                dry ? List.of(Measure.HEALTH, Measure.RAIN, Measure.HERD) : List.of(Measure.HEALTH, Measure.HERD),
                progress.ghost(),
                texts);
        charts.setSeconds(0, round.setup().roundSeconds());
        LiveRound fresh = new LiveRound(round, new IslandWatcher(island.view(), now -> show(round, now), event -> {}));
        fresh.setSpeed(progress.step().speed());
        fresh.publish();
        showPhase();
        return fresh;
    }

    private List<Node> question(int step) {
        List<Node> nodes = new ArrayList<>(step == 0 ? List.of(WrappingLabel.of(words.intro())) : List.of());
        nodes.add(WrappingLabel.of(words.question(step), "strong"));
        ToggleGroup choices = new ToggleGroup();
        IntStream.range(0, progress.step().question().choices()).forEach(choice -> {
            RadioButton button = Nodes.styled(new RadioButton(words.choice(step, choice)), "option");
            button.setId("choice-" + choice);
            button.setToggleGroup(choices);
            button.setSelected(progress.prediction().equals(OptionalInt.of(choice)));
            button.selectedProperty().addListener((property, before, selected) -> {
                if (selected) {
                    progress.predict(choice);
                    next.setDisable(false);
                }
            });
            nodes.add(button);
        });
        return nodes;
    }

    private List<Node> content() {
        int step = progress.stepNumber();
        return switch (progress.phase()) {
            case PREDICT -> question(step);
            case RUN ->
                List.of(
                        WrappingLabel.of(words.question(step), "strong"),
                        WrappingLabel.of(texts.get(
                                "format.labelled",
                                Text.of("lesson.prediction"),
                                words.choice(step, progress.prediction().orElseThrow()))));
            case EXPLAIN ->
                List.of(comparison(progress.findings().get(step)), WrappingLabel.of(words.explanation(step)));
            case SUM_UP ->
                Stream.concat(
                                Stream.of(
                                        WrappingLabel.of(words.takeaway(), "strong"),
                                        WrappingLabel.of(
                                                texts.get(
                                                        "format.labelled",
                                                        Text.of("lesson.discuss"),
                                                        words.discussion()),
                                                "tip")),
                                progress.findings().stream().map(this::comparison))
                        .toList();
        };
    }

    @Override
    public void shown() {
        Node choice = page.lookup("#choice-" + progress.prediction().orElse(0));
        Objects.requireNonNullElse(choice, next).requestFocus();
    }

    private void showPhase() {
        LessonProgress.Phase phase = progress.phase();
        page.getChildren().setAll(content());
        next.setDisable(progress.prediction().isEmpty());
        Nodes.show(again, progress.begun());
        scroller.setVvalue(0);
        where.setText(texts.get(
                "phase." + phase.key(),
                progress.stepNumber() + 1,
                lesson.steps().size(),
                progress.step().speed()));
        next.setText(texts.name("phase.next", phase));
        shown();
    }

    private void show(Round round, Snapshot now) {
        hud.show(now, texts);
        island.describe(now);
        charts.follow(round, now);
    }

    @Override
    public void frame(long nanos) {
        live.pass(nanos);
        renderer.draw(island.view(), live, nanos);
        progress.checkRun().ifPresent(found -> showPhase());
    }

    private Node comparison(LessonProgress.Finding found) {
        VBox guess = new VBox(
                WrappingLabel.of(texts.get("lesson.prediction"), "small"),
                WrappingLabel.of(words.choice(found.step(), found.predicted()), "strong", "predicted"));
        VBox result = new VBox(
                WrappingLabel.of(texts.get(found.asPredicted() ? "lesson.asPredicted" : "lesson.surprise"), "small"),
                WrappingLabel.of(words.result(found.step(), found.round()), "strong", "found"));
        Nodes.mark(result, "agrees", found.asPredicted());
        HBox.setHgrow(result, Priority.ALWAYS);
        return Nodes.styled(new HBox(Nodes.styled(guess, "guess"), Nodes.styled(result, "finding")), "tight");
    }

    @FXML
    private void next() {
        switch (progress.phase()) {
            case PREDICT -> {
                progress.run();
                showPhase();
            }
            case RUN -> live.skip(Clock.ticks(progress.round().setup().roundSeconds()));
            case EXPLAIN -> nextStep();
            case SUM_UP -> {
                open.forget(lesson);
                back();
            }
        }
    }

    private void nextStep() {
        progress.next();
        if (progress.phase() == LessonProgress.Phase.PREDICT) {
            live = begin();
        } else {
            showPhase();
        }
    }

    @FXML
    private void again() {
        questions.confirm(Text.of("lesson.again"), Text.of("lesson.againAsk"), () -> {
            open.forget(lesson);
            navigator.go(new Route.ToLesson(lesson));
        });
    }

    @Override
    public void pressed(Key key) {
        if (key == Key.PAUSE && progress.phase() == LessonProgress.Phase.RUN) {
            live.setPaused(!progress.round().paused());
        }
    }

    @Override
    public GameScreen screen() {
        return GameScreen.LESSON;
    }

    @FXML
    @Override
    public void back() {
        navigator.go(Route.To.LESSONS);
    }
}
