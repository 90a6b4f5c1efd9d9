package org.pigisland.desktop.play;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.CarefulPlay;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.chart.CloseUp;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.chart.Scale;
import org.pigisland.core.chart.TimeCharts;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.FinishedAttempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Match;
import org.pigisland.core.match.Pacer;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.match.Scorekeeper;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.present.play.Banner;
import org.pigisland.core.present.play.Moves;
import org.pigisland.core.present.play.RoundOptions;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.desktop.chart.Hud;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.island.IslandPane;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.sound.Speaker;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.tools.ToolControls;
import org.pigisland.desktop.tools.ToolPalette;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.SwapButton;

/** A single player's round, alone or among computer households. It binds a {@link Match} to a {@link RoundPresenter}, and that to the screen. */
public final class PlayingController extends ScreenController {
    private final Route.ToPlaying route;
    private final Preferences preferences;
    private final IslandRenderer renderer;
    private final Backdrop backdrop;
    private final BackgroundTasks tasks;
    private final Round round;
    private final Match match;
    private final RoundPresenter presenter;

    @FXML
    private Hud hud;

    @FXML
    private IslandPane island;

    @FXML
    private TimeBar timeBar;

    @FXML
    private MessageBox messages;

    @FXML
    private SidePanel side;

    @FXML
    private Label bannerLabel;

    @FXML
    private StackPane pauseLayer;

    @FXML
    private StackPane briefingLayer;

    @FXML
    private ActionBar actions;

    @FXML
    private ToolPalette palette;

    private final ToolControls tools;
    private final SwapButton swap;
    private @Nullable FinishedAttempt finished;
    private int chartTick = Integer.MAX_VALUE;
    private boolean cardOpen;
    private boolean counting;
    private boolean resultShown;

