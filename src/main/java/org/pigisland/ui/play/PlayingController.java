package org.pigisland.ui.play;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.pigisland.art.scene.IslandScene;
import org.pigisland.live.Attempt;
import org.pigisland.live.LiveAttempt;
import org.pigisland.live.Pacer;
import org.pigisland.live.Scorekeeper;
import org.pigisland.model.Command;
import org.pigisland.model.Event;
import org.pigisland.model.Parameter;
import org.pigisland.model.Points;
import org.pigisland.model.Simulation;
import org.pigisland.model.Snapshot;
import org.pigisland.player.Settings.Option;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.chart.Hud;
import org.pigisland.ui.chart.Measure;
import org.pigisland.ui.chart.RoundCharts;
import org.pigisland.ui.island.Backdrop;
import org.pigisland.ui.island.IslandPane;
import org.pigisland.ui.island.IslandRenderer;
import org.pigisland.ui.island.IslandWatcher;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Key;
import org.pigisland.ui.navigation.Navigator;
import org.pigisland.ui.navigation.Route;
import org.pigisland.ui.preference.Preferences;
import org.pigisland.ui.sound.Speaker;
import org.pigisland.ui.widget.Meter;
import org.pigisland.ui.widget.Nodes;

/** The round itself: from the countdown to the moment that the picture holds. */
public final class PlayingController implements Controller {
    private final Messages texts;
    private final Navigator navigator;
    private final Preferences preferences;
    private final Scorekeeper keeper;
    private final IslandRenderer renderer;
    private final Backdrop backdrop;
    private final Speaker speaker;
    private final Attempt attempt;
    private final Round round;

    @FXML
    private Hud hud;

    @FXML
    private IslandPane island;

    @FXML
    private RoundCharts charts;

    @FXML
    private VillagePanel village;

    @FXML
    private Label toast;

    @FXML
    private Label warning;

    @FXML
    private Label bannerLabel;

    @FXML
    private Label starGoal;

    @FXML
    private StackPane pauseLayer;

    @FXML
    private Button send;

    @FXML
    private Button feast;

    @FXML
    private Button pause;

    @FXML
    private Meter canoes;

    @FXML
    private Meter cooldown;

    @FXML
    private ToggleButton landView;

    @FXML
    private ToggleButton sound;

    private LiveAttempt play;
    private Coach coach;
    private Banner banner;
    private boolean ended;

    public PlayingController(
            Attempt attempt,
            Messages texts,
            Navigator navigator,
            Preferences preferences,
            Scorekeeper keeper,
            IslandRenderer renderer,
            Backdrop backdrop,
            Speaker speaker) {
        this.texts = texts;
        this.navigator = navigator;
        this.preferences = preferences;
        this.keeper = keeper;
        this.renderer = renderer;
        this.backdrop = backdrop;
        this.speaker = speaker;
        this.attempt = attempt;
        round = attempt.round();
    }

    @FXML
    private void initialize() {
        coach = new Coach(round, toast, warning, texts, preferences, speaker);
        banner = new Banner(bannerLabel, texts, speaker);
        play = new LiveAttempt(
                attempt,
                preferences.on(Option.HALF_SPEED),
                keeper,
                new IslandWatcher(island.view(), this::show, this::hear));
        hud.setTexts(texts, true);
        island.setTexts(texts);
        charts.plot(List.of(Measure.HEALTH, Measure.HAPPINESS, Measure.HERD), attempt.ghost(), texts);
        charts.setSeconds(0, round.setup().roundSeconds());
        village.open(texts, round.snapshot(), play::apply, chosen -> {
            island.view().choose(chosen);
            charts.showHerd(chosen == IslandScene.NOBODY);
        });
        island.view()
                .setOnMousePressed(click -> village.choose(
                        island.view().villagerAt(click.getX(), click.getY()).orElse(IslandScene.NOBODY)));
        island.switchedBy(landView);
        sound.setSelected(preferences.on(Option.SOUND));
        send.setText(texts.get("play.send", Points.PER_PIG_SENT));
        play.live().publish();
    }

    @Override
    public void shown() {
        island.view().requestFocus();
    }

