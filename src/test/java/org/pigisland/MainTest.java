package org.pigisland;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.analysis.Strategy;
import org.pigisland.model.Runs;

@Tag("slow")
class MainTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheGamePrintsOneHelpfulLine(@TempDir Path folder) throws IOException, InterruptedException {
        Process game = Program.of(Main.class, "--data-dir", folder).start();
        assertThat(Program.outputOf(game)).hasLineCount(1).contains("cannot open a window", "simulate");
        assertThat(game.waitFor()).isEqualTo(1);
    }

    @Test
    void aSubcommandNeedsNoDisplay() throws IOException, InterruptedException {
        Process run = Program.of(Main.class, "simulate").start();
        assertThat(Program.outputOf(run))
                .hasLineCount(1)
                .contains(Strategy.IDLE.play(Runs.medium(1)).checksum());
        assertThat(run.waitFor()).isZero();
    }
}
