package org.pigisland.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pigisland.Program;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.released.Samples;
import org.pigisland.server.ScriptedPupil;

/** Uses the download as a teacher would. It needs a display, so it is no part of the tests. */
public final class DownloadCheck {
    private DownloadCheck() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        UnpackedDownload download = UnpackedDownload.unpack();
        try {
            Path data = download.folder().resolve("données");
            Path replay = download.folder().resolve("Runde für Zoë.json");
            play(download, data, replay);
            host(download, data);
            Path workbook = download.folder().resolve("Dürre 7b.html");
            outputOf(download.commandLine("--data-dir", data, "lesson", "drought", "--workbook", workbook));
            assertThat(Files.readString(workbook)).contains("One drought, two herds", "font-family:Inter");
            System.out.println(
                    "The download in " + download.folder() + " plays, hosts a class and hands out a workbook.");
        } finally {
            download.delete();
        }
        System.exit(0);
    }

    private static void play(UnpackedDownload download, Path data, Path replay)
            throws IOException, InterruptedException {
        // The first release's replay has the checksum that Linux gave.
        Files.copy(Samples.path("replay-1.json"), replay);
        assertThat(outputOf(download.commandLine("--data-dir", data, "replay", replay)))
                .contains(Disk.read(replay, ReplayFile.FORMAT).round().checksum());
        assertThat(outputOf(download.window("--data-dir", data))).contains("living island");
        assertThat(outputOf(download.window("--data-dir", data, replay))).contains("screen DEBRIEF");
        assertThat(data.resolve("settings.json")).isNotEmptyFile();
        assertThat(data.resolve("errors-0.log")).doesNotExist();
    }

    private static void host(UnpackedDownload download, Path data) throws IOException, InterruptedException {
        Path brief = Files.writeString(
                download.folder().resolve("très court.json"), "{\"parameters\": {\"roundSeconds\": 3}}");
        Path results = download.folder().resolve("classe de 5ème");
        Process host = Program.startBounded(download.commandLine(
                "--data-dir",
                data,
                "host",
                "--activity",
                "race",
                "--scenario",
                brief,
                "--start-at",
                1,
                "--linger",
                0,
                "--bind",
                "127.0.0.1",
                "--port",
                0,
                "--out",
                results));
        try {
            String pupil =
                    ScriptedPupil.joined(host.inputReader(UTF_8).readLine(), 1).name();
            assertThat(host.waitFor()).isZero();
            assertThat(Files.readString(results.resolve("results.csv"))).contains(pupil + ",pupil");
        } finally {
            host.destroyForcibly();
        }
    }

    private static String outputOf(ProcessBuilder program) throws IOException, InterruptedException {
        Process process = Program.startBounded(program);
        String output = Program.outputOf(process);
        assertThat(process.waitFor())
                .as("%s said: %s", program.command(), output)
                .isZero();
        return output;
    }
}
