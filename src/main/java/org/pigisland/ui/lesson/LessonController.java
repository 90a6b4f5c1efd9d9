package org.pigisland.ui.lesson;

import java.util.ArrayList;
import java.util.List;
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
import org.pigisland.lesson.LessonTexts;
import org.pigisland.model.Clock;
import org.pigisland.model.Keyed;
import org.pigisland.model.Parameter;
import org.pigisland.model.Snapshot;
import org.pigisland.model.Vitals;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Key;
import org.pigisland.ui.RoundLoop;
import org.pigisland.ui.Screen;
import org.pigisland.ui.chart.Measure;
import org.pigisland.ui.chart.RoundCharts;
import org.pigisland.ui.island.IslandPane;
import org.pigisland.ui.play.Hud;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.Words;

/** One lesson, step by step: the class predicts, the island runs, and the result is set beside the prediction. */
public final class LessonController implements Controller {
    private enum Phase implements Keyed {
        PREDICT,
        RUN,
        EXPLAIN,
        SUM_UP
    }

    private final App app;
    private final Lesson lesson;
    private final LessonTexts words;
    private final List<Node> comparisons = new ArrayList<>();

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

    private RoundLoop loop;
    private ToggleGroup prediction = new ToggleGroup();
    private Phase phase = Phase.PREDICT;
    private int step;

    LessonController(App app, Lesson lesson) {
        this.app = app;
        this.lesson = lesson;
        words = new LessonTexts(lesson, app.texts());
    }

    @FXML
    private void initialize() {
        hud.speak(app.texts(), false);
        island.speak(app.texts());
        title.setText(words.title());
        loop = begin(List.of());
    }

    /** The step before stays on the chart as a ghost. */
    private RoundLoop begin(List<Vitals> ghost) {
        Round round = new Round(lesson.steps().get(step).setup(lesson.seed()));
        round.setPaused(true);
        boolean dry = round.setup().schedule().stream()
                .anyMatch(change -> change.tune().parameter() == Parameter.RAINFALL);
        charts.plot(
                dry ? List.of(Measure.HEALTH, Measure.RAIN, Measure.HERD) : List.of(Measure.HEALTH, Measure.HERD),
                ghost,
                app.texts());
        charts.setSeconds(0, round.setup().roundSeconds());
        RoundLoop fresh = new RoundLoop(round, island.view(), now -> show(round, now), event -> {});
        fresh.setSpeed(lesson.steps().get(step).speed());
        fresh.publish();
        ask();
        return fresh;
    }

    private void ask() {
        prediction = new ToggleGroup();
        enter(Phase.PREDICT, step == 0 ? List.of(Words.of(words.intro())) : List.of());
        page.getChildren().add(Words.of(words.question(step), "strong"));
        for (int choice = 0; choice < lesson.steps().get(step).question().choices(); choice++) {
            RadioButton button = Nodes.styled(new RadioButton(words.choice(step, choice)), "option");
            button.setId("choice-" + choice);
            button.setToggleGroup(prediction);
            page.getChildren().add(button);
        }
        next.disableProperty().bind(prediction.selectedToggleProperty().isNull());
        shown();
    }

    @Override
    public void shown() {
        ((Node) prediction.getToggles().get(0)).requestFocus();
    }

    private void enter(Phase newPhase, List<? extends Node> content) {
        phase = newPhase;
        page.getChildren().setAll(content);
        scroller.setVvalue(0);
        where.setText(app.texts()
                .get(
                        "phase." + phase.key(),
                        step + 1,
                        lesson.steps().size(),
                        lesson.steps().get(step).speed()));
        next.setText(app.texts().name("phase.next", phase));
        next.requestFocus();
    }

    private void show(Round round, Snapshot now) {
        hud.show(now, app.texts());
        island.describe(now);
        charts.follow(round, now);
    }

    @Override
    public void frame(long nanos) {
        loop.frame(app, nanos);
        if (phase == Phase.RUN && loop.round().over()) {
            comparisons.add(comparison());
            enter(Phase.EXPLAIN, List.of(comparisons.get(step), Words.of(words.explanation(step))));
        }
    }

    private int predicted() {
        return prediction.getToggles().indexOf(prediction.getSelectedToggle());
    }

    private Node comparison() {
        Messages texts = app.texts();
        int answer = lesson.steps().get(step).question().answerIn(loop.round());
        VBox guess = new VBox(
                Words.of(texts.get("lesson.prediction"), "small"),
                Words.of(words.choice(step, predicted()), "strong", "predicted"));
        VBox result = new VBox(
                Words.of(texts.get(answer == predicted() ? "lesson.asPredicted" : "lesson.surprise"), "small"),
                Words.of(words.result(step, loop.round()), "strong", "found"));
        Nodes.mark(result, "agrees", answer == predicted());
        HBox.setHgrow(result, Priority.ALWAYS);
        return Nodes.styled(new HBox(Nodes.styled(guess, "guess"), Nodes.styled(result, "finding")), "tight");
    }

    @FXML
    private void next() {
        switch (phase) {
            case PREDICT -> {
                loop.round().setPaused(false);
                enter(
                        Phase.RUN,
                        List.of(
                                Words.of(words.question(step), "strong"),
                                Words.of(app.texts()
                                        .get(
                                                "format.labelled",
                                                Text.of("lesson.prediction"),
                                                words.choice(step, predicted())))));
            }
            case RUN -> loop.step(Clock.ticks(loop.round().setup().roundSeconds()));
            case EXPLAIN -> nextStep();
            case SUM_UP -> back();
        }
    }

    private void nextStep() {
        if (step + 1 < lesson.steps().size()) {
            step++;
            loop = begin(loop.round().series());
        } else {
            enter(
                    Phase.SUM_UP,
                    List.of(
                            Words.of(words.takeaway(), "strong"),
                            Words.of(
                                    app.texts().get("format.labelled", Text.of("lesson.discuss"), words.discussion()),
                                    "tip")));
            page.getChildren().addAll(comparisons);
        }
    }

    @Override
    public void pressed(Key key) {
        if (key == Key.PAUSE && phase == Phase.RUN) {
            loop.round().setPaused(!loop.round().paused());
        }
    }

    @Override
    public Screen screen() {
        return Screen.LESSON;
    }

    @FXML
    @Override
    public void back() {
        app.show(new LessonsController(app));
    }
}
