package org.pigisland.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pigisland.model.Parameter;
import org.pigisland.model.Runs;
import org.pigisland.model.Setup;
import org.pigisland.model.Vitals;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;

class StoryTest {
    private static Round played(Setup setup, int herd) {
        return Runs.played(setup, Strategy.keep(herd));
    }

    @Test
    void theStoryFollowsTheRoundsData() {
        Round idle = played(Runs.medium(1), 500);
        int peak = idle.series().stream().mapToInt(Vitals::pigs).max().orElseThrow();
        assertThat(Story.of(idle, Messages.english()))
                .contains("No pig was shipped", peak + " pigs", "collapsed", "fed");
        assertThat(Story.of(played(Runs.medium(1), 16), Messages.english())).contains("keep its rain", "grazing pigs");
        Round empty = played(Runs.medium(1).with(Parameter.CASCADE_RATE, 0), 0);
        assertThat(Story.of(empty, Messages.english()))
                .contains("logging and clearing", empty.result().villagersDeparted() + " of 12");
    }
}
