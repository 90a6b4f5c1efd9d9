package org.pigisland.benchmark;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.pigisland.Program;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.Settings;
import org.pigisland.download.UnpackedDownload;
import org.pigisland.files.format.SettingsFile;

/** Times the download's start, and in turn with it a bare JavaFX window on the same Java. It needs a display. */
public final class StartBenchmark {
    private static final int STARTS = 9;

    private final Map<String, List<Long>> millis = new TreeMap<>();

    private StartBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        UnpackedDownload download = UnpackedDownload.unpack();
        StartBenchmark benchmark = new StartBenchmark();
        try {
            Path used = download.folder().resolve("used");
            for (Path folder : List.of(used, used.resolve("pig-island"), used.resolve("Pig Island"))) {
                Files.writeString(
                        Files.createDirectories(folder).resolve("settings.json"),
                        SettingsFile.text(
                                Settings.FIRST_VISIT.withLanguage("en").withPlayer("Ada", Difficulty.EASY)));
            }
            for (int start = 0; start < STARTS; start++) {
                Path data = download.folder().resolve("data" + start);
                benchmark.time("the download's first start", keepingDataIn(data, download.window()));
                benchmark.time("the download's later start", keepingDataIn(used, download.window()));
                benchmark.time(
                        "the jar, with no class archive",
                        keepingDataIn(
                                data.resolve("jar"),
                                java(download, "-jar", download.jar().toString())));
                benchmark.time(
                        "a bare window",
                        java(
                                download,
                                "-cp",
                                download.jar() + File.pathSeparator + "target/test-classes",
                                BareWindow.class.getName()));
            }
        } finally {
            download.delete();
        }
        benchmark.print();
    }

    /** As a double click starts it, with no arguments. A Mac takes no folder from the environment. */
    private static ProcessBuilder keepingDataIn(Path folder, ProcessBuilder game) {
        if (System.getProperty("os.name").startsWith("Mac")) {
            game.command().addAll(List.of("--data-dir", folder.toString()));
        }
        List.of("XDG_DATA_HOME", "APPDATA")
                .forEach(name ->
                        game.environment().put(name, folder.toAbsolutePath().toString()));
        return game;
    }

    private static ProcessBuilder java(UnpackedDownload download, String... arguments) {
        ProcessBuilder java = new ProcessBuilder(
                download.java().toString(), "-XX:+UseSerialGC", "-Dprism.order=sw", "-Dpigisland.rehearseStart=true");
        java.command().addAll(List.of(arguments));
        return java.redirectErrorStream(true);
    }

    private void time(String name, ProcessBuilder launcher) throws IOException, InterruptedException {
        long began = System.nanoTime();
        Process process = Program.startBounded(launcher);
        try (BufferedReader said = process.inputReader()) {
            said.lines()
                    .filter(List.of("first frame", "living island")::contains)
                    .forEach(line -> millis.computeIfAbsent(name + ", " + line, unused -> new ArrayList<>())
                            .add((System.nanoTime() - began) / 1_000_000));
        }
        if (process.waitFor() != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    private void print() {
        millis.values().forEach(Collections::sort);
        double bare = millis.get("a bare window, first frame").get(STARTS / 2);
        millis.forEach((what, times) -> System.out.printf(
                Locale.ROOT,
                "%s: median %d ms, from %d to %d; %.2f times the bare window%n",
                what,
                times.get(STARTS / 2),
                times.get(0),
                times.get(STARTS - 1),
                times.get(STARTS / 2) / bare));
    }
}
