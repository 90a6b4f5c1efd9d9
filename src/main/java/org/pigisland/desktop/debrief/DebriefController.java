package org.pigisland.desktop.debrief;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Neighbours;
import org.pigisland.core.match.Pacer;
import org.pigisland.core.present.debrief.DebriefPresenter;
import org.pigisland.core.present.debrief.DebriefState;
import org.pigisland.core.present.debrief.KeptAttempts;
import org.pigisland.core.present.debrief.Slide;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.chart.RoundCharts;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.SwapButton;

/** Binds the debrief's screen to its {@link DebriefPresenter}. */
public final class DebriefController extends ScreenController {
    private final DebriefPresenter presenter;
    private final String player;
    private final IslandRenderer renderer;

    private final Replay replay;

    private final Questions questions;

    @FXML
    private Label headline;

    @FXML
    private MenuButton attempt;

    @FXML
    private Pane slides;

    @FXML
    private Pane stage;

    @FXML
    private RoundCharts charts;

    @FXML
    private CauseBars causes;

    @FXML
    private MomentPanel side;

    @FXML
    private Label story;

    @FXML
    private Pane search;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button analyse;

    @FXML
    private Timeline timeline;

    @FXML
    private MenuButton save;

    @FXML
    private Button allChanges;

    @FXML
    private Button how;

    @FXML
    private ToggleButton watch;

    @FXML
    private ToggleButton landView;

    @FXML
    private Button previous;

    @FXML
    private Button next;

    private final SwapButton swap;
    private @Nullable DebriefState shown;

    public DebriefController(
            Route.ToDebrief route,
            KeptAttempts attempts,
            String player,
            Messages texts,
            Navigator navigator,
            IslandRenderer renderer,
            BackgroundTasks tasks,
            UserFiles files,
            Questions questions) {
        super(GameScreen.DEBRIEF, texts, navigator, route.back());

        this.player = player;
        this.renderer = renderer;

        this.questions = questions;
        replay = route.replay();
        presenter = new DebriefPresenter(replay, route.first(), attempts, texts, tasks);
        Round round = replay.round();
        side.open(replay, texts);
        side.island().switchedBy(landView);
        renderer.prepare(round.worldView().island());
        swap = charts.swapWith(side.island(), texts);
        swap.selectedProperty().addListener(change -> showPage(presenter.state().page()));
        charts.onScrub(presenter::scrubTo);
        timeline.open(round, texts);
        timeline.seconds().addListener((property, before, now) -> presenter.scrubTo(now.doubleValue()));
        watch.setOnAction(event -> presenter.setWatching(watch.isSelected()));
        how.setOnAction(event -> questions.inform(
                Text.of("debrief.how"), presenter.state().page().method()));
        save.getItems().setAll(Exports.items(replay, presenter::picture, texts, files));
        Nodes.say(attempt, presenter.attempts().size() > 1 ? presenter.attemptName() : "");
        for (DebriefPresenter.NamedAttempt each : presenter.attempts()) {
            attempt.getItems()
                    .add(Lists.menuItem(
                            each.name(),
                            () -> navigator.go(new Route.ToDebrief(
                                    each.replay(), presenter.state().page().slide(), backRoute))));
        }
        for (Slide each : Slide.values()) {
            int number = each.ordinal() + 1;
            Button tab = Nodes.button("slide-" + number, texts.number(number), () -> turnTo(each.ordinal()));
            tab.setAccessibleText(texts.get("debrief.slide", number));
            slides.getChildren().add(Nodes.styled(tab, "square"));
        }
        show();
        previous.setOnAction(event -> turnTo(slide() - 1));
    }

    /** On the last slide they belong to the timeline. */
    @Override
    public boolean arrowsTurnSlides() {
        return !onLastSlide();
    }

    private void turnTo(int slide) {
        presenter.turnTo(Slide.values()[slide]);
        swap.swapBack();
        landView.setSelected(false);
        show();
        if (onLastSlide()) {
            timeline.takeFocus();
        } else {
            next.requestFocus();
        }
    }

    private int slide() {
        return presenter.state().page().slide().ordinal();
    }

    private boolean onLastSlide() {
        return slide() == Slide.AGAIN.ordinal();
    }

    @Override
    public void frame(long nanos) {
        double played = presenter.watching() ? Pacer.played(nanos) / 1e9 : 0;
        double tickProgress = presenter.pass(nanos);
        show();
        renderer.draw(side.island().view(), played, tickProgress);
    }

    @SuppressWarnings("ReferenceEquality") // A part of the state is a new object whenever it changes.
    private void show() {
        DebriefState state = presenter.state();
        if (shown == null || shown.page() != state.page()) {
            showPage(state.page());
        }
        if (shown == null || shown.moment() != state.moment()) {
            side.show(state.moment(), texts);
            charts.show(state.moment().chart());
            next.setText(state.moment().next());
        }
        shown = state;
        progress.setProgress(presenter.searchProgress());
        timeline.seconds().set(presenter.seconds());
        watch.setSelected(presenter.watching());
    }

    private void showPage(DebriefState.Page page) {
        boolean last = page.slide() == Slide.AGAIN;
        headline.setText(page.headline());
        story.setText(page.story());
        analyse.setText(page.searchButton());
        progress.setVisible(page.searching());
        Nodes.show(search, !page.searchButton().isEmpty());
        Nodes.show(how, !page.method().isEmpty());
        Stream.of(timeline, watch, landView).forEach(node -> Nodes.show(node, last));
        timeline.showMarker(page.lostAt(), texts.get("debrief.marker"));
        side.showDetails(last);
        Nodes.show(side, swap.isSelected() || page.showsIsland());
        causes.show(page.causes());
        stage.setVisible(page.causes().isEmpty());
        questions.offerChanges(allChanges, replay.round().setup());
        Nodes.show(allChanges, allChanges.isVisible() && !last);
        previous.setDisable(page.slide() == Slide.WHAT);
        slides.getChildren()
                .forEach(tab -> Nodes.mark(tab, "worn", slides.getChildren().indexOf(tab) == slide()));
    }

    @FXML
    void toggleAnalysis() {
        presenter.toggleSearch();
        show();
    }

    @FXML
    void next() {
        if (!onLastSlide()) {
            turnTo(slide() + 1);
            return;
        }
        Attempt again = presenter.takeOver(player);
        navigator.go(
                replay.round().setup().mode().hasHouseholds()
                        ? new Route.ToPlaying(again, Neighbours.like(replay.round()), true, backRoute)
                        : new Route.ToPlaying(again, List.of(), false, Route.afterPractice(again, backRoute)));
    }

    @Override
    public void pressed(Key key) {
        if (key == Key.LAND_VIEW && onLastSlide()) {
            landView.fire();
        } else if (key == Key.PAUSE && onLastSlide()) {
            watch.fire();
        }
    }

    /** One press too many must not start a round. */
    @Override
    public boolean clickerGoesOn() {
        return !onLastSlide();
    }

    @Override
    public void closed() {
        presenter.close();
    }
}
