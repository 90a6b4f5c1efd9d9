package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.ScoreTableView;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.files.storage.Folders;
import org.pigisland.server.Hosting;

class WholeGameTest extends WindowCase {
    @ParameterizedTest
    @EnumSource(Outcome.class)
    void byKeysFromTheLanguageToTheTable(Outcome outcome) {
        open();
        type(KeyCode.DOWN);
        assertThat(text("#next")).isEqualTo("Spielen");
        type(KeyCode.ENTER);
        assertThat(screen()).isEqualTo(GameScreen.INSTRUCTIONS);
        type(KeyCode.ENTER).write("Sed").type(KeyCode.ENTER);
        Round round = awaitStart();
        assertThat(round.moves()).as("typing Sed is no move").isEmpty();

        type(KeyCode.E);
        int tick = round.tick();
        pass(2);
        assertThat(round.tick()).isEqualTo(tick);
        type(KeyCode.ENTER).type(KeyCode.S).type(KeyCode.D);
        assertThat(round.moves()).extracting(Move::command).containsExactly(new Command.Send(), new Command.Feast());
        playTo(outcome, round, () -> tap(KeyCode.S));

        assertThat(text("#heading"))
                .isEqualTo(outcome == Outcome.SURVIVED ? "Die Insel hat überlebt!" : "Die Insel ist kollabiert");
        assertThat(savedScores()).extracting(HighScore::name).containsExactly("Sed");
        while (!node("#name").isFocused()) {
            type(KeyCode.TAB);
        }
        write("Zoë").type(KeyCode.ENTER);
        checkTable("Zoë", round);
        type(KeyCode.ENTER);
        assertThat(awaitStart().setup().seed()).as("a chosen island again").isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource(Outcome.class)
    void byMouseFromTheLanguageToTheTable(Outcome outcome) {
        open();
        click("#language-fr");
        click("#next");
        click("#next");
        click("#easy");
        click("#name");
        write("<b>x</b>");
        click("#start");
        Round round = awaitStart();
        assertThat(round.setup().difficulty()).isEqualTo(Difficulty.EASY);

        click("#pause");
        click("#send");
        assertThat(round.moves()).isEmpty();
        click("#resume");
        click("#send");
        click("#feast");
        assertThat(round.moves()).extracting(Move::command).containsExactly(new Command.Send(), new Command.Feast());
        playTo(outcome, round, () -> fire("#send"));
        checkTable("<b>x</b>", round);

        click("#voyage");
        assertThat(screen()).isEqualTo(GameScreen.SEA_CHART);
        click("#back");
        click("#classic");
        click("#highScores");
        assertThat(this.<ScoreTableView>node("#scores").getItems())
                .extracting(row -> row.score().score())
                .containsExactly(round.result().score());
    }

    private void playTo(Outcome outcome, Round round, Runnable send) {
        while (outcome == Outcome.SURVIVED && !round.over()) {
            passUntil(() -> round.over() || round.pigs() > 20);
            send.run();
            pass(0.3);
        }
        passUntil(GameScreen.GAME_OVER);
        assertThat(round.result().outcome()).isEqualTo(outcome);
        assertThat(Round.replay(round.setup(), round.moves()).result())
                .as("the same with no window")
                .isEqualTo(round.result());
    }

    private void checkTable(String name, Round round) {
        HighScore marked = this.<ScoreTableView>node("#scores")
                .getSelectionModel()
                .getSelectedItem()
                .score();
        assertThat(marked.name()).isEqualTo(name);
        assertThat(marked.score()).isEqualTo(round.result().score());
        assertThat(savedScores()).containsExactly(marked);
    }

    @Test
    void afterAClassicRoundOnePressOfEnterStartsTheNextVisits() {
        Folders.changeSettings(
                folder,
                settings -> settings.withLanguage("es")
                        .withPlayer("李明", Difficulty.HARD)
                        .with(Settings.Option.HUNGER, false));
        open(new Launch(folder, "", null, true, null, Hosting.USUAL.at("127.0.0.1", 0)));
        type(KeyCode.ENTER);
        Setup setup = awaitStart().setup();
        assertThat(setup.difficulty()).isEqualTo(Difficulty.HARD);
        assertThat(setup.hunger()).isFalse();
        assertThat(text("#pause")).isEqualTo("Pausa");
    }

    @Test
    void theHomeScreenHasSixControlsAndGoesOnWithWhatWasPlayedLast() {
        Folders.changeSettings(folder, settings -> settings.withPlayer("Ada", Difficulty.MEDIUM));
        Launch plain = new Launch(folder, "en", null, true, null, Hosting.USUAL.at("127.0.0.1", 0));
        open(plain);
        assertThat(node(".panel.menu").lookupAll("*"))
                .filteredOn(Node::isFocusTraversable)
                .hasSize(6);
        fire("#play");
        fire("#voyage");
        close();

        open(plain);
        type(KeyCode.ENTER);
        assertThat(screen()).isEqualTo(GameScreen.SEA_CHART);
    }

    @Test
    void threeClicksFromAFirstStartShowACollapseWithNoWarningAndNoHighScore() {
        open();
        click("#teach");
        click("#collapse");
        click("#begin");
        Round round = awaitStart();
        passUntil(() -> round.health() < 0.4);
        assertThat(text("#message")).startsWith("Can it still be saved?");
        assertThat(root().lookup("#send")).isNull();
        tap(KeyCode.S);
        tap(KeyCode.D);
        fire("#villager-3");
        assertThat(root().lookupAll(".villager-card")).noneMatch(Node::isVisible);
        passUntil(GameScreen.DEBRIEF);
        assertThat(round.moves()).isEmpty();

        assertThat(round.result().outcome()).isEqualTo(Outcome.COLLAPSED);
        assertThat(savedScores()).isEmpty();
        for (int slide = 0; slide < 4; slide++) {
            fire("#next");
        }
        assertThat(this.<Button>node("#begin").getAccessibleHelp()).startsWith("Your turn");
        fire("#begin");
        passUntil(GameScreen.GAME_OVER);
        assertThat(savedScores()).isEmpty();
        fire("#back");
        assertThat(screen()).isEqualTo(GameScreen.TEACH);
    }

    @Test
    void textIsInTheGamesOwnFontAndHighContrastMakesItBlack() {
        open();
        choose(Route.To.SETTINGS, "#language");
        fire("#next");
        fx(() -> {
            this.<Switch>node("#highContrast").fire();
            layOut();
        });

        assertThat(this.<Label>node(".heading").getFont().getName()).isEqualTo("Inter Bold");
        assertThat(this.<Label>node("#folder").getTextFill()).isEqualTo(Color.BLACK);
    }

    @Test
    void aBadNameOrSeedGetsAMessageBesideItsField() {
        open();
        choose(Route.To.HOME, "#play");
        fire("#voyage");
        assertThat(text("#nameFault")).startsWith("Type a name");
        fx(() -> go(Route.To.CLASSIC));
        tap(KeyCode.ENTER);
        assertThat(text("#nameFault")).startsWith("Type a name");
        fx(() -> this.<TextField>node("#name").setText("x".repeat(25)));
        passUntil(() -> text("#nameFault").contains("too long"));
        fx(() -> this.<TextField>node("#name").setText("x".repeat(24)));
        fx(() -> this.<TextField>node("#seed").setText("seven"));
        tap(KeyCode.ENTER);
        assertThat(text("#nameFault")).isEmpty();
        assertThat(text("#seedFault")).contains("seven", "whole number");
        assertThat(screen()).isEqualTo(GameScreen.CLASSIC);
    }

    @Test
    void withDamagedFilesTheGameStartsAndSaysSo() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "");
        Files.writeString(folder.resolve("scores.json"), "{\"format\": 1, \"scores\": [{");
        open();
        passUntil(() -> root().lookup("#notice") != null && !text("#notice").isEmpty());
        assertThat(text("#notice"))
                .contains("settings.damaged-1.json", "is empty", "scores.damaged-1.json", "cut short");
        assertThat(screen()).isEqualTo(GameScreen.LANGUAGE);
    }

    @Test
    void aFolderThatCannotBeWrittenStillLetsARoundEnd() throws IOException {
        open(new Launch(
                Files.createFile(folder.resolve("not a folder")),
                "en",
                null,
                true,
                null,
                Hosting.USUAL.at("127.0.0.1", 0)));
        assertThat(text("#notice")).contains("Cannot save");
        play(Runs.medium(1));
        passUntil(GameScreen.GAME_OVER);
        assertThat(visit.data().flush()).isFalse();
        fx(() -> window.stage().fireEvent(new WindowEvent(window.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(text("#messageLabel")).contains("could not be saved");
        assertThat(this.<ScoreTableView>node("#scores").getItems()).hasSize(1);
    }

    @Test
    void aWinOnATippingIslandSaysSo() {
        open();
        Round round = play(Runs.medium(1).with(Parameter.ROUND_SECONDS, 52));
        passUntil(GameScreen.GAME_OVER);
        assertThat(round.result().survived()).isTrue();
        passUntil(() -> text("#verdict").contains("too late to save"));
        assertThat(savedScores()).as("other rules do not rank").isEmpty();
    }

    @Test
    void theAnimationTimerDrivesTheRound() {
        open();
        Round round = play(Runs.medium(1).with(Parameter.ROUND_SECONDS, 1));
        fx(window::animate);
        for (int wait = 0; wait < 1200 && !get(round::over); wait++) {
            sleep(50);
        }
        assertThat(round.result().seconds()).isEqualTo(1);
    }
}
