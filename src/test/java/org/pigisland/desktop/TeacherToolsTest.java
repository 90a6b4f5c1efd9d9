package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.stage.WindowHelper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Measure;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.desktop.chart.LiveChart;
import org.pigisland.desktop.lab.LabController;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.storage.Disk;

class TeacherToolsTest extends WindowCase {
    private Round round() {
        return ((LabController) window.screens().current()).round();
    }

    private void goTo(String link) {
        open();
        fx(() -> go(Route.To.TEACH));
        click(link);
    }

    private void pick(String menu, int item) {
        fx(() -> this.<MenuButton>node(menu).getItems().get(item).fire());
    }

    @Test
    void theLabsControlsActAtOnce() {
        goTo("#lab");
        fire("#step");
        assertThat(round().tick()).isEqualTo(10);
        int pigs = round().pigs();
        Stream.of("#addPigs", "#addPigs", "#removePigs").forEach(this::fire);
        assertThat(round().pigs()).isEqualTo(pigs + 5);
        fx(() -> this.<Slider>node("#grazingRate").setValue(0));
        fx(() -> this.<Switch>node("#holdHerd").fire());
        assertThat(round().parameters().get(Parameter.GRAZING_RATE)).isZero();
        assertThat(round().parameters().on(Parameter.HOLD_HERD)).isTrue();

        fx(() -> this.<Choice<?>>node("#speed").getButtons().get(4).fire());
        tap(KeyCode.E);
        fx(() -> WindowHelper.setFocused(window.stage(), false));
        pass(2);
        assertThat(round().tick()).as("at 8x, and with no focus").isEqualTo(170);
        fire("#keepGhost");
        fire("#rewind");
        assertThat(round().tick()).isEqualTo(70);
        fire("#reset");
        assertThat(round().tick()).isZero();
        fx(() -> ((CheckMenuItem) this.<MenuButton>node("#chartMenu").getItems().get(Measure.CLUMPING.ordinal()))
                .setSelected(true));
        fire("#forecastOn");
        passUntil(() -> node("#tipping").isVisible());
        assertThat(this.<LiveChart>node(".share-chart").getData())
                .as("three lines and their ghosts")
                .hasSize(6);
        assertThat(node(".share-chart .band").getBoundsInLocal().getWidth()).isPositive();
        fire("#forecastOn");
        pass(0.1);
        assertThat(node(".share-chart .band").getBoundsInLocal().isEmpty()).isTrue();
    }

    @Test
    void aScenarioIsSavedOpenedAndPlayed() {
        goTo("#lab");
        fx(() -> this.<Slider>node("#breedingRate").setValue(0));
        pass(3);
        fire("#drought");
        chosenFile = folder.resolve("Dry year.json");
        pick("#scenarioMenu", 2);
        passUntil(() -> Files.exists(chosenFile));
        Scenario saved = Disk.read(chosenFile, ScenarioFile.FORMAT);
        assertThat(saved)
                .isEqualTo(new Scenario(
                        "Dry year",
                        Difficulty.MEDIUM,
                        4L,
                        Map.of(Parameter.BREEDING_RATE, 0.0),
                        List.of(new Setup.Change(3, new Command.Tune(Parameter.RAINFALL, 0.4))),
                        Mission.NONE));

        pick("#scenarioMenu", 1);
        passUntil(() -> !round().setup().schedule().isEmpty());
        pick("#scenarioMenu", 3);
        fx(() -> this.<TextField>node("#name").setText("Ada"));
        fire("#start");
        assertThat(awaitStart().setup()).isEqualTo(saved.setup(0));
    }

    @Test
    void anExperimentIsCancelledRefusedRunAndExported() throws IOException {
        goTo("#experiments");
        assertThat(root().lookupAll("#plots .canvas-chart")).isEmpty();
        fire("#run");
        passUntil(() -> root().lookupAll("#plots .canvas-chart").size() == 3);
        fx(() -> {
            this.<TextField>node("#runs").setText("50000");
            this.<TextField>node("#seconds").setText("5");
            // The first press cancels the first experiment, unless that has ended already.
            do {
                this.<Button>node("#run").fire();
            } while (!text("#status").startsWith("Cancelled"));
        });
        fx(() -> this.<ComboBox<String>>node("#second .combo-box").setValue("rainfall"));
        fire("#run");
        assertThat(text("#fault")).contains("the limit is 1,000,000");

        fx(() -> this.<TextField>node("#runs").setText("1"));
        fire("#run");
        passUntil(() -> text("#status").equals("Rounds played: 112"));
        chosenFile = folder.resolve("grid.csv");
        pick("#save", 0);
        passUntil(() -> Files.exists(chosenFile));
        assertThat(Files.readString(chosenFile))
                .startsWith("keep,rainfall,seed")
                .hasLineCount(113);
    }

    @Test
    void aLessonRunsToItsEndWithThePredictionBesideTheResult() {
        goTo("#lessons");
        chosenFile = folder.resolve("sheet.html");
        handOut("#handOut-overshoot", "worksheet");
        passUntil(() -> Files.exists(chosenFile));
        click("#start-overshoot");
        for (String found : List.of("Pigs: 82", "Health: 0%, collapsed after 52\u00A0s")) {
            click("#choice-1");
            tap(KeyCode.PAGE_DOWN);
            passUntil(() -> root().lookup(".found") != null);
            assertThat(List.of(text("#count-1"), text(".found"))).containsExactly("1", found);
            tap(KeyCode.ENTER);
            assertThat(text(".explained")).isNotBlank();
            tap(KeyCode.ENTER);
        }
        tap(KeyCode.ENTER);
        assertThat(screen()).isEqualTo(GameScreen.LESSONS);
    }
}
