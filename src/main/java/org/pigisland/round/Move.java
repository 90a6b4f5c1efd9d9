package org.pigisland.round;

import org.pigisland.model.Command;
import org.pigisland.model.Player;

/** A command that took effect, after {@code tick} ticks had run. */
public record Move(int tick, Player player, Command command) {
    public Move(int tick, Command command) {
        this(tick, Player.CHIEF, command);
    }
}
