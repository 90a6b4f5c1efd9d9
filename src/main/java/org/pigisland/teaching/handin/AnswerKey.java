package org.pigisland.teaching.handin;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.Title;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.workbook.Marking;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.WorkBounds;
import org.pigisland.core.workbook.WorkText;
import org.pigisland.core.workbook.Workbook;

/** Checks and marks the hand-ins of one workbook. It plays each of the lesson's own runs once, and any thread may use it. */
public final class AnswerKey {
    private record Run(Try watched, int rightChoice) {}

    private final Workbook workbook;
    private final Origin origin;
    private final Map<Integer, Run> runs = new ConcurrentHashMap<>();
    private final Map<Integer, Setup> setups = new ConcurrentHashMap<>();

    /** {@code texts} name the rounds after the lesson. */
    public AnswerKey(Workbook workbook, Messages texts) {
        this.workbook = workbook;
        origin = new Origin(Title.of(new LessonTexts(workbook.lesson(), texts).title()), Origin.Kind.FREE);
    }

    public Workbook workbook() {
        return workbook;
    }

    /** Plays every round again. Work that its lesson cannot have given is refused with {@link BadInput.Edited}. */
    public MarkedWork mark(FileLocation location, String label, Work work) {
        if (!WorkBounds.hold(work, workbook)) {
            throw WorkText.edited();
        }
        List<HandIn> best = new ArrayList<>();
        for (int step = 0; step < work.answers().size(); step++) {
            List<Try> tries = work.in(step).tries();
            int bestPlace = work.in(step).bestTry().map(tries::indexOf).orElse(-1);
            for (int place = 0; place < tries.size(); place++) {
                Try tried = tries.get(place);
                if (stepAt(step).pupilsPlay()) {
                    Replay replay = playedAgain(work, step, tried);
                    if (place == bestPlace) {
                        best.add(HandIn.of(location, label, step, replay));
                    }
                } else if (tried.over()) {
                    requireSame(tried, run(step).watched());
                }
            }
        }
        return new MarkedWork(
                location,
                label,
                work,
                Marking.of(workbook.lesson(), work, this::rightChoice),
                List.copyOf(best),
                Set.of());
    }

    /** One of the tries in a step to play. It is refused unless it ends as the work says. */
    public Replay playedAgain(Work work, int step, Try tried) {
        Setup setup = setups.computeIfAbsent(
                step, number -> stepAt(number).setup(workbook.lesson().seed()));
        Round round;
        try {
            round = tried.playedAgain(setup);
        } catch (BadInput e) {
            throw WorkText.edited();
        }
        if (tried.over()) {
            Try again = Try.of(round, tried.from());
            if (tried.moves().isEmpty() && !again.checksum().equals(tried.checksum())) {
                throw new BadInput("error.workWithoutMoves");
            }
            requireSame(tried, again);
        }
        Instant saved = work.savedAt() == 0 ? null : Instant.ofEpochMilli(work.savedAt());
        return new Replay(round, work.name(), Replay.BY_HAND, saved).from(origin);
    }

    private static void requireSame(Try recorded, Try played) {
        if (!recorded.checksum().equals(played.checksum())
                || recorded.goals() != played.goals()
                || recorded.score() != played.score()) {
            throw WorkText.edited();
        }
    }

    /** {@link Question#NO_ANSWER} if the step has none. */
    int rightChoice(int step) {
        Question question = stepAt(step).question();
        return question.kind() == Question.Kind.RANGE
                ? run(step).rightChoice()
                : question.kind() == Question.Kind.CHOICE ? question.expected() : Question.NO_ANSWER;
    }

    private Run run(int step) {
        return runs.computeIfAbsent(step, number -> {
            Round round = stepAt(number).played(workbook.lesson().seed());
            return new Run(Try.watched(round), stepAt(number).question().answerIn(round));
        });
    }

    private LessonStep stepAt(int step) {
        return workbook.lesson().steps().get(step);
    }
}
