package org.pigisland.lesson;

import java.util.List;

/**
 * A few steps that each go predict, run, explain. Its texts are the messages under {@code lesson.<id>}.
 *
 * @param seed the island on which the class sees it
 */
public record Lesson(String id, int minutes, long seed, List<LessonStep> steps) {}
