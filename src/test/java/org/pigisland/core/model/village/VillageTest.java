package org.pigisland.core.model.village;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.pigisland.core.model.Runs.MEDIUM;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.herd.Herd;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Lands;
import org.pigisland.core.model.land.Terrain;

class VillageTest {
    private final Dice dice = Dice.seeded(3);
    private final Land land = new Land(Lands.field(Terrain.FOREST));
    private final Village village = new Village(land.island(), List.of(), MEDIUM, dice);
    private final List<Event> events = new ArrayList<>();

    @Test
    void twelveVillagersStartWholeWithOneBarAndOneDish() {
        assertThat(village.views(MEDIUM)).hasSize(12).allSatisfy(villager -> {
            assertThat(villager.body().stamina()).isEqualTo(100);
            assertThat(villager.body().health()).isEqualTo(100);
            assertThat(villager.body().fullness()).isEqualTo(1);
            assertThat(villager.packed(Food.PORK)).isEqualTo(1);
        });
    }

    @Test
    void eatingSeveralStopsWhenFullAndTheRestStaysInThePack() {
        IntStream.range(0, 4).forEach(i -> village.villager(0).pack().add(Food.PORK, MEDIUM));
        assertThat(village.eat(new Command.Eat(0, Food.PORK, 5), MEDIUM, dice, events::add))
                .isTrue();
        assertThat(events)
                .containsExactly(new Event.Ate(0, Food.PORK), new Event.Ate(0, Food.PORK), new Event.TooFull(0, 50));
        assertThat(village.eat(new Command.Eat(0, Food.PORK, 1), MEDIUM, dice, events::add))
                .isFalse();
        assertThat(village.views(MEDIUM).get(0).packed(Food.PORK)).isEqualTo(3);
    }

    @Test
    void oneVillagersMealChangesNobodyElse() {
        List<VillagerView> before = village.views(MEDIUM);
        village.eat(new Command.Eat(0, Food.PORK, 1), MEDIUM, dice, events::add);
        assertThat(village.views(MEDIUM).get(0).body().fullness()).isEqualTo(2);
        assertThat(village.views(MEDIUM).subList(1, 12)).isEqualTo(before.subList(1, 12));
    }

    @Test
    void aFeastServesEveryoneWhoHasRoom() {
        village.villager(4).body().eat(Food.BERRIES, MEDIUM, dice);
        village.villager(4).body().eat(Food.BERRIES, MEDIUM, dice);
        village.serveFeast(MEDIUM, dice, events::add);
        assertThat(events)
                .hasSize(11)
                .contains(new Event.Ate(3, Food.FEAST))
                .doesNotContain(new Event.Ate(4, Food.FEAST));
    }

    @Test
    void dishesComeFromTheHerdUpToTheIdealAndGoToTheEmptiestPack() {
        village.villager(7).pack().take(Food.PORK);
        IntStream.range(0, 5).forEach(tick -> village.dealDishes(100, 1, MEDIUM));
        assertThat(dishes()).containsOnly(1);
        IntStream.range(0, 100).forEach(tick -> village.dealDishes(8, 1, MEDIUM));
        assertThat(dishes()).containsOnly(2);
        IntStream.range(0, 1000).forEach(tick -> village.dealDishes(16, 1, MEDIUM));
        assertThat(dishes()).containsOnly(5);
    }

    private List<Integer> dishes() {
        return village.views(MEDIUM).stream()
                .map(villager -> villager.packed(Food.PORK))
                .toList();
    }

    @Test
    void theVillageOwnsOneOfEachCharm() {
        village.give(new Command.GiveCharm(1, Charm.HEARTY), MEDIUM, events::add);
        village.give(new Command.GiveCharm(1, Charm.FULL_BELLY), MEDIUM, events::add);
        village.give(new Command.GiveCharm(2, Charm.HEARTY), MEDIUM, events::add);
        assertThat(village.views(MEDIUM).get(1).body().charms()).containsExactly(Charm.FULL_BELLY);
        assertThat(village.views(MEDIUM).get(2).body().charms()).containsExactly(Charm.HEARTY);
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "6, 0.2"})
    void aCrowdOfSixBowlsAVillagerOverOnceInFiveSeconds(int pigs, double blowsASecond) {
        Parameters rules = MEDIUM.with(Parameter.START_PIGS, pigs)
                .with(Parameter.HUNGER, 0)
                .with(Parameter.SLEEP_HOURS, 0)
                .with(Parameter.VILLAGERS, 1);
        Island islet = Lands.islet();
        Herd herd = new Herd(islet, List.of(), rules, dice);
        Village alone = new Village(islet, List.of(), rules, dice);
        Land ground = new Land(islet);
        IntStream.range(0, 50_000).forEach(tick -> alone.live(ground, herd, rules, dice, events::add));
        assertThat(events.stream().filter(Event.BowledOver.class::isInstance).count() / 5000.0)
                .isCloseTo(blowsASecond, within(blowsASecond / 10));
    }

    @Test
    void aCharmingVillagerWithAnEmptyPackGetsASpareDish() {
        Parameters rules = MEDIUM.with(Parameter.NEIGHBOUR_RANGE, 80)
                .with(Parameter.EAT_AT_STAMINA, 0)
                .with(Parameter.WORK_EFFORT, 1);
        village.villager(0).pack().take(Food.PORK);
        village.villager(1).pack().add(Food.PORK, MEDIUM);
        Herd herd = new Herd(land.island(), List.of(), rules, dice);
        for (int tick = 0; tick < 40 && dishes().get(0) == 0; tick++) {
            village.live(land, herd, rules, Dice.seeded(tick), events::add);
        }
        assertThat(dishes()).containsOnly(1);
    }

    @Test
    void withoutPigsHungerLeadsToClearingAndThenToLeaving() {
        Simulation run = new Simulation(Runs.stillHerd(0));
        List<String> firsts = new ArrayList<>();
        Set<Activity> seen = EnumSet.noneOf(Activity.class);
        while (!run.over()) {
            run.advance(event -> firsts.add(event.getClass().getSimpleName()));
            run.snapshot().villagers().stream()
                    .map(VillagerView::activity)
                    .filter(seen::add)
                    .forEach(activity -> firsts.add(activity.name()));
        }
        assertThat(firsts.stream().distinct()).containsSubsequence("GrewHungrier", "CLEARING", "VillagerLeft");

        assertThat(firsts).contains("SLEEPING", "LOGGING", "GONE");
    }
}
