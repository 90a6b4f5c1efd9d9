package org.pigisland.core.present.lesson;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.VerdictTexts;
import org.pigisland.core.lesson.Investigation;
import org.pigisland.core.lesson.LessonProgress;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.PupilRound;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Tally;
import org.pigisland.core.text.Messages;

/** Words a lesson's page. {@code verdict} is known a moment after a run that asks when it was too late. */
record StepWords(LessonProgress progress, @Nullable Verdict verdict, LessonTexts words, Messages texts) {
    LessonPage page() {
        LessonProgress.StepRun run = progress.now();
        LessonProgress.Stage stage = progress.stage();
        Question.Kind kind = run.step().question().kind();
        Investigation investigation = run.step().investigation();
        boolean predicting = stage == LessonProgress.Stage.PREDICT;
        boolean found = stage == LessonProgress.Stage.RESULT || stage == LessonProgress.Stage.EXPLAIN;
        boolean answered = !predicting && stage != LessonProgress.Stage.EXPLAIN && stage != LessonProgress.Stage.SUM_UP;
        int right = found && !run.step().pupilsPlay() ? run.answer() : Question.NO_ANSWER;
        List<String> choices =
                kind == Question.Kind.RANGE || kind == Question.Kind.CHOICE ? words.choices(run.number()) : List.of();
        return new LessonPage(
                texts.get(
                        phase(run.step(), stage),
                        run.number() + 1,
                        progress.lesson().steps().size(),
                        run.step().speed()),
                opening(run),
                stage == LessonProgress.Stage.RESULT && investigation.asksFigure() ? texts.get("lesson.ourFigure") : "",
                !found ? List.of() : run.step().investigates() ? figureFound(run) : finding(run, right),
                investigation.asksFigure()
                        ? run.tally().figure().isBlank()
                                || investigation.isRight(run.tally().figure())
                        : right != Question.NO_ANSWER
                                && 2 * run.tally().count(right) > run.tally().total(),
                stage == LessonProgress.Stage.EXPLAIN
                        ? paragraphs(paragraph(words.explanation(run.number()), "question", "explained"))
                        : List.of(),
                predicting ? choices : List.of(),
                answered ? counted(choices, run.tally(), right) : List.of(),
                answered
                                && run.step().question().inOwnWords()
                                && !(run.step().investigates() && stage == LessonProgress.Stage.RUN)
                        ? run.tally().sentences()
                        : List.of(),
                predicting && run.step().pupilsPlay()
                        ? run.step().scenario().mission().goals()
                        : List.of());
    }

    private static String phase(LessonStep step, LessonProgress.Stage stage) {
        if (step.investigates() && (stage == LessonProgress.Stage.RUN || stage == LessonProgress.Stage.RESULT)) {
            return stage == LessonProgress.Stage.RUN ? "phase.trials" : "phase.conclude";
        }
        return step.pupilsPlay() && stage == LessonProgress.Stage.PREDICT ? "phase.play" : "phase." + stage.key();
    }

    private List<LessonPage.Paragraph> opening(LessonProgress.StepRun run) {
        LessonPage.Paragraph question = paragraph(words.question(run.number()), "strong", "question");
        String figure = words.figureQuestion(run.number());
        return switch (progress.stage()) {
            case PREDICT ->
                paragraphs(
                        paragraph(run.number() == 0 ? words.intro() : ""),
                        question,
                        paragraph(words.background(run.number())),
                        paragraph(
                                run.step().question().kind() == Question.Kind.TOO_LATE
                                        ? texts.get("lesson.tooLateHow")
                                        : "",
                                "tip"));
            case TALLY -> paragraphs(question);
            case RUN ->
                paragraphs(
                        run.step().investigates()
                                ? paragraph(figure.isEmpty() ? question.text() : figure, "strong")
                                : question);
            case RESULT ->
                run.step().investigates()
                        ? paragraphs(
                                paragraph(texts.get("lesson.conclude"), "strong", "question"),
                                paragraph(figure, "strong"))
                        : paragraphs(question);
            case EXPLAIN -> List.of();
            case SUM_UP ->
                Stream.concat(
                                paragraphs(
                                        paragraph(words.takeaway(), "strong", "question"),
                                        paragraph(words.toDiscuss(), "tip", "to-discuss"))
                                        .stream(),
                                progress.runs().stream()
                                        .map(each ->
                                                paragraph(texts.get("lesson.inStep", each.number() + 1, result(each)))))
                        .toList();
        };
    }

    private List<LessonPage.Paragraph> finding(LessonProgress.StepRun run, int right) {
        Tally tally = run.tally();
        String foresaw = "";
        if (right != Question.NO_ANSWER && tally.total() > 0) {
            foresaw = tally.total() > 1
                    ? texts.get("lesson.foresaw", tally.count(right), tally.total())
                    : texts.get(tally.count(right) > 0 ? "lesson.asPredicted" : "lesson.surprise");
        }
        String tapped = "";
        if (verdict instanceof Verdict.LostAt lost && !tally.taps().isEmpty()) {
            long late = tally.taps().stream()
                    .filter(second -> second > lost.then().seconds())
                    .count();
            tapped = texts.get("lesson.tappedLate", late, tally.taps().size());
        }
        return paragraphs(
                paragraph(result(run), "strong", "found"),
                paragraph(foresaw, "foresaw"),
                paragraph(
                        verdict == null
                                ? ""
                                : texts.get(VerdictTexts.headline(
                                        verdict, run.round().setup())),
                        "strong",
                        "no-return"),
                paragraph(tapped, "foresaw"));
    }

    /** The right answer waits for the explanation, since the class is still looking for it until then. */
    private List<LessonPage.Paragraph> figureFound(LessonProgress.StepRun run) {
        Investigation investigation = run.step().investigation();
        String typed = run.tally().figure().strip();
        if (progress.stage() != LessonProgress.Stage.EXPLAIN || !investigation.asksFigure()) {
            return List.of();
        }
        String ours = texts.get(investigation.isRight(typed) ? "lesson.figureRight" : "lesson.figureWrong", typed);
        return paragraphs(paragraph(result(run), "strong", "found"), paragraph(typed.isEmpty() ? "" : ours, "foresaw"));
    }

    private List<LessonPage.Counted> counted(List<String> choices, Tally tally, int right) {
        return IntStream.range(0, choices.size())
                .mapToObj(choice -> new LessonPage.Counted(
                        choices.get(choice),
                        tally.total() == 0 ? "" : texts.number(tally.count(choice)),
                        (double) tally.count(choice) / Math.max(1, tally.total()),
                        choice == right))
                .toList();
    }

    private String result(LessonProgress.StepRun run) {
        Investigation investigation = run.step().investigation();
        if (investigation.asksFigure()) {
            return texts.get(
                    "format.labelled", investigation.sliders().get(0).name(texts), words.rightFigure(run.number()));
        } else if (run.step().investigates()) {
            return texts.get("lesson.trialsRun", run.tally().trials().size());
        }
        return run.step().pupilsPlay()
                ? texts.get(
                        "lesson.reachedGoals",
                        run.played().stream().filter(PupilRound::allStars).count(),
                        run.played().size())
                : words.result(run.number(), run.round());
    }

    private static LessonPage.Paragraph paragraph(String text, String... styles) {
        return new LessonPage.Paragraph(text, List.of(styles));
    }

    /** Those with no text are left out. */
    private static List<LessonPage.Paragraph> paragraphs(LessonPage.Paragraph... all) {
        return Stream.of(all).filter(each -> !each.text().isEmpty()).toList();
    }
}
