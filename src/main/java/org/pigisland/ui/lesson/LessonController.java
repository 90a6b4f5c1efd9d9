package org.pigisland.ui.lesson;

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

    private LiveRound live;
    private ToggleGroup prediction = new ToggleGroup();

    public LessonController(Lesson lesson, Messages texts, Navigator navigator, IslandRenderer renderer) {
        this.texts = texts;
        this.navigator = navigator;
        this.renderer = renderer;
        this.lesson = lesson;
        words = new LessonTexts(lesson, texts);
        progress = new LessonProgress(lesson);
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
        boolean dry = round.setup().schedule().stream()
                .anyMatch(change -> change.tune().parameter() == Parameter.RAINFALL);
        charts.plot(
                dry ? List.of(Measure.HEALTH, Measure.RAIN, Measure.HERD) : List.of(Measure.HEALTH, Measure.HERD),
                progress.ghost(),
                texts);
        charts.setSeconds(0, round.setup().roundSeconds());
        LiveRound fresh = new LiveRound(round, new IslandWatcher(island.view(), now -> show(round, now), event -> {}));
        fresh.setSpeed(progress.step().speed());
        fresh.publish();
        ask();
        return fresh;
    }

    private void ask() {
        int step = progress.stepNumber();
        prediction = new ToggleGroup();
        showPage(step == 0 ? List.of(WrappingLabel.of(words.intro())) : List.of());
        page.getChildren().add(WrappingLabel.of(words.question(step), "strong"));
        for (int choice = 0; choice < progress.step().question().choices(); choice++) {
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

    private void showPage(List<? extends Node> content) {
        LessonProgress.Phase phase = progress.phase();
        page.getChildren().setAll(content);
        scroller.setVvalue(0);
        where.setText(texts.get(
                "phase." + phase.key(),
                progress.stepNumber() + 1,
                lesson.steps().size(),
                progress.step().speed()));
        next.setText(texts.name("phase.next", phase));
        next.requestFocus();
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
        progress.checkRun()
                .ifPresent(found ->
                        showPage(List.of(comparison(found), WrappingLabel.of(words.explanation(found.step())))));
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
            case PREDICT -> run(prediction.getToggles().indexOf(prediction.getSelectedToggle()));
            case RUN -> live.skip(Clock.ticks(progress.round().setup().roundSeconds()));
            case EXPLAIN -> nextStep();
            case SUM_UP -> back();
        }
    }

    private void run(int predicted) {
        progress.predict(predicted);
        int step = progress.stepNumber();
        showPage(List.of(
                WrappingLabel.of(words.question(step), "strong"),
                WrappingLabel.of(
                        texts.get("format.labelled", Text.of("lesson.prediction"), words.choice(step, predicted)))));
    }

    private void nextStep() {
        progress.next();
        if (progress.phase() == LessonProgress.Phase.PREDICT) {
            live = begin();
        } else {
            showPage(List.of(
                    WrappingLabel.of(words.takeaway(), "strong"),
                    WrappingLabel.of(
                            texts.get("format.labelled", Text.of("lesson.discuss"), words.discussion()), "tip")));
            progress.findings().forEach(found -> page.getChildren().add(comparison(found)));
        }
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
