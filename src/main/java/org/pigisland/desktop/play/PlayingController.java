package org.pigisland.desktop.play;

import java.time.Instant;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.CarefulPlay;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.art.scene.IslandScene;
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
    private TimeBar timeBar;

    @FXML
    private WorldPanel world;

    @FXML
    private SidePanel side;

    private final IslandPane island;
    private final SwapButton swap;
    private @Nullable FinishedAttempt finished;

    private boolean cardOpen;
    private boolean counting;
    private boolean endingShown;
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
        route.expedition().ifPresent(open -> open.takeUp(match));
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
        island = world.island();
        island.switchedBy(side.landView());
        island.view().showSigns(owner -> resultShown || match.frame().shows(owner, 0));
        world.open(presenter, this::input, match::frame, name, texts);
        side.open(presenter, this::input, preferences.on(Option.PROJECTOR), texts);
        side.goals().open(round.snapshot(), name, texts);
        swap = side.charts().swapWith(island, texts);
        timeBar.open(first.fast(), presenter::tap, this::togglePause);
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
        if (!world.briefs()) {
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
        side.follow(route.attempt(), frame.snapshot().vitals(), texts);
        refresh();
    }

    private void setback(Event event) {
        presenter.setback(event);
    }

    private void input(Consumer<RoundPresenter> input) {
        input.accept(presenter);
        refresh();
    }

    private void refresh() {
        RoundState state = presenter.state();
        hud.show(state.figures());
        timeBar.show(state, texts.get(round.paused() ? "play.resume" : "play.pause"));
        world.show(state);
        side.show(state);
        if (state.banner().kind() == Banner.Kind.ENDING && !endingShown) {
            endingShown = true;
            world.showEnding(state.collapsed());
            side.landView().setSelected(false);
            backdrop.showEnding(round.snapshot());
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

    private void showResult(FinishedAttempt ended) {
        if (route.expedition().isPresent()) {
            navigator.go(route.back());
            return;
        } else if (route.attempt().onlyShown()) {
            navigator.go(new Route.ToDebrief(ended.replay(), route.back()));
            return;
        } else if (round.setup().mode().hasStars()) {
            navigator.go(
                    round.result().goals().isEmpty()
                            ? new Route.ToGameOver(ended)
                            : new Route.ToLanding(ended, route.back()));
            return;
        }
        resultShown = true;
        EarningsPanel panel = new EarningsPanel(match.played(1, 1), RoundEnd.of(round), texts);
        world.panelLayer().getChildren().setAll(panel);
        refresh();
        island.view().refresh();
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
        world.panelLayer().getChildren().clear();
        refresh();
        if (round.paused()) {
            new PausedController().showIn(world.panelLayer(), route, this::togglePause, texts, navigator);
        }
        if (!round.paused() || match.frame().planning()) {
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
                match.seat(0).hold(match.running() && !route.attempt().onlyShown());
            }
            case FAST -> presenter.tap(Tap.FAST);
            case FINISH -> presenter.tap(Tap.FINISH);
            case TAKE_BACK -> presenter.takeBackLast();
            case LAND_VIEW -> side.landView().fire();
            case MUTE -> {
                side.sound().setSelected(preferences.on(Option.SOUND));
                input(it -> it.remark(Text.of(preferences.on(Option.SOUND) ? "play.soundOn" : "play.soundOff")));
            }
            default -> key.tool().ifPresent(world::take);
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
