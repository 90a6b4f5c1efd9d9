package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.Scores;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.chart.LiveChart;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.play.PlayingController;

class DebriefTest extends WindowCase {
    private Round debriefOf(Setup setup) {
        open();
        Round round = play(setup);
        passUntil(GameScreen.GAME_OVER);
        tap(KeyCode.PAGE_DOWN);
        return round;
    }

    /** A round that no window has to play first. */
    private Round openFinished(Setup setup) {
        open();
        Round round = Runs.played(setup, Strategy.IDLE);
        fx(() -> go(new Route.ToDebrief(new Replay(round, "Ada", "idle", null), Route.To.HOME)));
        pass(0.1);
        return round;
    }

    private String firstSlideOf(Round round) {
        return Story.whatHappened(round).stream().map(window.texts()::get).collect(Collectors.joining(" "));
    }

    private void scrubTo(double seconds) {
        fx(() -> this.<Slider>node("#scrubber").setValue(seconds));
        pass(0.1);
    }

    @Test
    void aCollapseIsMarkedScrubbedAndPlayedAgainOutsideTheHighScores() {
        Round first = debriefOf(Runs.medium(1));
        tap(KeyCode.PAGE_DOWN);
        assertThat(text("#story")).contains(text(".cause-bars .bar-figure"));
        tap(KeyCode.PAGE_UP);
        assertThat(text("#headline")).isEqualTo("What happened?");
        tap(KeyCode.RIGHT);
        tap(KeyCode.PAGE_DOWN);
        passUntil(() -> root().lookup(".share-chart .marker") != null);
        fire("#how");
        assertThat(text("#messageLabel")).contains("estimate", "20 tries");
        tap(KeyCode.ESCAPE);
        tap(KeyCode.PAGE_DOWN);
        tap(KeyCode.PAGE_DOWN);
        assertThat(screen()).isEqualTo(GameScreen.DEBRIEF);

        scrubTo(20);
        type(KeyCode.RIGHT);
        pass(0.1);
        assertThat(text("#moment")).endsWith("pigs " + first.series().get(21).pigs());
        type(KeyCode.ENTER);
        Round second = ((PlayingController) window.screens().current()).round();
        assertThat(second.checksum()).isEqualTo(first.at(210).checksum());
        awaitStart();
        assertThat(this.<LiveChart>node(".share-chart").getData().get(0).getData())
                .as("the ghost")
                .hasSizeGreaterThan(50);
        tap(KeyCode.D);
        passUntil(GameScreen.GAME_OVER);
        assertThat(text("#tableTitle")).contains("no high score");
        assertThat(savedScores())
                .extracting(HighScore::score)
                .containsExactly(first.result().score());

        fire("#debrief");
        assertThat(text("#attempt")).isEqualTo("Try 2");
        fx(() -> this.<MenuButton>node("#attempt").getItems().get(0).fire());
        assertThat(text("#story")).isEqualTo(firstSlideOf(first));
        assertThat(this.<MenuButton>node("#attempt").getItems()).hasSize(2);
        fire("#back");
        fire("#back");
        choose(Route.To.PLAY, "#replays");
        passUntil(() -> this.<TableView<?>>node("#replays").getItems().size() == 2);
        tap(KeyCode.ENTER);
        passUntil(GameScreen.DEBRIEF);
        assertThat(text("#story")).isEqualTo(firstSlideOf(second));
    }

    @Test
    void everyExportIsWrittenAndTheReplayOpensAgain() throws IOException {
        Round round = openFinished(Runs.medium(1).with(Parameter.ROUND_SECONDS, 5));
        List<String> names = List.of("a.html", "a.png", "comma.csv", "semicolon.csv", "a.json");
        for (String name : names) {
            chosenFile = folder.resolve(name);
            fx(() -> this.<MenuButton>node("#save")
                    .getItems()
                    .get(names.indexOf(name))
                    .fire());
            passUntil(() -> Files.exists(chosenFile));
        }
        assertThat(folder.resolve("a.html")).content().contains(round.result().checksum());
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isBetween(1600, 1602);
        assertThat(folder.resolve("semicolon.csv")).content().contains(";Ada\n");

        fx(() -> go(Route.To.REPLAYS));
        choose(Route.To.HOME, "#openFile");
        passUntil(GameScreen.DEBRIEF);
        Files.writeString(chosenFile, Files.readString(chosenFile).substring(0, 900));
        fire("#back");
        choose(Route.To.HOME, "#openFile");
        passUntil(GameScreen.QUESTION);
        assertThat(text("#messageLabel")).contains("a.json", "cut short");
    }

    @Test
    void aHighScoresReplayOpensFromItsTable() {
        Round round = debriefOf(Runs.medium(2));
        fire("#back");
        assertThat(screen()).isEqualTo(GameScreen.GAME_OVER);
        fx(() -> go(new Route.ToHighScores(Scores.MEDIUM, Route.To.HOME)));
        fire("#openReplay");
        passUntil(GameScreen.DEBRIEF);
        assertThat(text("#story")).isEqualTo(firstSlideOf(round));
    }

    @Test
    void aShadeAndAFlagStandAtTheirSeconds() {
        Round round = openFinished(Runs.stillHerd(20)
                .withSchedule(List.of(new Setup.Change(30, new Command.Tune(Parameter.RAINFALL, 0.4)))));
        LiveChart chart = node(".share-chart");
        assertThat(node(".share-chart .event-drought").getBoundsInLocal().getMinX())
                .isCloseTo(chart.getXAxis().getDisplayPosition(30), within(0.5));
        assertThat(chart.lookupAll(".flag"))
                .anySatisfy(flag -> assertThat(flag.getBoundsInParent().getCenterX())
                        .isCloseTo(
                                chart.getXAxis()
                                        .getDisplayPosition(round.marks().get(0).seconds()),
                                within(1.0)));
    }

    @Test
    void aSwapNeverHidesTheChartOrTheIsland() {
        open();
        fx(() -> window.preferences().set(Settings.Option.PROJECTOR, true));
        play(Runs.medium(1).with(Parameter.ROUND_SECONDS, 9));
        tap(KeyCode.C);
        fire("#villager-3");
        tap(KeyCode.C);
        assertThat(node("#island").getParent().isVisible()).isTrue();
        passUntil(GameScreen.GAME_OVER);
        fire("#debrief");
        tap(KeyCode.C);
        assertThat(node("#side").isVisible()).isTrue();
        fire("#next");
        tap(KeyCode.C);
        assertThat(node("#side").isVisible()).isFalse();
        assertThat(node("#charts").getParent().getId()).isEqualTo("stage");
    }
}
