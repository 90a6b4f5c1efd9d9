package org.pigisland.files.format;

import java.util.List;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.Period;

/** The lessons that are built into the program, from {@code resources/lessons}. */
public final class LessonFiles {
    private LessonFiles() {}

    /** Read on first use. */
    private static final class BuiltIn {
        static final List<Lesson> LESSONS = ids().stream()
                .map(id -> LessonFile.read(id, Json.bundled("lessons/" + id)))
                .toList();
    }

    public static List<Lesson> all() {
        return BuiltIn.LESSONS;
    }

    /** In the order to teach them. */
    public static List<String> ids() {
        return periods().stream().flatMap(period -> period.all().stream()).toList();
    }

    public static List<Period> periods() {
        return Json.bundled("lessons/index")
                .get("periods")
                .list(period -> new Period(
                        period.get("lessons").list(JsonField::text),
                        period.get("homework", ids -> ids.list(JsonField::text), List.of())));
    }
}
