package org.pigisland.ui.play;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.pigisland.model.Result;
import org.pigisland.player.HighScore;
import org.pigisland.player.HighScoreTable;
import org.pigisland.round.Replay;
import org.pigisland.storage.DataFolder;

/** A finished attempt, saved the moment it ends so that nothing that happens afterwards can lose it. */
public final class Finish {
    private final DataFolder data;
    private final HighScore score;
    private Attempt attempt;

    Finish(DataFolder data, Attempt attempt, boolean halfSpeed) {
        this.data = data;
        this.attempt = attempt;
        Result result = attempt.round().result();
        HighScoreTable table = HighScoreTable.of(attempt.round().setup(), attempt.seedChosen());
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        score = new HighScore(
                UUID.randomUUID(),
                table,
                attempt.name(),
                result.outcome(),
                result.score(),
                result.stars().size(),
                halfSpeed,
                now);
        save();
    }

    void rename(String name) {
        if (!name.equals(attempt.name())) {
            attempt = attempt.by(name);
            save();
        }
    }

    private void save() {
        HighScore named = score();
        if (attempt.round().ranks()) {
            data.scores().update(scores -> scores.with(named));
        }
        data.replays().keep(score.id(), replay());
    }

    Attempt attempt() {
        return attempt;
    }

    HighScore score() {
        return score.named(attempt.name());
    }

    Replay replay() {
        return new Replay(attempt.round(), attempt.name(), Replay.BY_HAND, score.playedAt());
    }
}
