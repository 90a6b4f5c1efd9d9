package org.pigisland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManyEventsTest {
    @TempDir
    Path folder;

    private Path seasons(int events) throws IOException {
        return Files.writeString(
                folder.resolve("seasons.json"),
                IntStream.range(0, events)
                        .mapToObj(second -> "{second: " + second + ", set: {rainfall: 1." + second % 9 + "1}}")
                        .collect(Collectors.joining(
                                ",", "{parameters: {roundSeconds: " + events + ", grazingRate: 0}, events: [", "]}")));
    }

    private static List<String> eventsIn(String csv) {
        return Pattern.compile("rainfall=[\\d.]+@\\d+")
                .matcher(csv)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"100, 10100", "101, 101", "3600, 3600"})
    void aRoundsCsvRepeatsAShortListAndHoldsALongOneOnce(int events, int mentions) throws IOException {
        Ran.with("simulate --strategy keep:16 --scenario", seasons(events), "--csv", folder.resolve("s.csv"))
                .lines();

        List<String> named = eventsIn(Files.readString(folder.resolve("s.csv")));
        assertThat(named.size()).isEqualTo(mentions);
        assertThat(new HashSet<>(named).size()).isEqualTo(events);
        assertThat(Files.readAllLines(folder.resolve("s.csv")).get(3))
                .startsWith("2,")
                .contains("rainfall=1.21@2");
    }

    @Test
    void anExperimentsCsvHoldsALongListInItsFirstRow() throws IOException {
        List<String> rows = Ran.with("experiment --strategy keep:16 --runs 3 --scenario", seasons(101))
                .out()
                .lines()
                .toList();

        assertThat(rows).map(row -> eventsIn(row).size()).containsExactly(0, 101, 0, 0);
    }
}
