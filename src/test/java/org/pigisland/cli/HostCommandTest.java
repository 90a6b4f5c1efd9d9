package org.pigisland.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.Main;
import org.pigisland.Program;
import org.pigisland.web.ScriptedPupil;
import tools.jackson.databind.JsonNode;

class HostCommandTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void itPrintsTheAddressRunsARaceByTheClockSavesAndExits() throws IOException, InterruptedException {
        Path scenario = Files.writeString(folder.resolve("short.json"), "{\"parameters\": {\"roundSeconds\": 2}}");
        Path out = folder.resolve("out");
        Process host = Program.of(
                        Main.class,
                        "host",
                        "--activity",
                        "race",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--start-at",
                        2,
                        "--scenario",
                        scenario,
                        "--out",
                        out)
                .start();
        try {
            String address = host.inputReader(UTF_8).readLine();
            assertThat(address).matches("http://127\\.0\\.0\\.1:\\d+/\\d{4}");
            ScriptedPupil first = ScriptedPupil.joined(address, 1);
            assertThat(first.phase()).isEqualTo("lobby");
            ScriptedPupil.joined(address, 2);
            first.await("the class has closed", pupil -> pupil.closed);
            assertThat(first.state.path("summaries")).hasSize(1);
            assertThat(host.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(host.exitValue()).isZero();
        } finally {
            host.destroyForcibly();
        }
        assertThat(Files.readAllLines(out.resolve("results.csv"))).hasSize(3);
        assertThat(out.resolve("report.html")).exists();
        assertThat(Ran.with("replay", out.resolve("round-1-attempt-1-island-2.json"))
                        .lines())
                .hasSize(1);
        assertThat(Ran.with("host --bind 127.0.0.1 --port 0 --out", out).err())
                .contains("already holds a finished class");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "host --bind 127.0.0.1 --activity comons | Did you mean commons?",
                "host --bind 127.0.0.1 --port 70000 | --port cannot be",
                "host --bind school.example | --bind cannot be",
                "host --bind 127.0.0.1 --start-at 61 | from 1 to 60",
                "--class-port 1 simulate | --class-port",
                "simulate --commons herder:5 | 2 to 6 strategies",
                "simulate --commons idle,herdr:5 | Did you mean herder?",
                "simulate --commons idle,idle --strategy idle | cannot be used together",
                "simulate --set quota=5 | only in the commons",
                "simulate --commons idle,idle --set startPigs=5 | no effect in the commons"
            })
    void badInputIsRefusedByName(String words, String cause) {
        Ran ran = Ran.with(words);
        assertThat(ran.exitCode()).isEqualTo(2);
        assertThat(ran.err()).contains(cause).hasLineCount(1);
    }

    @Test
    void aCommonsLineNamesAValueThatOnlyTheClassicGameHasAsItsDefault() {
        assertThat(Ran.with("simulate --commons idle,idle --set roundSeconds=90")
                        .lines()
                        .get(0)
                        .path("parameters")
                        .path("roundSeconds")
                        .asInt(0))
                .isEqualTo(90);
    }

    @Test
    void simulatePlaysTheCommonsAndItsReplayGivesTheSameLine() {
        Path file = folder.resolve("commons.json");
        JsonNode line = Ran.with(
                        "simulate --commons herder:9,herder:5,keep:4 --set quota=5 --set fine=3 --set plots=true --save-replay",
                        file)
                .lines()
                .get(0);
        assertThat(line.path("seconds").asInt()).isEqualTo(180);
        assertThat(line.path("households"))
                .extracting(household -> household.path("strategy").asString())
                .containsExactly("herder:9", "herder:5", "keep:4");
        assertThat(line.path("households"))
                .allMatch(household -> household.path("score").asInt() > 0
                        && household.path("pigsSent").asInt() > 0);
        assertThat(line.path("households").get(0).path("finesPaid").asInt()).isGreaterThan(1000);
        assertThat(Ran.with("replay", file).lines()).containsExactly(line);
    }
}
