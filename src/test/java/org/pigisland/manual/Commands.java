package org.pigisland.manual;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import org.pigisland.cli.Cli;
import org.pigisland.cli.Ran;
import org.pigisland.server.ScriptedPupil;

/** Runs command lines in turn, in the folder that it was started in. It stops at the first that fails. */
public final class Commands {
    private Commands() {}

    public static void main(String[] commands) {
        for (String command : commands) {
            String failure = command.startsWith("host") ? host(command) : run(command);
            if (!failure.isEmpty()) {
                System.out.println(command + ": " + failure);
                System.exit(1);
            }
        }
        System.out.println(commands.length + " ran");
        System.exit(0);
    }

    private static String run(String command) {
        Ran ran = Ran.with("--data-dir data " + command);
        return ran.exitCode() == 0 ? "" : "exit code " + ran.exitCode() + ", " + ran.err();
    }

    /** It would wait for its pupils, so it counts once the first has joined. Tests listen on loopback alone. */
    private static String host(String command) {
        CompletableFuture<String> firstLine = new CompletableFuture<>();
        Writer out = new StringWriter() {
            @Override
            public void flush() {
                toString().lines().findFirst().ifPresent(firstLine::complete);
            }
        };
        StringWriter err = new StringWriter();
        new Thread(() -> {
                    String[] words = ("--data-dir data " + command + " --bind 127.0.0.1 --port 0").split(" ");
                    Cli.run(words, null, new PrintWriter(out, true), new PrintWriter(err));
                    firstLine.complete("");
                })
                .start();
        return firstLine.join().isEmpty()
                        || ScriptedPupil.joined(firstLine.join(), 1).name().isEmpty()
                ? "nobody could join, " + err
                : "";
    }
}
