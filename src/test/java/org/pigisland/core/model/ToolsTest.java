package org.pigisland.core.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.round.Round;
import org.pigisland.files.format.VoyageFiles;

class ToolsTest {
    private static final Spot MIDDLE = Spot.at(32.5, 24.5);

    @ParameterizedTest
    @EnumSource
    void aToolThatIsOffIsRefusedAndChangesNothing(Tool tool) {
        Simulation run = new Simulation(Runs.stillHerd(300));
        String before = run.checksum();
        assertThat(Runs.answer(run, tool.at(MIDDLE, Command.Use.NEAREST)))
                .containsExactly(new Event.Refused(Event.Refusal.NO_SUCH_TOOL));
        assertThat(run.checksum()).isEqualTo(before);
    }

    @Test
    void toolsThatNobodyUsesLeaveTheClassicRoundAsItIs() {
        assertThat(Strategy.keep(20).play(Runs.withTools(Runs.medium(3))))
                .isEqualTo(Strategy.keep(20).play(Runs.medium(3)));
    }

    @Test
    void pickShipsThePigThatIsPointedAtForTheSameCanoeAndPoints() {
        Simulation run = new Simulation(Runs.field('.', 9).with(Parameter.CANOES, 1));
        AnimalView wanted = run.snapshot().pigs().get(4);
        assertThat(Runs.answer(run, Tool.PICK.at(Spot.at(2, 2))))
                .containsExactly(new Event.Refused(Event.Refusal.NO_PIG_THERE));
        assertThat(Runs.answer(run, Tool.PICK.at(Spot.at(wanted.x(), wanted.y()))))
                .contains(new Event.PigSent(wanted));
        assertThat(run.vitals().points()).isEqualTo(Points.PER_PIG_SENT);
        AnimalView other = run.snapshot().pigs().get(0);
        assertThat(Runs.answer(run, Tool.PICK.at(Spot.at(other.x(), other.y()))))
                .containsExactly(new Event.Refused(Event.Refusal.NO_CANOE));
        assertThat(run.snapshot().pigs()).hasSize(8).doesNotContain(wanted);
    }

    @Test
    void aRestingPatchIsLeftByPigsHarmedByNobodyAndHealsFaster() {
        Simulation run = new Simulation(
                Runs.field('W', 60).with(Parameter.GRAZING_RATE, 0.005).with(Parameter.LOGGING_RATE, 0.1));
        assertThat(run.snapshot().pigs())
                .filteredOn(pig -> MIDDLE.distanceTo(pig.x(), pig.y()) < 4)
                .isNotEmpty();
        run.apply(Tool.REST.at(MIDDLE), Event.IGNORE);
        Snapshot later = Runs.advance(run, 40).snapshot();
        assertThat(later.pigs()).allMatch(pig -> MIDDLE.distanceTo(pig.x(), pig.y()) > 4);
        assertThat(later.villagers())
                .noneMatch(villager ->
                        villager.activity() == Activity.LOGGING && MIDDLE.distanceTo(villager.x(), villager.y()) < 4);
        assertThat(later.land().island().tilesAround(MIDDLE, 5).mapToObj(later.land()::degradation))
                .hasSize(81)
                .containsOnly(0.2);
    }

    @Test
    void onePatchRestsAtATimeForTwelveSeconds() {
        Simulation run = new Simulation(Runs.field('.', 0));
        assertThat(Runs.answer(run, Tool.REST.at(Spot.at(2, 2))))
                .containsExactly(new Event.Refused(Event.Refusal.NOT_ON_LAND));
        run.apply(Tool.REST.at(MIDDLE), Event.IGNORE);
        assertThat(Runs.answer(Runs.advance(run, 119), Tool.REST.at(MIDDLE)))
                .containsExactly(new Event.Refused(Event.Refusal.ALREADY_RESTING));
        assertThat(Runs.advance(run, 1).apply(Tool.REST.at(MIDDLE), Event.IGNORE))
                .isTrue();
    }

    @Test
    void theNearestWhoIsAwakePlantsAndHealsThirteenTiles() {
        Simulation run = new Simulation(Runs.field('8', 0));
        int nearest = run.snapshot().villagers().stream()
                .min(Comparator.comparingDouble(villager -> MIDDLE.distanceTo(villager.x(), villager.y())))
                .orElseThrow()
                .id();
        run.apply(Tool.PLANT.at(MIDDLE, Command.Use.NEAREST), Event.IGNORE);
        assertThat(run.snapshot().villagers())
                .filteredOn(villager -> !villager.canPlant())
                .extracting(VillagerView::id)
                .containsExactly(nearest);
        assertThat(Runs.answer(run, Tool.PLANT.at(MIDDLE, nearest)))
                .containsExactly(new Event.Refused(Event.Refusal.PLANTER_NOT_FREE));
        LandView land = Runs.advance(run, 100).snapshot().land();
        assertThat(IntStream.range(0, 800).mapToObj(land::degradation).filter(damage -> damage < 0.8))
                .hasSize(13)
                .allMatch(damage -> Math.abs(damage - 0.1) < 1e-4);
        assertThat(land.seedlings()).extracting(Patch::middle).containsExactly(MIDDLE);
    }

    @Test
    void aSleeperIsNotSentButAPlanterFinishesBeforeSleeping() {
        Simulation run = new Simulation(Runs.field('8', 0)
                .with(Parameter.VILLAGERS, 1)
                .with(Parameter.HUNGER, 0)
                .with(Parameter.PLANT_SECONDS, 20));
        while (run.snapshot().villagers().get(0).canPlant()) {
            run.advance(Event.IGNORE);
        }
        assertThat(Runs.answer(run, Tool.PLANT.at(MIDDLE, Command.Use.NEAREST)))
                .containsExactly(new Event.Refused(Event.Refusal.NO_PLANTER));
        Runs.advance(run, 100).apply(Tool.PLANT.at(MIDDLE, 0), Event.IGNORE);
        assertThat(Runs.advance(run, 180).snapshot().villagers().get(0).activity())
                .isEqualTo(Activity.PLANTING);
    }

