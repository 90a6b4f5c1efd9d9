package org.pigisland;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts the program, or a test's own main class, in a JVM of its own with no display. */
public final class Program {
    private Program() {}

    public static List<String> classPath() {
        return List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    }

    public static ProcessBuilder of(Class<?> main, Object... arguments) {
        return of(classPath(), main, arguments);
    }

    public static ProcessBuilder of(List<String> classPath, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=en",
                "-cp",
                String.join(File.pathSeparator, classPath),
                main.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        // As the jar's manifest does. Older JDKs are told to skip an option that they do not know.
        builder.command().addAll(1, List.of("-XX:+IgnoreUnrecognizedVMOptions", "--enable-native-access=ALL-UNNAMED"));
        return builder;
    }

    /** Starts it, and ends it after five minutes, so that nothing that reads from it waits for ever. */
    public static Process startBounded(ProcessBuilder program) throws IOException {
        Process process = program.start();
        CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(process::destroyForcibly);
        return process;
    }

    public static String outputOf(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
