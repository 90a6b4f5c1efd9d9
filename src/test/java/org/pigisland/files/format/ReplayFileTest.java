package org.pigisland.files.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.BadInput;
import org.pigisland.files.storage.Disk;
import tools.jackson.databind.node.ObjectNode;

class ReplayFileTest {
    @TempDir
    Path folder;

    private Path file;
    private Replay replay;

    /** A round with every kind of command, and a scheduled change. */
    static Replay everything(String name) {
        Round round = new Round(Runs.withTools(Runs.medium(7))
                .withSchedule(List.of(new Setup.Change(2.5, new Command.Tune(Parameter.RAINFALL, 0.9))))
                .with(Parameter.ROUND_SECONDS, 12));
        List<Command> commands = List.of(
                new Command.Send(),
                new Command.Eat(1, Food.PORK, 2),
                new Command.GiveCharm(2, Charm.FULL_BELLY),
                new Command.Tune(Parameter.GRAZING_RATE, 0.1 + 0.2),
                new Command.AddPigs(200),
                new Command.AddDogs(3),
                Tool.PICK.at(Spot.at(30.1, 24)),
                Tool.REST.at(Spot.at(28, 20.7)),
                Tool.PLANT.at(Spot.at(33, 25), Command.Use.NEAREST),
                new Command.Storm(0.3, 0.6, 4.5, 0.2),
                new Command.Feast());
        commands.forEach(command -> Runs.advance(round, 7).apply(command, Event.IGNORE));
        return new Replay(Runs.advance(round, 900), name, Replay.BY_HAND, Instant.parse("2026-03-01T09:30:00Z"));
    }

    /** The one command that ends a round, as it is read back. */
    private Round endedEarly() throws IOException {
        Round round = Runs.advance(new Round(Runs.field('.', 16).with(Parameter.ROUND_SECONDS, 4)), 25);
        round.apply(new Command.Finish(), Event.IGNORE);
        Disk.write(file, ReplayFile.text(new Replay(Runs.advance(round, 1), "", Replay.BY_HAND, null)));
        return Disk.read(file, ReplayFile.FORMAT).round();
    }

    @BeforeEach
    void saveOne() throws IOException {
        file = folder.resolve("round.json");
        replay = everything("<b>Zoë</b>");
        Disk.write(file, ReplayFile.text(replay));
    }

    @Test
    void aReplayGivesTheRecordedRound() throws IOException {
        Replay read = Disk.read(file, ReplayFile.FORMAT);
        assertThat(read.round().moves()).isEqualTo(replay.round().moves());
        assertThat(Stream.concat(read.round().moves().stream(), endedEarly().moves().stream()))
                .<Class<?>>extracting(move -> move.command().getClass())
                .as("one of every kind of command")
                .containsOnly(Command.class.getPermittedSubclasses());
        assertThat(read.round().result()).isEqualTo(replay.round().result());
        assertThat(read.round().setup()).isEqualTo(replay.round().setup());
        assertThat(read.name()).isEqualTo("<b>Zoë</b>");
    }

    @Test
    void itSurvivesWhatMailAndEditorsDoToSpacing() throws IOException {
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n\t"), StandardCharsets.UTF_16);
        assertThat(Disk.read(file, ReplayFile.FORMAT).round().result())
                .isEqualTo(replay.round().result());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "seed": 7,          | "seed": 8,          | was edited
            "tick": 7,          | "tick": 8,          | was edited
            "starHealth": 0.8,  | "starHealth": 0.1,  | was edited
            "pigsSent": 2,      | "pigsSent": 9,      | was edited
            "canoes": 5,        | ''                  | "canoes" is missing
            "type": "feast"     | "type": "fiesta"    | type cannot be "fiesta"
            "format": 5,        | "format": 6,        | newer Pig Island
            """)
    void anEditedOrNewerReplayGetsAClearMessageAndIsLeftAlone(String before, String after, String message)
            throws IOException {
        String edited = Files.readString(file).replace(before, after);
        Files.writeString(file, edited);
        assertThatThrownBy(() -> Disk.read(file, ReplayFile.FORMAT))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("round.json", message);
        assertThat(Files.readString(file)).isEqualTo(edited);
    }

    @Test
    void anEditWithAFreshSealStillFailsThePlayThrough() throws IOException {
        ObjectNode root =
                (ObjectNode) Json.parse("round.json", Files.readString(file), 1).node();
        root.put("seed", 8).remove(JsonDigest.KEY);
        Files.writeString(file, Json.page(root.put(JsonDigest.KEY, JsonDigest.of(root))));
        assertThatThrownBy(() -> Disk.read(file, ReplayFile.FORMAT)).hasMessageContaining("than the replay recorded");
    }

    @Test
    void aCutShortReplaySaysSo() throws IOException {
        String whole = Files.readString(file);
        for (int length = 1; length < whole.length() - 2; length += 37) {
            Files.writeString(file, whole.substring(0, length));
            assertThatThrownBy(() -> Disk.read(file, ReplayFile.FORMAT))
                    .as("at %d", length)
                    .hasMessageContaining("cut short");
        }
    }
}
