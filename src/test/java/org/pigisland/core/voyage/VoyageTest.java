package org.pigisland.core.voyage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.art.SvgPen;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.storage.DataFolder;

class VoyageTest {
    private final Voyage voyage = VoyageFiles.voyage();

    @Test
    void twelveIslandsEachHaveTheirOwnMapLookAndThreeGoals() {
        List<Setup> islands =
                voyage.islands().stream().map(island -> island.setup(1)).toList();
        assertThat(islands)
                .hasSize(12)
                .allMatch(island -> island.mission().goals().size() == 3
                        && island.roundSeconds() >= 60
                        && island.roundSeconds() <= 180
                        && island.parameters().get(Parameter.LOST_BELOW) == 0.5
                        && island.parameters().whole(Parameter.PACK_SIZE) == 2
                        && island.parameters().on(Parameter.DISHES_NEED_LAND));
        assertThat(islands).extracting(island -> island.mission().map().look()).doesNotHaveDuplicates();
        assertThat(islands).extracting(island -> island.mission().map().rows()).doesNotHaveDuplicates();
    }

    @Test
    void eachHasANameAndABriefingOfTwoSentencesInEveryLanguage() {
        for (Language language : Languages.builtIn().all()) {
            for (Scenario island : voyage.islands()) {
                assertThat(IslandTexts.name(island.mission(), "", language.messages()))
                        .hasSizeBetween(1, PlayerName.MAX_LENGTH);
                assertThat(IslandTexts.briefing(island.mission(), language.messages()))
                        .matches("[^.!?]+[.!?] [^.!?]+[.!?]");
            }
        }
    }

    @Test
    void eachToolIsNewOnOneIsland() {
        assertThat(voyage.ids().stream().flatMap(id -> voyage.newOn(id).stream()))
                .containsExactly(Tool.values());
    }

    @Test
    void passingOpensTheNextForThatNameAloneAndATeacherOpensAll() {
        Logbook logbook = Logbook.EMPTY.with(new Landing("Ada", "landing", 0, 100));
        assertThat(IntStream.range(0, 12).filter(place -> voyage.open(place, logbook, "ADA")))
                .containsExactly(0, 1);
        assertThat(IntStream.range(0, 12).filter(place -> voyage.open(place, logbook, "Bo")))
                .containsExactly(0);
        assertThat(voyage.next(logbook, "Ada")).isEqualTo(1);
        assertThat(voyage.open(11, logbook.withAllOpen(true), "Bo")).isTrue();
    }

    @Test
    void aWorseRoundTakesNothingAway() {
        Logbook logbook =
                Logbook.EMPTY.with(new Landing("Ada", "scar", 3, 100)).with(new Landing("ada", "scar", 1, 200));
        assertThat(logbook.landings()).containsExactly(new Landing("Ada", "scar", 3, 200));
    }

    @Test
    void theSeaChartShowsAnIslandAsItWasLastLeft() {
        Voyage voyage = VoyageFiles.voyage();
        Scenario first = voyage.islands().get(0);
        List<Landing> landings = Stream.of(Strategy.steward(9), Strategy.keep(11))
                .map(player -> {
                    Attempt attempt = Attempt.first(first.setup(1), "Ada", true);
                    player.playUntil(Integer.MAX_VALUE, attempt.round());
                    return attempt.landingOn("landing").orElseThrow();
                })
                .toList();
        Function<List<Landing>, String> picture =
                kept -> SvgPen.of(voyage.picture(first, Logbook.EMPTY.with(kept), "Ada"));
        assertThat(List.of(picture.apply(List.of()), picture.apply(landings.subList(0, 1)), picture.apply(landings)))
                .doesNotHaveDuplicates();
        assertThat(Logbook.EMPTY.with(landings).stars("Ada", "landing")).isEqualTo(3);
        assertThat(picture.apply(List.of(new Landing("Ada", "landing", 3, 1, "no map"))))
                .isEqualTo(picture.apply(List.of()));
    }

    @Test
    void theIslandOfADayIsTheSameForEveryoneAndAnotherTheNextDay() {
        LocalDate day = LocalDate.of(2027, 3, 1);
        Setup setup = voyage.named("--island", "today", day).setup(1);
        assertThat(setup).isEqualTo(voyage.find("2027-03-01").orElseThrow().setup(2));
        assertThat(setup.mission().map().fault()).isEmpty();
        assertThat(setup.mission().map().rows())
                .isNotEqualTo(DailyIsland.of(day.plusDays(1)).mission().map().rows());
    }

    @Test
    void twoGamesOnOneFolderLoseNoLandingAndADamagedFileKeepsItsWholeRows(@TempDir Path folder) throws IOException {
        try (DataFolder first = new DataFolder(folder, notice -> {});
                DataFolder second = new DataFolder(folder, notice -> {})) {
            first.keepLanding(new Landing("Ada", "landing", 3, 1));
            first.flush();
            second.keepLanding(new Landing("Bo", "landing", 2, 1));
            second.keepLanding(new Landing("Bo", "crowds", 1, 1));
        }
        String whole = Files.readString(folder.resolve("voyage.json"));
        Files.writeString(folder.resolve("voyage.json"), whole.substring(0, whole.indexOf("crowds")));
        try (DataFolder again = new DataFolder(folder, notice -> {})) {
            assertThat(again.logbook().refreshed().landings())
                    .extracting(Landing::name)
                    .containsExactly("Ada", "Bo");
        }
        assertThat(folder.resolve("voyage.damaged-1.json")).exists();
    }
}
