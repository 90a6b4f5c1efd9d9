package org.pigisland.core.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.model.village.Stat;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.files.format.ReplayFile;

class ExpeditionTest {
    private static final Person TIRED = Person.FRESH.with(50, 20, HungerLevel.HUNGRY);

    @Test
    void everyDestinationIsAPlayableIslandAsDamagedAsAnnounced() {
        for (int seed = 1; seed <= 8; seed++) {
            Set<Integer> names = new HashSet<>();
            for (int number = 1; number <= Expedition.ISLANDS; number++) {
                List<Destination> pair = Destination.pair(seed, 1 + seed % Level.HIGHEST, number);
                assertThat(pair.get(0).troubles())
                        .doesNotContainAnyElementsOf(pair.get(1).troubles());
                for (Destination destination : pair) {
                    IslandMap map = destination.map();
                    assertThat(map.fault()).as("%s", destination).isEmpty();
                    assertThat(100 * (1 - map.health()))
                            .as("%s", destination)
                            .isBetween(destination.damage() - 4.0, destination.damage() + 2.0);
                    assertThat(names.add(destination.name())).isTrue();
                    assertThat(IslandTexts.name(destination.id(), "", Messages.english()))
                            .isNotEmpty();
                }
            }
        }
    }

    @Test
    void theCrewComesAshoreAsItLeftTheIslandBefore() {
        List<Visit> visits = Expeditions.WON.get(Expeditions.WON.size() - 1).visits();
        for (int place = 1; place < visits.size(); place++) {
            Visit before = visits.get(place - 1);
            Visit visit = visits.get(place);
            List<Person> left = before.round().snapshot().villagers().stream()
                    .limit(Expedition.CREW)
                    .map(Person::of)
                    .toList();
            List<Person> ashore = new Round(visit.plan().setup())
                    .snapshot().villagers().stream()
                            .limit(Expedition.CREW)
                            .map(Person::of)
                            .toList();

            assertThat(ashore)
                    .isEqualTo(left.stream()
                            .map(person -> before.rewarded()
                                    ? before.destination().reward().givenTo(person)
                                    : person)
                            .map(visit.crossing()::after)
                            .toList());
            assertThat(new Round(visit.plan().setup()).pigs())
                    .isEqualTo(visit.crossing().pigsLanding());
        }
        assertThat(visits.get(6).arrivals())
                .filteredOn(Person::present)
                .allMatch(person -> Collections.min(person.stats()) > Stat.START);
    }

    @Test
    void whoeverHasLeftStaysAwayAndTooFewEndIt() {
        Captain careless = new Captain(Captain.Hands.STEWARD, Captain.Choices.PLANNED, false);
        Expedition end = LongStream.rangeClosed(1, 20)
                .mapToObj(seed -> careless.play(seed, 1))
                .filter(each ->
                        each.last().saved() && !each.won() && each.visits().size() > 2)
                .findFirst()
                .orElseThrow();

        assertThat(end.crewLeft()).isLessThan(Expedition.SMALLEST_CREW);
        for (int id = 0; id < Expedition.CREW; id++) {
            int who = id;
            assertThat(end.visits().stream().filter(visit -> visit.lost(who)))
                    .hasSize(end.crew().get(id).present() ? 0 : 1);
        }
        assertThat(end.visits().stream()
                        .mapToInt(visit -> visit.round().result().villagersDeparted())
                        .sum())
                .isGreaterThanOrEqualTo(Expedition.CREW - end.crewLeft());
    }

    @Test
    void eachIslandHasAReplayWhoseScoreIsItsHealing() {
        Expedition end = Expeditions.WON.get(Expeditions.WON.size() - 1);
        for (Visit visit : end.visits()) {
            String file = ReplayFile.text(new Replay(visit.round(), "Ada", Replay.BY_HAND, null));
            Result result = ReplayFile.FORMAT
                    .read("round.json", file.getBytes(StandardCharsets.UTF_8))
                    .round()
                    .result();

            assertThat(result.checksum()).isEqualTo(visit.play().checksum());
            assertThat(result.score()).isEqualTo(10 * visit.healed()).isPositive();
        }
        assertThat(end.last().points())
                .isEqualTo((end.last().rewarded() ? 20 : 10) * end.last().healed());
    }

    @Test
    void aCrossingEatsPigsThenPacksThenHealth() {
        Crossing plain = new Crossing(3, 10, false, false);
        Crossing scarce = new Crossing(4, 1, true, false);

        assertThat(plain.pigsLanding()).isEqualTo(7);
        assertThat(plain.after(TIRED)).isEqualTo(TIRED.with(50, 50, HungerLevel.PECKISH));
        assertThat(scarce.pigsLanding()).isZero();
        assertThat(scarce.after(TIRED)).isEqualTo(TIRED.with(Food.PORK, 0).with(30, 0, HungerLevel.STARVING));
        assertThat(new Crossing(6, 0, false, false).after(TIRED).present()).isTrue();
        assertThat(new Crossing(4, 0, false, true).after(TIRED)).isEqualTo(plain.after(TIRED));
    }

    @Test
    void bigMealsHealForAsLongAsThereArePigsToSpare() {
        assertThat(new Crossing(3, 10, true, false).pigsLanding()).isEqualTo(4);
        assertThat(new Crossing(3, 10, true, false).after(TIRED)).isEqualTo(TIRED.with(80, 100, HungerLevel.NONE));
        assertThat(new Crossing(3, 4, true, false).after(TIRED).health()).isEqualTo(60);
        assertThat(new Crossing(3, 10, true, false)
                        .after(TIRED.with(0, 0, HungerLevel.NONE))
                        .present())
                .isFalse();
    }

    @Test
    void anOfferIsThreeNewGiftsAndASecondOfferIsThreeOthers() {
        int seconds = 0;
        for (long seed = 1; seed <= 3; seed++) {
            List<Gift> before = List.of();
            for (Expedition now : Expeditions.steps(Expedition.begin(seed, 1), Expeditions.CAPTAIN)) {
                List<Gift> offer = now.step() == Expedition.Step.GIFT ? now.offer() : List.of();
                assertThat(offer).doesNotHaveDuplicates().noneMatch(now.gifts()::contains);
                if (!before.isEmpty() && !offer.isEmpty() && now.gifts().size() <= 8) {
                    assertThat(offer).hasSize(3).doesNotContainAnyElementsOf(before);
                    seconds++;
                }
                before = offer;
            }
        }
        assertThat(seconds).isPositive();
    }

    @Test
    void theDateAloneDecidesTheExpeditionOfTheDay() {
        LocalDate day = LocalDate.of(2027, 3, 14);

        assertThat(Expedition.ofDay(day).routes())
                .isEqualTo(Expedition.ofDay(day).routes())
                .isNotEqualTo(Expedition.ofDay(day.plusDays(1)).routes());
        assertThat(Expedition.ofDay(day).day()).isEqualTo("2027-03-14");
    }
}
