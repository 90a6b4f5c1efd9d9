package org.pigisland.desktop;

import java.io.PrintWriter;
import javafx.animation.AnimationTimer;
import org.pigisland.desktop.navigation.Route;

/** Says when the first frame and the living island are on show, and then closes the game. The downloads' builder and a benchmark ask for it. */
final class StartRehearsal extends AnimationTimer {
    private final GameWindow window;
    private final PrintWriter out;
    private int pulses;
    private int pulsesAlive;

    StartRehearsal(GameWindow window, PrintWriter out) {
        this.window = window;
        this.out = out;
    }

    static boolean wanted() {
        return Boolean.getBoolean("pigisland.rehearseStart");
    }

    @Override
    public void handle(long now) {
        // A frame has been drawn when the pulse after the next one begins.
        if (++pulses == 3) {
            say("first frame");
        }
        if (window.backdrop().view().painted() || !window.backdrop().view().isVisible()) {
            pulsesAlive++;
        }
        if (pulsesAlive == 3) {
            say("living island");
            say("screen " + window.screens().current().screen());
            if (CompilerHints.give().isEmpty()) {
                say("no compiler hints");
            }
            // The archive of a later start then has what a first one needs too.
            window.navigator().go(Route.To.LANGUAGE);
            stop();
            window.stage().close();
        }
    }

    private void say(String what) {
        out.println(what);
        out.flush();
    }
}
