package org.pigisland.files.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.Settings;
import org.pigisland.core.text.BadInput;
import org.pigisland.released.Samples;

class OwnFilesTest {
    private static <T> T read(FileFormat<T> format, String text) {
        return format.read("s.json", text.replace('~', '\n').getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` `                                        | s.json: The file is empty
            null                                       | line 1: s.json cannot be "null"
            {name: 'Ada'}                              | line 1: The key "format" is missing
            {format: 0}                                | line 1: format cannot be "0"
            {format: 1,~difficulty: 'haard'}           | line 2: difficulty cannot be "haard"
            {format: 1,~~sound: 'loud'}                | line 3: sound cannot be "loud"
            {format: 1,~name: [~1]}                    | line 2: name cannot be "[...]"
            {format: 1, name: '1234567890123456789012345'} | at most 24
            {format: 1,~hintsSeen: 3}                  | line 2: hintsSeen cannot be "3". It must be a list
            {format: 1, hintsSeen: ['a',~4]}           | line 2: hintsSeen cannot be "4"
            {format: 1, hintsSeen: [null]}             | hintsSeen
            {format: 1,~window: 'wide'}                | line 2: window cannot be "wide"
            {format: 1,~window: [1]}                   | line 2: window cannot be "[...]"
            {format: 1, window: {x: 1, y: 0.5}}        | y cannot be "0.5"
            {format: 1,~window: {x: 1}}                | line 2: The key "y" is missing
            {format: 1, name: 'a',~name: 'b'}          | line 2: The key "name" appears twice
            {format: 1, window: {x: 1, y: 1, X: 2}}   | The key "X" appears twice
            {format: 1} {}                             | column 13
            {format: 1, name: 'a                       | cut short
            {name: [], Format: '3'}                    | newer Pig Island
            """)
    void aFaultIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(SettingsFile.FORMAT, text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileThatWasEditedByHandOrByALaterReleaseIsRead() {
        assertThat(read(
                        SettingsFile.FORMAT,
                        "{Format: '1', “NAME”: ' Zoë ', Sound: 'off', window: null, tides: {high: [1]},} // mine"))
                .isEqualTo(Settings.FIRST_VISIT
                        .withPlayer("Zoë", Difficulty.MEDIUM)
                        .with(Settings.Option.SOUND, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "round": 3,      | "round": 4,      | round cannot be "4"
            "id": 2,         | "id": 1,         | do not fit together
            "herd": [        | "herd": [ 1,     | do not fit together
            "herd": [        | "herd": [ -1,    | herd cannot be "-1"
            "health": [      | "health": [ 1.5, | health cannot be "1.5"
            "events": [      | "event": [       | Did you mean events?
            """)
    void aClassIsCheckedDownToItsLists(String before, String after, String message) throws IOException {
        String sound = Files.readString(Samples.path("class-1/class.json"));
        int at = sound.indexOf(before);
        byte[] edited = (sound.substring(0, at) + after + sound.substring(at + before.length())).getBytes(UTF_8);

        assertThatThrownBy(() -> ClassFile.FORMAT.read("class.json", edited))
                .hasMessageContaining(message)
                .hasMessageContaining(
                        message.startsWith("do not")
                                ? "line"
                                : "line " + sound.substring(0, at + 1).lines().count() + ":");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "pigsSent":    | "pigsSent": [1], "x": | pigsSent cannot be "[...]"
            "secondsAway": | "secondsAway": -1, "x": | secondsAway cannot be "-1"
            "pigsSent":    | "x":                  | The key "pigsSent" is missing
            "settled":     | "x":                  | The key "settled" is missing
            """)
    void aClassIsCheckedWithinItsRows(String before, String after, String message) throws IOException {
        byte[] edited = Files.readString(Samples.path("class-1/class.json"))
                .replaceFirst(before, after)
                .getBytes(UTF_8);

        assertThatThrownBy(() -> ClassFile.FORMAT.read("class.json", edited))
                .hasMessageContainingAll("class.json, line", message);
    }

    private static final String ROW = """
            {id: '00000000-0000-0000-0000-000000000001', difficulty: 'easy', hunger: true, name: 'Ada',
            outcome: 'survived', score: 7, stars: 1, halfSpeed: false, playedAt: '2026-03-01T09:30:00Z'}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {format: 3, scores: [ROW,~ROW,~{difficulty: 'x'}]} | line 5: difficulty cannot be "x"
            {format: 3, scores: [ROW,~4,~ROW]}                 | line 3: scores cannot be "4"
            {format: 3, scores: [ROW,~ROW,~{name: 'a           | cut short
            {format: 3, scores: {first: ROW}}                  | It must be a list
            {format: 3, scores: [ROW],~scores: [ROW]}          | line 3: The key "scores" appears twice
            {scores: [ROW,~ROW],~format: 0}                    | line 5: format cannot be "0"
            {scores: [{tide: 1}], format: 4}                   | newer Pig Island
            """)
    void aFaultInOrAfterALongListIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(ScoresFile.FORMAT, text.replace("ROW", ROW)))
                .hasMessageContaining(message);
    }

    @Test
    void rowsAfterAWordProcessorsQuotationMarksAreReadToo() {
        String text = "{format: 3, Scores: [" + ROW + ", " + ROW.replace("'Ada'", "“Ben”") + ", " + ROW + "]}";
        assertThat(read(ScoresFile.FORMAT, text).all()).map(HighScore::name).containsExactly("Ada", "Ben", "Ada");
    }
}
