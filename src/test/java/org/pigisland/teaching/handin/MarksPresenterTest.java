package org.pigisland.teaching.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.lesson.Words;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Player;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.Workbook;
import org.pigisland.core.workbook.Works;
import org.pigisland.files.format.WorkbookFile;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.HandInReader;

class MarksPresenterTest {
    private final Messages texts = Messages.english();
    private final ComparePresenter source = new ComparePresenter();

    @TempDir
    Path folder;

    private Path handIns;
    private DataFolder data;
    private MarksPresenter marks;

    @BeforeEach
    void open() throws IOException, InterruptedException {
        handIns = Works.folderOf(3, folder.resolve("7b"));
        reopen();
    }

    @AfterEach
    void close() {
        data.close();
    }

    private void reopen() throws InterruptedException {
        if (data != null) {
            data.close();
        }
        data = new DataFolder(folder.resolve("data"), notice -> {});
        data.points().refreshed();
        source.show(HandInReader.read(List.of(handIns), Set.of(), texts, share -> {}));
        marks = new MarksPresenter(source, data.points()::get, data.points()::update, texts);
    }

    private List<String> points() {
        return marks.state().answers().stream().map(MarksState.Answer::points).toList();
    }

    @Test
    void aQuestionShowsPredictionsBesideLaterAnswersAndAPupilAllTheirAnswers() {
        assertThat(source.marksFirst()).isTrue();
        assertThat(marks.state().tally())
                .extracting(MarksState.Count::before, MarksState.Count::after, MarksState.Count::right)
                .containsExactly(tuple(3, 0, false), tuple(0, 1, false), tuple(0, 2, true));
        assertThat(marks.state().entries())
                .extracting(MarksState.Entry::points)
                .containsExactly("66%", "100%", "", "● 3", "66%", "100%", "● 3", "● 3");
        marks.chooseAnswer(2);
        marks.listPupils(true);
        assertThat(marks.state().heading()).isEqualTo("Kid 02");
        assertThat(marks.state().answers())
                .extracting(MarksState.Answer::prediction, MarksState.Answer::answer, MarksState.Answer::points)
                .contains(
                        tuple("The others", "The first", "1/1"),
                        tuple("Too late at 41 s", "", ""),
                        tuple("Nothing at all.", "Kid 02 would rest the land.", "●"),
                        tuple("", "70 pigs · Trials: 1", "1/1"),
                        tuple("", "All of us.", "●"));
    }

    @Test
    void pointsGoDownTheListAndOnToTheNextQuestion() {
        marks.give(2);
        assertThat(data.points().get()).as("only a sentence takes points").isEqualTo(SentencePoints.NONE);
        marks.nextToMark();
        marks.give(2);
        marks.give(0);
        assertThat(points()).containsExactly("2/2", "0/2", "●");
        marks.give(1);
        marks.chooseAnswer(1);
        marks.takeBack();
        assertThat(points()).containsExactly("2/2", "●", "1/2");
        marks.nextToMark();
        assertThat(marks.state().about()).isEqualTo("More pigs eat more.");
        assertThat(marks.state().summary()).endsWith("Sentences to mark: 7");
    }

    @Test
    void pointsOutlastTheGameAndANewerHandInButNotAChangedSentence() throws IOException, InterruptedException {
        marks.chooseEntry(Works.OPEN);
        IntStream.of(2, 2, 1).forEach(marks::give);
        Works.handIn(
                handIns.resolve("Kid 00 again.json"),
                Works.whole("Kid 00").withDiscussion("Me.").revised(1));
        Works.handIn(handIns.resolve("Kid 01 again.json"), Works.saying(Works.whole("Kid 01"), "No idea."));
        reopen();
        marks.chooseEntry(Works.OPEN);
        assertThat(points()).containsExactly("2/2", "●", "1/2");
        assertThat(folder.resolve("data/points.json")).content().doesNotContain("Kid", "land");
        marks.deletePoints();
        reopen();
        assertThat(data.points().get()).isEqualTo(SentencePoints.NONE);
    }

    @Test
    void hiddenNamesKeepTheirPointsAndTheirNumbersInTheRounds() {
        marks.chooseEntry(Works.OPEN);
        marks.give(2);
        marks.hideNames(true);
        assertThat(points()).containsExactlyInAnyOrder("2/2", "●", "●");
        marks.chooseEntry(Works.PLAY);
        String weakest = marks.state().answers().get(points().indexOf("0/1")).name();
        assertThat(weakest).startsWith("Pupil 0");
        assertThat(source.view(texts).rows().get(2).name()).isEqualTo(weakest);
    }

    @Test
    void anAssignmentOpensOnItsRoundsWhichArePlayedAgainForTheDebrief() throws IOException, InterruptedException {
        Workbook assignment =
                WorkbookFile.of(Lessons.only(Works.PLAY).with(Lesson.Part.DISCUSSION, Words.NONE), Languages.builtIn());
        Round first = Works.sending(2)
                .playedAgain(assignment
                        .lesson()
                        .steps()
                        .get(0)
                        .setup(assignment.lesson().seed()));
        Round rewound = first.rewoundTo(30);
        rewound.apply(Player.CHIEF, new Command.Send(), Event.IGNORE);
        rewound.follow(List.of(), Integer.MAX_VALUE);
        handIns = folder.resolve("7c");
        Works.handIn(
                handIns.resolve("ada.json"),
                Work.begun("1", assignment, "Ada").with(0, Works.played(Try.of(rewound, 30))),
                assignment);
        reopen();
        assertThat(source.marksFirst()).isFalse();
        HandIn row = source.view(texts).chosen();
        assertThat(row.remarks()).containsExactly(Remark.REWOUND);
        assertThat(source.view(texts).title()).isEqualTo("Compare: A dry year");
        assertThat(HandInReader.replayOf(row, texts).round().result()).isEqualTo(rewound.result());
    }
}
