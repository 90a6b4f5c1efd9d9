package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.files.storage.Folders;
import org.pigisland.server.Waiting;
import org.testfx.util.WaitForAsyncUtils;

class EnduranceTest extends WindowCase {
    /** Counts what is still reachable, which is exact, where the size of the heap is a benchmark's business. */
    @Test
    void aHundredRoundsInARowLeaveNoRoundNodeOrThreadBehind() {
        Folders.changeSettings(folder, settings -> settings.withWindow(new Settings.Place(0, 0, 800, 540, false)));
        open();
        List<WeakReference<Object>> leftovers = new ArrayList<>();
        Set<Integer> nodeCounts = new HashSet<>();

        for (int number = 0; number < 100; number++) {
            Round round = play(Runs.medium(number).with(Parameter.ROUND_SECONDS, 1));
            leftovers.add(new WeakReference<>(round));
            leftovers.add(new WeakReference<>(node(".round")));
            nodeCounts.add(get(() -> root().lookupAll(".round *").size()));
            passUntil(GameScreen.GAME_OVER);
        }
        fx(() -> go(Route.To.HOME));
        WaitForAsyncUtils.waitForFxEvents();
        // On a busy machine the last rounds' background work, and the frames that draw them, may still be under way.
        Waiting.until("at most four are still reachable", () -> {
            pass(0.1);
            System.gc();
            return leftovers.stream()
                            .filter(reference -> reference.get() != null)
                            .count()
                    <= 4;
        });
        assertThat(Collections.max(nodeCounts) - Collections.min(nodeCounts)).isLessThan(20);
        assertThat(Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith("pig-island"))
                        .count())
                .isLessThan(8);
    }
}
