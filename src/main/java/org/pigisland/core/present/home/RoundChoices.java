package org.pigisland.core.present.home;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.round.Scenario;

/** The scenario and the seed of the classic round. They last until the game is closed, and are never saved. */
public final class RoundChoices {
    private final @Nullable Long launchSeed;
    private Scenario scenario = Scenario.BLANK;
    private String seed;
    private boolean waiting;

    public RoundChoices(@Nullable Long launchSeed) {
        this.launchSeed = launchSeed;
        seed = Objects.toString(launchSeed, "");
        waiting = launchSeed != null;
    }

    /** The command line's seed comes before a file's. */
    public void openFile(Scenario opened) {
        open(opened.overriddenBy(null, launchSeed));
    }

    /** A scenario with no seed leaves the seed as it was typed. */
    public void open(Scenario opened) {
        keep(opened, Objects.toString(opened.seed(), seed));
        waiting = true;
    }

    /** The player has turned to another way to play, so these choices are no longer the first to go on with. */
    public void passOver() {
        waiting = false;
    }

    boolean waiting() {
        return waiting;
    }

    @Nullable
    Long launchSeed() {
        return launchSeed;
    }

    void keep(Scenario newScenario, String typedSeed) {
        scenario = newScenario;
        seed = typedSeed;
    }

    /** Drops the scenario's own seed too, but not one that was typed. */
    void dropScenario() {
        keep(
                Scenario.BLANK,
                seed.equals(Objects.toString(scenario.seed(), "")) ? Objects.toString(launchSeed, "") : seed);
    }

    Scenario scenario() {
        return scenario;
    }

    String seed() {
        return seed;
    }
}
