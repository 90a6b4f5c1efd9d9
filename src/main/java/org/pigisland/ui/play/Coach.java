package org.pigisland.ui.play;

import java.util.HashSet;
import java.util.Set;
import javafx.scene.control.Label;
import org.pigisland.analysis.Strategy;
import org.pigisland.model.Clock;
import org.pigisland.model.Event;
import org.pigisland.model.Parameter;
import org.pigisland.player.Settings.Option;
import org.pigisland.round.Round;
import org.pigisland.round.Trend;
import org.pigisland.text.Text;
import org.pigisland.ui.App;
import org.pigisland.ui.sound.Sound;
import org.pigisland.ui.widget.Nodes;

/** Speaks up during a round, at the top of the island and with sounds: hints, refusals and the danger sign. */
final class Coach {
    private static final double HINT_SECONDS = 6;
    private static final double REMARK_SECONDS = 1.6;

    private final App app;
    private final Label toast;
    private final Label warning;
    private final Set<String> hintsSeen;
    private double secondsLeft;
    private boolean hinting;
    private int warnUntil;

    Coach(App app, Label toast, Label warning) {
        this.app = app;
        this.toast = toast;
        this.warning = warning;
        hintsSeen = new HashSet<>(app.settings().hintsSeen());
        Nodes.show(toast, false);
        Nodes.show(warning, false);
    }

    void hear(Event event, Round round) {
        if (event instanceof Event.PigSent) {
            app.play(Sound.SEND);
        } else if (event instanceof Event.FeastHeld) {
            app.play(Sound.FEAST);
        } else if (event instanceof Event.LitterBorn) {
            if (round.pigs() < 2 * Strategy.RESCUE_FEAST_ABOVE) {
                app.play(Sound.LITTER);
            }
            hint("hint.litter", false);
        } else if (event instanceof Event.GrewHungrier hunger
                && hunger.level().hungryOrWorse()
                && round.pigs() < round.setup().parameters().whole(Parameter.IDEAL_HERD)) {
            hint("hint.hunger", false);
        } else if (event instanceof Event.RainFailing) {
            hint("hint.rain", true);
        } else if (event instanceof Event.VillagerLeft gone) {
            remark(Text.of("play.left", app.texts().villagerName(gone.villager())), 2 * REMARK_SECONDS);
        } else if (event instanceof Event.Refused refused) {
            app.play(Sound.REFUSED);
            remark(Text.of("refusal", refused.reason()), REMARK_SECONDS);
        }
    }

    /** One hint does not cut another short, unless it cannot wait for its next chance. */
    private void hint(String key, boolean urgent) {
        if (app.on(Option.HINTS) && (urgent || !hinting) && hintsSeen.add(key)) {
            say(Text.of(key), HINT_SECONDS);
            hinting = true;
        }
    }

    void remark(Text text) {
        remark(text, REMARK_SECONDS);
    }

    private void remark(Text text, double seconds) {
        if (!hinting) {
            say(text, seconds);
        }
    }

    private void say(Text text, double seconds) {
        toast.setText(app.texts().get(text));
        Nodes.show(toast, true);
        secondsLeft = seconds;
    }

    void watch(Round round) {
        boolean danger = !round.over() && Trend.bothFalling(round.series());
        if (danger && !warning.isVisible()) {
            app.play(Sound.WARNING);
        }
        if (danger && round.canFeast() && round.pigs() > Strategy.RESCUE_FEAST_ABOVE) {
            hint("hint.feast", false);
        }
        // It stays a little, so that it does not flicker on a slope near the limit.
        warnUntil = danger ? round.tick() + Clock.ticks(REMARK_SECONDS) : warnUntil;
        Nodes.show(warning, round.tick() < warnUntil && !round.over());
    }

    void pass(double seconds) {
        secondsLeft -= seconds;
        if (secondsLeft <= 0) {
            Nodes.show(toast, false);
            hinting = false;
        }
    }

    /** Saved when the screen is left, so that no write to disk can stall the round. */
    void rememberHints() {
        if (!hintsSeen.equals(app.settings().hintsSeen())) {
            app.change(settings -> settings.withHintsSeen(hintsSeen));
        }
    }
}
