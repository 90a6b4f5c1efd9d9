package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.chart.XYChart;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.chart.LiveChart;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.widget.Choice;
import org.testfx.robot.Motion;

class PlayingTest extends WindowCase {
    @Test
    void theCardShowsOneVillagerAndRefusesAMealTooMany() {
        open();
        Round round = play(Runs.stillHerd(16).with(Parameter.DISH_RATE, 1));
        pass(2.5);
        click("#villager-2");
        assertThat(text("#villagerName")).isEqualTo("Cai");
        fx(() -> this.<Choice<?>>node("#count").getButtons().get(2).fire());
        fire("#eat-pork");
        fire("#eat-pork");
        BodyView body = round.snapshot().villagers().get(2).body();
        assertThat(body.badges()).contains(Badge.FULL);
        assertThat(text("#explanation"))
                .isEqualTo("Too full! They must use " + (int) Math.ceil(body.staminaToSpend()) + " stamina first.");
        fire("#give-hearty");
        assertThat(round.snapshot().villagers().get(2).body().charms()).containsExactly(Charm.HEARTY);

        tap(KeyCode.E);
        fire("#next");
        assertThat(text("#villagerName")).as("readable while paused").isEqualTo("Dara");
        assertThat(node("#eat-pork").isDisabled()).isTrue();
    }

    @Test
    void aVillagerCanBeChosenOnTheIslandOrByKeyboard() {
        open();
        play(Runs.stillHerd(0).with(Parameter.VILLAGERS, 1));
        IslandView view = node(".island-pane .island");
        Point2D spot = IntStream.range(0, 10_000)
                .mapToObj(i ->
                        new Point2D(i % 100 * view.getWidth() / 100, Math.floorDiv(i, 100) * view.getHeight() / 100))
                .filter(at -> view.villagerAt(at.getX(), at.getY()).isPresent()
                        && view.villagerAt(at.getX(), at.getY() - 9).isPresent())
                .findFirst()
                .orElseThrow();
        clickOn(view.localToScreen(spot), Motion.DIRECT);
        assertThat(text("#villagerName")).isEqualTo("Ami");
        type(KeyCode.ENTER);
        assertThat(node("#villager-0").isFocused()).isTrue();
        type(KeyCode.SPACE);
        assertThat(text("#villagerName")).isEqualTo("Ami");
    }

    @Test
    void theChartAndTheDescriptionFollowTheIslandAndDangerIsCalledOut() {
        open();
        Round round = play(Runs.medium(1));
        pass(10);
        assertThat(text("#message")).doesNotContain("falling");
        assertThat(node(".island-pane .island").getAccessibleText())
                .startsWith("A green island")
                .contains("Pigs: " + round.pigs());
        passUntil(() -> round.health() < 0.4);
        passUntil(() -> text("#message").contains("both falling"));
        assertThat(node(".island-pane .island").getAccessibleText()).startsWith("A brown island");
        passUntil(round::over);
        List<XYChart.Data<Number, Number>> health = this.<LiveChart>node(".share-chart").getData().stream()
                .filter(line -> !line.getData().isEmpty())
                .findFirst()
                .orElseThrow()
                .getData();
        assertThat(health.get(30).getYValue()).isEqualTo(round.series().get(30).health());
        assertThat(health.get(health.size() - 1).getXValue())
                .isEqualTo(round.result().seconds());
    }

    @Test
    void messagesGoWithTheIslandAndLeaveABigChartFree() {
        open();
        play(Runs.medium(1));
        tap(KeyCode.C);
        passUntil(() -> node("#message").isVisible());

        assertThat(place("#island").contains(place("#message"))).isTrue();
        assertThat(place("#charts").intersects(place("#message"))).isFalse();
    }

    private Bounds place(String selector) {
        return get(() -> node(selector).localToScene(node(selector).getLayoutBounds()));
    }

    @Test
    void theLandViewDescribesTheTileThatIsPointedAt() {
        open();
        Round round = play(Runs.medium(1));
        pass(40);
        type(KeyCode.L).type(KeyCode.UP).type(KeyCode.LEFT);
        LandView land = round.snapshot().land();
        int tile = land.island().tileAt(31, 24);
        assertThat(text("#tile"))
                .startsWith(window.texts().name("terrain", land.island().terrain(tile)) + ", "
                        + (int) (100 * land.degradation(tile)) + "% damaged");
        land.forces(tile)
                .forEach(force ->
                        assertThat(text("#tile")).contains(window.texts().name("force", force)));
    }

    @Test
    void halfSpeedTakesTwiceAsLongAndIsMarked() {
        open();
        fx(() -> window.preferences().set(Option.HALF_SPEED, true));
        Round round = play(Runs.medium(1));
        pass(10);
        assertThat(round.tick()).isEqualTo(51);
        passUntil(GameScreen.GAME_OVER);
        assertThat(savedScores())
                .singleElement()
                .extracting(HighScore::halfSpeed)
                .isEqualTo(true);
    }

    @Test
    void muteFromTheCommandLineIsNotSavedButTheKeyIs() {
        open();
        assertThat(window.preferences().on(Option.SOUND)).isFalse();
        assertThat(window.preferences().settings().on(Option.SOUND)).isTrue();
        tap(KeyCode.M);
        assertThat(window.preferences().on(Option.SOUND)).isTrue();
        tap(KeyCode.M);
        assertThat(window.preferences().settings().on(Option.SOUND)).isFalse();
    }
}
