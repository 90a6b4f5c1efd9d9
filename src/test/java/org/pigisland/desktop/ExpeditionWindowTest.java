package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Expeditions;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.model.Dice;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.play.PlayingController;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.Disk;

class ExpeditionWindowTest extends WindowCase {
    private void openExpedition() {
        open();
        fx(() -> go(new Route.ToExpedition("Ada", null)));
        passUntil(() -> root().lookup("#begin") != null);
        fire("#begin");
    }

    private Round round() {
        return ((PlayingController) window.screens().current()).round();
    }

    @Test
    void aRoundGoesOnAfterTheGameWasClosedAndLeavesItsReplayAndDebrief() {
        openExpedition();
        tap(KeyCode.DIGIT2);
        fire("#sail");
        tap(KeyCode.E);
        passUntil(() -> round().tick() >= 50);
        tap(KeyCode.E);
        pass(0.1);
        String checksum = round().checksum();
        close();

        openExpedition();
        fire("#goOn");
        Round resumed = round();
        assertThat(resumed.paused()).isTrue();
        assertThat(resumed.checksum()).isEqualTo(checksum);

        tap(KeyCode.E);
        passUntil(GameScreen.EXPEDITION);
        fire("#stop-0");
        assertThat(screen()).isEqualTo(GameScreen.DEBRIEF);
        visit.data().flush();
        assertThat(Disk.filesIn(folder.resolve("replays")))
                .filteredOn(file -> file.toString().endsWith(".json"))
                .extracting(file -> Disk.read(file, ReplayFile.FORMAT).round().checksum())
                .containsExactly(resumed.checksum());
    }

    @Test
    void itFollowsASecondWindowThatHasSailedOn() {
        openExpedition();
        visit.data().flush();
        try (DataFolder other = new DataFolder(folder, notice -> {})) {
            Journal.Entry entry =
                    other.journal("Ada").refreshed().underWay(false).orElseThrow();
            Expedition sailed = Expeditions.CAPTAIN.step(entry.expedition(), Dice.seeded(0));
            other.journal("Ada").update(journal -> journal.with(Journal.Entry.of(entry.id(), sailed)));
        }

        passUntil(() -> root().lookup("#goOn") != null);

        assertThat(text(".line-words")).isEqualTo(window.texts().get("expedition.overtaken"));
    }
}
