package org.pigisland.core.player;

import java.util.List;
import java.util.Optional;
import org.pigisland.core.model.land.IslandMap;

/**
 * The best that one player has done on an island that they passed. Stars and score may come from two rounds.
 *
 * @param map the {@link IslandMap#text} of the island as they last left it, or empty
 */
public record Landing(String name, String island, int stars, int score, String map) {
    public Landing(String name, String island, int stars, int score) {
        this(name, island, stars, score, "");
    }

    /** Empty if none was kept. A map that cannot be read costs only the picture, never the stars. */
    public Optional<IslandMap> asLeft() {
        return IslandMap.parse(map);
    }

    boolean isOf(String player, String id) {
        return island.equals(id) && PlayerName.folded(name).equals(PlayerName.folded(player));
    }

    List<String> key() {
        return List.of(PlayerName.folded(name), island);
    }
}
