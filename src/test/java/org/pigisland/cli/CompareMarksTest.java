package org.pigisland.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.page.workbook.Workbooks;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Languages;
import org.pigisland.core.workbook.StepWork;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.Workbook;
import org.pigisland.core.workbook.Works;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.WorkbookFile;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.released.Samples;
import org.pigisland.teaching.handin.Zips;

class CompareMarksTest {
    private static final Work ADA = Works.whole("Ada");

    @TempDir
    Path folder;

    @TempDir
    Path data;

    private Ran compare(String options, Object... more) {
        return Ran.with(
                "--data-dir",
                Stream.of(
                                List.of(data, "compare", folder),
                                options.isEmpty() ? List.of() : List.of(options.split(" ")),
                                List.of(more))
                        .flatMap(List::stream)
                        .toArray());
    }

    private List<Map<String, String>> marks(Ran ran) throws IOException {
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        return Compared.rows(Files.readString(data.resolve("marks.csv")).replace("\uFEFF", ""));
    }

    private Ran marked(String options) {
        return compare((options + " --marks").strip(), data.resolve("marks.csv"));
    }

    @Test
    void eachPupilHasARowEachQuestionAColumnAndTheBestTriesAreRounds() throws IOException {
        Works.folderOf(3, folder);
        Ran ran = marked("");
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("Sentences with no points yet: 9");
        assertThat(Files.readAllLines(data.resolve("marks.csv")))
                .containsExactly(
                        "name,step1,step2,step3,step4,step5,step6Figure,step6,discussion,total,most,toMark,stepsDone,remarks,file",
                        "Kid 00,1,1,Too late at 41 s,,1,1,,,4,10,3,6,,Kid 00.json",
                        "Kid 01,1,1,Too late at 41 s,,1,1,,,4,10,3,6,,Kid 01.json",
                        "Kid 02,0,1,Too late at 41 s,,0,1,,,2,10,3,6,,Kid 02.json");
        Ran rounds = compare("");
        assertThat(Compared.column("checksum", rounds))
                .containsExactly(
                        Works.sending(6).checksum(),
                        Works.sending(6).checksum(),
                        Works.sending(3).checksum());
        assertThat(rounds.err()).contains("--marks");
    }

    @Test
    void theRoundsOfTwoStepsAreNotMixed() throws IOException {
        Workbook twice = Workbooks.of(Lessons.only(Works.PLAY, Works.PLAY));
        Works.handIn(
                folder.resolve("ada.json"),
                Work.begun("a", twice, "Ada")
                        .with(0, Works.played(Works.sending(1)))
                        .with(1, Works.played(Works.sending(6))),
                twice);

        assertThat(Compared.column("checksum", compare("")))
                .containsExactly(Works.sending(1).checksum());
        assertThat(Compared.column("checksum", compare("--step 2")))
                .containsExactly(Works.sending(6).checksum());
        assertThat(compare("").err()).contains("left out: 1");
    }

    static Stream<Named<UnaryOperator<Work>>> forgeries() {
        Try weak = Works.sending(1);
        Try run = ADA.in(Works.FIGURE).tries().get(0);
        Trial trial = ADA.in(Works.INVESTIGATE).trials().get(0);
        return Stream.of(
                Named.of("a goal", playing(new Try(0, weak.tick(), weak.moves(), weak.checksum(), 1, weak.score()))),
                Named.of("a score", playing(new Try(0, weak.tick(), weak.moves(), weak.checksum(), 0, 99_999))),
                Named.of("a checksum", playing(new Try(0, weak.tick(), weak.moves(), run.checksum(), 0, weak.score()))),
                Named.of("a move", playing(new Try(0, 5, "1:addPigs:9", "", 0, 0))),
                Named.of("a rewind", playing(new Try(-1, 5, "", "", 0, 0))),
                Named.of("nine tries", playing(Collections.nCopies(9, weak).toArray(Try[]::new))),
                Named.of("a watched run", inStep(Works.CHOICE, step -> step.withTries(List.of(run)))),
                Named.of("a choice", inStep(Works.FIGURE, step -> step.answering(Works.choice(3)))),
                Named.of("a long sentence", work -> Works.saying(work, "x".repeat(Work.LONGEST_TEXT + 1))),
                Named.of(
                        "too many trials",
                        inStep(Works.INVESTIGATE, step -> step.withTrials(Collections.nCopies(Trial.MOST + 1, trial)))),
                Named.of(
                        "a trial",
                        inStep(
                                Works.INVESTIGATE,
                                step -> step.withTrials(
                                        List.of(new Trial(trial.kind(), List.of(), 0, trial.results()))))),
                Named.of("a step", work -> work.with(6, StepWork.NONE)),
                Named.of("a revision", work -> new Work(work.id(), work.workbook(), "", -1, 0, List.of(), "")),
                Named.of("a time", work -> work.revised(Long.MAX_VALUE)));
    }

