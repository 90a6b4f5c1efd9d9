package org.pigisland.desktop.island;

import javafx.scene.Scene;
import javafx.stage.Screen;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.round.Round;

/** The island behind the menus. It lives by the game's own rules, with a herd that is held at a safe size. */
public final class Backdrop {
    private static final long SEED = 12;
    private static final int HERD = 14;
    private static final double MENU_SHARE = 0.36;

    private final IslandView view = new IslandView();
    private final IslandRenderer renderer;
    private final Match living;
    private boolean ended;

    public Backdrop(IslandRenderer renderer) {
        this.renderer = renderer;
        view.keepFree(MENU_SHARE);
        view.setMouseTransparent(true);
        Setup setup = Setup.of(Difficulty.EASY, SEED)
                .with(Parameter.HOLD_HERD, 1)
                .with(Parameter.HELD_HERD, HERD)
                .with(Parameter.HUNGER, 0)
                .with(Parameter.BREEDING_RATE, 0)
                .with(Parameter.BIRTH_SECONDS, Parameter.BIRTH_SECONDS.max());
        living = new Match(new Round(setup.withEndless(true)), view::show);
        living.setSpeed(0.7);
        living.publish();
        renderer.prepare(living.round().worldView().island());
    }

    /** Call it once the view is in its scene, and before the window opens. */
    public void expect(Scene scene) {
        view.expect(
                renderer,
                scene.getWidth(),
                scene.getHeight(),
                Screen.getPrimary().getOutputScaleX());
    }

    public IslandView view() {
        return view;
    }

    /** Shows a finished round's island instead, until {@link #showLiving} is called. */
    public void showEnding(Snapshot ending) {
        ended = true;
        view.jumpTo(ending);
    }

    public void showLiving() {
        if (ended) {
            ended = false;
            view.jumpTo(living.round().snapshot());
        }
    }

    public void frame(long nanos) {
        // An ending is painted while still hidden, to be ready when the result appears.
        if (ended || (view.isVisible() && renderer.reducedMotion())) {
            renderer.draw(view, 0, 1);
        } else if (view.isVisible()) {
            living.pass(nanos);
            renderer.draw(view, living, nanos);
        }
    }
}
