package org.pigisland.core.page.workbook;

import java.util.List;
import java.util.stream.Stream;
import org.pigisland.core.art.Icon;
import org.pigisland.core.lesson.Investigation;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.StepEdits;
import org.pigisland.core.model.Clock;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;
import org.pigisland.core.workbook.StepWork;

/** What a pupil has said and reached in one step, for the step's own sheets and for the sheet of all their work. */
record StepSummary(int number, StepWork work, LessonRuns runs, LessonTexts words) {
    List<Part> parts() {
        Question question = words.lesson().steps().get(number).question();
        Stream<Part.Said> lines = switch (question.kind()) {
            case RANGE, CHOICE -> choices();
            case OPEN ->
                Stream.of(
                        said("workbook.myPrediction", work.prediction().words()),
                        said("workbook.myAnswer", work.done() ? work.answer().words() : ""));
            case TOO_LATE -> Stream.of(said("workbook.myTap", tap()));
            case PLAY -> work.bestTry().map(this::best).stream();
            case INVESTIGATE -> findings();
        };
        return lines.filter(line -> !line.words().isBlank())
                .map(Part.class::cast)
                .toList();
    }

    private Stream<Part.Said> choices() {
        Part.Said prediction =
                said("workbook.myPrediction", choice(work.prediction().choice()));
        if (!work.done()) {
            return Stream.of(prediction);
        }
        int right = runs.rightChoice(number);
        int answer = work.answer().choice();
        return Stream.concat(
                Stream.of(prediction),
                right == Question.NO_ANSWER
                        ? Stream.of(said("workbook.myAnswer", choice(answer)))
                        : marked("workbook.myAnswer", choice(answer), answer == right, choice(right)));
    }

    private Stream<Part.Said> findings() {
        Part.Said guess = said("workbook.myGuess", work.prediction().words());
        if (!work.done()) {
            return Stream.of(guess);
        }
        Investigation investigation = words.lesson().steps().get(number).investigation();
        Stream<Part.Said> figure = investigation.asksFigure()
                ? marked(
                        "workbook.myFigure",
                        work.figure(),
                        investigation.isRight(work.figure()),
                        words.rightFigure(number))
                : Stream.empty();
        return Stream.of(
                        Stream.of(guess),
                        figure,
                        Stream.of(said("workbook.myConclusion", work.answer().words())))
                .flatMap(lines -> lines);
    }

    /** The label says what the tick or the cross shows. */
    private Stream<Part.Said> marked(String label, String answer, boolean right, String rightAnswer) {
        String verdict = words.texts().get(right ? "workbook.right" : "workbook.wrong", Text.of(label));
        return Stream.of(
                new Part.Said(verdict, answer, Icon.tick(right)),
                said("workbook.rightAnswer", right ? "" : rightAnswer));
    }

    private String tap() {
        int tick = work.prediction().choice();
        return tick >= 0
                ? words.texts()
                        .get(TimeWords.of(
                                        StepEdits.rulesOf(words.lesson().steps().get(number)))
                                .moment(tick / Clock.TICKS_PER_SECOND))
                : work.done() ? words.texts().get("workbook.noTap") : "";
    }

    private Part.Said best(Try best) {
        int goals =
                words.lesson().steps().get(number).scenario().mission().goals().size();
        return new Part.Said(
                words.texts().get("workbook.bestTry"),
                words.texts().get("workbook.goalsMet", best.goals(), goals, best.score()),
                best.goals() == goals ? Icon.tick(true) : Icon.NONE);
    }

    private String choice(int choice) {
        return choice < 0 ? "" : words.choice(number, choice);
    }

    private Part.Said said(String label, String text) {
        return new Part.Said(words.texts().get(label), text, Icon.NONE);
    }
}
