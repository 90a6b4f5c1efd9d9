package org.pigisland.teaching.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.lesson.StepCharts;
import org.pigisland.core.lesson.Words;
import org.pigisland.core.text.FileNames;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.LessonFiles;

class WorksheetTest {
    private static final String LINES = "svg.chart path:is(.health, .herd, .dogs, .clumping, .band, .straight)";

    private static final Map<Lesson, List<StepAnswer>> ANSWERS = new HashMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "es", "fr"})
    void onlyTheTeachersNotesGiveTheAnswers(String code) throws IOException {
        Properties written = new Properties();
        written.load(new StringReader(Files.readString(Path.of("i18n/messages_" + code + ".properties"))));
        Messages texts = Languages.builtIn().find(code).orElseThrow().messages();

        assertThat(LessonFiles.all()).hasSizeGreaterThanOrEqualTo(5).allSatisfy(lesson -> {
            Document sheet = Jsoup.parse(Worksheet.forClass(lesson, texts));
            Document notes =
                    Jsoup.parse(Worksheet.notes(lesson, ANSWERS.computeIfAbsent(lesson, StepAnswer::of), texts));
            for (int step = 1; step <= lesson.steps().size(); step++) {
                String question = step + ". " + written.getProperty("lesson." + lesson.id() + "." + step + ".question");
                String explanation = written.getProperty("lesson." + lesson.id() + "." + step + ".explanation");
                assertThat(sheet.wholeText()).contains(question).doesNotContain(explanation);
                assertThat(notes.wholeText()).contains(question, explanation);
            }
            assertThat(sheet.select(LINES)).isEmpty();
            assertThat(notes.select("svg.chart"))
                    .hasSameSizeAs(lesson.steps())
                    .allSatisfy(
                            chart -> assertThat(chart.parent().select(LINES)).isNotEmpty());
        });
    }

    @Test
    void theSheetOffersTheChoicesAndTheNotesGiveWhatARunShows() {
        Lesson overshoot = Lessons.builtIn("overshoot");

        assertThat(Jsoup.parse(Worksheet.forClass(overshoot, Messages.english()))
                        .select(".tick")
                        .eachText())
                .containsExactly("Under 30", "30 to 119", "120 or more", "Under 20%", "20% to 69%", "70% or more");
        assertThat(Jsoup.parse(Worksheet.notes(overshoot, Messages.english()))
                        .select(".beside p:not(.note)")
                        .eachText())
                .containsExactly("30 to 119", "Pigs: 82", "Under 20%", "Health: 0%, collapsed after 52 s");
    }

    @Test
    void eachQuestionHasTheChartThatItAsksAboutWithRoomForTheAnswer() {
        Elements charts = Jsoup.parse(Worksheet.forClass(Lessons.builtIn("overshoot"), Messages.english()))
                .select("svg.chart");

        assertThat(charts.get(0).select("text").eachText())
                .contains("Herd", "140")
                .doesNotContain("100%");
        assertThat(charts.get(1).select("text").eachText()).contains("Health", "100%");
    }

    @Test
    void realCountsAreOnBothPapersAndTheBandOnlyInTheNotes() {
        Lesson lesson = Lessons.withCounts();
        StepCharts charts = lesson.steps().get(1).charts();
        Words awkward = Words.NONE.with("", Lessons.AWKWARD);
        lesson = lesson.withSteps(List.of(lesson.steps()
                .get(1)
                .with(charts.with(charts.counts().withAnimals(awkward).withSource(awkward)))));
        Document sheet = Jsoup.parse(Worksheet.forClass(lesson, Messages.english()));
        Document notes = Jsoup.parse(Worksheet.notes(lesson, Messages.english()));

        assertThat(List.of(sheet, notes)).allSatisfy(paper -> {
            assertThat(paper.select("svg.chart path.counts")).hasSize(4);
            assertThat(paper.text())
                    .contains("420.5", "One pig stands for 14.5 " + Lessons.AWKWARD, "Source: " + Lessons.AWKWARD);
            assertThat(paper.select("b")).isEmpty();
        });
        assertThat(sheet.select(LINES)).isEmpty();
        assertThat(notes.select("svg.chart path.band")).hasSize(1);
    }

    @Test
    void aStepToInvestigateGetsATableToFillInAndItsNotesTheRightFigure() {
        Document sheet = Jsoup.parse(Worksheet.forClass(Lessons.toInvestigate(), Messages.english()));

        assertThat(sheet.select("th").eachText())
                .containsExactly("Pigs in the herd", "Rainfall", "Hunger", "Health at the end");
        assertThat(sheet.select("td")).hasSize(7 * 4);
        assertThat(sheet.text()).contains("How high can you set").doesNotContain("60 to 80");
        assertThat(Worksheet.notes(Lessons.toInvestigate(), Messages.english())).contains("Right answer: 60 to 80");
    }

    @Test
    void theFooterDoesNotCallChangedParametersStandard() {
        assertThat(LessonFiles.all())
                .allSatisfy(lesson -> assertThat(Worksheet.forClass(lesson, Messages.english()))
                        .contains("with the lesson’s own settings")
                        .doesNotContain("standard parameters"));
    }

    @Test
    void aTeachersWordsStayText() {
        for (String page : List.of(
                Worksheet.forClass(Lessons.awkward(), Messages.english()),
                Worksheet.notes(Lessons.awkward(), Messages.english()))) {
            Document shown = Jsoup.parse(page);
            assertThat(shown.select("h1").text()).contains(Lessons.AWKWARD);
            assertThat(shown.text()).contains("5. " + Lessons.AWKWARD);
            assertThat(page).doesNotContain("<b>../x");
        }
        assertThat(FileNames.of(List.of(Lessons.AWKWARD, "..", "Zoë"), "worksheet", ".html"))
                .isEqualTo("1-1-b-x-b-y-0_Zoë_worksheet.html");
    }

    @Test
    void aPlainQuestionComesWithWhatHappensInPlainWords() {
        assertThat(Jsoup.parse(Worksheet.forClass(Lessons.sample(), Messages.english()))
                        .text())
                .contains("From second 5 to 10: A drought, with 40% of the usual rain.", "The herd is held at 16.")
                .doesNotContain("rainfall", "holdHerd");
    }
}
