package org.pigisland.core.page.workbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.message.PageFile;
import org.pigisland.core.message.PageTexts;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tap;
import org.pigisland.core.page.DeskDevice;
import org.pigisland.core.page.SheetUser;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.core.workbook.Marking;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.Workbook;
import org.pigisland.files.format.LessonFiles;
import org.pigisland.files.format.WorkbookFile;

class WorkbookPageTest {
    private static final Workbook BOOK = Workbooks.of(Workbooks.EVERY_KIND);

    private final DeskDevice device = new DeskDevice();

    private static SheetUser open(Workbook book, DeskDevice on) {
        return new SheetUser(new WorkbookPage(book, null, on, Messages.english()));
    }

    private SheetUser begun(Workbook book) {
        return open(book, device).type("name", " Ada ").press("next");
    }

    private static String handIn(SheetUser pupil, DeskDevice on) {
        on.files.clear();
        pupil.press("save-work");
        return on.files.values().iterator().next();
    }

    private Work workOf(SheetUser pupil) {
        return WorkbookFile.WORK.read(handIn(pupil, device));
    }

    @Test
    void aWholeLessonWithAReloadAfterEachStepGetsFullMarks() {
        SheetUser pupil = begun(BOOK);
        for (int step = 0; step < 6; step++) {
            assertThat(pupil.canPress("step-" + (step + 1)))
                    .as("no step can be skipped")
                    .isFalse();
            Workbooks.doStep(step, "Because " + step, pupil, device);
            String shown = pupil.words();
            pupil = open(BOOK, device);
            assertThat(pupil.words()).isEqualTo(shown);
            pupil.press("next");
        }
        pupil.type("discussion", "We all do.").press("hand-in");

        assertThat(device.files).containsOnlyKeys("Ada_A-dry-year_pig-island.json");
        assertThat(pupil.words()).contains("Because 3", "Because 5", "Goals: 1 of 1");
        Work work = workOf(pupil);
        Marking marks = Marking.of(BOOK.lesson(), work, new LessonRuns(BOOK.lesson())::rightChoice);
        assertThat(List.of(work.stepsDone(), marks.points(), marks.most())).containsExactly(6, 4, 4);
        assertThat(work.in(0).prediction().choice())
                .as("a wrong prediction stays, and costs nothing")
                .isZero();
        assertThat(work.discussion()).isEqualTo("We all do.");
    }

    @Test
    void realCountsAreThereToPredictFromAndTheBandComesAsSlowWork() throws InterruptedException {
        Lesson lesson = Lessons.withCounts();
        SheetUser pupil = begun(
                Workbooks.of(lesson.withSteps(List.of(lesson.steps().get(1).withClaims(List.of())))));
        assertThat(pupil.all(Part.Plot.class).get(0).source())
                .isEqualTo("One pig stands for 14.5 reindeer. Source: Made up for a test");
        assertThat(pupil.all(Part.Plot.class).get(0).sentence()).contains("Real counts: 145 at 0");

        pupil.press("choice-0", "next", "skip");
        assertThat(pupil.all(Part.Plot.class).get(0).sentence()).doesNotContain("20 islands");
        device.tasks.finishAll();
        assertThat(pupil.all(Part.Plot.class).get(0).sentence()).contains("20 islands: ");
    }

    @Test
    void aPredictionIsFixedOnceTheRunHasStartedAndNothingIsGivenAwayBeforeTheAnswer() {
        SheetUser pupil = begun(BOOK);
        assertThat(pupil.canPress("next")).isFalse();
        pupil.press("choice-0", "next").pass(1);

        pupil = open(BOOK, device);
        assertThat(pupil.button("choice-1")).isEmpty();
        assertThat(device.drawn.get(device.drawn.size() - 1).snapshot().vitals().tick())
                .isEqualTo(80);
        pupil.press("pause").pass(4);
        assertThat(pupil.canPress("next")).isFalse();
        assertThat(pupil.press("choice-1", "my-work").words()).doesNotContain("right", "quite", "does little");
        assertThat(pupil.press("step-0", "next").words())
                .contains("My answer: not quite = 20% to 69%", "The right answer = 70% or more", "does little");
    }

