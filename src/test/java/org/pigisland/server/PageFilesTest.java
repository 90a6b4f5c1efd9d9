package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.pigisland.core.message.PageTexts;
import org.pigisland.core.text.Languages;
import org.pigisland.files.format.LessonFiles;
import org.pigisland.files.storage.Disk;

class PageFilesTest {
    private final PageFiles files =
            new PageFiles(Languages.builtIn(), Languages.builtIn().all().get(0));

    private static List<Path> scriptsAndStyles() {
        return Disk.filesIn(Path.of("resources/web")).stream()
                .filter(file -> file.toString().matches(".*\\.(js|css)"))
                .toList();
    }

    @Test
    void everyFileIsServedAndNoneNamesAnotherSite() throws IOException {
        assertThat(scriptsAndStyles()).isNotEmpty();
        for (Path file : scriptsAndStyles()) {
            String served = file.toString().endsWith(".js")
                    ? "page.js"
                    : file.getFileName().toString();
            assertThat(files.find("/" + served, List.of())).as("%s", file).isPresent();
            assertThat(Files.readString(file)).doesNotContain("http://", "https://", "innerHTML");
        }
    }

    /** One call such as {@code LocalDate.parse} can bring a tenth more into the script. */
    @Test
    void theScriptsStylesAndFontTakeUnder600KilobytesOfAClassroomsNetwork() throws IOException {
        List<Integer> sizes =
                Jsoup.parse(Path.of("resources/web/index.html")).select("script[src], link[rel=stylesheet]").stream()
                        .map(link -> files.find(link.attr("src") + link.attr("href"), List.of())
                                .orElseThrow()
                                .packed()
                                .remaining())
                        .toList();
        int total = sizes.stream().mapToInt(Integer::intValue).sum();
        System.out.println("The page has " + total + " bytes");

        assertThat(sizes).hasSizeGreaterThan(2);
        assertThat(total).isLessThan(600_000);
    }

    @Test
    void everyTextThatTheScriptNamesIsServedAndNoLessonsAnswer() throws IOException {
        Set<String> keys = PageTexts.CODEC
                .read(
                        null,
                        files.find("/texts", List.of()).orElseThrow().bytes().array())
                .content()
                .texts()
                .keySet();
        List<String> named = new ArrayList<>();
        for (Path file : scriptsAndStyles()) {
            Pattern.compile("\\.text\\(\"([\\w.]+)\"")
                    .matcher(Files.readString(file))
                    .results()
                    .forEach(use -> named.add(use.group(1)));
        }

        assertThat(named).hasSizeGreaterThan(20).isSubsetOf(keys);
        assertThat(keys)
                .noneMatch(key -> LessonFiles.ids().stream().anyMatch(id -> key.startsWith("lesson." + id + ".")));
    }
}
