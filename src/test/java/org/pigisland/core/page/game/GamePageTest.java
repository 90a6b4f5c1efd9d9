package org.pigisland.core.page.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.message.PageFile;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.page.DeskDevice;
import org.pigisland.core.page.SheetUser;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.present.lab.LabPresenter;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.released.Samples;

class GamePageTest {
    private final DeskDevice device = new DeskDevice();

    private SheetUser open() {
        PageFile sent =
                PageFile.CODEC.read(null, PageFile.CODEC.bytes(null, new PageFile.OfGame(VoyageFiles.voyage())));
        return new SheetUser(new GamePage(((PageFile.OfGame) sent).voyage(), device, Messages.english()));
    }

    private SheetUser passFirstIsland(SheetUser player) {
        player.press("to-voyage", "island-landing", "begin");
        assertThat(player.page().state().round().message().words()).contains("a pig");
        player.page().round().orElseThrow().tap(Tap.SEND);
        return player.playKeeping(8, device);
    }

    @Test
    void anIslandThatIsPassedOpensTheNextForThatNameAlone() {
        SheetUser player = open().type("name", "Ada");
        assertThat(player.press("voyage").canPress("island-crowds")).isFalse();
        assertThat(passFirstIsland(player).press("next").sheet().heading()).isEqualTo("Cherry Grove");

        assertThat(open().press("voyage").canPress("island-crowds")).isTrue();
        assertThat(open().type("name", "Ben").press("voyage").canPress("island-crowds"))
                .isFalse();
    }

    @Test
    void anotherLanguageKeepsThePausedRoundAndTheLab() {
        SheetUser player =
                open().press("lab", "holdHerd", "to-home", "classic", "begin").pass(9);
        player.page().state().pause().get(0).action().run();
        player.page().close();

        SheetUser again = new SheetUser(((GamePage) player.page())
                .in(Languages.builtIn().find("de").orElseThrow().messages()));
        assertThat(again.button("resume").orElseThrow().words()).isEqualTo("Weiter");
        assertThat(again.press("to-lab").button("holdHerd").orElseThrow().kind())
                .isEqualTo(Button.Kind.ON);
    }

    @Test
    void theBestClassicRoundIsKeptForItsDifficulty() {
        open().press("classic", "easy", "begin").playKeeping(12, device);
        assertThat(open().all(Part.Tiles.class).get(0).tiles().get(0).about()).startsWith("Your best");
        open().press("classic", "hard");
        assertThat(open().all(Part.Tiles.class).get(0).tiles().get(0).about()).doesNotContain("best");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void storedProgressOpensAndWhatCannotBeReadIsNotOverwritten(int format) throws IOException {
        String stored = Files.readString(Samples.path("game-" + format + ".json"));
        device.memory.put("game", stored);
        assertThat(open().press("voyage").words()).contains("3 of 36");

        for (String unreadable :
                List.of(stored.replace("\"format\":" + format, "\"format\":3"), stored.substring(0, 40))) {
            device.memory.put("game", unreadable);
            SheetUser player = passFirstIsland(open());
            assertThat(player.page().state().header().notice()).contains("stay as they are");
            assertThat(player.press("to-voyage").canPress("island-crowds")).isTrue();
            assertThat(device.memory).containsEntry("game", unreadable);
        }
    }

    @Test
    void theLabsSlidersActOnItsIslandWhichWaitsWhileThePlayerIsAway() {
        SheetUser player =
                open().press("lab", "holdHerd", "heldHerd-more").pass(5).press("to-home", "lab");
        Snapshot now = device.drawn.get(device.drawn.size() - 1).snapshot();
        assertThat(now.vitals().tick()).isEqualTo(50);
        assertThat(now.pigs()).hasSize(Difficulty.MEDIUM.parameters().whole(Parameter.HELD_HERD) + 1);
        for (Parameter.Group group : LabPresenter.GROUPS) {
            assertThat(player.press("group-" + group.key()).all(Part.Slider.class))
                    .hasSizeGreaterThan(6);
        }
    }
}
