package org.pigisland.core.present.result;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.StewardOptions;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;

class StarAdviceTest {
    private static Setup island(String id) {
        return VoyageFiles.voyage().find(id).orElseThrow().setup(1);
    }

    private static String advice(Round ended) {
        return ResultSheet.of(RoundEnd.of(ended), false, Messages.english()).advice();
    }

    @ParameterizedTest
    @CsvSource({
        "landing, 9, Try Pick",
        "islet, 7, never used Rest",
        "scar, 12, never used Plant",
        "scar, 25, That is too many",
        "stampede, 11, feast",
        "landing, 2, too little food"
    })
    void itFitsWhatAPlayerWhoOnlyKeptAHerdLeftUndone(String id, int herd, String words) {
        assertThat(advice(Runs.played(island(id), Strategy.keep(herd)))).contains(words);
    }

    @Test
    void whoeverTakesOverLateIsToldThatAndNotTheMeanHerd() {
        Round round = Runs.advance(new Round(Runs.medium(1)), 350);
        int herd = round.pigs();
        Strategy.keep(5).playUntil(Integer.MAX_VALUE, round);

        assertThat(ResultSheet.of(RoundEnd.of(round), false, Messages.english()).advice())
                .isEqualTo("When you began, there were already %d pigs. Begin earlier, and keep about 16.", herd);
    }

    @Test
    void aPlayerWhoWoreThePlantersOutIsToldToSpareThem() {
        Round round = new Round(island("hunger"));
        new Steward(13, StewardOptions.CARELESS, round).playUntil(Integer.MAX_VALUE);
        assertThat(advice(round)).contains("orange or red");
    }

    @Test
    void theClassicRoundHasAdviceOnlyForAStarThatWasMissed() {
        assertThat(advice(Runs.played(Runs.medium(1), Strategy.keep(16)))).isEmpty();
        assertThat(advice(Runs.played(Runs.medium(1), Strategy.IDLE))).contains("keep about 16");
        assertThat(advice(Runs.played(Runs.medium(1), Strategy.keep(6)))).contains("try 16 pigs");
    }
}
