package org.pigisland.format;

import java.util.List;
import org.pigisland.lesson.Claim;
import org.pigisland.lesson.Lesson;
import org.pigisland.lesson.LessonStep;
import org.pigisland.lesson.Question;
import org.pigisland.lesson.Reading;
import org.pigisland.text.Bundled;

/** The lessons that are built into the program, from {@code resources/lessons}. */
public final class LessonFiles {
    private static final double FAR = 1e6;

    private LessonFiles() {}

    public static List<Lesson> all() {
        return ids().stream().map(LessonFiles::read).toList();
    }

    public static List<String> ids() {
        return parse("index").get("lessons").list(JsonField::text);
    }

    private static JsonField parse(String name) {
        return Json.parse(name, Bundled.text("lessons/" + name + ".json")).format(1);
    }

    private static Lesson read(String id) {
        JsonField root = parse(id).only("format", "minutes", "seed", "steps");
        return new Lesson(
                id,
                root.get("minutes").whole(5, 10),
                root.get("seed").seed(),
                root.get("steps").list(LessonFiles::readStep));
    }

    private static LessonStep readStep(JsonField step) {
        step.only("scenario", "trigger", "speed", "question", "claims");
        JsonField question = step.get("question").only("reading", "limits", "expected");
        List<Double> limits = question.get("limits").list(limit -> limit.real(0, FAR));
        return new LessonStep(
                ScenarioFile.read(step.get("scenario")),
                step.optional("trigger")
                        .map(trigger -> new LessonStep.Trigger(
                                trigger.get("health").real(0, 1), SetupJson.readTunes(trigger.get("set"))))
                        .orElse(null),
                step.get("speed").real(0.5, 32),
                new Question(
                        question.get("reading").choice(Reading.values()),
                        limits,
                        question.get("expected").whole(0, limits.size())),
                step.optional("claims")
                        .map(claims -> claims.list(LessonFiles::readClaim))
                        .orElse(List.of()));
    }

    private static Claim readClaim(JsonField claim) {
        return new Claim(
                claim.only("reading", "least", "most").get("reading").choice(Reading.values()),
                claim.optional("least").map(least -> least.real(0, FAR)).orElse(0.0),
                claim.optional("most").map(most -> most.real(0, FAR)).orElse(FAR));
    }
}
