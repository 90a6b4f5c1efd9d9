package org.pigisland.core.player;

import java.util.List;

/** The best that one player has done on an island that they passed. Stars and score may come from two rounds. */
public record Landing(String name, String island, int stars, int score) {
    boolean isOf(String player, String id) {
        return island.equals(id) && PlayerName.folded(name).equals(PlayerName.folded(player));
    }

    List<String> key() {
        return List.of(PlayerName.folded(name), island);
    }
}
