package org.pigisland.benchmark;

import java.io.IOException;
import java.nio.file.Path;

/** Plays the real screen with software rendering, each case in a fresh JVM. It needs a display. */
public final class FrameBenchmark {
    private FrameBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("| Case | fps | 99th percentile, ms | CPU a frame, ms | Live heap, MB |");
        System.out.println("|---|---|---|---|---|");
        run(BarePicture.class, FrameRun.Case.PROJECTOR);
        for (FrameRun.Case each : FrameRun.Case.values()) {
            if (each.name().matches(System.getenv().getOrDefault("PART", ".*"))) {
                run(FrameRun.class, each);
            }
        }
    }

    private static void run(Class<?> main, FrameRun.Case each) throws IOException, InterruptedException {
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dprism.order=sw",
                        "-Dglass.gtk.uiScale=" + each.scale,
                        "-Dglass.win.uiScale=" + each.scale,
                        each == FrameRun.Case.PROJECTOR_4K ? "-Xmx256m" : "-Xmx1g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        each.name(),
                        Long.toString(System.currentTimeMillis()))
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
    }
}
