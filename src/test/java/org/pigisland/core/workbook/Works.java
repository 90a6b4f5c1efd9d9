package org.pigisland.core.workbook;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Player;
import org.pigisland.core.page.workbook.Workbooks;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Languages;
import org.pigisland.files.format.WorkbookFile;

/** Pupils' work for tests. */
public final class Works {
    /** A figure, a choice, too late, an open question, a step to play with one goal, an investigation, and a discussion. */
    public static final Lesson LESSON = Workbooks.EVERY_KIND;

    public static final Workbook WORKBOOK = WorkbookFile.of(LESSON, Languages.builtIn());

    public static final int FIGURE = 0;
    public static final int CHOICE = 1;
    public static final int TOO_LATE = 2;
    public static final int OPEN = 3;
    public static final int PLAY = 4;
    public static final int INVESTIGATE = 5;

    private static final Map<Integer, Try> WATCHED = new ConcurrentHashMap<>();

    private Works() {}

    public static Work begun(String name) {
        return Work.begun(new Checksum().addName(name).hex(), WORKBOOK, name);
    }

    /** Every prediction is wrong, and every later answer right. */
    public static Work whole(String name) {
        Trial trial = new Trial(Trial.Kind.ONE_ISLAND, List.of(40.0, 1.0, 1.0), 0, List.of(90));
        return begun(name)
                .with(FIGURE, watched(FIGURE, choice(0), choice(2)))
                .with(CHOICE, watched(CHOICE, choice(1), choice(0)))
                .with(TOO_LATE, watched(TOO_LATE, choice(415), StepWork.NO_ANSWER))
                .with(OPEN, watched(OPEN, words("Nothing at all."), words(name + " would rest the land.")))
                .with(PLAY, played(sending(1), sending(6), sending(2)))
                .with(
                        INVESTIGATE,
                        new StepWork(
                                StepWork.Stage.DONE,
                                words("More is worse."),
                                words("More pigs eat more."),
                                List.of(),
                                List.of(trial),
                                "70 pigs"))
                .withDiscussion("All of us.")
                .revised(1_772_357_400_000L);
    }

    public static PupilAnswer choice(int choice) {
        return new PupilAnswer(choice, "");
    }

    public static PupilAnswer words(String words) {
        return new PupilAnswer(Question.NO_ANSWER, words);
    }

    public static StepWork watched(int step, PupilAnswer prediction, PupilAnswer answer) {
        Try run = WATCHED.computeIfAbsent(
                step, number -> Try.watched(LESSON.steps().get(number).played(LESSON.seed())));
        return new StepWork(StepWork.Stage.DONE, prediction, answer, List.of(run), List.of(), "");
    }

    public static StepWork played(Try... tries) {
        return StepWork.NONE.withTries(List.of(tries)).at(StepWork.Stage.DONE);
    }

    /** A try that sends a pig each second until so many have gone. The goal is five. */
    public static Try sending(int pigs) {
        List<Move> moves = IntStream.range(0, pigs)
                .mapToObj(second -> new Move(Clock.ticks(second), Player.CHIEF, new Command.Send()))
                .toList();
        return Try.of(Round.replay(LESSON.steps().get(PLAY).setup(LESSON.seed()), moves), 0);
    }

    public static Work saying(Work work, String sentence) {
        return work.with(OPEN, work.in(OPEN).answering(words(sentence))).revised(work.savedAt() + 1000);
    }

    public static Path handIn(Path file, Work work) throws IOException {
        return handIn(file, work, WORKBOOK);
    }

    public static Path handIn(Path file, Work work, Workbook workbook) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, WorkbookFile.WORK.handIn(work, workbook));
    }

    /** "Kid 00" and so on. Every third has the figure wrong, and misses the goal. */
    public static Path folderOf(int pupils, Path folder) throws IOException {
        for (int pupil = 0; pupil < pupils; pupil++) {
            Work work = whole(String.format(Locale.ROOT, "Kid %02d", pupil));
            Work weaker =
                    work.with(FIGURE, work.in(FIGURE).answering(choice(1))).with(PLAY, played(sending(3)));
            handIn(folder.resolve(work.name() + ".json"), pupil % 3 == 2 ? weaker : work);
        }
        return folder;
    }
}
