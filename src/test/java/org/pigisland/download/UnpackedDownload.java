package org.pigisland.download;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pigisland.files.storage.Disk;

/** This system's zip from {@code target/download}, unpacked outside the checkout, on a path with spaces and accents. */
public record UnpackedDownload(Path folder) {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    public static UnpackedDownload unpack() throws IOException {
        Path folder = Files.createTempDirectory("Jeux du collège ");
        Path zip = Disk.filesIn(Path.of("target", "download")).stream()
                .filter(file -> file.toString().endsWith(".zip"))
                .findFirst()
                .orElseThrow();
        try (FileSystem archive = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(archive.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = folder.resolve(entry.toString().substring(1));
                Files.createDirectories(file.getParent());
                Files.setLastModifiedTime(Files.copy(entry, file), Files.getLastModifiedTime(entry));
                if (!WINDOWS) {
                    Files.setPosixFilePermissions(file, Files.getPosixFilePermissions(entry));
                }
            }
        }
        return new UnpackedDownload(folder);
    }

    private Path launcher() {
        return folder.resolve(WINDOWS ? "Pig Island/Pig Island.exe" : "pig-island/bin/pig-island");
    }

    public Path java() {
        return folder.resolve(WINDOWS ? "Pig Island/runtime/bin/java.exe" : "pig-island/lib/runtime/bin/java");
    }

    public Path jar() {
        return folder.resolve(WINDOWS ? "Pig Island/app" : "pig-island/lib/app").resolve("pig-island.jar");
    }

    /** It closes by itself once its first screen is on show, and says so. */
    public ProcessBuilder window(Object... arguments) {
        ProcessBuilder game = process(List.of(launcher()), arguments);
        game.environment().put("JAVA_TOOL_OPTIONS", "-Dpigisland.rehearseStart=true -Dprism.order=sw");
        return game;
    }

    /** As the manual says: on Windows the launcher has no console. */
    ProcessBuilder commandLine(Object... arguments) {
        return process(WINDOWS ? List.of(java(), "-jar", jar()) : List.of(launcher()), arguments);
    }

    private ProcessBuilder process(List<Object> program, Object... arguments) {
        List<Object> words = new ArrayList<>(program);
        words.addAll(List.of(arguments));
        return new ProcessBuilder(words.stream().map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
    }

    public void delete() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
