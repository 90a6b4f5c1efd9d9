package org.pigisland.core.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.UserInput;
import org.pigisland.core.voyage.DailyIsland;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.files.format.VoyageFiles;

/**
 * The voyage's table in docs/model.md, over seeds 1 to 50. A strategy that must do badly is taken at its best herd
 * among those near the par herd; {@code -Dherds=all} tries every herd from 0 to 40, and prints the table.
 */
@Tag("slow")
class VoyageBalanceTest {
    private static final int SEEDS = 50;
    private static final boolean ALL_HERDS = "all".equals(System.getProperty("herds"));
    private static final Voyage VOYAGE = VoyageFiles.voyage();

    /** Several tests set a player beside the steward at the par herd. */
    private static final Map<String, List<WithEarlyEnd>> AT_PAR = new HashMap<>();

    /** A run that also notes the result of ending it at the first chance. */
    private static final class WithEarlyEnd extends Simulation {
        private @Nullable Result early;

        WithEarlyEnd(Setup setup) {
            super(setup);
        }

        @Override
        public void advance(Consumer<Event> events) {
            super.advance(events);
            if (early == null && canFinish()) {
                Simulation ended = copy();
                ended.apply(new Command.Finish(), Event.IGNORE);
                early = Runs.advance(ended, 1).result();
            }
        }

        Result earliest() {
            return early == null ? result() : early;
        }
    }

    static List<String> islands() {
        return VOYAGE.ids();
    }

