package org.pigisland.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.Program;
import org.pigisland.cli.Ran;
import org.pigisland.core.workbook.Works;
import org.pigisland.files.format.LessonFile;
import org.pigisland.files.storage.AddedLanguages;
import org.pigisland.files.storage.Disk;
import org.pigisland.teaching.handin.Zips;

/** The manual's examples run as they are printed, and its links lead somewhere. */
class ManualTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void everyCommandRuns() throws IOException {
        Works.folderOf(2, folder.resolve("hand-ins"));
        Files.write(folder.resolve("hand-ins.zip"), Zips.of(folder.resolve("hand-ins")));
        List<String> commands = Manual.commands();
        ProcessBuilder runner = Program.of(Commands.class, commands.toArray()).directory(folder.toFile());
        runner.command().remove("-XX:TieredStopAtLevel=1");

        assertThat(commands).hasSizeGreaterThan(15);
        assertThat(Program.outputOf(Program.startBounded(runner))).contains(commands.size() + " ran");
        assertThat(Manual.all("^    pig-island (?!host).*--(?:out|workbook|csv|marks|save-replay) (\\S+)"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(folder.resolve(file)).isNotEmptyFile());
    }

    /** The build cannot run itself, so this checks all that its commands name. */
    @Test
    void everyMavenCommandNamesWhatThereIs() throws IOException {
        List<String> classes;
        try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
            classes = files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .toList();
        }
        String pom = Files.readString(Path.of("pom.xml"));

        assertThat(Manual.all("-Dtest='?([\\w,]+)"))
                .flatMap(names -> List.of(names.split(",")))
                .isNotEmpty()
                .isSubsetOf(List.copyOf(classes));
        assertThat(Manual.all("-Dbenchmark=(\\w+)"))
                .isNotEmpty()
                .allMatch(name -> classes.contains(name + "Benchmark"));
        assertThat(Manual.all("(?:exec:exec@|mvnw test -P)([\\w-]+)"))
                .isNotEmpty()
                .allMatch(id -> pom.contains("<id>" + id + "</id>"));
        assertThat(Manual.all("^    sh (\\S+)")).isNotEmpty().allMatch(script -> Files.exists(Path.of(script)));
    }

    @Test
    void everyScenarioPlaysAndEveryLessonIsTrue() throws IOException {
        List<String> files = Manual.all("^(    \\{.*\\n(?:     .*\\n)*)");

        assertThat(files).hasSize(3);
        for (String example : files) {
            Path file = Files.writeString(folder.resolve("example.json"), example);
            Ran ran = Ran.with(example.contains("\"steps\"") ? "lesson --check" : "simulate --scenario", file);
            assertThat(ran.exitCode())
                    .as("%s%s%s", example, ran.out(), ran.err())
                    .isZero();
        }
    }

    @Test
    void everyFactToCheckCanStandInALesson() throws IOException {
        List<String> claims = Manual.all("`(\\{\"(?:reading|kind)\".*?})`");
        Path file = Files.writeString(folder.resolve("facts.json"), """
                {"steps": [{"question": "Why?"},
                           {"question": "Why?", "band": true, "counts": {"points": [[1957, 1350]], "perPig": 14.5},
                            "claims": [%s]}]}""".formatted(String.join(",", claims)));

        assertThat(Disk.read(file, LessonFile.FORMAT).steps().get(1).claims()).hasSize(4);
    }

    @Test
    void theAddedLanguageIsRead() throws IOException {
        Files.write(folder.resolve("messages_it.properties"), Manual.all("^    (\\w+\\.\\w+=.*)"));

        assertThat(AddedLanguages.read(folder, notice -> {
                            throw new AssertionError(notice);
                        })
                        .find("it")
                        .orElseThrow()
                        .messages()
                        .get("play.send", 50))
                .isEqualTo("Spedisci +50");
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() {
        assertThat(Manual.PAGES.stream()
                        .flatMap(page -> Manual.find("]\\((?!http)([^)#]*)#?([^)]*)\\)", page)
                                .filter(link -> !leads(
                                        link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)),
                                        link.group(2)))
                                .map(link -> page + ": " + link.group())))
                .isEmpty();
    }

    private static boolean leads(Path file, String anchor) {
        return Files.exists(file)
                && (anchor.isEmpty()
                        || Manual.find("^#+ (.*)", file)
                                .map(heading -> heading.group(1)
                                        .toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w -]", "")
                                        .replace(' ', '-'))
                                .anyMatch(anchor::equals));
    }
}