    @Test
    void theTapForTooLateIsSetBesideThePointOfNoReturn() throws InterruptedException {
        SheetUser pupil = begun(Workbooks.of(Lessons.only(2))).press("next").pass(5);
        assertThat(pupil.button("skip")).isEmpty();
        pupil.press("too-late", "skip");
        assertThat(pupil.all(Part.Progress.class)).hasSize(1);
        device.tasks.finishAll();

        assertThat(pupil.words()).contains("too late at = 20\u00A0s").containsPattern("second \\d+");
        assertThat(pupil.all(Part.Plot.class).get(0).sentence()).startsWith("Health starts at 100%");
        assertThat(pupil.page().state().turningPoints()).anyMatch(point -> point.endsWith("Health falls below 50%"));
    }

    @Test
    void aRoundGoesOnAfterAReloadAndATryFromAnySecondPlaysAgainToItsChecksum() throws InterruptedException {
        Workbook book = Workbooks.of(Lessons.only(4));
        SheetUser pupil = begun(book).press("begin").pass(5);
        pupil.page().round().orElseThrow().tap(Tap.SEND);

        pupil = open(book, device).press("resume").playKeeping(500, device).press("debrief", "next", "next");
        device.tasks.finishAll();
        pupil.press("next").all(Part.Slider.class).get(0).onNotch().enter("40");
        pupil.press("next").playKeeping(0, device).press("next");

        Setup setup = book.lesson().steps().get(0).setup(book.lesson().seed());
        List<Try> tries = workOf(pupil).in(0).tries();
        assertThat(tries).extracting(Try::from, Try::goals).containsExactly(tuple(0, 0), tuple(40, 1));
        assertThat(tries.get(0).playedAgain(setup).result().pigsSent()).isEqualTo(1);
        assertThat(tries)
                .allMatch(each -> Try.of(each.playedAgain(setup), each.from()).equals(each));
    }

    @Test
    void ofManyTriesTheBestIsKept() {
        SheetUser pupil = begun(Workbooks.of(Lessons.only(4))).press("begin").playKeeping(0, device);
        for (int more = 0; more < 9; more++) {
            pupil.press("begin").playKeeping(500, device);
        }
        assertThat(workOf(pupil).in(0).tries()).extracting(Try::goals).containsExactly(1, 0, 0, 0, 0, 0, 0, 0);
    }

    @Test
    void pupilsShareADeviceAndOneCanDeleteTheirWork() {
        SheetUser pupil = begun(BOOK).press("choice-1", "other-pupil");
        assertThat(pupil.type("name", " ").canPress("next")).isFalse();
        pupil.type("name", "Ben").press("next", "choice-2", "other-pupil", "go-on-0");
        assertThat(workOf(pupil))
                .returns("Ada", Work::name)
                .returns(1, work -> work.in(0).prediction().choice());

        pupil.press("other-pupil", "remove-0", "remove");
        assertThat(String.join("", device.memory.values())).contains("Ben").doesNotContain("Ada");
    }

    @Test
    void aFileGoesOnOnAnotherDeviceAndNeverReplacesOtherWork() {
        SheetUser atSchool = begun(BOOK);
        String early = handIn(atSchool, device);
        Workbooks.doStep(0, "", atSchool, device);
        DeskDevice home = new DeskDevice();
        SheetUser atHome = open(BOOK, home).open(handIn(atSchool, device));
        assertThat(atHome.words()).isEqualTo(atSchool.words());

        assertThat(workOf(atSchool.press("other-pupil").open(early)).stepsDone())
                .as("an older file")
                .isEqualTo(1);
        DeskDevice third = new DeskDevice();
        SheetUser otherwise =
                open(BOOK, third).open(early).press("choice-2", "choice-1", "next", "skip", "choice-0", "next");
        atSchool.press("other-pupil").open(handIn(otherwise, third)).press("other-pupil");
        assertThat(new WorkShelf(device, BOOK).all())
                .extracting(work -> work.in(0).answer().choice())
                .containsExactly(2, 0);
    }

