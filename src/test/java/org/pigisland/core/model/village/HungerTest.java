package org.pigisland.core.model.village;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.pigisland.core.model.Runs.MEDIUM;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.core.model.Dice;

class HungerTest {
    private static final int SAMPLES = 10_000;

    private final Dice dice = Dice.seeded(5);

    @Test
    void peckishNeverComesWithinFourHoursAndThenAfterAbout333Minutes() {
        IntSummaryStatistics waits = IntStream.range(0, SAMPLES)
                .map(i -> minutesUntilWorse(new Hunger(HungerLevel.NONE)))
                .summaryStatistics();
        assertThat(waits.getMin()).isEqualTo(241);
        assertThat(waits.getAverage() - 240).isCloseTo(333, within(10.0));
    }

    @Test
    void anActiveLevelEscalatesGraceOrNot() {
        IntSummaryStatistics waits = IntStream.range(0, SAMPLES)
                .map(i -> {
                    Hunger hunger = at(HungerLevel.HUNGRY);
                    hunger.feed(50, dice);
                    return minutesUntilWorse(hunger);
                })
                .summaryStatistics();
        assertThat(waits.getMin()).isEqualTo(1);
        assertThat(waits.getAverage()).isCloseTo(333, within(10.0));
    }

    @ParameterizedTest
    @CsvSource({"1, 60", "10, 6", "60, 1"})
    void anHourIsAsLikelyToEscalateInOneStepAsInSixty(int steps, int minutes) {
        double escalated = share(() -> {
            Hunger hunger = at(HungerLevel.PECKISH);
            IntStream.range(0, steps).forEach(step -> hunger.pass(minutes, dice));
            return hunger.level() != HungerLevel.PECKISH;
        });
        assertThat(escalated).isCloseTo(1 - Math.pow(1 - 0.003, 60), within(0.012));
    }

    @Test
    void eatingResetsTheGrace() {
        assertThat(share(() -> {
                    Hunger hunger = new Hunger(HungerLevel.NONE);
                    hunger.pass(239, dice);
                    hunger.feed(20, dice);
                    hunger.pass(240, dice);
                    return hunger.level() != HungerLevel.NONE;
                }))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "STARVING, 100, PECKISH",
        "STARVING, 200, NONE",
        "STARVING, 150, NONE",
        "STARVING, 50, HUNGRY",
        "HUNGRY, 100, NONE",
        "PECKISH, 50, NONE"
    })
    void each50OfFoodRemovesALevel(HungerLevel before, int food, HungerLevel after) {
        assertThat(share(() -> fed(before, food) == after)).isEqualTo(1);
    }

    @Test
    void aRemainderOf20RemovesALevel40PercentOfTheTime() {
        assertThat(share(() -> fed(HungerLevel.PECKISH, 20) == HungerLevel.NONE))
                .isCloseTo(0.4, within(0.015));
        assertThat(share(() -> fed(HungerLevel.STARVING, 70) == HungerLevel.PECKISH))
                .isCloseTo(0.4, within(0.015));
    }

    @Test
    void timeNeverLowersALevel() {
        Hunger hunger = at(HungerLevel.STARVING);
        assertThat(share(() -> {
                    hunger.pass(60, dice);
                    return hunger.level() == HungerLevel.STARVING;
                }))
                .isEqualTo(1);
    }

    @Test
    void eachLevelReplacesThePenaltiesOfTheOneBefore() {
        assertThat(Arrays.stream(HungerLevel.values()).map(HungerLevel::foodToClear))
                .containsExactly(0, 50, 100, 150);
        assertThat(Bodies.at(HungerLevel.PECKISH).view(MEDIUM).stats()).containsExactly(50, 50, 50, 50, 50, 45);
        assertThat(Bodies.at(HungerLevel.HUNGRY).view(MEDIUM).stats()).containsExactly(50, 50, 45, 45, 45, 40);
        assertThat(Bodies.at(HungerLevel.STARVING).view(MEDIUM).stats()).containsExactly(40, 40, 30, 30, 30, 30);
    }

    @Test
    void everyStatDoesSomething() {
        assertThat(skills(Bodies.fresh())).containsExactly(new double[] {0.1, 0.4, 6, 0.25, 3, 0.5, 0}, within(1e-9));
        assertThat(skills(Bodies.at(HungerLevel.STARVING)))
                .containsExactly(new double[] {0.08, 0.32, 3.6, 0.15, 1, 0.3, 0.8}, within(1e-9));
    }

    private static double[] skills(Body body) {
        return new double[] {
            Skills.work(body, MEDIUM),
            Skills.stride(body, MEDIUM),
            Skills.worldView(body, MEDIUM),
            Skills.berryChance(body, MEDIUM),
            Skills.choices(body, MEDIUM),
            Skills.giftChance(body),
            Skills.clearChance(body, MEDIUM)
        };
    }

    private HungerLevel fed(HungerLevel level, int food) {
        Hunger hunger = at(level);
        hunger.feed(food, dice);
        return hunger.level();
    }

    private Hunger at(HungerLevel level) {
        Hunger hunger = new Hunger(HungerLevel.NONE);
        while (hunger.level() != level) {
            hunger.pass(1, dice);
        }
        return hunger;
    }

    private int minutesUntilWorse(Hunger hunger) {
        HungerLevel before = hunger.level();
        int minutes = 0;
        for (; hunger.level() == before; minutes++) {
            hunger.pass(1, dice);
        }
        return minutes;
    }

    private static double share(BooleanSupplier trial) {
        return (double) IntStream.range(0, SAMPLES)
                        .filter(i -> trial.getAsBoolean())
                        .count()
                / SAMPLES;
    }
}
