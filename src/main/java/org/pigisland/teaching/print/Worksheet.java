package org.pigisland.teaching.print;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.VerdictTexts;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.TimeCharts;
import org.pigisland.core.lesson.Investigation;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.StepEdits;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.present.lesson.LessonChart;
import org.pigisland.core.present.lesson.TrialGraph;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;
import org.pigisland.core.voyage.IslandTexts;

/** A lesson on paper: a sheet for the class to fill in, or the teacher's notes with the answers of real runs. */
public final class Worksheet {
    /** What {@code worksheet.mustache} shows with blank steps, and {@code notes.mustache} with answered ones. */
    record Paper(LessonTexts words, String subtitle, String source, List<Record> steps) {}

    /** {@code blanks} each get a line to write on. A step to investigate has a {@code table} to fill in. */
    record BlankStep(
            int number,
            String question,
            String events,
            String lead,
            List<String> choices,
            List<String> blanks,
            PrintedChart chart,
            @Nullable BlankTable table) {}

    /** {@code guess} comes before the table, and has lines to write on. */
    record BlankTable(List<String> guess, List<String> headings, List<List<String>> rows) {}

    record AnsweredStep(
            int number,
            String question,
            String answer,
            String result,
            String changes,
            PrintedChart chart,
            String explanation) {}

    private static final int BLANK_ROWS = 7;
    private static final int MOST_CONDITIONS = 8;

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
        return sheet.fill("worksheet.mustache", Text.of("lesson.worksheet"), sheet::blank);
    }

    public static String notes(Lesson lesson, Messages texts) {
        return notes(lesson, StepAnswer.of(lesson), texts);
    }

    static String notes(Lesson lesson, List<StepAnswer> answers, Messages texts) {
        Worksheet sheet = new Worksheet(lesson, texts);
        return sheet.fill(
                "notes.mustache",
                Text.of("lesson.notes"),
                step -> answers.get(step) instanceof StepAnswer.Curve curve
                        ? sheet.answeredInvestigation(step, curve.trial())
                        : sheet.answered(step, (StepAnswer.Run) answers.get(step)));
    }

    private String fill(String template, Text kind, IntFunction<Record> step) {
        Text source =
                SetupWords.caption(lesson.steps().get(0).plainSetup(lesson.seed()), Text.of("lesson.sheetSource"));
        boolean hasCounts = lesson.steps().stream()
                .anyMatch(each -> !each.charts().counts().points().isEmpty());
        Paper paper = new Paper(
                words,
                texts.get("lesson.sheetLine", kind, lesson.minutes()),
                texts.get(source) + (hasCounts ? "" : " · " + texts.get("app.fiction")),
                IntStream.range(0, lesson.steps().size()).mapToObj(step).toList());
        return Templates.fill(template, texts.get("format.labelled", kind, words.title()), paper, texts);
    }

    /** A long list of settings would bury the question, whose author has said what matters. */
    private String conditions(int step) {
        List<String> all = words.conditions(step);
        return all.size() > MOST_CONDITIONS ? words.background(step) : String.join(" ", all);
    }

    private BlankStep blank(int step) {
        LessonStep which = lesson.steps().get(step);
        if (which.investigates()) {
            return blankInvestigation(step);
        }
        List<String> own = switch (which.question().kind()) {
            case RANGE, CHOICE -> List.of();
            case OPEN, INVESTIGATE -> List.of(texts.get("lesson.myPrediction"), "");
            case TOO_LATE ->
                List.of(texts.get(TimeWords.of(StepEdits.rulesOf(which)).sentence("lesson.myTooLate")));
            case PLAY -> List.of(texts.get("lesson.myPlan"));
        };
        LessonChart sketch = LessonChart.blank(which.askedAbout(), which, lesson.seed(), texts);
        return new BlankStep(
                step + 1,
                words.question(step),
                conditions(step),
                which.pupilsPlay()
                        ? texts.get("goal.title")
                        : which.question().choices() > 0 ? texts.get("lesson.myPrediction") : "",
                which.pupilsPlay() ? goals(which) : words.choices(step),
                Stream.concat(own.stream(), Stream.of(texts.get("lesson.whatAndWhy"), ""))
                        .toList(),
                printed(
                        sketch,
                        sketch.chart()
                                .named(texts.get(
                                        "lesson.sketchOf", sketch.chart().name()))),
                null);
    }

    private BlankStep blankInvestigation(int step) {
        Investigation investigation = lesson.steps().get(step).investigation();
        List<String> headings = new ArrayList<>();
        investigation.sliders().forEach(slider -> headings.add(slider.name(texts)));
        headings.add(investigation.measured(texts));
        Chart graph = new TrialGraph(investigation, 0, texts).of(List.of());
        return new BlankStep(
                step + 1,
                words.question(step),
                conditions(step),
                "",
                List.of(),
                Stream.concat(
                                investigation.asksFigure()
                                        ? Stream.of(words.figureQuestion(step), "")
                                        : Stream.<String>empty(),
                                Stream.of(texts.get("lesson.conclude"), "", ""))
                        .toList(),
                printedGraph(graph.named(texts.get("lesson.plotTrials"))),
                new BlankTable(
                        List.of(texts.get("lesson.myPrediction"), ""),
                        headings,
                        Collections.nCopies(BLANK_ROWS, Collections.nCopies(headings.size(), ""))));
    }

    private AnsweredStep answeredInvestigation(int step, Trial curve) {
        LessonStep which = lesson.steps().get(step);
        Investigation investigation = which.investigation();
        return new AnsweredStep(
                step + 1,
                words.question(step),
                investigation.asksFigure() ? texts.get("trials.right", words.rightFigure(step)) : "",
                words.figureQuestion(step),
                conditions(step),
                printedGraph(new TrialGraph(investigation, 0, texts).of(List.of(curve))),
                words.explanation(step));
    }

    private List<String> goals(LessonStep step) {
        return step.scenario().mission().goals().stream()
                .map(IslandTexts::goal)
                .map(texts::get)
                .toList();
    }

    private AnsweredStep answered(int step, StepAnswer.Run run) {
        LessonStep which = lesson.steps().get(step);
        Round round = run.round();
        LessonChart shown = LessonChart.of(which.askedAbout(), which, round, run.band(), texts);
        Chart chart = shown.chart();
        int choice = which.question().answerIn(round);
        String answer = choice == Question.NO_ANSWER
                ? String.join(" · ", which.pupilsPlay() ? goals(which) : List.of())
                : words.choice(step, choice);
        Verdict verdict = run.verdict();
        if (verdict != null) {
            answer = texts.get(VerdictTexts.headline(verdict, round.setup()));
            if (verdict instanceof Verdict.LostAt lost) {
                chart = chart.with(TimeCharts.marker(lost.then().seconds()));
            }
        }
        String result = words.result(step, round);
        return new AnsweredStep(
                step + 1,
                words.question(step),
                answer,
                which.pupilsPlay() ? texts.get("lesson.leftAlone", result) : result,
                conditions(step),
                printed(shown, chart),
                words.explanation(step));
    }

    private static PrintedChart printedGraph(Chart graph) {
        return PrintedChart.of(graph, 480, 250);
    }

    private PrintedChart printed(LessonChart shown, Chart chart) {

        return PrintedChart.of(
                        chart.titled(chart.x().timeTitle(texts), shown.chart().name()), 480, 175)
                .from(shown.source());
    }
}
