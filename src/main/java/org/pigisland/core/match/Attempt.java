package org.pigisland.core.match;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.player.Landing;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;

/**
 * One go at an island.
 *
 * @param startTick where the player takes over
 * @param ghost the series of the attempt that this one was rewound from, or empty
 */
public record Attempt(Round round, String name, boolean seedChosen, int startTick, List<Vitals> ghost, Origin origin) {
    /** Short enough to write on a board. */
    private static final int SEEDS = 100_000;

    public static Attempt first(Setup setup, String name, boolean seedChosen) {
        return new Attempt(new Round(setup), name, seedChosen, 0, List.of(), Origin.NONE);
    }

    /** With any luck, unless the island fixes it. */
    public static Attempt on(Scenario island, String name) {
        return first(island.setup(anySeed()), name, island.seed() != null).from(island.origin());
    }

    /** Always on the same island, so that a teacher knows what will happen. */
    public static Attempt collapse(String title) {
        return first(Setup.of(Difficulty.MEDIUM, 1), "", true).from(new Origin(title, Origin.Kind.COLLAPSE));
    }

    public static Attempt rewound(Round first, int tick, String name) {
        return new Attempt(first.rewoundTo(tick), name, true, tick, List.copyOf(first.series()), Origin.NONE);
    }

    public static long anySeed() {
        return 1L + new Random().nextInt(SEEDS - 1);
    }

    /** Whether a class only watches it. A pupil who takes it over from some second plays it. */
    public boolean onlyShown() {
        return origin.kind() == Origin.Kind.COLLAPSE && ghost.isEmpty();
    }

    public Attempt from(Origin newOrigin) {
        return new Attempt(round, name, seedChosen, startTick, ghost, newOrigin);
    }

    /** The same island from the same start. */
    public Attempt again() {
        return new Attempt(
                ghost.isEmpty() ? new Round(round.setup()) : round.rewoundTo(startTick),
                name,
                seedChosen,
                startTick,
                ghost,
                origin);
    }

    public Attempt onNewIsland() {
        return first(round.setup().withSeed(anySeed()), name, false).from(origin);
    }

    /** What a finished round adds to the logbook, if anything. */
    public Optional<Landing> landingOn(String island) {
        Result result = round.result();
        String map = round.setup().mission().map() == null
                ? ""
                : IslandMap.of(round.snapshot().land()).text();
        return round.fair()
                        && result.survived()
                        && round.setup().mode().hasStars()
                        && !island.isEmpty()
                        && origin.kind() != Origin.Kind.EXPEDITION
                ? Optional.of(new Landing(name, island, result.stars().size(), result.score(), map))
                : Optional.empty();
    }

    Attempt by(String newName) {
        return new Attempt(round, newName, seedChosen, startTick, ghost, origin);
    }
}
