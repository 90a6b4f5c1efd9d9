package org.pigisland.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.pigisland.cli.Ran;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Whatever a program could read from a release's output is still there, with the same value. Fields, columns,
 * parameters and options may be added, and sentences for people may be reworded.
 */
class ReleasedCommandsTest {
    /** A file is written in the newest format, and its seal covers that and the version. */
    private static final Set<String> CHANGES_WITH_THE_RELEASE = Set.of("format", "version", "seal");

    private static final String OPTIONS_AND_COMMANDS = "--[a-z-]+|(?m)^  [a-z]+(?=  )";
    private static final String WHAT_AN_ERROR_NAMES = "--[a-z-]+|\"[^\" ]+\"|\\S+\\.(json|csv)|\\d+|rainfall";
    private static final String FACTS_OF_A_PAGE = "<html lang=\"\\w+\">|\\b[0-9a-f]{16}\\b|\\w+ = [\\w.]+";

    private static final String PICTURE = "role=\"img\"";

    static Stream<Arguments> commands() throws IOException {
        List<Arguments> commands = new ArrayList<>();
        for (Released release : Released.ALL) {
            for (String row : Files.readAllLines(release.folder().resolve("commands.txt"))) {
                String[] parts = row.split(": ", 2);
                commands.add(Arguments.of(parts[0], parts[1], release));
            }
        }
        return commands.stream();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void itGivesWhatItGave(String name, String command, Released release, @TempDir Path out) throws IOException {
        Ran ran = Ran.with(
                "",
                Arrays.stream(command.split(" "))
                        .map(word -> word.replace("{in}", release.folder().toString())
                                .replace("{out}", out.toString()))
                        .toArray());

        Path outputs = release.folder().resolve("outputs").resolve(name);
        assertThat(outputs.resolve("exit-code.txt")).as(ran.err()).hasContent("" + ran.exitCode());
        assertThat(ran.out().isEmpty()).isEqualTo(Files.notExists(outputs.resolve("out.txt")));
        assertThat(ran.err().isEmpty()).isEqualTo(Files.notExists(outputs.resolve("err.txt")));
        for (Path file : release.filesIn("outputs/" + name)) {
            String released = Files.readString(file);
            String fileName = file.getFileName().toString();
            switch (fileName) {
                case "exit-code.txt" -> {}
                case "out.txt" -> checkPrinted(command, released, ran.out());
                case "err.txt" ->
                    checkMentions(WHAT_AN_ERROR_NAMES, released, ran.err().replace('\\', '/'));
                default -> checkWritten(fileName, released, Files.readString(out.resolve(fileName)));
            }
        }
    }

    private static void checkPrinted(String command, String released, String now) {
        if (command.endsWith("--help")) {
            checkMentions(OPTIONS_AND_COMMANDS, released, now);
        } else if (command.startsWith("parameters")) {
            assertThat(withoutMeanings(now)).containsSubsequence(withoutMeanings(released));
        } else if (command.equals("islands")) {
            assertThat(withoutTuning(now)).isEqualTo(withoutTuning(released));
        } else if (command.startsWith("experiment")) {
            checkCsv(released, now);
        } else {
            assertThat(now).hasLineCount((int) released.lines().count());
            List<String> lines = now.lines().toList();
            IntStream.range(0, lines.size())
                    .forEach(i -> checkJson(released.lines().toList().get(i), lines.get(i)));
        }
    }

    /** An island may be retuned. It keeps its place, name, length and tools, and its other fields keep their kind of value. */
    private static List<JsonNode> withoutTuning(String islands) {
        return islands.lines()
                .<JsonNode>map(line -> {
                    ObjectNode island = (ObjectNode) JsonMapper.shared().readTree(line);
                    Stream.of("briefing", "goals", "parHerd", "par")
                            .forEach(key -> island.put(
                                    key, island.path(key).getNodeType().name()));
                    return island;
                })
                .toList();
    }

    private static void checkWritten(String fileName, String released, String now) {
        if (fileName.endsWith(".csv")) {
            checkCsv(released, now);
        } else if (fileName.endsWith(".json")) {
            checkJson(released, now);
        } else {
            checkMentions(FACTS_OF_A_PAGE, released, now);
            assertThat(mentions(PICTURE, now))
                    .hasSizeGreaterThanOrEqualTo(mentions(PICTURE, released).size());
        }
    }

    private static void checkMentions(String pattern, String released, String now) {
        assertThat(mentions(pattern, now)).containsAll(mentions(pattern, released));
    }

    private static List<String> mentions(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<String> withoutMeanings(String table) {
        return table.lines()
                .map(row -> row.replaceFirst("[^|]*\\|$", "").replaceAll(" +", " "))
                .toList();
    }

    /** Columns stay where they are: new ones go at the end. */
    private static void checkCsv(String released, String now) {
        String separator = released.startsWith("\uFEFF") ? ";" : ",";
        List<List<String>> before = cells(released, separator);
        List<List<String>> after = cells(now, separator);
        assertThat(after).hasSameSizeAs(before);
        for (int row = 0; row < before.size(); row++) {
            for (int column = 0; column < before.get(row).size(); column++) {
                String heading = before.get(0).get(column);
                if (row == 0 || !CHANGES_WITH_THE_RELEASE.contains(heading)) {
                    assertThat(after.get(row).get(column))
                            .as("%s in row %d", heading, row)
                            .isEqualTo(before.get(row).get(column));
                }
            }
        }
    }

    private static List<List<String>> cells(String csv, String separator) {
        String outsideQuotes = separator + "(?=([^\"]*\"[^\"]*\")*[^\"]*$)";
        return csv.lines().map(row -> List.of(row.split(outsideQuotes, -1))).toList();
    }

    static void checkJson(String released, String now) {
        checkJson(
                "", JsonMapper.shared().readTree(released), JsonMapper.shared().readTree(now));
    }

    private static void checkJson(String path, JsonNode released, JsonNode now) {
        if (released.isObject() && !released.isEmpty()) {
            released.propertyNames().stream()
                    .filter(key -> !CHANGES_WITH_THE_RELEASE.contains(key) || !now.has(key))
                    .forEach(key -> checkJson(path + "/" + key, released.get(key), now.path(key)));
        } else if (released.isArray() && !released.isEmpty()) {
            assertThat(now).as(path).hasSameSizeAs(released);
            for (int place = 0; place < released.size(); place++) {
                checkJson(path + "/" + place, released.get(place), now.get(place));
            }
        } else {
            assertThat(now.toString()).as(path).isEqualTo(released.toString());
        }
    }
}
