package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.art.Point;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.round.Round;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.lab.LabController;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.play.PlayingController;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.storage.Folders;
import org.pigisland.server.Hosting;
import org.testfx.robot.Motion;

class VoyageWindowTest extends WindowCase {
    private static final Voyage VOYAGE = VoyageFiles.voyage();

    private Round round() {
        return ((PlayingController) window.screens().current()).round();
    }

    private void awaitPicture() {
        passUntil(() -> this.<IslandView>node(".island-pane .island").ready());
    }

    private Round land(Setup setup) {
        fx(() -> go(new Route.ToPlaying(Attempt.first(setup, "Ada", false))));
        awaitPicture();
        return round();
    }

    private void pointAt(double x, double y) {
        moveTo(
                get(() -> {
                    IslandView view = node(".island-pane .island");
                    Point place = view.placeOf(x, y).orElseThrow();
                    return view.localToScreen(place.x(), place.y());
                }),
                Motion.DIRECT);
    }

    private void stewardPlaysOut(Round round) {
        fx(() -> Strategy.steward(Steward.parHerd(round.setup()))
                .playUntil(Clock.ticks(round.setup().roundSeconds()) - 1, round));
        passUntil(GameScreen.LANDING);
    }

    @Test
    void theFirstIslandWaitsForAClickOnAPigAndOneKeyLeadsToTheNext() {
        Folders.changeSettings(
                folder, settings -> settings.withPlayer("Ada", Difficulty.EASY).withLastPlayed(WayToPlay.VOYAGE));
        open(new Launch(folder, "en", null, true, null, Hosting.USUAL.at("127.0.0.1", 0)));
        type(KeyCode.ENTER);
        fire("#island-crowds");
        assertThat(node("#play").isDisabled()).isTrue();
        fire("#island-landing");
        type(KeyCode.ENTER);
        awaitPicture();
        Round round = round();
        pass(5);
        assertThat(round.tick()).isZero();
        assertThat(text("#message")).isEqualTo("Click a pig to send it away.");
        assertThat(root().lookup("#briefing")).isNull();

        AnimalView pig = round.snapshot().pigs().get(0);
        pointAt(pig.x(), pig.y() - 0.8);
        clickOn(MouseButton.PRIMARY);
        assertThat(round.pigs()).isEqualTo(8);
        // One tick only, since on this island's random seed a litter may soon hold the clock again.
        pass(0.1);
        assertThat(round.tick()).isEqualTo(1);
        for (int press = 0; press < 8; press++) {
            fire("#fewer");
        }

        stewardPlaysOut(round);
        assertThat(visit.data().logbook().refreshed().landings())
                .containsExactly(new Landing(
                        "Ada",
                        "landing",
                        round.result().stars().size(),
                        round.result().score(),
                        IslandMap.of(round.snapshot().land()).text()));
        assertThat(savedScores()).isEmpty();
        passUntil(() -> text("#par").contains(window.texts().number(Steward.par(round.setup()))));
        type(KeyCode.ENTER);
        assertThat(round().setup().mission().id()).isEqualTo("crowds");
        pass(5);
        assertThat(round().tick()).as("while the briefing shows").isZero();
        type(KeyCode.ENTER);
        pass(1);
        assertThat(round().tick()).isEqualTo(10);
    }

    @Test
    void theOrdersLineIsDraggedAndAPauseTakesOrdersOnTheIsland() {
        open();
        Round round = land(Runs.field('5', 6));
        awaitStart();
        type(KeyCode.E, KeyCode.DIGIT2);
        fx(this::layOut);
        moveTo(this.<Node>node(".herd-chart .grip"), Motion.DIRECT).press(MouseButton.PRIMARY);
        moveTo(this.<Node>node("#order"), Motion.DIRECT).release(MouseButton.PRIMARY);
        assertThat(text("#order")).isEqualTo("Keep 0 pigs");
        pointAt(32, 24);
        clickOn(MouseButton.PRIMARY);
        fire("#waiting-0");
        pointAt(28, 24);
        clickOn(MouseButton.PRIMARY);
        assertThat(round.moves()).isEmpty();

        type(KeyCode.ENTER, KeyCode.F);
        int tick = round.tick();
        pass(1);
        assertThat(round.tick()).isEqualTo(tick + 30);
        assertThat(round.pigs()).isZero();
        assertThat(round.snapshot().land().resting())
                .singleElement()
                .matches(patch -> patch.middle().x() < 30);
    }

