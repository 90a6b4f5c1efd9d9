package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Runs;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.Scores;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.ScoreTableView;
import org.pigisland.files.storage.Folders;

class SafetyNetTest extends WindowCase {
    @Test
    void anUnexpectedErrorGetsOneDialogAndALogAndLosesNoScore() {
        open();
        Round round = play(Runs.medium(1));
        passUntil(round::over);
        IllegalStateException error = new IllegalStateException("out of the blue");
        window.errors().uncaughtException(Thread.currentThread(), error);
        passUntil(GameScreen.QUESTION);
        assertThat(text("#messageLabel")).contains("errors-0.log").doesNotContain("Exception");
        assertThat(folder.resolve("errors-0.log")).content().contains("out of the blue");
        tap(KeyCode.ENTER);
        window.errors().uncaughtException(Thread.currentThread(), error);
        passUntil(GameScreen.GAME_OVER);
        assertThat(savedScores()).hasSize(1);
    }

    @Test
    void closingTheWindowOnTheLastTickLosesNoScore() {
        open();
        Round round = play(Runs.medium(1));
        fx(() -> {
            while (!round.over()) {
                window.frame(100_000_000);
            }
        });
        close();
        assertThat(savedScores())
                .extracting(HighScore::score)
                .containsExactly(round.result().score());
    }

    private void confirmRemoval() {
        int rows = this.<ScoreTableView>node("#scores").getItems().size();
        click("#confirm");
        passUntil(() -> this.<ScoreTableView>node("#scores").getItems().size() < rows);
    }

    @Test
    void aScoreOrATableIsDeletedOnlyAfterAConfirmationAndABackup() throws IOException {
        HighScore elsewhere = Scores.of(new HighScoreTable(Difficulty.HARD, true, null), "Di", Outcome.SURVIVED, 5);
        Folders.saveScores(folder, List.of(Scores.of("Ada", 3), Scores.of("Bo", 2), Scores.of("Cy", 1), elsewhere));
        String before = Files.readString(folder.resolve("scores.json"));
        open();
        fx(() -> go(new Route.ToHighScores(Scores.MEDIUM, Route.To.HOME)));
        click("#delete");
        type(KeyCode.ENTER);
        assertThat(savedScores()).as("Enter cancels").hasSize(4);
        click("#delete");
        assertThat(text("#messageLabel")).contains("Ada");
        confirmRemoval();
        assertThat(savedScores()).extracting(HighScore::name).containsExactly("Bo", "Cy", "Di");
        assertThat(folder.resolve("scores.backup-1.json")).hasContent(before);
        click("#clear");
        confirmRemoval();
        assertThat(savedScores()).containsExactly(elsewhere);
        assertThat(folder.resolve("scores.backup-2.json")).content().contains("Bo", "Cy");
    }
}
