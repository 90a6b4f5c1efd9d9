package org.pigisland.teaching.print;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Fate;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.Workers;
import org.pigisland.core.lesson.IslandBand;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.round.Round;
import org.pigisland.threads.WorkerThreads;

/** What the runs of a lesson's step have shown, for the teacher's notes. It is slow to find, and the same in every language. */
sealed interface StepAnswer {
    /** A step to watch or to play. Only one that asks when it is too late, and is lost, has a verdict. */
    record Run(
            Round round,
            @Nullable IslandBand band,
            @Nullable Verdict verdict) implements StepAnswer {}

    /** A step to investigate: what "Try every value" draws along the first slider. */
    record Curve(Trial trial) implements StepAnswer {}

    static List<StepAnswer> of(Lesson lesson) {
        try {
            List<StepAnswer> answers = new ArrayList<>();
            for (LessonStep step : lesson.steps()) {
                answers.add(of(step, lesson.seed()));
            }
            return answers;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static StepAnswer of(LessonStep step, long seed) throws InterruptedException {
        Workers workers = WorkerThreads.ALL_CORES;
        if (step.investigates()) {
            return new Curve(Trial.play(Trial.Kind.EVERY_VALUE, step, step.firstSettings(), 0, workers, soFar -> {}));
        }
        Round round = step.played(seed);
        boolean lostTooLate = step.question().kind() == Question.Kind.TOO_LATE
                && Fate.of(round.result()).lost();
        return new Run(
                round,
                step.hasBand() ? IslandBand.of(step, workers, share -> {}) : null,
                lostTooLate ? Verdict.on(round, workers, share -> {}) : null);
    }
}
