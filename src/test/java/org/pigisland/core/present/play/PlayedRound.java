package org.pigisland.core.present.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pigisland.core.art.Point;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

/** A single player's round with no window: a match, bound to its presenter. */
final class PlayedRound {
    final List<Sound> sounds = new ArrayList<>();
    final Match match;
    final Round round;
    final RoundPresenter presenter;

    PlayedRound(Setup setup) {
        this(setup, Settings.FIRST_VISIT);
    }

    PlayedRound(Setup setup, Settings settings) {
        this(Attempt.first(setup, "Ada", false), settings, Optional.empty());
    }

    PlayedRound(Attempt attempt, Settings settings, Optional<Tool> newTool) {
        round = attempt.round();
        match = Match.alone(round, List.of(), false);
        match.countdown().skip();
        presenter = new RoundPresenter(
                match.frame(),
                RoundOptions.forAttempt(attempt, settings, newTool, Messages.english()),
                Moves.in(() -> match, this::setback),
                Messages.english(),
                sounds::add);
        presenter.start(match, presenter::show);
        presenter.begin();
    }

    private void setback(Event event) {
        presenter.setback(event);
    }

    RoundState state() {
        return presenter.state();
    }

    String message() {
        return state().message().words();
    }

    void pass(double seconds) {
        for (int tick = 0; tick < Clock.ticks(seconds); tick++) {
            match.pass(100_000_000);
            presenter.pass(0.1);
        }
    }

    void passUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            assertThat(round.over() || round.paused()).isFalse();
            pass(0.1);
        }
    }

    void use(Tool tool, double x, double y) {
        presenter.aiming().take(tool);
        presenter.aiming().pointAt(new Point(x, y));
        presenter.useTool();
    }

    void pick(AnimalView pig) {
        use(Tool.PICK, pig.x(), pig.y() - 0.8);
    }

    List<Command> commands() {
        return round.moves().stream().map(Move::command).toList();
    }
}