    private static UnaryOperator<Work> playing(Try... tries) {
        return work -> work.with(Works.PLAY, Works.played(tries));
    }

    private static UnaryOperator<Work> inStep(int step, UnaryOperator<StepWork> change) {
        return work -> work.with(step, change.apply(work.in(step)));
    }

    @ParameterizedTest
    @MethodSource("forgeries")
    void workWithASoundSealThatItsLessonCannotHaveGivenIsNamed(UnaryOperator<Work> forgery) throws IOException {
        Works.handIn(folder.resolve("forged.json"), forgery.apply(ADA));
        Works.handIn(folder.resolve("ben.json"), Works.begun("Ben"));
        Ran ran = marked("");
        assertThat(ran.err()).contains("forged.json: It was changed");
        assertThat(marks(ran)).extracting(row -> row.get("name")).containsExactly("Ben");
    }

    @Test
    void aRoundWhoseMovesAPlatformHasDroppedIsNotCalledEdited() throws IOException {
        Try whole = Works.sending(1);
        Works.handIn(
                folder.resolve("ada.json"),
                playing(new Try(0, whole.tick(), "", whole.checksum(), 0, whole.score()))
                        .apply(ADA));
        Works.handIn(folder.resolve("ben.json"), Works.begun("Ben"));
        assertThat(marked("").err()).contains("ada.json", "has no moves").doesNotContain("changed");
    }

    @Test
    void anEditedCutOrNewerHandInIsNamedAndStopsNothing() throws IOException {
        String sound = Files.readString(Works.handIn(folder.resolve("ada.json"), ADA));
        Files.writeString(folder.resolve("edited.json"), sound.replace("70 pigs", "71 pigs"));
        Files.writeString(folder.resolve("lesson.json"), sound.replace("Who earns most?", "Who earns least?"));
        Files.writeString(folder.resolve("bare.json"), WorkbookFile.WORK.of(ADA));
        Files.writeString(folder.resolve("cut.json"), sound.substring(0, sound.length() / 2));
        Files.writeString(folder.resolve("newer.json"), sound.replaceFirst("\"format\":1", "\"format\":2"));
        Ran ran = marked("");
        assertThat(ran.err())
                .contains("edited.json: It was changed", "lesson.json: It was changed", "bare.json: It was changed")
                .contains("cut.json: It is damaged", "newer.json: It comes from a newer");
        assertThat(marks(ran)).hasSize(1);
    }

    @Test
    void theLatestCopyCountsOnceAndTwoWorksUnderOneNameAreBothShown() throws IOException {
        Work later = ADA.with(Works.INVESTIGATE, ADA.in(Works.INVESTIGATE).withFigure("5"))
                .revised(1);
        Works.handIn(folder.resolve("a.json"), ADA);
        Works.handIn(folder.resolve("b.json"), later);
        Works.handIn(folder.resolve("c.json"), later);
        Works.handIn(folder.resolve("d.json"), Works.begun("another").named("ADA"));
        Works.handIn(folder.resolve("e.json"), Works.whole("Ben"));
        Works.handIn(folder.resolve("f.json"), Works.whole("Ben").named("Cem").revised(1));
        Ran ran = marked("");
        assertThat(marks(ran))
                .extracting(row -> row.get("file") + " " + row.get("total") + " " + row.get("remarks"))
                .containsExactlyInAnyOrder("b.json 3 several", "d.json 0 several", "f.json 4 doubled");
        assertThat(ran.err()).contains("a.json: It is a copy", "c.json: It is a copy", "e.json: It is a copy");
    }

