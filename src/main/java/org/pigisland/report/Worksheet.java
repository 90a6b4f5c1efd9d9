package org.pigisland.report;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pigisland.format.Provenance;
import org.pigisland.lesson.Lesson;
import org.pigisland.lesson.LessonTexts;
import org.pigisland.model.Setup;
import org.pigisland.model.Vitals;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;

/** A lesson on paper: a sheet for the class to fill in, or the teacher's notes with the answers of real runs. */
public final class Worksheet {
    /** What both papers have. */
    record Paper(Templates.Head head, String title, String subtitle, String intro, String discussion, String source) {}

    /** What {@code worksheet.mustache} shows. */
    record ForClass(Paper paper, String name, String myPrediction, String whatAndWhy, List<BlankStep> steps) {}

    record BlankStep(int number, String question, List<String> choices, PrintedChart.Drawing chart) {}

    /** What {@code notes.mustache} shows. */
    record Notes(Paper paper, String howToRun, String takeaway, String discussionAnswer, List<AnsweredStep> steps) {}

    record AnsweredStep(
            int number,
            String question,
            String answer,
            String result,
            String changes,
            PrintedChart.Drawing chart,
            String explanation) {}

    private final Lesson lesson;
    private final Messages texts;
    private final LessonTexts words;

    private Worksheet(Lesson lesson, Messages texts) {
        this.lesson = lesson;
        this.texts = texts;
        words = new LessonTexts(lesson, texts);
    }

    public static String forClass(Lesson lesson, Messages texts) {
        Worksheet sheet = new Worksheet(lesson, texts);
        return Templates.fill(
                "worksheet.mustache",
                new ForClass(
                        sheet.paper("lesson.worksheet"),
                        texts.get("scores.name"),
                        texts.get("lesson.myPrediction"),
                        texts.get("lesson.whatAndWhy"),
                        sheet.steps(sheet::blank)));
    }

    public static String notes(Lesson lesson, Messages texts) {
        Worksheet sheet = new Worksheet(lesson, texts);
        return Templates.fill(
                "notes.mustache",
                new Notes(
                        sheet.paper("lesson.notes"),
                        texts.get("lesson.howToRun"),
                        sheet.words.takeaway(),
                        sheet.words.discussionAnswer(),
                        sheet.steps(sheet::answered)));
    }

    private Paper paper(String kindKey) {
        return new Paper(
                new Templates.Head(texts, texts.get("format.labelled", Text.of(kindKey), words.title())),
                words.title(),
                texts.get("lesson.sheetLine", Text.of(kindKey), lesson.minutes()),
                words.intro(),
                texts.get("format.labelled", Text.of("lesson.discuss"), words.discussion()),
                texts.get(source()) + " · " + texts.get("app.fiction"));
    }

    private Text source() {
        List<Setup> setups = lesson.steps().stream()
                .map(step -> step.setup(lesson.seed()))
                .distinct()
                .toList();
        return setups.size() == 1
                ? Provenance.caption(setups.get(0))
                : Provenance.caption(setups.get(0), Text.of("export.stepParameters"));
    }

    private <T> List<T> steps(IntFunction<T> step) {
        return IntStream.range(0, lesson.steps().size()).mapToObj(step).toList();
    }

    private BlankStep blank(int step) {
        List<String> choices = IntStream.range(
                        0, lesson.steps().get(step).question().choices())
                .mapToObj(choice -> words.choice(step, choice))
                .toList();
        return new BlankStep(
                step + 1, words.question(step), choices, chartFor(step).drawing(texts.get("lesson.sketch")));
    }

    private AnsweredStep answered(int step) {
        Round round = lesson.steps().get(step).played(lesson.seed());
        return new AnsweredStep(
                step + 1,
                words.question(step),
                words.choice(step, lesson.steps().get(step).question().answerIn(round)),
                words.result(step, round),
                Provenance.changes(round.setup()),
                chartFor(step).line("health", round.series(), Vitals::health).drawing(texts.get("measure.health")),
                words.explanation(step));
    }

    private PrintedChart chartFor(int step) {
        int seconds = lesson.steps().get(step).scenario().setup(lesson.seed()).roundSeconds();
        return new PrintedChart(seconds, 1, 480, 112, texts::percent, texts);
    }
}
