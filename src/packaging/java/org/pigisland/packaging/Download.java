package org.pigisland.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.Settings;
import org.pigisland.desktop.CompilerHints;
import org.pigisland.files.format.SettingsFile;

/** Builds the download for the system that it runs on: a zipped folder with its own Java, and on Debian a .deb. */
public final class Download {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final boolean WINDOWS = SYSTEM.startsWith("Windows");
    private static final boolean MAC = SYSTEM.startsWith("Mac");

    /**
     * Without jdk.localedata, numbers and dates would be English in every language. jdk.charsets has the code pages. The JVM
     * offers the command that takes compiler hints only beside jdk.jfr.
     */
    private static final String MODULES =
            "java.desktop,java.logging,java.scripting,java.xml,jdk.charsets,jdk.jfr,jdk.localedata,"
                    + "jdk.management,jdk.unsupported";

    /** JavaFX loads GTK and its text libraries at run time, where jpackage cannot see them. */
    private static final String DEBIAN_NEEDS =
            "libgtk-3-0 | libgtk-3-0t64, libxtst6, libpangoft2-1.0-0, fonts-dejavu-core";

    private static final String NATIVE = "--enable-native-access=ALL-UNNAMED";

    /** Newer JDKs warn about what JavaFX does; older ones do not know the second option. */
    private static final String QUIET =
            NATIVE + (Runtime.version().feature() >= 23 ? " --sun-misc-unsafe-memory-access=allow" : "");

    private static final String ARCHIVE = "pig-island.jsa";
    private static final String HINTS = "compiler-hints.json";

    /**
     * From Java 25 on, an archive can hold classes ready linked, and a part of the heap. When such a one does not fit, Java
     * also does without its own. Windows' Explorer changes file times as it unzips, so there it would seldom fit.
     */
    private static final boolean LINKED = Runtime.version().feature() >= 25 && !WINDOWS;

    /**
     * Java does without an archive that does not fit, and must not say so among a subcommand's output. A linked one must hold no
     * machine code, which would crash on a processor older than the builder's.
     */
    private static final String QUICK = "-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable"
            + (LINKED ? " -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching" : "");

    /**
     * The compiler hints, from the start's first moment. Java says that it has read them unless it is told not to. It refuses to
     * start if it cannot open the file, which on Windows a folder's name can cause, so there the game gives them later.
     */
    private static final String HINTED = WINDOWS
            ? ""
            : " -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:CompilerDirectivesFile=$APPDIR/" + HINTS;

    private static final long MOST_BYTES = 90_000_000;
    private static final Path SOURCE = Path.of("src", "packaging");
    private static final Path OUT = Path.of("target", "download");
    private static final Path WORK = Path.of("target", "download-work");

    private Download() {}

