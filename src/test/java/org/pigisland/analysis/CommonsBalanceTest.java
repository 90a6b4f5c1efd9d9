package org.pigisland.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Result;
import org.pigisland.model.Setup;

/** The commons is a true dilemma, and the council's rules can end it. Mean scores of herders over seeds 1 to 100. */
@Tag("slow")
class CommonsBalanceTest {
    private static final Map<Integer, CarefulPlay> CAREFUL = new HashMap<>();
    private static final Map<List<Object>, Seeds> PLAYED = new HashMap<>();
    private static final Setup FIVE = table(5);

    private static Setup table(int households) {
        return Setup.commons(Difficulty.MEDIUM, 1, households);
    }

    private static int careful(int households) throws InterruptedException {
        if (!CAREFUL.containsKey(households)) {
            CAREFUL.put(households, CarefulPlay.of(table(households)));
        }
        return CAREFUL.get(households).herd();
    }

    /** The figures of the table in docs/model.md. */
    @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the class path.
    private static void print(String line, Object... figures) {
        System.out.println(String.format(Locale.ROOT, line, figures));
    }

    private static Seeds played(Setup setup, int first, int others) {
        return PLAYED.computeIfAbsent(
                List.of(setup, first, others),
                key -> Seeds.played(setup, ScriptedTable.herders(setup.households(), first, others)::playOut));
    }

    private static double first(Setup setup, int first, int others) {
        return played(setup, first, others)
                .mean(result -> result.households().get(0).score());
    }

    private static double rest(Setup setup, int first, int others) {
        return played(setup, first, others)
                .mean(result -> (result.score() - result.households().get(0).score()) / (setup.households() - 1.0));
    }

    private static double each(Setup setup, int herd) {
        return played(setup, herd, herd).mean(Result::score) / setup.households();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void theCarefulHerdPaysBestOfThoseThatAreSafe(int households) throws InterruptedException {
        int herd = careful(households);
        Setup setup = table(households);
        assertThat(played(setup, herd, herd).count(result -> result.health() > 0.5))
                .isGreaterThanOrEqualTo(80);
        assertThat(played(setup, herd + 1, herd + 1).count(result -> result.health() > 0.5))
                .isLessThan(80);
        assertThat(each(setup, herd))
                .isGreaterThan(each(setup, herd - 1))
                .isCloseTo(CAREFUL.get(households).score(), within(1.0));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void oneHouseholdGainsByKeepingMoreAndTheRestLose(int households) throws InterruptedException {
        int herd = careful(households);
        Setup setup = table(households);
        int more = (int) Math.round(1.6 * herd);
        assertThat(first(setup, more, herd) / first(setup, herd, herd))
                .isGreaterThanOrEqualTo(households == 5 ? 1.2 : 1.15);
        assertThat(rest(setup, more, herd)).isLessThan(rest(setup, herd, herd));
        print(
                "%d households: careful %d, %.0f; one keeps %d: %.0f against %.0f, and the rest %.0f",
                households,
                herd,
                each(setup, herd),
                more,
                first(setup, more, herd),
                first(setup, herd, herd),
                rest(setup, more, herd));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void whenAllKeepThreeTimesAsManyAllLose(int households) throws InterruptedException {
        int herd = careful(households);
        Setup setup = table(households);
        assertThat(played(setup, 3 * herd, 3 * herd).count(result -> result.health() <= 0.5))
                .isGreaterThanOrEqualTo(90);
        assertThat(each(setup, 3 * herd) / each(setup, herd)).isLessThanOrEqualTo(0.6);
        print(
                "%d households, three times: %d tip, %.0f%%",
                households,
                played(setup, 3 * herd, 3 * herd).count(result -> result.health() <= 0.5),
                100 * each(setup, 3 * herd) / each(setup, herd));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8})
    void againstAnyCommonHerdALargerOnePaysBetter(int common) {
        assertThat(first(FIVE, common + 3, common)).isGreaterThan(first(FIVE, common, common));
        print(
                "Three more than a common %d: %+.0f%%",
                common, 100 * first(FIVE, common + 3, common) / first(FIVE, common, common) - 100);
    }

    @Test
    void onlyTheHeavyFineMakesTheQuotaTheBestHerd() throws InterruptedException {
        int quota = careful(5);
        Setup heavy = FIVE.with(Parameter.QUOTA, quota).with(Parameter.FINE, 10);
        for (int more : List.of(1, 2, 3, 5, 7, 10, 15, 25)) {
            assertThat(first(heavy, quota + more, quota)).as("%d more", more).isLessThan(first(heavy, quota, quota));
        }
        Setup light = heavy.with(Parameter.FINE, 3);
        assertThat(first(light, quota + 3, quota)).isGreaterThan(first(light, quota, quota));
        print(
                "Heavy fine: %.0f, with one more %.0f; light: %.0f, with three more %.0f",
                first(heavy, quota, quota),
                first(heavy, quota + 1, quota),
                first(light, quota, quota),
                first(light, quota + 3, quota));
    }

    @Test
    void plotsAtLeastHalveTheGainFromKeepingEight() throws InterruptedException {
        int herd = careful(5);
        Setup plots = FIVE.with(Parameter.PLOTS, 1);
        double open = first(FIVE, 8, herd) / first(FIVE, herd, herd) - 1;
        assertThat(first(plots, 8, herd) / first(plots, herd, herd) - 1).isLessThanOrEqualTo(open / 2);
        print(
                "Gain from 8: %.0f%% with plots, %.0f%% without",
                100 * first(plots, 8, herd) / first(plots, herd, herd) - 100, 100 * open);
    }
}
