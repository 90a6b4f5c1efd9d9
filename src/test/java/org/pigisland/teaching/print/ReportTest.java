package org.pigisland.teaching.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Bundled;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.files.storage.Disk;
import org.pigisland.threads.WorkerThreads;

class ReportTest {
    private static Round played(Setup setup, int herd) {
        return Runs.played(setup, Strategy.keep(herd));
    }

    @Test
    void theReportStandsAloneAndKeepsANameAsText() throws InterruptedException {
        Replay replay = new Replay(played(Runs.medium(7), 500), "<b>Zoë</b>", Replay.BY_HAND, null);
        Verdict verdict = Verdict.on(replay.round(), WorkerThreads.ALL_CORES, share -> {});
        String page = Report.of(replay, verdict, Messages.english());
        assertThat(page)
                .contains(
                        "&lt;b&gt;Zoë&lt;/b&gt;",
                        "island 7",
                        Bundled.VERSION,
                        "grazingRate = 0.05",
                        "estimate",
                        Story.of(replay.round(), Messages.english()))
                .doesNotContain("<b>", "://", "src=", "<script");
        assertThat(Jsoup.parse(page).select("[href]").eachAttr("href"))
                .isNotEmpty()
                .allMatch(link -> link.startsWith("data:") || page.contains("id=\"" + link.substring(1) + "\""));
        assertThat(Pattern.compile("<svg [^>]*role=\"img\"").matcher(page).results())
                .hasSize(6);
    }

    @Test
    void onlyDrawingsAndTheGamesOwnCodeArePutIntoAPageUnescaped() throws IOException {
        List<String> unescaped = new ArrayList<>();
        for (Path template : Disk.filesIn(Path.of("resources/report"))) {
            Pattern.compile("\\{\\{[{&=][^}]*")
                    .matcher(Files.readString(template))
                    .results()
                    .forEach(tag -> unescaped.add(tag.group()));
        }

        assertThat(unescaped)
                .containsOnly(
                        "{{{svg",
                        "{{{chart.svg",
                        "{{{sample",
                        "{{{icon",
                        "{{{styles",
                        "{{{base64",
                        "{{{script",
                        "{{{head.font");
    }

    @Test
    void aTeachersTranslationStaysTextOnEveryPage() throws InterruptedException {
        String hostile = "\"><i>&amp;";
        Languages languages = Languages.builtIn();
        languages.add("it", Map.of("measure.health", hostile, "lesson.sketch", hostile));
        Messages texts = languages.find("it").orElseThrow().messages();
        Lesson lesson = Lessons.builtIn("overshoot");
        Replay replay = new Replay(played(Runs.medium(7).with(Parameter.ROUND_SECONDS, 3), 500), "", "idle", null);

        for (String html : List.of(
                Report.of(replay, new Verdict.NeverSavable(), texts),
                Worksheet.forClass(lesson, texts),
                Worksheet.notes(lesson, texts))) {
            Document page = Jsoup.parse(html);
            assertThat(page.select("i")).isEmpty();
            assertThat(page.text()).contains(hostile);
            assertThat(page.select("svg.chart").eachAttr("aria-label")).anyMatch(name -> name.startsWith(hostile));
        }
    }
}
