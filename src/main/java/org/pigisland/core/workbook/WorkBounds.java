package org.pigisland.core.workbook;

import java.util.List;
import java.util.stream.IntStream;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.round.Try;

/** What a pupil's work can hold at all in its lesson. It plays no round, so a class's host can ask it of each message. */
public final class WorkBounds {
    public static final int MOST_TRIES = 8;

    private static final int LONGEST_ID = 64;
    private static final int MOST_REVISIONS = 100_000_000;

    /** Some time in the year 6325, like every time in the game's files. */
    private static final long LATEST_MILLIS = 1000L << 37;

    private static final int LAST_TICK = Clock.ticks(Parameter.ROUND_SECONDS.max());

    private WorkBounds() {}

    public static boolean hold(Work work, Workbook workbook) {
        List<LessonStep> steps = workbook.lesson().steps();
        return work.workbook().equals(workbook.id())
                && within(work.id().length(), 1, LONGEST_ID)
                && within(work.revision(), 0, MOST_REVISIONS)
                && within(work.savedAt(), 0, LATEST_MILLIS)
                && fits(work.name())
                && fits(work.discussion())
                && work.answers().size() <= steps.size()
                && IntStream.range(0, work.answers().size()).allMatch(step -> hold(work.in(step), steps.get(step)));
    }

    private static boolean hold(StepWork done, LessonStep step) {

        return hold(done.prediction(), step.question())
                && hold(done.answer(), step.question())
                && fits(done.figure())
                && done.tries().size() <= (step.pupilsPlay() ? MOST_TRIES : 1)
                && done.tries().stream().allMatch(each -> hold(each, step))
                && done.trials().size() <= (step.investigates() ? Trial.MOST : 0)
                && done.trials().stream().allMatch(step.investigation()::fits);
    }

    private static boolean hold(PupilAnswer answer, Question question) {
        int last = question.kind() == Question.Kind.TOO_LATE ? LAST_TICK : Math.max(0, question.choices() - 1);
        return within(answer.choice(), Question.NO_ANSWER, last) && fits(answer.words());
    }

    private static boolean hold(Try tried, LessonStep step) {
        return within(tried.tick(), 0, LAST_TICK)
                && within(tried.from(), 0, step.pupilsPlay() ? tried.tick() : 0)
                && (step.pupilsPlay() || tried.moves().isEmpty())
                && tried.checksum().length() <= LONGEST_ID
                && within(tried.goals(), 0, tried.over() ? Goal.MOST : 0);
    }

    private static boolean fits(String words) {
        return words.codePointCount(0, words.length()) <= Work.LONGEST_TEXT;
    }

    private static boolean within(long value, long least, long most) {
        return value >= least && value <= most;
    }
}