    @ParameterizedTest
    @MethodSource("islands")
    void theStewardEarnsThreeStarsAndNoSimplerPlayerDoes(String id) {
        Setup island = setupOf(id);
        report(id, "steward", atPar(id), Steward.parHerd(island));
        assertThat(atPar(id)).isGreaterThanOrEqualTo(70);
        if (islands().indexOf(id) >= 2 || ALL_HERDS) {
            int keep = threeStars(
                    id,
                    "keep",
                    island,
                    (herd, run) -> Strategy.keep(herd).playUntil(Integer.MAX_VALUE, run),
                    herds(island),
                    10,
                    true);
            int blind = threeStars(id, "blind", island, steward(StewardOptions.BLIND), herds(island), 25, true);
            if (islands().indexOf(id) >= 2) {
                assertThat(keep).as("keep").isLessThanOrEqualTo(10);
                assertThat(blind).as("blind").isLessThanOrEqualTo(25);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("islands")
    void idlingEarnsNoStarAndDoesNotPass(String id) {
        assertThat(played(setupOf(id), run -> Strategy.IDLE.playUntil(Integer.MAX_VALUE, run)))
                .allMatch(result -> result.stars().isEmpty() && !result.survived());
    }

    @ParameterizedTest
    @MethodSource("islands")
    void pressingNothingEarnsOneStarAtMostInMostRounds(String id) {
        Setup island = setupOf(id);
        List<Result> results = IntStream.rangeClosed(1, SEEDS)
                .parallel()
                .mapToObj(seed -> {
                    Match match = Match.alone(Round.forFigures(island.withSeed(seed)), List.of(), false);
                    match.skip(Clock.ticks(island.roundSeconds()));
                    return match.round().result();
                })
                .toList();
        int three = percent(results, result -> result.stars().size() == 3);
        int few = percent(results, result -> result.stars().size() <= 1);
        report(id, "nothing", three, Steward.parHerd(island));
        report(id, "nothing earns one star or none", few, Steward.parHerd(island));
        assertThat(three).isLessThanOrEqualTo(10);
        assertThat(few).isGreaterThanOrEqualTo(60);
    }

    @ParameterizedTest
    @MethodSource("islands")
    void dumpingTheHerdNeverEarnsThreeStars(String id) {
        Setup island = setupOf(id);
        assertThat(played(island, run -> {
                    Strategy.steward(Steward.parHerd(island)).playUntil(Clock.ticks(island.roundSeconds() - 12), run);
                    Strategy.keep(0).playUntil(Clock.ticks(island.roundSeconds()) - 1, run);
                    run.apply(new Command.Feast(), Event.IGNORE);
                    run.advance(Event.IGNORE);
                }))
                .allMatch(result -> result.stars().size() < 3);
    }

    @ParameterizedTest
    @MethodSource("islands")
    void endingEarlyCostsNoStarAndScoresAboutTheSame(String id) {
        List<WithEarlyEnd> runs = stewardAtPar(id);
        assertThat(runs)
                .allMatch(run ->
                        run.earliest().stars().size() >= run.result().stars().size());
        double share = runs.stream().mapToDouble(run -> run.earliest().score()).sum()
                / runs.stream().mapToDouble(run -> run.result().score()).sum();
        report(
                id,
                "may end early",
                percent(runs.stream().map(WithEarlyEnd::earliest).toList(), result -> result.secondsLeft() > 0),
                0);
        report(id, "score when ending early", (int) Math.round(100 * share), 0);
        assertThat(share).isBetween(0.95, 1.05);
    }

    @Test
    void hungerCostsTheStewardAtLeastOneRoundInTenWhereItCanPlant() {
        double with =
                islandsWithPlant().mapToInt(VoyageBalanceTest::atPar).average().orElseThrow();
        double without = islandsWithPlant()
                .map(id -> setupOf(id).with(Parameter.HUNGER, 0))
                .mapToInt(island -> percent(
                        played(island, run -> steward(StewardOptions.STEWARD).accept(Steward.parHerd(island), run)),
                        result -> result.stars().size() == 3))
                .average()
                .orElseThrow();
        report("islands with Plant", "steward", (int) with, 0);
        report("islands with Plant", "steward without hunger", (int) without, 0);
        assertThat(without - with).isGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void aStewardAtHalfThePacePassesTheFirstSix(int place) {
        Setup island = setupOf(islands().get(place));
        int passed = percent(
                played(island, run -> steward(Players.AT_HALF_PACE).accept(Steward.parHerd(island), run)),
                Result::survived);
        report(islands().get(place), "half pace passes", passed, Steward.parHerd(island));
        assertThat(passed).isGreaterThanOrEqualTo(70);
    }

    @ParameterizedTest
    @CsvSource({
        "pick, crowds",
        "pick, drought",
        "pick, neck",
        "rest, islet",
        "rest, drought",
        "plant, scar",
        "plant, revival",
        "feast, stampede",
        "feast, home"
    })
    void withoutOneMeansTheStewardsThreeStarsAtLeastHalve(String means, String id) {
        Setup island = setupOf(id);
        int with = atPar(id);
        int without = means.equals("feast")
                ? threeStars(id, "no feast", island, steward(Players.WITH_NO_FEAST), herds(island), with / 2, false)
                : threeStars(
                        id,
                        "no " + means,
                        island.with(UserInput.parameter(means), 0),
                        steward(StewardOptions.STEWARD),
                        herds(island),
                        with / 2,
                        false);
        assertThat(2 * without).isLessThanOrEqualTo(with);
    }

    static Stream<String> islandsWithPlant() {
        return islands().stream().filter(id -> setupOf(id).parameters().on(Parameter.PLANT));
    }

    @ParameterizedTest
    @MethodSource("islandsWithPlant")
    void plantingWithoutPauseLosesVillagersAndNeverEarnsThreeStars(String id) {
        Setup island = setupOf(id);
        for (int herd : (ALL_HERDS ? herds(island) : IntStream.of(Steward.parHerd(island))).toArray()) {
            List<Result> results = played(
                    island,
                    run -> steward(Players.with(StewardOptions.Care.NONE)).accept(herd, run));
            assertThat(results)
                    .as("with %d pigs", herd)
                    .allMatch(result -> result.stars().size() < 3);
            if (herd == Steward.parHerd(island)) {
                report(id, "no pause loses someone", percent(results, result -> result.villagersDeparted() > 0), herd);
                assertThat(results).allMatch(result -> result.villagersDeparted() > 0);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HEEDS_WARNINGS", "FITTEST"})
    void choosingPlantersMealsAndCharmsBeatsLeavingThemAlone(StewardOptions.Care care) {
        Setup island = setupOf("hunger");
        int choosing = atPar("hunger");
        int leaving = threeStars(
                "hunger", care.name(), island, steward(Players.with(care)), herds(island), choosing - 10, false);
        assertThat(choosing).isGreaterThanOrEqualTo(leaving + 10);
    }

    @Test
    void theStewardPassesEveryDayOfAYearAndMostlyWithThreeStars() {
        List<Result> year = IntStream.range(0, 365)
                .parallel()
                .mapToObj(day ->
                        DailyIsland.of(LocalDate.of(2027, 1, 1).plusDays(day)).setup(0))
                .map(setup -> Strategy.steward(Steward.parHerd(setup)).play(setup))
                .toList();
        report("days of 2027", "steward", percent(year, result -> result.stars().size() == 3), 0);
        assertThat(year).allMatch(Result::survived);
        assertThat(percent(year, result -> result.stars().size() == 3)).isGreaterThanOrEqualTo(70);
    }

    private static Setup setupOf(String id) {
        return VOYAGE.find(id).orElseThrow().setup(1);
    }

    private static IntStream herds(Setup island) {
        return ALL_HERDS
                ? IntStream.rangeClosed(0, 40)
                : IntStream.of(-4, -2, 0, 2).map(more -> Steward.parHerd(island) + more);
    }

    private static BiConsumer<Integer, Simulation> steward(StewardOptions options) {
        return (herd, run) -> new Steward(herd, options, run).playUntil(Integer.MAX_VALUE);
    }

    private static List<WithEarlyEnd> stewardAtPar(String id) {
        return AT_PAR.computeIfAbsent(
                id,
                key -> IntStream.rangeClosed(1, SEEDS)
                        .parallel()
                        .mapToObj(seed -> {
                            WithEarlyEnd run = new WithEarlyEnd(setupOf(id).withSeed(seed));
                            steward(StewardOptions.STEWARD).accept(Steward.parHerd(run.setup()), run);
                            return run;
                        })
                        .toList());
    }

    private static int atPar(String id) {
        return percent(
                stewardAtPar(id).stream().map(Simulation::result).toList(),
                result -> result.stars().size() == 3);
    }

    /**
     * In percent, at the best of these herds. Seeds that were not played count as three stars, so a herd can stop as soon as
     * it is at {@code limit} or below even then.
     */
    private static int threeStars(
            String id,
            String name,
            Setup island,
            BiConsumer<Integer, Simulation> player,
            IntStream herds,
            int limit,
            boolean mayEndEarly) {
        Map.Entry<Integer, Integer> best = herds.parallel()
                .mapToObj(herd -> {
                    int most = 100;
                    for (int seed = 1; seed <= SEEDS && (ALL_HERDS || most > limit); seed++) {
                        WithEarlyEnd run = new WithEarlyEnd(island.withSeed(seed));
                        player.accept(herd, run);
                        most -= (mayEndEarly ? run.earliest() : run.result())
                                                .stars()
                                                .size()
                                        == 3
                                ? 0
                                : 100 / SEEDS;
                    }
                    return Map.entry(herd, most);
                })
                .max(Map.Entry.comparingByValue())
                .orElseThrow();
        report(id, name, best.getValue(), best.getKey());
        return best.getValue();
    }

    private static List<Result> played(Setup island, Consumer<Simulation> player) {
        return Seeds.played(island, SEEDS, player).results();
    }

    private static int percent(List<Result> results, Predicate<Result> which) {
        return (int) (100 * results.stream().filter(which).count() / results.size());
    }

    private static void report(String id, String name, int percent, int herd) {
        if (ALL_HERDS) {
            System.out.printf(Locale.ROOT, "| %s | %s | %d%% | %d pigs |%n", id, name, percent, herd);
        }
    }
}
