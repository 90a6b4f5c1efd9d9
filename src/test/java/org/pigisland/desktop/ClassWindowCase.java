package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import org.pigisland.core.round.Scenario;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classroom.ClassHost;
import org.pigisland.teaching.classroom.Classes;

/** A window whose class has a thread and a clock of its own, so tests wait for it while they feed the window frames. */
abstract class ClassWindowCase extends WindowCase {
    /** Through the teacher's button. Returns the address that the lobby shows. */
    String openClass(Scenario scenario) {
        fx(() -> go(new Route.ToNewRound(scenario, Route.To.PLAY)));
        choose(Route.To.TEACH, "#openClass");
        passUntil(() -> root().lookup("#address") != null && !text("#address").isEmpty());
        return "http://" + text("#address");
    }

    ClassHost host() {
        return window.openClass().get().orElseThrow().host();
    }

    /** Until the screen shows it. */
    void awaitPhase(Phase.Kind kind, int round) {
        Phase phase = new Phase(kind, round);
        passUntil(() -> host().view().phase().equals(phase));
        pass(0.9);
    }

    void nextTo(Phase.Kind kind, int round) {
        pass(0.1);
        passUntil(() -> !node("#next").isDisabled());
        fire("#next");
        awaitPhase(kind, round);
    }

    /** Plays what is left of a round at once. */
    void hurryTo(Phase.Kind kind, int round) {
        host().submit(room -> Classes.until(room, kind, round));
        awaitPhase(kind, round);
    }

    /** The countdown runs on the real clock, and one test of that is enough. */
    void skipCountdown() {
        get(this::host).submit(room -> {
            while (room.view().count() > 0 && !room.view().paused()) {
                Classes.pass(room, 0.1);
            }
        });
    }

    void confirm(String button) {
        fire(button);
        assertThat(screen()).isEqualTo(GameScreen.QUESTION);
        fire("#confirm");
    }
}
