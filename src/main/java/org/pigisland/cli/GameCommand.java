package org.pigisland.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pigisland.cli.launch.GameStarter;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Bundled;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.UserInput;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.storage.AddedLanguages;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.HandInReader;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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
            PageCommand.class,
            CompareCommand.class,
            HostCommand.class,
            IslandsCommand.class,
            ExpeditionCommand.class,
            ParametersCommand.class
        },
        footer = "%nExample:%n  pig-island --lang de --seed 7 --mute")
final class GameCommand implements Callable<Integer> {
    private final GameStarter window;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A scenario, an assignment, a lesson or a replay to open.")
    private @Nullable Path file;

    @Option(
            names = "--lang",
            paramLabel = "CODE",
            scope = CommandLine.ScopeType.INHERIT,
            description =
                    "The language of the window, of pages and of messages: en, de, es, fr, or one in the data folder.")
    private String language = "";

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The folder for settings, high scores, replays and added languages.")
    private @Nullable Path dataFolder;

    @Option(names = "--seed", paramLabel = "N", description = "The island to play on.")
    private @Nullable String seed;

    @Option(
            names = "--island",
            paramLabel = "ID",
            description = "Opens an island of the voyage (see islands), today, or a date.")
    private @Nullable String island;

    @Option(names = "--mute", description = "Start with the sound off.")
    private boolean mute;

    @Option(names = "--class-port", paramLabel = "N", description = "The first port that Class tries. Default: 7447.")
    private @Nullable String classPort;

    @Option(
            names = "--class-bind",
            paramLabel = "ADDRESS",
            description = "The one address on which Class listens. Default: all.")
    private @Nullable String classBind;

    @Spec
    private CommandSpec command;

    private @Nullable Language chosenLanguage;

    GameCommand(GameStarter window) {
        this.window = window;
    }

    static GameCommand of(CommandSpec anyCommand) {
        return (GameCommand) anyCommand.root().userObject();
    }

    @Override
    public Integer call() {
        if (island != null && file != null) {
            throw new BadInput("cli.notBoth", "--island", file.toString());
        }
        Long number = seed == null ? null : UserInput.seed("--seed", seed);
        return window.open(new Launch(
                dataFolder(),
                chosenLanguage == null ? "" : chosenLanguage.code(),
                number,
                mute,
                island != null
                        ? new GameFile.AsScenario(IslandsCommand.named("--island", island))
                        : file == null ? null : open(file),
                HostCommand.hosting("--class-bind", classBind, "--class-port", classPort)));
    }

    /** Reads the options that all commands share. {@code subcommand} is null if the window is wanted. */
    void prepare(@Nullable CommandSpec subcommand) {
        if (!language.isEmpty()) {
            List<Text> notices = new ArrayList<>();
            Languages languages = AddedLanguages.read(dataFolder(), notices::add);
            Optional<Language> found = languages.find(language);
            chosenLanguage = found.orElse(null);
            // The window shows the notices itself, once it is open.
            if (subcommand != null || found.isEmpty()) {
                notices.forEach(this::warn);
            }
            chosenLanguage =
                    found.orElseGet(() -> UserInput.choice("--lang", language, languages.all(), Language::code));
        }
        if (subcommand != null) {
            passOptionsTo(subcommand);
        }
    }

    /** With those that the teacher has added. With {@code --lang}, their faults have been told already. */
    Languages languages() {
        return AddedLanguages.read(dataFolder(), language.isEmpty() ? this::warn : notice -> {});
    }

    /** An option in front of a subcommand counts as the subcommand's own, and is refused if that has none of its name. */
    private void passOptionsTo(CommandSpec subcommand) {
        if (file != null) {
            throw new BadInput("cli.notForCommand", file.toString(), subcommand.name());
        }
        for (OptionSpec before : command.commandLine().getParseResult().matchedOptions()) {
            OptionSpec after = subcommand.findOption(before.longestName());
            if (after == null) {
                // No subcommand makes a sound, so each honours --mute.
                if (!before.longestName().equals("--mute")) {
                    throw new BadInput("cli.notForCommand", before.longestName(), subcommand.name());
                }
            } else if (after.originalStringValues().isEmpty()) {
                after.setValue(before.getValue());
            } else if (!typedValues(after).equals(typedValues(before))) {
                warn(Text.of("cli.givenTwice", before.longestName()));
            }
        }
    }

    private static List<String> typedValues(OptionSpec option) {
        return option.originalStringValues().stream().map(UserInput::tidy).toList();
    }

    Path dataFolder() {
        return dataFolder == null ? DataFolder.usual() : dataFolder;
    }

    String languageCode() {
        return chosenLanguage == null ? "en" : chosenLanguage.code();
    }

    /** English, unless {@code --lang} names another language. */
    Messages texts() {
        return chosenLanguage == null ? Messages.english() : chosenLanguage.messages();
    }

    /** Goes to standard error, in the language of {@code --lang}. */
    void warn(Text warning) {
        command.commandLine().getErr().println(texts().get(warning));
        command.commandLine().getErr().flush();
    }

    private GameFile open(Path file) {
        if (!Files.exists(file)) {
            List<String> subcommands =
                    List.copyOf(new CommandLine(this).getSubcommands().keySet());
            Text missing = Text.of("error.cannotRead", file.toString(), Text.of("error.noSuchFile"));
            throw new BadInput(UserInput.suggesting(missing, file.toString(), subcommands, word -> word));
        }
        return HandInReader.holdsMany(file) ? new GameFile.AsWork(file) : Disk.read(file, GameFile.formatOf(file));
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Pig Island " + Bundled.VERSION};
        }
    }
}
