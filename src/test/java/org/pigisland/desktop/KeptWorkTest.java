package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.lab.LabController;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.format.SettingsFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.Folders;

/** A teacher's work outlasts a visit to another screen, and is not lost without a question. */
class KeptWorkTest extends WindowCase {
    @BeforeEach
    void goHome() {
        open();
        fx(() -> go(Route.To.HOME));
    }

    private Round labRound() {
        return ((LabController) window.screens().screen()).round();
    }

    private void enter(String field, String text) {
        fx(() -> this.<TextField>node(field).setText(text));
    }

    private String typedIn(String field) {
        return this.<TextField>node(field).getText();
    }

    private void pressClose() {
        fx(() -> window.stage().fireEvent(new WindowEvent(window.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private void saveScenario() {
        fx(() -> this.<MenuButton>node("#scenarioMenu").getItems().get(2).fire());
    }

    @Test
    void theLabIsAsItWasLeftAndAnotherSetupAsksFirst() {
        choose(Route.To.TEACH, "#lab");
        pass(3);
        fire("#drought");
        fire("#forecastOn");
        Round left = labRound();
        tap(KeyCode.ESCAPE);
        choose(Route.To.TEACH, "#lab");
        assertThat(labRound()).isSameAs(left);
        assertThat(this.<ToggleButton>node("#drought").isSelected()).isTrue();
        assertThat(this.<ToggleButton>node("#forecastOn").isSelected()).isTrue();

        tap(KeyCode.ESCAPE);
        fire("#changeIsland");
        enter("#seed", "9");
        fire("#start");
        choose(Route.To.TEACH, "#lab");
        assertThat(screen()).isEqualTo(GameScreen.QUESTION);
        assertThat(labRound()).isSameAs(left);
        fire("#confirm");

        assertThat(screen()).isEqualTo(GameScreen.LAB);
        assertThat(labRound().setup().seed()).isEqualTo(9);
    }

    @Test
    void theLabIsStillThereAfterItsScenarioWasHandedToARound() {
        choose(Route.To.TEACH, "#lab");
        fire("#addPigs");
        Round left = labRound();
        fx(() -> this.<MenuButton>node("#scenarioMenu").getItems().get(3).fire());
        fx(this::layOut);

        choose(Route.To.TEACH, "#lab");

        assertThat(screen()).isEqualTo(GameScreen.LAB);
        assertThat(labRound()).isSameAs(left);
    }

    @Test
    void closingAsksUntilTheLabIsSavedAndANameGetsItsEnding() throws IOException {
        choose(Route.To.TEACH, "#lab");
        fire("#addPigs");
        pressClose();
        assertThat(text("#messageLabel")).contains("Lab");
        tap(KeyCode.ENTER);
        assertThat(window.stage().isShowing()).isTrue();

        chosenFile = folder.resolve("rain 1.2");
        saveScenario();
        passUntil(() -> Objects.toString(text("#notice"), "").contains("Saved"));
        assertThat(Disk.read(folder.resolve("rain 1.2.json"), ScenarioFile.FORMAT)
                        .name())
                .isEqualTo("rain 1.2");
        Files.writeString(folder.resolve("rain 1.2.json"), "mine");
        saveScenario();
        passUntil(GameScreen.QUESTION);
        assertThat(folder.resolve("rain 1.2.json")).hasContent("mine");
        tap(KeyCode.ENTER);
        pressClose();

        assertThat(window.stage().isShowing()).isFalse();
        assertThat(chosenFile).doesNotExist();
    }

    @Test
    void aLessonGoesOnWhereItWasLeftUntilItIsStartedAgain() {
        choose(Route.To.TEACH, "#lessons");
        fire("#start-overshoot");
        fire("#choice-1");
        fire("#back");
        fire("#start-overshoot");
        assertThat(typedIn("#hands-1")).isEqualTo("1");
        fire("#next");
        fire("#next");
        pass(0.1);
        fire("#back");
        pressClose();
        assertThat(text("#messageLabel")).contains("lesson");
        tap(KeyCode.ESCAPE);

        assertThat(text("#start-overshoot")).isEqualTo("Continue");
        fire("#start-overshoot");
        assertThat(text("#count-1")).isEqualTo("1");
        assertThat(text(".found")).isEqualTo("Pigs: 82");
        fire("#again");
        fire("#confirm");
        assertThat(typedIn("#hands-1")).isEmpty();
    }

    @Test
    void aClickerGoesBackIntoTheLessonThatWasLeft() {
        choose(Route.To.TEACH, "#lessons");
        fire("#start-hunger");
        tap(KeyCode.ESCAPE);

        tap(KeyCode.PAGE_DOWN);

        assertThat(text("#title")).isEqualTo("The hungry village");
    }

    @Test
    void aDroppedScenarioAndATypedSeedOutlastARoundUntilTheScenarioIsPutAway() throws IOException {
        Path dry = Files.writeString(folder.resolve("dry.json"), "{name: 'Dry', parameters: {rainfall: 0.5}}");
        fx(() -> window.droppedFiles().open(List.of(dry)));
        passUntil(GameScreen.CLASSIC);
        enter("#name", "Ada");
        enter("#seed", "۱۲");
        fire("#hard");
        fire("#start");
        Setup played = awaitStart().setup();
        fx(() -> window.droppedFiles().open(List.of(dry)));
        passUntil(GameScreen.QUESTION);
        tap(KeyCode.ESCAPE);

        fire("#menu");
        fire("#goOn");
        assertThat(awaitStart().setup())
                .isEqualTo(played)
                .isEqualTo(Setup.of(Difficulty.HARD, 12).with(Parameter.RAINFALL, 0.5));

        tap(KeyCode.E);
        fire("#menu");
        choose(Route.To.CLASSIC, "#dropScenario");
        fire("#highScores");
        assertThat(this.<ComboBox<?>>node("#tables").getValue())
                .isEqualTo(new HighScoreTable(Difficulty.MEDIUM, true, 12L));
    }

    @Test
    void anExperimentsEntriesResultsAndExportOutlastLeaving() {
        choose(Route.To.TEACH, "#experiments");
        fx(() -> this.<ComboBox<String>>node("#second .combo-box").setValue("rainfall"));
        enter("#second .text-field", "0,5");
        enter("#runs", "1");
        enter("#seconds", "5");
        fire("#run");
        passUntil(() -> !node("#save").isDisabled());
        String status = text("#status");
        chosenFile = folder.resolve("grid.csv");
        fx(() -> {
            this.<MenuButton>node("#save").getItems().get(0).fire();
            go(Route.To.HOME);
        });
        passUntil(() -> Files.exists(chosenFile));

        choose(Route.To.TEACH, "#experiments");

        assertThat(text("#status")).startsWith("Rounds played").isEqualTo(status);

        assertThat(typedIn("#second .text-field")).isEqualTo("0,5");
        assertThat(typedIn("#runs")).isEqualTo("1");
    }

    @Test
    void anIdleWindowThatClosesLastPutsBackNothing() {
        enter("#name", "Old");
        fire("#settings");
        fire("#back");
        visit.data().flush();
        Folders.changeSettings(
                folder, settings -> settings.withPlayer("New", Difficulty.HARD).with(Settings.Option.HUNGER, false));

        close();

        Settings saved = Disk.read(folder.resolve("settings.json"), SettingsFile.FORMAT);
        assertThat(List.of(saved.name(), saved.difficulty(), saved.on(Settings.Option.HUNGER)))
                .containsExactly("New", Difficulty.HARD, false);
    }
}
