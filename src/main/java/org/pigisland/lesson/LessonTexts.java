package org.pigisland.lesson;

import java.util.List;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;

/** A lesson's words, for the screen and for paper. Steps and choices count from 0. */
public record LessonTexts(Lesson lesson, Messages texts) {

    public String title() {
        return part("title");
    }

    public String intro() {
        return part("intro");
    }

    public String takeaway() {
        return part("takeaway");
    }

    public String discussion() {
        return part("discussion");
    }

    public String discussionAnswer() {
        return part("discussionAnswer");
    }

    public String question(int step) {
        return part((step + 1) + ".question");
    }

    public String explanation(int step) {
        return part((step + 1) + ".explanation");
    }

    /** Worded from the question's own limits, so that the words and the marking cannot disagree. */
    public String choice(int step, int choice) {
        Question question = lesson.steps().get(step).question();
        List<Double> limits = question.limits();
        Text range;
        if (choice == 0) {
            range = Text.of("choice.below", amount(question, limits.get(0)));
        } else if (choice == limits.size()) {
            range = Text.of("choice.from", amount(question, limits.get(choice - 1)));
        } else {
            range = Text.of(
                    "choice.between",
                    amount(question, limits.get(choice - 1)),
                    amount(question, limits.get(choice) - 1));
        }
        return texts.get(range);
    }

    /** What the run really gave. */
    public String result(int step, Round round) {
        Question question = lesson.steps().get(step).question();
        String result = texts.get(
                "format.labelled",
                Text.of("reading", question.reading()),
                amount(question, question.reading().of(round)));
        return round.result().survived()
                ? result
                : texts.get("lesson.collapsedAt", result, round.result().seconds());
    }

    private String amount(Question question, double value) {
        boolean percent = question.reading() == Reading.HEALTH || question.reading() == Reading.LOWEST_HEALTH;
        return percent ? texts.percent(value / 100) : texts.number(value);
    }

    private String part(String name) {
        return texts.get("lesson." + lesson.id() + "." + name);
    }
}
