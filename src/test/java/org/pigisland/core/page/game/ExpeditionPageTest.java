package org.pigisland.core.page.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.page.DeskDevice;
import org.pigisland.core.page.SheetUser;
import org.pigisland.core.player.Landing;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;

class ExpeditionPageTest {
    private static final String KEY = JournalText.keyOf("");

    private final DeskDevice device = new DeskDevice();

    private SheetUser open() {
        return new SheetUser(new GamePage(VoyageFiles.voyage(), device, Messages.english())).press("expedition");
    }

    private SheetUser openAfterTheFourthIsland() {
        GameProgress.change(device, progress -> progress.with(new Landing("", "scar", 1, 100)));
        return open();
    }

    private static SheetUser resume(SheetUser player) {
        assertThat(player.page().state().round().planning()).isTrue();
        player.page().state().pause().get(1).action().run();
        return player;
    }

    @Test
    void itOpensAfterTheFourthIsland() {
        assertThat(open().words()).contains("after island 4");
        assertThat(openAfterTheFourthIsland().canPress("begin")).isTrue();
    }

    @Test
    void aClosedTabGoesOnWithinTheRoundAndTheEndingHasItsDebrief() {
        resume(openAfterTheFourthIsland().press("begin", "card-1", "pigs-less", "sail"))
                .pass(14);

        SheetUser player = open().press("begin");
        assertThat(player.button("goOn").orElseThrow().words()).matches(".* 12");
        resume(player.press("goOn")).pass(90).press("copy");
        assertThat(device.copied).contains("0/7 islands");
        assertThat(player.press("stop-0").sheet().id()).contains("debrief");
    }

    @Test
    void aDamagedSaveIsKeptAndReportedAndANewerOneIsLeftAlone() {
        openAfterTheFourthIsland().press("begin");
        String damaged = device.memory.get(KEY).substring(0, 90);
        device.memory.put(KEY, damaged);

        assertThat(open().press("begin").page().state().header().notice()).contains("damaged");
        assertThat(device.memory).containsValue(damaged).doesNotContainEntry(KEY, damaged);

        String newer = "{\"format\": 2}";
        device.memory.put(KEY, newer);
        assertThat(open().press("begin").page().state().header().notice()).contains("stay as they are");
        assertThat(device.memory).containsEntry(KEY, newer);
    }
}
