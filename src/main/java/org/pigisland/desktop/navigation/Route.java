package org.pigisland.desktop.navigation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.BotStyle;
import org.pigisland.core.match.FinishedAttempt;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.present.debrief.Slide;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Scenario;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.handin.Comparison;

/** A place in the game, with all that its screen starts from. A controller names one of these, never another controller. */
public sealed interface Route {
    /** The places that need nothing to start from. */
    enum To implements Route {
        LANGUAGE,
        INSTRUCTIONS,
        /** The screen that all others are reached from. */
        HOME,
        /** The same, asking who is playing. */
        ASK_NAME,
        PLAY,
        TEACH,
        /** The classic round's own screen. */
        CLASSIC,
        /** The same choices, made for a class, the Lab and the experiments. */
        TEACHERS_ISLAND,
        /** The language and the instructions again, after the first start. */
        CHANGE_LANGUAGE,
        HELP,
        /** The instructions for someone whose first start went elsewhere. */
        FIRST_ROUND,
        SETTINGS,
        REPLAYS,
        LESSONS,
        /** The lesson that was left last. */
        OPEN_LESSON,
        /** The draft that was opened last. */
        EDITOR,
        PAST_CLASSES
    }

    /** The menu that an attempt was chosen from. */
    static Route menuOf(Attempt attempt) {
        if (attempt.origin().kind() == Origin.Kind.LESSON) {
            return To.OPEN_LESSON;
        } else if (attempt.origin().kind() == Origin.Kind.COLLAPSE) {
            return To.TEACH;
        } else if (attempt.origin().assignment()) {
            return new ToAssignment(
                    Scenario.of(attempt.origin().name(), attempt.round().setup())
                            .asAssignment());
        }
        return attempt.round().setup().mission().id().isEmpty()
                        || attempt.name().isEmpty()
                ? To.HOME
                : new ToSeaChart(attempt.name());
    }

    /** Where a round that is practised from a debrief leads back to. {@code debriefBack} is that debrief's way back. */
    static Route afterPractice(Attempt attempt, Route debriefBack) {
        Route behind = debriefBack instanceof ToLanding landing ? landing.back() : debriefBack;
        return behind instanceof ToExpedition || behind == To.TEACH ? behind : menuOf(attempt);
    }

    record ToNewRound(Scenario scenario, Route back) implements Route {}

    /** {@code neighbours} are the commons' other households, and {@code watch} shows whose pigs are whose. */
    record ToPlaying(Attempt attempt, List<BotStyle> neighbours, boolean watch, Route back) implements Route {
        public ToPlaying(Attempt attempt) {
            this(attempt, List.of(), false, menuOf(attempt));
        }

        /** The one whose island it is, if any. */
        public Optional<OpenExpedition> expedition() {
            return back instanceof ToExpedition to && attempt.origin().kind() == Origin.Kind.EXPEDITION
                    ? Optional.ofNullable(to.open())
                    : Optional.empty();
        }

        public ToPlaying again() {
            return new ToPlaying(attempt.again(), neighbours, watch, back);
        }
    }

    record ToGameOver(FinishedAttempt finished) implements Route {}

    /** The result on an island with goals of its own. */
    record ToLanding(FinishedAttempt finished, Route back) implements Route {}

    record ToSeaChart(String name) implements Route {}

    /** With none that is {@code open}, it leads to where one is chosen. */
    record ToExpedition(String name, @Nullable OpenExpedition open) implements Route {}

    record ToHighScores(HighScoreTable table, Route back) implements Route {}

    record ToDebrief(Replay replay, Slide first, Route back) implements Route {
        public ToDebrief(Replay replay, Route back) {
            this(replay, Slide.WHAT, back);
        }
    }

    /** With no chosen seed, the Lab that is already open will do, whatever its island. */
    record ToLab(Setup setup, boolean seedChosen) implements Route {}

    record ToExperiment(Setup setup) implements Route {}

    record ToLesson(Lesson lesson) implements Route {}

    /** A draft's lesson from one of its steps on. Back leads to the editor. */
    record ToPreview(Lesson lesson, int step) implements Route {}

    record ToEditor(LessonDraft draft) implements Route {}

    record ToAssignment(Scenario assignment) implements Route {}

    /** Replays and workbooks' hand-ins, and folders of them. Without {@code hideNames}, names are as the teacher last had them. */
    record ToCompare(List<Path> paths, Route back, boolean hideNames, boolean marksFirst) implements Route {
        public ToCompare(List<Path> paths, Route back, boolean hideNames) {
            this(paths, back, hideNames, false);
        }

        public ToCompare(List<Path> paths, Route back) {
            this(paths, back, false);
        }

        /** Goes on to the marks, also where the class has played rounds. */
        public static ToCompare marksOf(Path classFolder, Route back, boolean hideNames) {
            return new ToCompare(List.of(classFolder), back, hideNames, true);
        }
    }

    /** {@code read} is what that comparison has found, and holds some marks. */
    record ToMarks(ToCompare comparison, Comparison read) implements Route {}

    /** If a class is open already, it leads back to that one. */
    record ToClass(ClassPlan plan) implements Route {}

    record ToClassResults(SavedClasses.Entry entry) implements Route {}

    /** The commons for one player, before the neighbours and rules are chosen. */
    record ToCommons(ClassPlan plan, String name) implements Route {}

    /** A scenario opens as a new round or an assignment, a replay in the debrief, a lesson among the teacher's own, and a workbook's hand-in in the marks. */
    record ToFile(GameFile content) implements Route {}
}
