package org.pigisland.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.pigisland.format.ScenarioOrReplay;
import org.pigisland.launch.Launch;
import org.pigisland.storage.DataFolder;
import org.pigisland.storage.Disk;
import org.pigisland.text.BadInput;
import org.pigisland.text.Bundled;
import org.pigisland.text.Text;
import org.pigisland.text.UserInput;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The program with no subcommand: it checks the options and opens the window. */
@Command(
        name = "pig-island",
        description = "Opens the game. The subcommands need no display.",
        mixinStandardHelpOptions = true,
        versionProvider = GameCommand.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        subcommands = {
            SimulateCommand.class,
            ReplayCommand.class,
            ReportCommand.class,
            ExperimentCommand.class,
            LessonCommand.class,
            ParametersCommand.class
        },
        footer = "%nExample:%n  pig-island --lang de --seed 7 --mute")
final class GameCommand implements Callable<Integer> {
    private final ToIntFunction<Launch> window;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A scenario or a replay to open.")
    private @Nullable Path file;

    @Option(names = "--lang", paramLabel = "CODE", description = "en, de, es, fr, or a language in the data folder.")
    private String language = "";

    @Option(names = "--data-dir", paramLabel = "DIR", description = "The folder for settings, high scores and replays.")
    private @Nullable Path dataFolder;

    @Option(names = "--seed", paramLabel = "N", description = "The island to play on.")
    private @Nullable String seed;

    @Option(names = "--mute", description = "Start with the sound off.")
    private boolean mute;

    GameCommand(ToIntFunction<Launch> window) {
        this.window = window;
    }

    @Override
    public Integer call() {
        Path folder = dataFolder == null ? DataFolder.usual() : dataFolder;
        String code =
                language.isEmpty() ? "" : LanguageOption.find(language, folder).code();
        Long island = seed == null ? null : UserInput.seed("--seed", seed);
        return window.applyAsInt(new Launch(folder, code, island, mute, file == null ? null : open(file)));
    }

    private ScenarioOrReplay open(Path file) {
        if (!Files.exists(file)) {
            List<String> subcommands =
                    List.copyOf(new CommandLine(this).getSubcommands().keySet());
            Text missing = Text.of("error.cannotRead", file.toString(), Text.of("error.noSuchFile"));
            throw new BadInput(UserInput.suggesting(missing, file.toString(), subcommands, word -> word));
        }
        return Disk.read(file, ScenarioOrReplay.FORMAT);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Pig Island " + Bundled.VERSION};
        }
    }
}
