package org.pigisland.ui;

import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.model.Snapshot;
import org.pigisland.player.Settings;
import org.pigisland.round.Round;
import org.pigisland.ui.island.IslandView;

/** The island behind the menus. It lives by the game's own rules, with a herd that is held at a safe size. */
public final class Backdrop {
    private static final long SEED = 12;
    private static final int HERD = 14;
    private static final double MENU_SHARE = 0.36;

    private final IslandView view = new IslandView();
    private final RoundLoop living;
    private boolean keepsake;

    Backdrop() {
        view.keepFree(MENU_SHARE);
        view.setMouseTransparent(true);
        Setup setup = Setup.of(Difficulty.EASY, SEED)
                .with(Parameter.HOLD_HERD, 1)
                .with(Parameter.HELD_HERD, HERD)
                .with(Parameter.HUNGER, 0)
                .with(Parameter.BREEDING_RATE, 0)
                .with(Parameter.BIRTH_SECONDS, Parameter.BIRTH_SECONDS.max());
        living = new RoundLoop(new Round(setup.withEndless(true)), view, snapshot -> {}, event -> {});
        living.setSpeed(0.7);
    }

    IslandView view() {
        return view;
    }

    /** Shows a finished round's island instead, until {@link #live} is called. */
    public void keep(Snapshot ending) {
        keepsake = true;
        view.jumpTo(ending);
    }

    public void live() {
        if (keepsake) {
            keepsake = false;
            view.jumpTo(living.round().snapshot());
        }
    }

    void frame(App app, long nanos) {
        // A keepsake is painted while still hidden, to be ready when the result appears.
        if (keepsake || (view.isVisible() && app.on(Settings.Option.REDUCED_MOTION))) {
            app.draw(view, 0, 1);
        } else if (view.isVisible()) {
            living.frame(app, nanos);
        }
    }
}
