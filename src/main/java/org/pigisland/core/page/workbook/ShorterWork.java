package org.pigisland.core.page.workbook;

import java.util.List;
import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.UserInput;
import org.pigisland.core.workbook.StepWork;
import org.pigisland.core.workbook.Work;

/** Ever shorter forms of a pupil's work, for a learning platform that has no room for all of it. Each keeps the marks. */
enum ShorterWork {
    BEST_TRIES(4, Work.LONGEST_TEXT, true),
    NO_TRIALS(0, Work.LONGEST_TEXT, true),
    SHORT_SENTENCES(0, 100, true),
    NO_SENTENCES(0, 1, true),
    /** Such a try can no longer be played again. */
    NO_MOVES(0, 1, false);

    private final int trials;
    private final int letters;
    private final boolean moves;

    ShorterWork(int trials, int letters, boolean moves) {
        this.trials = trials;
        this.letters = letters;
        this.moves = moves;
    }

    Work of(Work whole) {
        Work work = whole;
        for (int number = 0; number < whole.answers().size(); number++) {
            StepWork step = whole.in(number);
            // A watched run that is under way has no best try, and its place must be kept.
            List<Try> tries = step.bestTry().map(List::of).orElse(step.tries()).stream()
                    .filter(each -> moves || each.over() || each.moves().isEmpty())
                    .map(each -> moves
                            ? each
                            : new Try(each.from(), each.tick(), "", each.checksum(), each.goals(), each.score()))
                    .toList();
            StepWork less = step.withTries(tries)
                    .withTrials(step.trials()
                            .subList(
                                    Math.max(0, step.trials().size() - trials),
                                    step.trials().size()));
            work = work.with(
                    number,
                    step.done() ? less.predicting(cut(step.prediction())).answering(cut(step.answer())) : less);
        }
        return work;
    }

    private PupilAnswer cut(PupilAnswer said) {
        return said.words().length() <= letters
                ? said
                : new PupilAnswer(said.choice(), UserInput.cut(said.words(), letters - 1) + "…");
    }
}