    @Test
    void aPlanterWalksAroundABayAndNeverIntoIt() {
        List<String> horseshoe = new ArrayList<>(Collections.nCopies(18, "8888" + "~".repeat(20) + "8888"));
        horseshoe.add("8".repeat(28));
        for (int seed = 1; seed <= 20; seed++) {
            Simulation run = new Simulation(
                    Runs.drawn(horseshoe, 0).with(Parameter.HUNGER, 0).withSeed(seed));
            Island island = run.worldView().island();
            List<Event> events = new ArrayList<>();
            run.apply(Tool.PLANT.at(Spot.middleOf(island, 0), 0), Event.IGNORE);
            while (!events.contains(new Event.Planted(Spot.middleOf(island, 0))) && !run.over()) {
                run.advance(events::add);
            }
            VillagerView planter = run.snapshot().villagers().get(0);
            assertThat(island.tileAt(planter.x(), planter.y()))
                    .as("seed %d", seed)
                    .isZero();
        }
    }

    @Test
    void theCostThatIsShownIsCloseToTheCostThatIsPaid() {
        Simulation run = new Simulation(
                Runs.field('8', 0).with(Parameter.BIRTH_SECONDS, 3600).with(Parameter.FRESH_HOURS, 48));
        Command.Use order = Tool.PLANT.at(MIDDLE, 0);
        List<Boolean> warnings = new ArrayList<>();
        for (int errand = 0; errand < 2; errand++) {
            double health = run.snapshot().villagers().get(0).body().health();
            String before = run.checksum();
            PlantingCost cost = run.worldView().costOf(order).orElseThrow();
            assertThat(run.checksum()).isEqualTo(before);
            run.apply(order, Event.IGNORE);
            while (run.snapshot().villagers().get(0).plantsAt() != VillagerView.NOWHERE) {
                run.advance(Event.IGNORE);
            }
            VillagerView after = run.snapshot().villagers().get(0);

            // Hunger comes by chance, and makes the work up to a fifth longer.
            assertThat(health - after.body().health()).isCloseTo(cost.health(), Percentage.withPercentage(25));
            warnings.add(cost.hurts());
        }
        assertThat(warnings).containsExactly(false, true);
    }

    @ParameterizedTest
    @EnumSource(names = {"HEARTY", "FULL_BELLY"})
    void eachOfTheVoyagesCharmsMakesPlantingCheaper(Charm charm) {
        Simulation run = new Simulation(Runs.field('8', 0));
        double plain =
                run.worldView().costOf(Tool.PLANT.at(MIDDLE, 0)).orElseThrow().stamina();
        run.apply(new Command.GiveCharm(0, charm), Event.IGNORE);
        assertThat(plain).isGreaterThan(120);
        assertThat(run.worldView()
                        .costOf(Tool.PLANT.at(MIDDLE, 0))
                        .orElseThrow()
                        .stamina())
                .isLessThan(plain - 30);
    }

    @Test
    void aCopyGoesOnExactlyAsTheRunDoesWithAnyCommands() {
        for (int seed = 0; seed < 12; seed++) {
            Dice dice = Dice.seeded(seed);
            Round round = new Round(Runs.withTools(Runs.medium(seed)).with(Parameter.ROUND_SECONDS, 20));
            List<String> sums = new ArrayList<>();
            while (!round.over()) {
                sums.add(round.checksum());
                round.apply(
                        Tool.values()[dice.below(3)].at(
                                Spot.at(dice.between(10, 54), dice.between(8, 40)), Command.Use.NEAREST),
                        Event.IGNORE);
                round.advance(Event.IGNORE);
            }
            assertThat(List.of(57, 111, 199))
                    .allMatch(tick -> round.at(tick).checksum().equals(sums.get(tick)));
        }
    }

    @Test
    void aPigThatIsBornToAnEmptyIslandArrivesAndOneBornToAHerdDoesNot() {
        for (int pigs : List.of(0, 2)) {
            Simulation run = new Simulation(Runs.stillHerd(pigs).with(Parameter.BIRTH_SECONDS, 0.1));
            List<Event> events = new ArrayList<>();
            run.advance(events::add);
            assertThat(events.stream().filter(Event.PigArrived.class::isInstance))
                    .hasSize(pigs == 0 ? 1 : 0);
        }
    }

    @Test
    void pigsFindTheirWayOutOfARestingPatchAroundBays() {
        for (int seed = 1; seed <= 30; seed++) {
            Simulation run = new Simulation(VoyageFiles.voyage()
                    .find("storm")
                    .orElseThrow()
                    .setup(seed)
                    .with(Parameter.BREEDING_RATE, 0)
                    .with(Parameter.BIRTH_SECONDS, 3600));
            AnimalView aimed = run.snapshot().pigs().get(0);
            run.apply(Tool.REST.at(Spot.at(aimed.x(), aimed.y())), Event.IGNORE);
            Strategy.IDLE.playUntil(90, run);
            Patch patch = run.worldView().resting().stream().findFirst().orElse(null);
            assertThat(run.snapshot().pigs())
                    .as("seed %d", seed)
                    .allMatch(pig -> patch.middle().distanceTo(pig.x(), pig.y()) > patch.radius() - 2);
        }
    }
}