    @Test
    void anotherWorkbookIsNamedAndHasMarksOfItsOwn() throws IOException {
        Works.folderOf(2, folder);
        Workbook other = WorkbookFile.of(Lessons.only(Works.OPEN), Languages.builtIn());
        Works.handIn(folder.resolve("stray.json"), Work.begun("1", other, "Zoe"), other);
        Ran ran = marked("");
        assertThat(marks(ran)).hasSize(2);
        assertThat(ran.err()).contains("--workbook 2: stray.json");
        assertThat(marks(marked("--workbook 2")))
                .singleElement()
                .satisfies(row -> assertThat(row).contains(entry("name", "Zoe"), entry("most", "4")));
        assertThat(marked("--workbook 3").exitCode()).isEqualTo(2);
    }

    @Test
    void aZipGivesTheSameMarksWithNoNamesIfTheyAreHidden() throws IOException {
        Files.write(folder.resolve("7b.zip"), Zips.of(Works.folderOf(3, data.resolve("work"))));
        Ran ran = marked("--hide-names");
        assertThat(marks(ran)).extracting(row -> row.get("name")).containsExactly("Pupil 01", "Pupil 02", "Pupil 03");
        assertThat(marks(ran)).extracting(row -> row.get("total")).containsExactlyInAnyOrder("4", "4", "2");
        assertThat(Files.readString(data.resolve("marks.csv"))
                        + ran.err()
                        + compare("--hide-names").out())
                .doesNotContain("Kid");
    }

    @Test
    void aNameStaysTextInTheMarksAndOnThePage() throws IOException {
        for (String name : List.of("=1+1", "</script><img onerror=alert(1) src=x>")) {
            Works.handIn(folder.resolve(name.length() + ".json"), Works.whole(name));
        }
        assertThat(marks(marked("--out " + data.resolve("page.html"))))
                .extracting(row -> row.get("name"))
                .containsExactlyInAnyOrder("'=1+1", "</script><img onerror=alert(1) src=x>");
        Document page = Jsoup.parse(data.resolve("page.html"));
        assertThat(page.select("img, script")).isEmpty();
        assertThat(page.text()).contains("</script><img onerror");
    }

    @Test
    void withNoRoundTheMarksArePrintedAndAHandInIsNeverWrittenOver() throws IOException {
        Path ben = Works.handIn(folder.resolve("ben.json"), Works.begun("Ben"));
        assertThat(Compared.column("total", compare(""))).containsExactly("0");
        assertThat(compare("--marks", ben).exitCode()).isEqualTo(2);
        assertThat(ben).content().startsWith("{\"format\"");
        assertThat(Ran.with("", ben).launches().get(0).file()).isEqualTo(new GameFile.AsWork(ben));
    }

    @Test
    void theSamplesOfEachFormatGiveTheirMarks() throws IOException {
        Files.copy(Samples.path("work-1.json"), folder.resolve("ada.json"));
        Files.copy(Samples.path("points-1.json"), data.resolve("points.json"));
        assertThat(marks(marked("")).get(0))
                .contains(
                        entry("name", "Ada"),
                        entry("step4", "2"),
                        entry("step6", "1"),
                        entry("discussion", ""),
                        entry("total", "7"));
        Path kept = Samples.path("class-2-workbook");
        assertThat(SavedClasses.in(kept)
                        .orElseThrow()
                        .book()
                        .plan()
                        .workbook()
                        .orElseThrow()
                        .lesson()
                        .steps())
                .hasSize(6);
        assertThat(marks(Ran.with("--data-dir", data, "compare", kept, "--marks", data.resolve("marks.csv")))
                        .get(0))
                .contains(entry("name", "Ben"), entry("total", "4"));
        assertThat(marks(Ran.with(
                                "--data-dir",
                                data,
                                "compare",
                                kept,
                                "--workbook",
                                2,
                                "--marks",
                                data.resolve("marks.csv")))
                        .get(0))
                .contains(entry("name", "Ben"), entry("step1", "Under 20%"), entry("toMark", "1"));
    }
}
