package org.pigisland.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.pigisland.model.Keyed;
import org.pigisland.model.Vitals;
import org.pigisland.round.Round;

/** Where a class is in a lesson: at each step it predicts, watches the run, and sets the result beside the prediction. */
public final class LessonProgress {
    /** The last one comes once, after the last step. */
    public enum Phase implements Keyed {
        PREDICT,
        RUN,
        EXPLAIN,
        SUM_UP
    }

    /** A step that has been run. Steps and choices count from 0. */
    public record Finding(int step, int predicted, int answer, Round round) {
        public boolean asPredicted() {
            return predicted == answer;
        }
    }

    private final Lesson lesson;
    private final List<Finding> findings = new ArrayList<>();
    private Phase phase = Phase.PREDICT;
    private int stepNumber;
    private OptionalInt prediction = OptionalInt.empty();
    private Round round;

    public LessonProgress(Lesson lesson) {
        this.lesson = lesson;
        round = waitingRound(lesson, 0);
    }

    private static Round waitingRound(Lesson lesson, int stepNumber) {
        Round round = new Round(lesson.steps().get(stepNumber).setup(lesson.seed()));
        round.setPaused(true);
        return round;
    }

    public Phase phase() {
        return phase;
    }

    public int stepNumber() {
        return stepNumber;
    }

    public LessonStep step() {
        return lesson.steps().get(stepNumber);
    }

    /** This step's run. It stands paused until the class has predicted; making it go is up to the caller. */
    public Round round() {
        return round;
    }

    /** The series of the step before, to compare with. */
    public List<Vitals> ghost() {
        return stepNumber == 0
                ? List.of()
                : findings.get(stepNumber - 1).round().series();
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** The class's choice for this step. It can change until the run begins. */
    public OptionalInt prediction() {
        return prediction;
    }

    public void predict(int choice) {
        require(Phase.PREDICT);
        prediction = OptionalInt.of(Objects.checkIndex(choice, step().question().choices()));
    }

    public void run() {
        require(Phase.PREDICT);
        if (prediction.isEmpty()) {
            throw new IllegalStateException("The class has not predicted");
        }
        phase = Phase.RUN;
        round.setPaused(false);
    }

    /** Whether a run has begun, so that there is something to come back to. */
    public boolean begun() {
        return stepNumber > 0 || phase != Phase.PREDICT;
    }

    /** Moves on to the explanation if the run has just ended, and then gives what it found. */
    public Optional<Finding> checkRun() {
        if (phase != Phase.RUN || !round.over()) {
            return Optional.empty();
        }
        Finding finding = new Finding(
                stepNumber, prediction.orElseThrow(), step().question().answerIn(round), round);
        findings.add(finding);
        phase = Phase.EXPLAIN;
        return Optional.of(finding);
    }

    /** From an explanation to the next step, or to the summing up. */
    public void next() {
        require(Phase.EXPLAIN);
        if (stepNumber + 1 < lesson.steps().size()) {
            round = waitingRound(lesson, ++stepNumber);
            prediction = OptionalInt.empty();
            phase = Phase.PREDICT;
        } else {
            phase = Phase.SUM_UP;
        }
    }

    private void require(Phase wanted) {
        if (phase != wanted) {
            throw new IllegalStateException("The lesson is at " + phase + ", not at " + wanted);
        }
    }
}
