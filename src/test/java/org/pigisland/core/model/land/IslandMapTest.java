package org.pigisland.core.model.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Simulation;
import org.pigisland.files.format.VoyageFiles;

/** The map of land that has been played on. */
class IslandMapTest {
    @Test
    void unplayedLandGivesTheMapThatItWasMadeFrom() {
        Setup home = VoyageFiles.voyage().find("home").orElseThrow().setup(1);
        assertThat(IslandMap.of(new Simulation(home).snapshot().land()))
                .isEqualTo(home.mission().map());
    }

    @Test
    void itKeepsEverySoreAndSurvivesAsText() {
        LandView land =
                Runs.advance(new Simulation(Runs.medium(3)), 400).snapshot().land();
        IslandMap map = IslandMap.of(land);
        assertThat(IslandMap.parse(map.text())).contains(map);
        double[] damage = map.damage();
        assertThat(Arrays.stream(damage)).anyMatch(each -> each > IslandMap.SORE_ABOVE);
        for (int tile = 0; tile < damage.length; tile++) {
            double real = land.island().terrain(tile).bare() ? 0 : land.degradation(tile);
            assertThat(damage[tile]).isCloseTo(real, within(0.2001));
            assertThat(damage[tile] > IslandMap.SORE_ABOVE).isEqualTo(real > IslandMap.SORE_ABOVE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "lagoon", "lagoon/..", "moon/....", "lagoon/<b>"})
    void otherTextIsNoMap(String text) {
        assertThat(IslandMap.parse(text)).isEmpty();
    }
}
