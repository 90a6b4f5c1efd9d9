package org.pigisland.player;

import org.jspecify.annotations.Nullable;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Setup;

/**
 * Which high-score table a round belongs to.
 *
 * @param chosenSeed the island, if the player chose one; random islands share a table
 */
public record HighScoreTable(
        Difficulty difficulty, boolean hunger, @Nullable Long chosenSeed) {

    public static HighScoreTable of(Setup setup, boolean seedChosen) {
        return new HighScoreTable(setup.difficulty(), setup.hunger(), seedChosen ? Long.valueOf(setup.seed()) : null);
    }
}
