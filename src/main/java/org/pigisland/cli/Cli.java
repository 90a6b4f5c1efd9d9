package org.pigisland.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.ToIntFunction;
import org.pigisland.launch.Launch;
import org.pigisland.text.BadInput;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.text.UserInput;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the command line: results to standard output, a line or two for an error, and the exit code. */
public final class Cli {
    static final int BAD_INPUT = 2;
    static final int FAILED = 1;

    private Cli() {}

    /**
     * Returns the exit code.
     *
     * @param window opens the game, when no subcommand is given, and returns its exit code
     */
    public static int run(String[] arguments, ToIntFunction<Launch> window, PrintWriter out, PrintWriter err) {
        int exitCode = new CommandLine(new GameCommand(window))
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((e, unused) -> misused(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
                .execute(arguments);
        out.flush();
        err.flush();
        return exitCode;
    }

    private static int misused(ParameterException e, PrintWriter err) {
        Text message = Text.of(
                "cli.seeHelp",
                e.getMessage() + ".",
                e.getCommandLine().getCommandSpec().qualifiedName());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String typed = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
            message = UserInput.suggesting(
                    message,
                    typed,
                    List.copyOf(e.getCommandLine().getCommandSpec().optionsMap().keySet()),
                    word -> word);
        }
        err.println(Messages.english().get(message));
        return BAD_INPUT;
    }

    private static int failed(Exception e, PrintWriter err) {
        Throwable cause = e instanceof UncheckedIOException wrapped ? wrapped.getCause() : e;
        boolean explained = cause instanceof BadInput || cause instanceof IOException;
        err.println(
                explained && cause != null
                        ? cause.getMessage()
                        : Messages.english().get("cli.unexpected", e.toString()));
        return e instanceof BadInput ? BAD_INPUT : FAILED;
    }
}
