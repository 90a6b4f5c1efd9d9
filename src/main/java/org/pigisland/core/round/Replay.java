package org.pigisland.core.round;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A finished round, and who played it.
 *
 * @param name the player's, or empty for a scripted round
 * @param strategy {@link #BY_HAND}, or the strategy that played it
 * @param playedAt null for a scripted round, whose file is then the same on every run
 * @param rewound null if its file is too old to say
 */
public record Replay(
        Round round,
        String name,
        String strategy,
        @Nullable Instant playedAt,
        Origin origin,
        @Nullable Boolean rewound) {
    public static final String BY_HAND = "player";

    public Replay(Round round, String name, String strategy, @Nullable Instant playedAt) {
        this(round, name, strategy, playedAt, Origin.NONE, round.rewound());
    }

    public Replay named(String newName) {
        return new Replay(round, newName, strategy, playedAt, origin, rewound);
    }

    public Replay from(Origin newOrigin) {
        return new Replay(round, name, strategy, playedAt, newOrigin, rewound);
    }

    /** Whether it has a place in a table of scores. */
    public boolean ranks() {
        return (round.ranks() && origin.kind() != Origin.Kind.COLLAPSE) || (origin.assignment() && round.fair());
    }

    /** False too if its file is too old to say. */
    public boolean knownAsRewound() {
        return Boolean.TRUE.equals(rewound);
    }
}
