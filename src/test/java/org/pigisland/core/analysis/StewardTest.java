package org.pigisland.core.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.threads.WorkerThreads;

class StewardTest {
    private static final Setup LAST =
            VoyageFiles.voyage().find("home").orElseThrow().setup(3);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itAimsNoFasterThanItsPaceAndUsesEveryTool(boolean halfPace) {
        Round round = new Round(LAST);
        new Steward(16, halfPace ? Players.AT_HALF_PACE : StewardOptions.STEWARD, round).playUntil(Integer.MAX_VALUE);
        List<Move> aimed = round.moves().stream()
                .filter(move ->
                        !List.of(new Command.Send(), new Command.Feast()).contains(move.command()))
                .toList();
        assertThat(IntStream.range(1, aimed.size())
                        .map(next ->
                                aimed.get(next).tick() - aimed.get(next - 1).tick())
                        .min())
                .hasValue(halfPace ? 14 : 7);
        assertThat(aimed)
                .extracting(move -> move.command() instanceof Command.Use use ? use.tool() : null)
                .contains(Tool.PICK, Tool.REST, Tool.PLANT);
    }

    @Test
    void itAimsAtWhereAPigWasHalfASecondAgoAndMissesByUpToATile() {
        Round round = Runs.played(LAST, Strategy.steward(16));
        List<Double> misses = round.moves().stream()
                .filter(move -> move.command() instanceof Command.Use use && use.tool() == Tool.PICK)
                .map(move -> {
                    Spot aim = ((Command.Use) move.command()).spot();
                    return round.at(move.tick() - 5).worldView().pigs().stream()
                            .mapToDouble(pig -> aim.distanceTo(pig.x(), pig.y()))
                            .min()
                            .orElseThrow();
                })
                .toList();
        // Two roundings to a tenth of a tile add a little.
        assertThat(misses).allMatch(miss -> miss < 1.15).anyMatch(miss -> miss > 0.9);
    }

    @Test
    void parIsTheStewardsScoreFromTheSameStart() {
        assertThat(Steward.par(LAST))
                .isEqualTo(Strategy.steward(LAST.mission().parHerd()).play(LAST).score())
                .isNotEqualTo(Steward.par(LAST.withSeed(4)));
    }

    @Test
    void aLostIslandHasAPointOfNoReturnThatCountsOnTheTools() throws InterruptedException {
        Round lost =
                Runs.played(VoyageFiles.voyage().find("revival").orElseThrow().setup(1), Strategy.IDLE);
        Verdict verdict = Verdict.on(lost, WorkerThreads.ALL_CORES, share -> {});
        assertThat(((Verdict.LostAt) verdict).then().seconds())
                .isBetween(1.0, lost.result().seconds() - 10);
        assertThat(Messages.english().get(VerdictTexts.explanation(verdict, lost.setup())))
                .contains("your tools");
    }
}