    /** Takes the version. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        String version = arguments[0];
        emptied(OUT);
        emptied(WORK);
        Path image = image(version, runtime());
        String platform = (WINDOWS ? "windows" : MAC ? "macos" : "linux") + "-" + System.getProperty("os.arch");
        Path zip = OUT.resolve("pig-island-" + version + "-" + platform + ".zip");
        zip(image, zip);
        System.out.println(zip + ": " + Files.size(zip) / 1_000_000 + " MB");
        if (Files.size(zip) > MOST_BYTES) {
            throw new IllegalStateException("The download has outgrown its limit of " + MOST_BYTES + " bytes");
        }
        // Wine shows a Linux system's files to a Windows program.
        if (!WINDOWS && Files.exists(Path.of("/etc/debian_version"))) {
            deb(version, image);
        }
    }

    private static Path runtime() throws IOException, InterruptedException {
        Path runtime = WORK.resolve("runtime");
        tool("jlink", "--add-modules", MODULES, "--output", runtime, "--no-header-files", "--no-man-pages");
        // A class archive takes a good part off the start-up time.
        run(runtime.resolve("bin").resolve("java"), "-Xshare:dump", NATIVE, "-Xlog:disable");
        return runtime;
    }

    private static Path image(String version, Path runtime) throws IOException, InterruptedException {
        Path input = Files.createDirectory(WORK.resolve("input"));
        Path jar = Files.copy(Path.of("target", "pig-island.jar"), input.resolve("pig-island.jar"));
        dropOtherSystems(jar);
        // The archive counts only while the jar keeps its time, and a zip holds even seconds.
        FileTime built = FileTime.fromMillis(System.currentTimeMillis() / 2000 * 2000);
        archiveClasses(Files.setLastModifiedTime(jar, built), runtime);
        // A .deb loses that time, so its postinst sets it again.
        Files.writeString(input.resolve("jar-time"), Long.toString(built.to(TimeUnit.SECONDS)));
        Files.writeString(input.resolve(HINTS), CompilerHints.DIRECTIVES);
        Path notices = Path.of("resources", "THIRD-PARTY-NOTICES.txt");
        Files.copy(notices, input.resolve(notices.getFileName()));
        String name = WINDOWS || MAC ? "Pig Island" : "pig-island";
        Path icon = WINDOWS
                ? Icons.ico(SOURCE.resolve("icon.png"), WORK)
                : MAC ? Icons.icns(SOURCE.resolve("icon.png"), WORK) : SOURCE.resolve("icon.png");
        tool(
                "jpackage",
                "--type",
                "app-image",
                "--name",
                name,
                "--app-version",
                version,
                "--vendor",
                "Pig Island",
                "--input",
                input,
                "--main-jar",
                "pig-island.jar",
                "--runtime-image",
                runtime,
                "--icon",
                icon,
                "--java-options",
                QUIET + " " + QUICK + HINTED + (LINKED ? " -XX:AOTCache=" : " -XX:SharedArchiveFile=") + "$APPDIR/"
                        + ARCHIVE,
                "--dest",
                WORK);
        Path image = WORK.resolve(MAC ? name + ".app" : name);
        Files.setLastModifiedTime(
                image.resolve(MAC ? "Contents/app" : WINDOWS ? "app" : "lib/app")
                        .resolve(jar.getFileName()),
                built);
        return image;
    }

    /** The jar has JavaFX's libraries for three systems. */
    private static void dropOtherSystems(Path jar) throws IOException {
        String own = WINDOWS ? ".dll" : MAC ? ".dylib" : ".so";
        try (FileSystem archive = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(archive.getPath("/"))) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\.(dll|dylib|so)"))
                    .toList()) {
                if (!file.toString().endsWith(own)) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Starts the game once, and keeps the classes that it loaded. With no display that is fewer, and the start gains less. */
    private static void archiveClasses(Path jar, Path runtime) throws IOException, InterruptedException {
        // With a name it opens at home, as every start but the first does.
        Path data = Files.createDirectory(WORK.resolve("rehearsal"));
        Files.writeString(
                data.resolve("settings.json"),
                SettingsFile.text(Settings.FIRST_VISIT.withPlayer("Pig", Difficulty.EASY)));
        List<Object> command = new ArrayList<>(List.of(runtime.resolve("bin").resolve("java")));
        Collections.addAll(command, (Object[]) (QUIET + " " + QUICK).split(" "));
        Collections.addAll(
                command,
                (LINKED ? "-XX:AOTCacheOutput=" : "-XX:ArchiveClassesAtExit=")
                        + jar.resolveSibling(ARCHIVE).toAbsolutePath(),
                // A linked archive also notes what was compiled. After this, a start does not hurry to the optimising
                // compiler.
                "-XX:TieredStopAtLevel=1",
                "-Dpigisland.rehearseStart=true",
                "-Dpigisland.noDisplayExitCode=0",
                "-jar",
                jar.toAbsolutePath(),
                "--data-dir",
                data);
        Path said = WORK.resolve("rehearsal.txt");
        Process start = new ProcessBuilder(words(command.toArray()))
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        if (!start.waitFor(1, TimeUnit.MINUTES)) {
            start.destroy();
            start.waitFor();
        }
        String output = Files.readString(said, StandardCharsets.ISO_8859_1);
        System.out.print(output);
        if (Files.notExists(jar.resolveSibling(ARCHIVE))) {
            throw new IllegalStateException("The game did not start, so its classes were not archived");
        }
        if (output.contains("no compiler hints")) {
            throw new IllegalStateException("The download's Java lacks a module that the compiler hints need");
        }
    }

    private static void deb(String version, Path image) {
        tool(
                "jpackage",
                "--type",
                "deb",
                "--app-image",
                image,
                "--name",
                "pig-island",
                "--app-version",
                version,
                "--vendor",
                "Pig Island",
                "--description",
                "A 90-second game about ecological collapse",
                "--resource-dir",
                SOURCE.resolve("debian"),
                "--icon",
                SOURCE.resolve("icon.png"),
                "--linux-shortcut",
                "--linux-app-category",
                "education",
                "--linux-package-deps",
                DEBIAN_NEEDS,
                "--dest",
                OUT);
    }

    private static void zip(Path folder, Path zip) throws IOException, InterruptedException {
        if (MAC) {
            // It keeps the bundle's links and its ad-hoc signature.
            run("ditto", "-c", "-k", "--keepParent", folder, zip);
            return;
        }
        try (FileSystem archive =
                        FileSystems.newFileSystem(zip, Map.of("create", true, "enablePosixFileAttributes", true));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path entry = archive.getPath(
                        folder.getParent().relativize(file).toString().replace('\\', '/'));
                Files.createDirectories(entry.getParent());
                Files.copy(file, entry);
                Files.setLastModifiedTime(entry, Files.getLastModifiedTime(file));
                if (!WINDOWS) {
                    Files.setPosixFilePermissions(entry, Files.getPosixFilePermissions(file));
                }
            }
        }
    }

    private static void emptied(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(Files.createDirectories(folder))) {
            for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                // Windows refuses to delete the read-only files that jpackage makes.
                if (WINDOWS) {
                    Files.setAttribute(file, "dos:readonly", false);
                }
                Files.delete(file);
            }
        }
    }

    private static void tool(String name, Object... arguments) {
        ToolProvider tool =
                ToolProvider.findFirst(name).orElseThrow(() -> new IllegalStateException("This JDK has no " + name));
        if (tool.run(System.out, System.err, words(arguments).toArray(String[]::new)) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    private static void run(Object... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(words(command)).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(command[0] + " failed");
        }
    }

    private static List<String> words(Object... parts) {
        return Stream.of(parts).map(String::valueOf).toList();
    }
}
