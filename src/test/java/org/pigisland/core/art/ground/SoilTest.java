package org.pigisland.core.art.ground;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Simulation;

class SoilTest {
    @Test
    void landThatIsRepaintedInPartsEndsAsIfItWerePaintedAfresh() {
        Simulation run = new Simulation(Runs.medium(1));
        LandCover cover = new LandCover(run.snapshot());
        Landscape landscape = new Landscape(run.snapshot().land().island());
        Projection view = Projection.fit(landscape.island(), 320, 240, 1, 0);
        Ground running = new Ground(landscape, view);
        for (int step = 0; step < 42; step++) {
            cover.follow(Runs.advance(run, step < 39 ? 10 : 0).snapshot());
            running.paintLand(cover, step == 20, step % 3, 3);
        }
        Ground fresh = new Ground(landscape, view);
        fresh.paintLand(cover, false, 0, 1);

        assertThat(cover.drought()).isPositive();
        assertThat(running.pixels()).isEqualTo(fresh.pixels());
    }
}
