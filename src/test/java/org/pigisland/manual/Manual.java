package org.pigisland.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pigisland.files.storage.Disk;

/** The README and the pages under docs, and the examples in them. */
final class Manual {
    static final List<Path> PAGES = Stream.concat(
                    Stream.of(Path.of("README.md")),
                    Disk.filesIn(Path.of("docs")).stream()
                            .filter(file -> file.toString().endsWith(".md"))
                            .sorted())
            .toList();

    private Manual() {}

    static String text(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<MatchResult> find(String regex, Path page) {
        return Pattern.compile(regex, Pattern.MULTILINE).matcher(text(page)).results();
    }

    /** The first group of each match, on all pages. */
    static List<String> all(String regex) {
        return PAGES.stream()
                .flatMap(page -> find(regex, page))
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    /** The arguments of each example of the game's command line, indented or within a sentence. */
    static List<String> commands() {
        return Stream.concat(
                        all("^    (?:pig-island|java -jar target/pig-island.jar) (.+)").stream(),
                        all("`((?:simulate|expedition) [^`A-Z\\[.]*\\d)`").stream())
                .toList();
    }
}
