package org.pigisland.ui.play;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.pigisland.art.scene.IslandScene;
import org.pigisland.model.Command;
import org.pigisland.model.Event;
import org.pigisland.model.Parameter;
import org.pigisland.model.Points;
import org.pigisland.model.Simulation;
import org.pigisland.model.Snapshot;
import org.pigisland.player.Settings.Option;
import org.pigisland.round.Pacer;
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
import org.pigisland.ui.widget.Meter;
import org.pigisland.ui.widget.Nodes;

/** The round itself: from the countdown to the moment that the picture holds. */
public final class PlayingController implements Controller {
    private final App app;
    private final Attempt attempt;
    private final Round round;
    private final boolean halfSpeed;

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
    private Label curtainLabel;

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

    private RoundLoop loop;
    private Coach coach;
    private Curtain curtain;
    private @Nullable Finish finish;

    public PlayingController(App app, Attempt attempt) {
        this.app = app;
        this.attempt = attempt;
        round = attempt.round();
        halfSpeed = app.on(Option.HALF_SPEED);
    }

    @FXML
    private void initialize() {
        Messages texts = app.texts();
        coach = new Coach(app, toast, warning);
        curtain = new Curtain(app, curtainLabel);
        loop = new RoundLoop(round, island.view(), this::show, this::hear);
        loop.setSpeed(halfSpeed ? 0.5 : 1);
        hud.speak(texts, true);
        island.speak(texts);
        charts.plot(List.of(Measure.HEALTH, Measure.HAPPINESS, Measure.HERD), attempt.ghost(), texts);
        charts.setSeconds(0, round.setup().roundSeconds());
        village.open(texts, round.snapshot(), this::apply, chosen -> {
            island.view().choose(chosen);
            charts.showHerd(chosen == IslandScene.NOBODY);
        });
        island.view()
                .setOnMousePressed(click -> village.choose(
                        island.view().villagerAt(click.getX(), click.getY()).orElse(IslandScene.NOBODY)));
        island.switchedBy(landView);
        sound.setSelected(app.on(Option.SOUND));
        send.setText(texts.get("play.send", Points.PER_PIG_SENT));
        loop.publish();
    }

    @Override
    public void shown() {
        island.view().requestFocus();
    }

    @Override
    public void frame(long nanos) {
        double seconds = round.paused() ? 0 : Pacer.played(nanos) / 1e9;
        if (finish == null && round.over()) {
            end();
        }
        if (finish == null && curtain.down()) {
            app.draw(island.view(), seconds, 1);
            if (island.view().ready()) {
                curtain.countDown(seconds);
            }
            return;
        }
        loop.frame(app, nanos);
        coach.pass(seconds);
        if (finish != null) {
            curtain.hold(seconds);
            if (!curtain.down()) {
                app.show(new GameOverController(app, finish));
            }
        }
    }

    private void end() {
        finish = new Finish(app.data(), attempt, halfSpeed);
        curtain.fall(round.result().outcome());
        coach.pass(Double.MAX_VALUE);
        landView.setSelected(false);
        if (!round.result().survived()) {
            island.view().collapse();
        }
        app.navigator().backdrop().keep(round.snapshot());
    }

    private void show(Snapshot now) {
        Messages texts = app.texts();
        hud.show(now, texts);
        island.describe(now);
        charts.follow(round, now);
        village.show(now, round.paused());
        coach.watch(round);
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
        coach.hear(event, round);
        village.hear(event);
    }

    private void apply(Command command) {
        if (!curtain.down()) {
            loop.apply(command);
        }
    }

    @FXML
    private void send() {
        apply(new Command.Send());
    }

    @FXML
    private void feast() {
        apply(new Command.Feast());
    }

    @FXML
    private void togglePause() {
        if (round.over()) {
            return;
        }
        round.setPaused(!round.paused());
        loop.stopSending();
        pause.setText(app.texts().get(round.paused() ? "play.resume" : "play.pause"));
        pauseLayer.getChildren().clear();
        toast.getParent().setVisible(!round.paused());
        if (round.paused()) {
            new PausedController(app, attempt, this::togglePause).showIn(pauseLayer);
        } else {
            island.view().requestFocus();
        }
        loop.publish();
    }

    @FXML
    private void toggleSound() {
        app.set(Option.SOUND, sound.isSelected());
    }

    @Override
    public void pressed(Key key) {
        switch (key) {
            case PAUSE -> togglePause();
            case FEAST -> feast();
            case SEND -> {
                if (!curtain.down() && !round.paused()) {
                    loop.startSending();
                }
            }
            case LAND_VIEW -> landView.fire();
            case MUTE -> {
                sound.setSelected(app.on(Option.SOUND));
                coach.remark(Text.of(sound.isSelected() ? "play.soundOn" : "play.soundOff"));
            }
        }
    }

    @Override
    public void released(Key key) {
        if (key == Key.SEND) {
            loop.stopSending();
        }
    }

    @Override
    public void interrupted() {
        if (!round.paused()) {
            togglePause();
        }
    }

    @Override
    public void back() {
        togglePause();
    }

    @Override
    public void closed() {
        if (finish == null && round.over()) {
            finish = new Finish(app.data(), attempt, halfSpeed);
        }
        coach.rememberHints();
    }

    @Override
    public Screen screen() {
        return Screen.PLAYING;
    }

    public Round round() {
        return round;
    }
}