    @Test
    void aSentenceFromHomeIsKeptHoweverMuchWasPlayedAtSchool() {
        Workbook book = Workbooks.of(Lessons.only(4));
        SheetUser atSchool = begun(book);
        Workbooks.doStep(4, "", atSchool, device);
        DeskDevice home = new DeskDevice();
        String file = handIn(
                open(book, home).open(handIn(atSchool, device)).press("my-work").type("discussion", "We do."), home);
        int revision = workOf(atSchool.press("begin").playKeeping(500, device)).revision();

        Work both = workOf(atSchool.press("other-pupil").open(file));
        assertThat(both.discussion()).isEqualTo("We do.");
        assertThat(both.in(0).tries()).hasSize(2);
        assertThat(both.revision()).isGreaterThanOrEqualTo(revision);
    }

    @Test
    void aWrongFileIsNamed() {
        String sound = handIn(begun(BOOK), device);
        Map<String, String> faults = Map.of(
                sound.substring(0, 200),
                "cut off",
                sound.replace("Ada", "Eve"),
                "was changed",
                sound.replaceFirst("\"format\":1", "\"format\":2"),
                "newer Pig Island",
                "{}",
                "not work from a workbook");
        faults.forEach((file, words) ->
                assertThat(open(BOOK, new DeskDevice()).open(file).words()).contains(words));
        assertThat(open(Workbooks.of(Lessons.only(0)), new DeskDevice())
                        .open(sound)
                        .words())
                .contains("another workbook");
    }

    @Test
    void aSecondTabTakesOverTheFirstOnesWorkAndNeverOverwritesIt() {
        SheetUser first = begun(BOOK);
        SheetUser second = open(BOOK, device);
        Workbooks.doStep(0, "", first, device);
        second.press("choice-1").page().beat();
        assertThat(workOf(second).stepsDone()).isEqualTo(1);
    }

    @Test
    void whereNothingIsKeptThePupilIsToldToSave() {
        assertThat(begun(BOOK).page().state().header().notice()).isEmpty();
        device.remembers = false;
        assertThat(open(BOOK, device).page().state().header().notice()).contains("save it as a file");
    }

    @Test
    void anInvestigationsTableIsSavedAsTheLanguagesSpreadsheetsReadIt() throws InterruptedException {
        Workbook book = Workbooks.of(
                Workbooks.EVERY_KIND.withSteps(Workbooks.EVERY_KIND.steps().subList(5, 6)));
        SheetUser pupil = begun(book).type("words", "Fewer").press("next");
        assertThat(pupil.canPress("next")).as("no conclusion without a trial").isFalse();
        pupil.press("slider-1-less", "try-islands");
        device.tasks.finishAll();
        pupil.press("save-table");
        assertThat(device.files.get("Ada_A-dry-year_1.csv").lines())
                .hasSize(21)
                .element(1)
                .asString()
                .startsWith("1,40,90,");

        new SheetUser(new WorkbookPage(
                        book,
                        null,
                        device,
                        Languages.builtIn().find("de").orElseThrow().messages()))
                .press("save-table");
        assertThat(device.files.get("Ada_Ein-trockenes-Jahr_1.csv")).contains("\n1;40;90;");
    }

    @Test
    void everyBuiltInLessonOpensAtEachStepInEachLanguage() {
        for (Lesson lesson : LessonFiles.all()) {
            for (LessonStep step : lesson.steps()) {
                Workbook book = WorkbookFile.of(lesson.withSteps(List.of(step)), Languages.builtIn());
                PageFile sent = PageFile.CODEC.read(null, PageFile.CODEC.bytes(null, new PageFile.OfWorkbook(book)));
                for (Language language : Languages.builtIn().all()) {
                    Messages onThePage = new Messages(
                            PageTexts.of(language, Languages.builtIn()).content());
                    SheetUser pupil = new SheetUser(new WorkbookPage(
                            ((PageFile.OfWorkbook) sent).workbook(), null, new DeskDevice(), onThePage));
                    assertThat(pupil.type("name", "Ada").press("next").words())
                            .contains(new LessonTexts(book.lesson(), language.messages()).question(0));
                }
            }
        }
    }
}
