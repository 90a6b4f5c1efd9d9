package org.pigisland.desktop.voyage;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.FinishedAttempt;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.present.debrief.Slide;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.debrief.HandInFile;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.play.StarFall;
import org.pigisland.desktop.play.SumTable;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** How an island with goals ended: its stars, the score against par, and the way on. */
public final class LandingController extends ScreenController {
    private static final long QUIET_NANOS = 1_500_000_000;

    private final FinishedAttempt finished;
    private final Voyage voyage;
    private final Logbook logbook;
    private final StarFall fall;
    private final Attempt attempt;
    private final Round round;
    private final Result result;
    private final String island;

    @FXML
    private Label islandName;

    @FXML
    private Label heading;

    @FXML
    private Pane stars;

    @FXML
    private Pane goals;

    @FXML
    private Label remark;

    @FXML
    private Label advice;

    @FXML
    private GridPane sum;

    @FXML
    private Label par;

    @FXML
    private Button debrief;

    @FXML
    private Button again;

    @FXML
    private Button next;

    @FXML
    private Button handIn;

    @FXML
    private Button back;

    private long quietNanos;

    public LandingController(
            Route.ToLanding to,
            Voyage voyage,
            Logbook logbook,
            Messages texts,
            Navigator navigator,
            BackgroundTasks tasks,
            UserFiles files,
            StarFall fall) {
        super(GameScreen.LANDING, texts, navigator, to.back());
        finished = to.finished();
        this.voyage = voyage;
        this.logbook = logbook;
        this.fall = fall;
        attempt = finished.attempt();
        round = attempt.round();
        result = round.result();
        island = round.setup().mission().id();
        Nodes.say(
                islandName,
                IslandTexts.name(round.setup().mission(), attempt.origin().name(), texts));
        ResultSheet sheet = ResultSheet.of(RoundEnd.of(round), last(), texts);
        heading.setText(sheet.heading());
        Nodes.mark(heading, "alarm", sheet.alarm());
        if (!sheet.note().isEmpty()) {
            Nodes.show(stars, false);
            goals.getChildren().add(WrappingLabel.of(sheet.note(), "strong"));
        }
        for (ResultSheet.StarLine goal : sheet.starLines()) {
            stars.getChildren().add(fall.place(stars.getChildren().size() < sheet.stars(), "big-star"));
            goals.getChildren().add(row(goal));
        }
        stars.setAccessibleText(sheet.starsSpoken());
        Nodes.say(remark, sheet.verdict());
        Nodes.say(advice, sheet.advice());
        SumTable.fill(sum, sheet.sum());
        cancelOnClose(tasks.start(progress -> Steward.par(round.setup()), this::showPar));
        offerWaysOn();
        // Space uses a tool, and a player who is still tapping it must not skip the stars.
        root.addEventFilter(KeyEvent.ANY, key -> {
            if (key.getCode() == KeyCode.SPACE && quietNanos < QUIET_NANOS) {
                quietNanos = 0;
                key.consume();
            }
        });
        next.setOnAction(event -> voyage.after(island).ifPresent(this::play));
        handIn.setOnAction(event -> HandInFile.save(finished.replay(), files));
    }

    private boolean last() {
        return voyage.ids().contains(island) && voyage.after(island).isEmpty();
    }

    private static Node row(ResultSheet.StarLine goal) {
        WrappingLabel words = Nodes.wide(WrappingLabel.of(goal.words()));
        words.setAccessibleText(goal.spoken());
        return Nodes.row(Picture.of(goal.mark(), "icon"), words, Nodes.label(goal.figure(), "goal-figure"));
    }

    private void showPar(int points) {
        par.setText(texts.get(result.score() > points ? "landing.abovePar" : "landing.par", points));
        Nodes.mark(par, "beaten", result.score() > points);
    }

    private void offerWaysOn() {
        boolean onwards =
                result.survived() && round.fair() && voyage.after(island).isPresent();
        Nodes.show(next, onwards);
        Origin.Kind origin = attempt.origin().kind();
        Nodes.show(handIn, origin == Origin.Kind.ASSIGNMENT && round.fair());
        boolean practice = backRoute instanceof Route.ToExpedition;
        Nodes.show(again, !practice);
        boolean done = practice || origin == Origin.Kind.LESSON || (result.survived() && round.fair() && last());
        (onwards ? next : done ? back : handIn.isVisible() && result.survived() ? handIn : again)
                .getStyleClass()
                .add("main");
        back.setText(texts.get(
                switch (origin) {
                    case LESSON -> "lesson.title";
                    case ASSIGNMENT -> "assignment.title";
                    case FREE, EXPEDITION, COLLAPSE ->
                        practice ? "expedition.title" : backRoute == Route.To.HOME ? "button.menu" : "voyage.chart";
                }));
        debrief.setText(texts.get(Slide.firstAfter(result).button()));
        again.setText(texts.get(round.fair() ? "landing.again" : "landing.forStars"));
    }

    @Override
    public void frame(long nanos) {
        fall.frame(nanos);
        quietNanos += nanos;
    }

    /** From the start, and with new luck unless the island or the player has fixed it. */
    @FXML
    private void again() {
        Setup setup = round.setup();
        int place = voyage.ids().indexOf(island);
        // Anyone's replay can be practised, but that opens no island.
        if (!round.fair() && place >= 0 && !voyage.open(place, logbook, attempt.name())) {
            back();
            return;
        }
        voyage.find(island)
                .ifPresentOrElse(
                        this::play,
                        () -> navigator.go(new Route.ToPlaying(
                                attempt.seedChosen()
                                        ? Attempt.first(
                                                        setup.with(
                                                                setup.mission().withId("")),
                                                        attempt.name(),
                                                        true)
                                                .from(attempt.origin())
                                        : attempt.onNewIsland())));
    }

    private void play(Scenario scenario) {
        navigator.go(new Route.ToPlaying(Attempt.on(scenario, attempt.name())));
    }

    @FXML
    private void debrief() {
        navigator.go(new Route.ToDebrief(
                finished.replay(), Slide.firstAfter(result), new Route.ToLanding(finished, backRoute)));
    }
}
