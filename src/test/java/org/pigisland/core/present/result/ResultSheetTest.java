package org.pigisland.core.present.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;

class ResultSheetTest {
    private static final Setup HOME =
            VoyageFiles.voyage().find("home").orElseThrow().setup(1);

    private static ResultSheet sheetOf(Round ended) {
        return ResultSheet.of(RoundEnd.of(ended), false, Messages.english());
    }

    private static Round endedEarly() {
        Round round = new Round(Runs.field('.', 16).with(Parameter.ROUND_SECONDS, 9));
        Runs.advance(round, 53).apply(new Command.Finish(), Event.IGNORE);
        return Runs.advance(round, 1);
    }

    static Stream<Round> rounds() {
        Setup healing = VoyageFiles.voyage().find("scar").orElseThrow().setup(1).with(Parameter.HEALING_POINTS, 100);
        return Stream.of(
                Runs.played(Runs.medium(1), Strategy.IDLE),
                Runs.played(Runs.medium(1), Strategy.EMERGENCY),
                Runs.played(HOME, Strategy.steward(16)),
                Runs.played(healing, Strategy.steward(12)),
                endedEarly());
    }

    @ParameterizedTest
    @MethodSource("rounds")
    void theLinesOfTheSumAreWholeNumbersThatAddUpToTheScore(Round round) {
        List<SumLine> sum = sheetOf(round).sum();
        List<Integer> amounts = sum.stream()
                .map(line -> Integer.valueOf(line.amount().replace(",", "")))
                .toList();
        assertThat(amounts.subList(0, amounts.size() - 1).stream()
                        .mapToInt(each -> each)
                        .sum())
                .isEqualTo(amounts.get(amounts.size() - 1))
                .isEqualTo(round.result().score())
                .isPositive();
        assertThat(sum).noneMatch(line -> line.how().contains("."));
    }

    @Test
    void dumpingTheHerdCostsAStarAndTheResultSaysSo() {
        Round round = new Round(HOME);
        Strategy.steward(16).playUntil(Clock.ticks(172), round);
        Strategy.keep(0).playUntil(Integer.MAX_VALUE, round);
        assertThat(round.result().goals()).allMatch(Goal.Progress::met);
        ResultSheet sheet = sheetOf(round);
        assertThat(sheet.stars()).isEqualTo(2);
        assertThat(sheet.verdict()).contains("needs 12", "costs a star");
        assertThat(sheet.advice()).contains("at least 12 pigs");
    }

    @Test
    void anIslandThatOnlyOutlastsTheClockIsNotCelebrated() {
        Round round = Runs.played(Runs.medium(1).with(Parameter.ROUND_SECONDS, 45), Strategy.IDLE);
        ResultSheet sheet = ResultSheet.of(RoundEnd.of(round), false, Messages.english());

        assertThat(sheet.heading()).isEqualTo("The island is dying");
        assertThat(sheet.picture()).isEqualTo(Icon.of(Illustration.RUINED));
    }
}