    @Override
    public void frame(long nanos) {
        double seconds = round.paused() ? 0 : Pacer.played(nanos) / 1e9;
        if (play.count() > 0) {
            countDown(nanos, seconds);
            return;
        }
        if (!ended && round.over()) {
            end();
        }
        play.pass(nanos);
        renderer.draw(island.view(), play.live(), nanos);
        coach.pass(seconds);
        if (ended && banner.holdEnding(seconds)) {
            navigator.go(new Route.ToGameOver(play.finished().orElseThrow()));
        }
    }

    /** The count waits for the picture. */
    private void countDown(long nanos, double seconds) {
        renderer.draw(island.view(), seconds, 1);
        if (island.view().ready()) {
            play.pass(nanos);
            banner.showCount(play.count());
        }
    }

    private void end() {
        ended = true;
        banner.showEnding(round.result().outcome());
        coach.pass(Double.MAX_VALUE);
        landView.setSelected(false);
        if (!round.result().survived()) {
            island.view().collapse();
        }
        backdrop.showEnding(round.snapshot());
    }

    private void show(Snapshot now) {
        hud.show(now, texts);
        island.describe(now);
        charts.follow(round, now);
        village.show(now, round.paused());
        coach.watch();
        canoes.setShare(now.freeCanoes() / Math.max(1, now.parameters().get(Parameter.CANOES)));
        cooldown.setShare(1 - now.feastCooldown() / Simulation.FEAST_COOLDOWN_SECONDS);
        feast.setText(
                now.feastCooldown() > 0
                        ? texts.get("play.feastIn", Math.ceil(now.feastCooldown()))
                        : texts.get("play.feast", now.feastSize() * Points.PER_PIG_FEASTED));
        Nodes.mark(
                send,
                "waiting",
                round.paused() || now.freeCanoes() == 0 || now.pigs().isEmpty());
        Nodes.mark(feast, "waiting", round.paused() || !round.canFeast());
        double closing = round.setup().roundSeconds() - now.parameters().get(Parameter.STAR_HERD_SECONDS);
        starGoal.setVisible(now.vitals().seconds() > closing
                && now.vitals().rain() > 0
                && !round.over()
                && now.vitals().villagers() == now.villagers().size());
        starGoal.setText(texts.get("play.starGoal", now.pigsNeeded()));
    }

    private void hear(Event event) {
        event.passTo(coach);
        village.hear(event);
    }

    @FXML
    private void send() {
        play.apply(new Command.Send());
    }

    @FXML
    private void feast() {
        play.apply(new Command.Feast());
    }

    @FXML
    private void togglePause() {
        if (round.over()) {
            return;
        }
        play.setPaused(!round.paused());
        pause.setText(texts.get(round.paused() ? "play.resume" : "play.pause"));
        pauseLayer.getChildren().clear();
        toast.getParent().setVisible(!round.paused());
        if (round.paused()) {
            new PausedController(attempt, this::togglePause, texts, navigator).showIn(pauseLayer);
        } else {
            island.view().requestFocus();
        }
    }

    @FXML
    private void toggleSound() {
        preferences.set(Option.SOUND, sound.isSelected());
    }

    @Override
    public void pressed(Key key) {
        switch (key) {
            case PAUSE -> togglePause();
            case FEAST -> feast();
            case SEND -> play.startSending();
            case EAT -> {}
            case LAND_VIEW -> landView.fire();
            case MUTE -> {
                sound.setSelected(preferences.on(Option.SOUND));
                coach.remark(Text.of(sound.isSelected() ? "play.soundOn" : "play.soundOff"));
            }
        }
    }

    @Override
    public void released(Key key) {
        if (key == Key.SEND) {
            play.live().stopSending();
        }
    }

    /** A single player who looks away should not lose the island. */
    @Override
    public void focusLost() {
        if (!round.paused()) {
            togglePause();
        }
    }

    @Override
    public boolean midRound() {
        return !round.over();
    }

    @Override
    public void back() {
        if (village.cardOpen()) {
            village.choose(IslandScene.NOBODY);
        } else {
            togglePause();
        }
    }

    @Override
    public void closed() {

        coach.rememberHints();
    }

    @Override
    public GameScreen screen() {
        return GameScreen.PLAYING;
    }

    public Round round() {
        return round;
    }
}
