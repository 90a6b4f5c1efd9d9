package org.pigisland.core.round;

import java.util.List;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Setup;
import org.pigisland.core.text.BadInput;

/**
 * A round in a workbook or an expedition, as little as is needed to play it again on its island.
 *
 * @param from the tick at which the player took over an earlier try; else 0
 * @param tick how far it has come
 * @param moves see {@link MoveText}. A run that the player only watches has none.
 * @param checksum empty while it is under way
 * @param goals how many of them it met
 */
public record Try(int from, int tick, String moves, String checksum, int goals, int score) {
    public static final Try NONE = new Try(0, 0, "", "", 0, 0);

    /** Of a round that is played, and not only watched. */
    public static Try of(Round round, int from) {
        return of(round, from, MoveText.of(round.moves()));
    }

    public static Try watched(Round round) {
        return of(round, 0, "");
    }

    private static Try of(Round round, int from, String moves) {
        if (!round.over()) {
            return new Try(from, round.tick(), moves, "", 0, 0);
        }
        Result result = round.result();
        int goals = (int) result.goals().stream()
                .filter(goal -> goal.met() && result.survived())
                .count();
        return new Try(from, round.tick(), moves, result.checksum(), goals, result.score());
    }

    public boolean over() {
        return !checksum.isEmpty();
    }

    /** The round that was played, as far as it has come. Moves that cannot be read are {@link BadInput}. */
    public Round playedAgain(Setup setup) {
        List<Move> all = MoveText.read(moves);
        Round round = new Round(setup);
        if (from > 0) {
            round.follow(all, from);
            round = round.rewoundTo(from);
        }
        round.follow(all, tick);
        return round;
    }
}
