package org.pigisland.cli;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.pigisland.cli.launch.Failures;
import org.pigisland.cli.launch.GameStarter;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.UserInput;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the command line: results to standard output, a line or two for an error, and the exit code. */
public final class Cli {
    static final int BAD_INPUT = 2;
    static final int FAILED = 1;

    private final GameStarter window;
    private final GameCommand game;
    private final PrintWriter err;

    private Cli(GameStarter window, PrintWriter err) {
        this.window = window;
        this.err = err;
        game = new GameCommand(window);
    }

    /** Returns the exit code. */
    public static int run(String[] arguments, GameStarter window, PrintWriter out, PrintWriter err) {
        Cli cli = new Cli(window, err);
        int exitCode = arguments.length == 0 ? cli.openWindow() : cli.run(arguments, out);
        out.flush();
        err.flush();
        return exitCode;
    }

    /** A double click has nothing to parse, and setting up the parser would take a good part of its start. */
    private int openWindow() {
        try {
            return game.call();
        } catch (RuntimeException | OutOfMemoryError e) {
            return fail(e, true);
        }
    }

    private int run(String[] typed, PrintWriter out) {
        CommandLine commands = new CommandLine(game)
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(out)
                .setErr(err);
        String[] arguments = PastedArguments.plain(typed, commands);
        boolean forWindow = Collections.disjoint(
                List.of(arguments), commands.getSubcommands().keySet());
        try {
            ParseResult parsed = commands.parseArgs(arguments);
            Integer helped = CommandLine.executeHelpRequest(parsed);
            if (helped != null) {
                return helped;
            }
            game.prepare(parsed.hasSubcommand() ? parsed.subcommand().commandSpec() : null);
            return new CommandLine.RunLast().execute(parsed);
        } catch (ParameterException e) {
            return fail(misuse(e), BAD_INPUT, forWindow);
        } catch (CommandLine.ExecutionException e) {
            return fail(Objects.requireNonNullElse(e.getCause(), e), forWindow);
        } catch (RuntimeException | OutOfMemoryError e) {
            return fail(e, forWindow);
        }
    }

    private static Text misuse(ParameterException e) {
        Text message = Text.of(
                "cli.seeHelp",
                e.getMessage() + ".",
                e.getCommandLine().getCommandSpec().qualifiedName());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String typed = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
            return UserInput.suggesting(
                    message,
                    typed,
                    List.copyOf(e.getCommandLine().getCommandSpec().optionsMap().keySet()),
                    word -> word);
        }
        return message;
    }

    private int fail(Throwable error, boolean forWindow) {
        if (error instanceof BadInput refusal) {
            return fail(refusal.text(), BAD_INPUT, forWindow);
        }
        Text message = error instanceof CannotWrite output
                ? output.text()
                : Failures.outOfMemory(error).orElse(Text.of("cli.unexpected", error.toString()));
        return fail(message, FAILED, forWindow);
    }

    private int fail(Text problem, int exitCode, boolean forWindow) {
        String message = game.texts().get(problem);
        err.println(message);
        err.flush();
        if (forWindow) {
            window.refused(game.dataFolder(), message);
        }
        return exitCode;
    }
}