    @Test
    void starsLandOneByOne() {
        open();
        Round round = land(VOYAGE.islands().get(1).setup(1));
        fire("#begin");
        stewardPlaysOut(round);
        List<Long> shown = new ArrayList<>();
        for (int frame = 0; frame < 30; frame++) {
            shown.add(get(() ->
                    root().lookupAll(".earned").stream().filter(Node::isVisible).count()));
            pass(0.1);
        }
        assertThat(shown.stream().distinct()).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void everyToolWorksByKeysAlone() {
        open();
        Round round = land(Runs.field('5', 6));
        awaitStart();
        type(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.SPACE);
        type(KeyCode.DIGIT3, KeyCode.UP, KeyCode.SPACE);
        // As a French keyboard sends the 2.
        key(KeyEvent.KEY_PRESSED, KeyCode.UNDEFINED, "é");
        type(KeyCode.DOWN, KeyCode.SPACE);
        assertThat(round.moves())
                .extracting(move -> move.command() instanceof Command.Use use ? use.tool() : null)
                .containsExactly(Tool.PICK, Tool.PLANT, Tool.REST);
        assertThat(this.<ToggleButton>node("#plant").isSelected())
                .as("back in hand after Rest")
                .isTrue();
    }

    @Test
    void theChosenVillagerShowsTheCostBeforeTheOrderAndWarnsBeforeItHurts() {
        open();
        Round round = land(Runs.field('5', 0).with(Parameter.FRESH_HOURS, 48).with(Parameter.VILLAGERS, 3));
        awaitStart();
        fire("#villager-1");
        fire("#plant");
        VillagerView bo = round.snapshot().villagers().get(1);
        pointAt(bo.x(), bo.y());
        assertThat(text("#cost")).isEqualTo("Bo can do it for 120 stamina (meals help)");
        assertThat(round.moves()).isEmpty();
        clickOn(MouseButton.PRIMARY);
        assertThat(text("#explanation")).startsWith("Busy planting");
        passUntil(() -> round.snapshot().villagers().get(1).canPlant());
        assertThat(text("#cost")).startsWith("Bo could lose");
        assertThat(round.snapshot().villagers().get(1).body().health()).isEqualTo(100);
    }

    @Test
    void pressingPlantAgainAsksSomeoneElseForOneOrder() {
        open();
        Round round = land(Runs.field('5', 0).with(Parameter.FRESH_HOURS, 48).with(Parameter.VILLAGERS, 2));
        awaitStart();
        type(KeyCode.DIGIT3);
        VillagerView ami = round.snapshot().villagers().get(0);
        pointAt(ami.x(), ami.y());
        assertThat(text("#cost")).startsWith("Ami");
        type(KeyCode.DIGIT3);
        assertThat(text("#cost")).startsWith("Bo");
        clickOn(MouseButton.PRIMARY);
        assertThat(((Command.Use) round.moves().get(0).command()).villager()).isEqualTo(1);
        assertThat(text("#cost")).contains("One more? Ami");
    }

    @Test
    void afterALossTheRewindIsPracticeAndEarnsNothing() {
        Folders.changeSettings(folder, settings -> settings.withPlayer("Ada", Difficulty.EASY));
        open();
        Round lost = land(VOYAGE.islands().get(1).setup(1));
        fire("#begin");
        fx(() -> Strategy.IDLE.playUntil(300, lost));
        passUntil(GameScreen.LANDING);
        assertThat(node("#next").isVisible()).isFalse();
        assertThat(text("#advice")).isNotEmpty();
        fire("#debrief");
        fx(() -> this.<Slider>node("#scrubber").setValue(2));
        pass(0.1);
        assertThat(text("#next")).isEqualTo("Practise from 2 s");
        fire("#next");
        Round practice = awaitStart();
        stewardPlaysOut(practice);
        assertThat(practice.result().stars()).isNotEmpty();
        assertThat(text("#remark")).contains("practice");
        assertThat(root().lookupAll(".earned")).isEmpty();
        assertThat(visit.data().logbook().refreshed().landings()).isEmpty();
        // The island is still closed to this player.
        type(KeyCode.ENTER);
        assertThat(screen()).isEqualTo(GameScreen.SEA_CHART);
        visit.data().logbook().update(logbook -> logbook.withAllOpen(true));
        fx(() -> go(new Route.ToPlaying(Attempt.rewound(lost, 20, "Ada"))));
        stewardPlaysOut(awaitStart());
        type(KeyCode.ENTER);
        assertThat(round().fair()).isTrue();
    }

    @Test
    void anIslandThatIsMadeEasierOnTheHomeScreenIsNoLongerTheVoyages() {
        Folders.changeSettings(folder, settings -> settings.withPlayer("Ada", Difficulty.EASY));
        open();
        for (String level : List.of("medium", "easy")) {
            fx(() ->
                    go(new Route.ToFile(new GameFile.AsScenario(VOYAGE.islands().get(2)))));
            if (level.equals("medium")) {
                assertThat(this.<ToggleButton>node("#medium").isSelected())
                        .as("the island's own, not the player's")
                        .isTrue();
            }
            fire("#" + level);
            fire("#start");
            assertThat(round().setup().mission().id()).isEqualTo(level.equals("medium") ? "islet" : "");
        }
    }

    @Test
    void aTeacherOpensAllAndTheIslandOfTheDayIsAlwaysOpen() {
        open();
        fx(() -> go(new Route.ToSeaChart("Ada")));
        fire("#daily");
        assertThat(node("#play").isDisabled()).isFalse();
        fire("#openAll");
        fire("#confirm");
        fire("#island-home");
        fire("#play");
        assertThat(round().setup().mission().id()).isEqualTo("home");
    }

    @Test
    void aClassicScenariosDroughtIsAnnouncedToo() {
        open();
        play(Runs.stillHerd(3).withSchedule(List.of(new Setup.Change(12, new Command.Tune(Parameter.RAINFALL, 0.4)))));
        assertThat(node("#message").isVisible()).isFalse();
        pass(4);
        assertThat(text("#message")).isEqualTo("Drought in 8 s");
        pass(8);
        assertThat(text("#message")).startsWith("Drought!");
    }

    @Test
    void theLabHandsOutTheTools() {
        open();
        // The Lab runs on while its picture is made, and a growing herd would ruin it.
        fx(() -> go(new Route.ToLab(Runs.stillHerd(8), true)));
        fire("#tools");
        pass(0.2);
        awaitPicture();
        fire("#rest");
        pass(0.2);
        awaitPicture();
        pointAt(32, 24);
        clickOn(MouseButton.PRIMARY);
        assertThat(((LabController) window.screens().current())
                        .round()
                        .snapshot()
                        .land()
                        .resting())
                .hasSize(1);
    }

    @Test
    void aGoalThatWasMetOnALostIslandIsExplained() {
        open();
        Setup doomed = Runs.withGoals(Runs.medium(1), new Goal(Goal.Kind.PIGS, 1));
        fx(() -> go(new Route.ToPlaying(Attempt.rewound(Runs.played(doomed, Strategy.IDLE), 400, "Ada"))));
        passUntil(GameScreen.LANDING);
        assertThat(text("#goals > .strong")).isEqualTo("Goals only count if the island lives.");
        assertThat(node("#stars").isVisible()).isFalse();
    }
}
