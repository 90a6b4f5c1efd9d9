package org.pigisland.ui.lesson;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.pigisland.lesson.Lesson;
import org.pigisland.lesson.LessonProgress;

/** How far the class has come in each lesson. It lasts for the visit. */
public final class OpenLessons {
    private final Map<String, LessonProgress> byId = new HashMap<>();
    private String lastEntered = "";

    /** Whether a class would lose its place if the game closed now. */
    public boolean unfinished() {
        return byId.values().stream()
                .anyMatch(progress -> progress.begun() && progress.phase() != LessonProgress.Phase.SUM_UP);
    }

    LessonProgress enter(Lesson lesson) {
        lastEntered = lesson.id();
        return byId.computeIfAbsent(lesson.id(), id -> new LessonProgress(lesson));
    }

    boolean begun(Lesson lesson) {
        return Optional.ofNullable(byId.get(lesson.id()))
                .filter(LessonProgress::begun)
                .isPresent();
    }

    boolean leftLast(Lesson lesson) {
        return lesson.id().equals(lastEntered);
    }

    void forget(Lesson lesson) {
        byId.remove(lesson.id());
    }
}
