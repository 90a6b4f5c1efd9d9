package org.pigisland.core.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The expedition's table in docs/model.md, over seeds 1 to 100. */
@Tag("slow")
class ExpeditionBalanceTest {
    private static final int SEEDS = 100;
    private static final Captain GOOD = new Captain(Captain.Hands.STEWARD, Captain.Choices.PLANNED, true);
    private static long goodWins;

    private static long wins(Captain captain, int level) {
        long wins = IntStream.rangeClosed(1, SEEDS)
                .parallel()
                .filter(seed -> captain.play(seed, level).won())
                .count();
        System.out.println(captain + " wins " + wins + " of " + SEEDS + " on level " + level);
        return wins;
    }

    @BeforeAll
    static void playWell() {
        goodWins = wins(GOOD, 1);
    }

    @Test
    void goodPlayWinsMostButNotAll() {
        assertThat(goodWins).isBetween(50L, 80L);
    }

    @Test
    void goodPlaySeldomWinsTheHighestLevel() {
        assertThat(wins(GOOD, Level.HIGHEST)).isBetween(5L, 25L);
    }

    @Test
    void randomChoicesWinAtMostTwoThirdsAsOften() {
        assertThat(3 * wins(new Captain(Captain.Hands.STEWARD, Captain.Choices.RANDOM, true), 1))
                .isLessThanOrEqualTo(2 * goodWins);
    }

    @Test
    void noCareWinsAtMostTwoThirdsAsOften() {
        assertThat(3 * wins(new Captain(Captain.Hands.STEWARD, Captain.Choices.PLANNED, false), 1))
                .isLessThanOrEqualTo(2 * goodWins);
    }

    @Test
    void theHerdOrderAloneAlmostNeverWins() {
        assertThat(wins(new Captain(Captain.Hands.ORDER, Captain.Choices.PLANNED, true), 1))
                .isLessThanOrEqualTo(5);
    }
}