    public PlayingController(
            Route.ToPlaying route,
            Messages texts,
            Navigator navigator,
            Preferences preferences,
            Scorekeeper keeper,
            IslandRenderer renderer,
            Backdrop backdrop,
            Speaker speaker,
            BackgroundTasks tasks,
            Voyage voyage) {
        super(GameScreen.PLAYING, texts, navigator, route.back());
        this.route = route;
        this.preferences = preferences;
        this.renderer = renderer;
        this.backdrop = backdrop;
        this.tasks = tasks;
        Attempt attempt = route.attempt();
        boolean halfSpeed = preferences.on(Option.HALF_SPEED);
        round = attempt.round();
        match = Match.alone(round, route.neighbours(), route.watch());
        match.setSpeed(halfSpeed ? 0.5 : 1);
        match.whenOver(() -> {
            saveExpedition();
            finished = new FinishedAttempt(keeper, attempt, halfSpeed, Instant.now());
        });
        RoundOptions options = RoundOptions.forAttempt(
                attempt,
                preferences.settings(),
                voyage.newOn(round.setup().mission().id()),
                texts);
        presenter =
                new RoundPresenter(match.frame(), options, Moves.in(() -> match, this::setback), texts, speaker::play);
        Setup setup = round.setup();
        RoundState first = presenter.state();
        String name = IslandTexts.name(setup.mission(), route.attempt().origin().name(), texts);
        island.setTexts(texts);
        island.switchedBy(side.landView());
        island.view().showSigns(owner -> resultShown || match.frame().shows(owner, 0));
        island.view()
                .setOnMousePressed(click -> input(it -> it.choose(
                        island.view().villagerAt(click.getX(), click.getY()).orElse(IslandScene.NOBODY))));
        side.open(presenter, this::input, preferences.on(Option.PROJECTOR), texts);
        side.goals().open(round.snapshot(), name, texts);
        swap = side.charts().swapWith(island, texts);
        palette.layInRow();
        tools = new ToolControls(
                island, palette, texts, presenter.aiming(), presenter::useTool, match::frame, this::refresh);
        actions.open(first.actions(), presenter::tap);
        timeBar.open(first.fast(), presenter::tap, this::togglePause);
        messages.open(presenter::tap, this::takeBack, texts);
        if (!first.briefing().isEmpty()) {
            briefingLayer
                    .getChildren()
                    .add(new Briefing(name, first.briefing(), texts, () -> input(RoundPresenter::begin)));
        }
        if (!first.goals().isEmpty()) {
            cancelOnClose(tasks.start(
                    progress -> Steward.par(setup), points -> side.goals().showPar(points, texts)));
        }
        if (setup.mode().hasHeirs()) {
            // The heirs need the careful herd. After a short round they wait for it, and the window does not.
            match.ending().setWaits(true);
            cancelOnClose(tasks.start(
                    progress -> CarefulPlay.of(setup, tasks.workers()).herd(), herd -> {
                        match.setCarefulHerd(herd);
                        match.ending().setWaits(false);
                    }));
        }
        // By what the key types, since − and + lie elsewhere on each layout. A held key repeats by itself.
        root.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            switch (key.getCharacter()) {
                case "-" -> presenter.tap(Tap.FEWER);
                case "+", "=" -> presenter.tap(Tap.MORE);
                default -> {}
            }
        });
        side.sound().setSelected(preferences.on(Option.SOUND));
        side.sound()
                .setOnAction(event -> preferences.set(Option.SOUND, side.sound().isSelected()));
        presenter.start(match, this::show);
        if (round.paused()) {
            showPause();
        }
    }

    private void saveExpedition() {
        route.expedition().ifPresent(open -> open.played(round));
    }

    @Override
    public void shown() {
        if (briefingLayer.getChildren().isEmpty()) {
            island.view().requestFocus();
        }
    }

    @Override
    public void frame(long nanos) {
        double seconds = round.paused() || resultShown ? 0 : Pacer.played(nanos) / 1e9;
        if (!counting && island.view().ready()) {
            counting = true;
            // Its ground is made now, or the ending would have to share the processor with that.
            backdrop.showEnding(round.snapshot());
        }
        // The count waits for the picture.
        if (!presenter.waits() && (counting || match.countdown().count() == 0)) {
            match.pass(nanos);
        }
        renderer.draw(island.view(), seconds * Math.min(1, match.speed()), presenter.waits() ? 1 : match.progress());
        // A remark about an order has to go away in a pause too.
        if (presenter.pass(match.frame().planning() ? Pacer.played(nanos) / 1e9 : seconds)) {
            refresh();
        }
        if (finished != null && match.ending().seen() && !resultShown) {
            showResult(finished);
        }
    }

    private void show(Frame frame) {
        saveExpedition();
        presenter.show(frame);
        island.view().show(frame);
        island.follow(frame.picture());
        if (TimeCharts.due(round, chartTick)) {
            chartTick = round.tick();
            List<Vitals> earlier = route.attempt().ghost();
            Vitals now = frame.snapshot().vitals();
            Scale time = earlier.isEmpty()
                    ? CloseUp.time(now.seconds(), round.parameters(), texts)
                    : RoundChart.timeOf(round, null, texts);
            side.show(RoundChart.of(
                    round,
                    now,
                    RoundChart.usualMeasures(round.setup()),
                    RoundChart.Ghost.earlier(earlier, texts),
                    time,
                    texts));
        }
        refresh();
    }

    private void setback(Event event) {
        presenter.setback(event);
    }

    private void takeBack(int place) {
        presenter.takeBack(place);
        island.view().requestFocus();
    }

    private void input(Consumer<RoundPresenter> input) {
        input.accept(presenter);
        refresh();
    }

    private void refresh() {
        RoundState state = presenter.state();
        hud.show(state.figures());
        island.show(state.island());
        island.view()
                .choose(state.card() == null ? IslandScene.NOBODY : state.card().id());
        island.view().pointAt(state.arrow());
        Nodes.mark(island, "planning", state.planning());
        messages.show(state);
        showBanner(state);
        timeBar.show(state, texts.get(round.paused() ? "play.resume" : "play.pause"));
        actions.show(state.actions());
        actions.setVisible(!state.planning());
        tools.show(state.tools());
        side.show(state, round.paused() ? -1 : round.tick());
        if (state.briefing().isEmpty() && !briefingLayer.getChildren().isEmpty()) {
            briefingLayer.getChildren().clear();
            island.view().requestFocus();
        }
        if (cardOpen != (state.card() != null)) {
            cardOpen = !cardOpen;
            if (cardOpen) {
                swap.swapBack();
            } else if (!state.tools().buttons().isEmpty()) {
                // Space belongs to the island, and not to the chip that has just got the focus.
                island.view().requestFocus();
            }
        }
    }

    private void showBanner(RoundState state) {
        Banner banner = state.banner();
        Nodes.say(bannerLabel, banner.kind() == Banner.Kind.PAUSE || resultShown ? "" : banner.words());
        if (banner.kind() == Banner.Kind.ENDING && StackPane.getAlignment(bannerLabel) == null) {
            Nodes.mark(bannerLabel, "ending", true);
            StackPane.setAlignment(bannerLabel, Pos.TOP_CENTER);
            side.landView().setSelected(false);
            backdrop.showEnding(round.snapshot());
            if (state.collapsed()) {
                island.view().collapse();
            }
        }
    }

    private void showResult(FinishedAttempt ended) {
        if (route.expedition().isPresent()) {
            navigator.go(route.back());
            return;
        } else if (round.setup().mode().hasStars()) {
            navigator.go(round.result().goals().isEmpty() ? new Route.ToGameOver(ended) : new Route.ToLanding(ended));
            return;
        }
        resultShown = true;
        refresh();
        island.view().refresh();
        EarningsPanel panel = new EarningsPanel(match.played(1, 1), RoundEnd.of(round), texts);
        pauseLayer.getChildren().setAll(panel);
        panel.offerWaysOn(route, ended.replay(), navigator);
        cancelOnClose(panel.compare(round.setup(), tasks));
    }

    private void togglePause() {
        if (round.over()) {
            return;
        }
        match.setPaused(!round.paused());
        showPause();
    }

    private void showPause() {
        briefingLayer.setVisible(!round.paused());
        pauseLayer.getChildren().clear();
        boolean frozen = round.paused() && !match.frame().planning();
        messages.setVisible(!frozen);
        if (round.paused()) {
            new PausedController().showIn(pauseLayer, route, this::togglePause, texts, navigator);
        }
        if (!frozen) {
            island.view().requestFocus();
        }
    }

    @Override
    public void pressed(Key key) {
        switch (key) {
            case PAUSE -> togglePause();
            case FEAST -> presenter.tap(Tap.FEAST);
            case EAT -> presenter.tap(Tap.EAT);
            case SEND -> {
                presenter.tap(Tap.SEND);
                match.seat(0).hold(match.running());
            }
            case FAST -> presenter.tap(Tap.FAST);
            case FINISH -> presenter.tap(Tap.FINISH);
            case TAKE_BACK -> presenter.takeBackLast();
            case LAND_VIEW -> side.landView().fire();
            case MUTE -> {
                side.sound().setSelected(preferences.on(Option.SOUND));
                input(it -> it.remark(Text.of(preferences.on(Option.SOUND) ? "play.soundOn" : "play.soundOff")));
            }
            default -> key.tool().ifPresent(tools::take);
        }
    }

    @Override
    public void released(Key key) {
        if (key == Key.SEND) {
            match.seat(0).hold(false);
        }
    }

    /** A single player who looks away should not lose the island. */
    @Override
    public void focusLost() {
        if (!round.paused() && !presenter.waits()) {
            togglePause();
        }
    }

    @Override
    public boolean midRound() {
        return !round.over() && route.expedition().isEmpty();
    }

    @Override
    public void back() {
        if (cardOpen) {
            input(it -> it.choose(IslandScene.NOBODY));
        } else if (round.over() && !round.setup().mode().hasStars()) {
            super.back();
        } else {
            togglePause();
        }
    }

    @Override
    public void closed() {
        route.expedition().ifPresent(open -> open.leave(round));
        Set<String> seen = presenter.hintsSeen();
        preferences.change(settings -> settings.withHintsSeen(
                Stream.concat(settings.hintsSeen().stream(), seen.stream()).collect(Collectors.toSet())));
        super.closed();
    }

    public Round round() {
        return round;
    }
}
