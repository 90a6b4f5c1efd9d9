package org.pigisland.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.pigisland.format.LessonFiles;
import org.pigisland.lesson.LessonProgress.Finding;
import org.pigisland.lesson.LessonProgress.Phase;
import org.pigisland.model.Runs;

class LessonProgressTest {
    /** Its first step ends with 82 pigs, which is the last choice; its second in a collapse, which is the first. */
    private final LessonProgress progress = new LessonProgress(LessonFiles.all().get(0));

    private Finding run(int prediction) {
        progress.predict(1);
        progress.predict(prediction);
        progress.run();
        assertThat(progress.phase()).isEqualTo(Phase.RUN);
        assertThat(progress.checkRun()).isEmpty();
        Runs.advance(progress.round(), 900);
        return progress.checkRun().orElseThrow();
    }

    @Test
    void eachStepGoesFromAPredictionToAFindingAndTheLastToTheSummingUp() {
        assertThat(progress.ghost()).isEmpty();
        Finding first = run(2);
        assertThat(progress.phase()).isEqualTo(Phase.EXPLAIN);
        assertThat(progress.checkRun()).as("only once").isEmpty();
        progress.next();
        assertThat(progress.stepNumber()).isEqualTo(1);
        assertThat(progress.ghost()).isEqualTo(first.round().series()).hasSize(31);
        run(1);
        progress.next();

        assertThat(progress.phase()).isEqualTo(Phase.SUM_UP);
        assertThat(progress.findings()).extracting(Finding::answer).containsExactly(2, 0);
        assertThat(progress.findings()).extracting(Finding::asPredicted).containsExactly(true, false);
    }

    @Test
    void nothingRunsBeforeAPrediction() {
        assertThat(Runs.advance(progress.round(), 10).tick()).isZero();
        assertThatThrownBy(progress::run).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(progress::next).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> progress.predict(3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(progress.phase()).isEqualTo(Phase.PREDICT);
    }
}
