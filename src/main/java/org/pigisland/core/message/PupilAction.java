package org.pigisland.core.message;

import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Tap;

/** What a seated pupil can do. */
public sealed interface PupilAction {
    /** One of a round's buttons. */
    record Tapped(Tap tap) implements PupilAction {}

    /** The herd order, dragged to this many pigs. */
    record Kept(int pigs) implements PupilAction {}

    /** A meal, a charm or a tool. Without {@code mayHurt}, the host asks back before a planter is harmed. */
    record Ordered(Command command, boolean mayHurt) implements PupilAction {}

    /** Tables count from 1. */
    record ChooseTable(int table) implements PupilAction {}

    /** As it was typed. */
    record ChooseName(String name) implements PupilAction {}

    /** The council's questions count from 0. */
    record Voted(int question, int choice) implements PupilAction {}

    /** {@code poll} is the number of a lesson's asking. */
    record Answered(int poll, PupilAnswer answer) implements PupilAction {}

    /** Whether it is a move in a round, which would come as a surprise if it arrived late. */
    default boolean isMove() {
        return this instanceof Tapped || this instanceof Kept || this instanceof Ordered;
    }
}
