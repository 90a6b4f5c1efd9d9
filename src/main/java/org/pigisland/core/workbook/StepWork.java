package org.pigisland.core.workbook;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;

/**
 * What a pupil has done in one step.
 *
 * @param prediction what they said before the run, or an investigation's guess. For "too late" its choice is the tick of the tap.
 * @param answer what they said after the run, or an investigation's conclusion
 * @param tries the run that they watched, or the rounds that they played; the last may be under way
 * @param figure the one that an investigation asks for, as it was typed
 */
public record StepWork(
        Stage stage, PupilAnswer prediction, PupilAnswer answer, List<Try> tries, List<Trial> trials, String figure) {
    public static final PupilAnswer NO_ANSWER = new PupilAnswer(Question.NO_ANSWER, "");
    public static final StepWork NONE = new StepWork(Stage.PREDICT, NO_ANSWER, NO_ANSWER, List.of(), List.of(), "");

    /** A prediction is fixed from {@link #RUN} on, and an answer once the step is {@link #DONE}. */
    public enum Stage implements Keyed {
        PREDICT,
        RUN,
        ANSWER,
        DONE
    }

    public boolean done() {
        return stage == Stage.DONE;
    }

    /** The finished try with the most goals, and of those the one with the highest score. */
    public Optional<Try> bestTry() {
        return tries.stream()
                .filter(Try::over)
                .max(Comparator.comparingInt(Try::goals).thenComparingInt(Try::score));
    }

    /** Whether nothing of the other is lost if this takes its place. A sentence that was shortened to fit counts as its start. */
    boolean includes(StepWork other) {
        return stage.compareTo(other.stage) >= 0
                && goesOnFrom(prediction, other.prediction, other.stage != Stage.PREDICT)
                && goesOnFrom(answer, other.answer, other.done())
                && figure.startsWith(other.figure)
                && other.trials.stream().allMatch(trials::contains)
                && goals() >= other.goals();
    }

    /** Where the two have gone different ways, the one that has come further counts, or else the later. */
    StepWork mergedWith(StepWork other, boolean otherIsLater) {
        if (includes(other) != other.includes(this)) {
            return includes(other) ? this : other;
        }
        // A platform may have dropped tries to make room.
        if (done() && includes(other) && tries.size() > other.tries.size()) {
            return this;
        }
        int ahead = stage.compareTo(other.stage);
        return ahead > 0 || (ahead == 0 && (!otherIsLater || other.equals(NONE))) ? this : other;
    }

    private static boolean goesOnFrom(PupilAnswer later, PupilAnswer earlier, boolean fixed) {
        return later.words().startsWith(earlier.words().replaceFirst("…$", ""))
                && (!fixed || earlier.choice() == Question.NO_ANSWER || later.choice() == earlier.choice());
    }

    /** The best try, played again. Empty too if a learning platform had no room for its moves. */
    public Optional<Round> bestRound(Setup setup) {
        return bestTry()
                .flatMap(best -> Optional.of(best.playedAgain(setup))
                        .filter(again -> Try.of(again, best.from()).equals(best)));
    }

    /** Those of the best try. */
    public int goals() {
        return bestTry().map(Try::goals).orElse(0);
    }

    public StepWork at(Stage next) {
        return new StepWork(next, prediction, answer, tries, trials, figure);
    }

    public StepWork predicting(PupilAnswer next) {
        return new StepWork(stage, next, answer, tries, trials, figure);
    }

    public StepWork answering(PupilAnswer next) {
        return new StepWork(stage, prediction, next, tries, trials, figure);
    }

    public StepWork withTries(List<Try> next) {
        return new StepWork(stage, prediction, answer, List.copyOf(next), trials, figure);
    }

    public StepWork withTrials(List<Trial> next) {
        return new StepWork(stage, prediction, answer, tries, List.copyOf(next), figure);
    }

    public StepWork withFigure(String next) {
        return new StepWork(stage, prediction, answer, tries, trials, next);
    }
}
