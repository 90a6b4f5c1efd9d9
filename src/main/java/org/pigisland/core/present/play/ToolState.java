package org.pigisland.core.present.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.scene.Aim;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.land.Island;

/**
 * The tools, and what the one in hand would do.
 *
 * @param aim null while nothing is aimed at
 * @param tag null unless a villager would be sent, or an order taken back
 * @param aimsHigh whether words at the top of the island might cover the spot that the tag is about
 */
public record ToolState(
        List<ToolButton> buttons,
        @Nullable Aim aim,
        @Nullable AimTag tag,
        boolean aimsHigh) {
    ToolState(List<ToolButton> buttons, @Nullable Aim aim, @Nullable AimTag tag) {
        this(buttons, aim, tag, tag != null && tag.y() < Island.HEIGHT / 2.0);
    }

    /** {@code ready} is how far a tool that has to cool down has done so, or -1; {@code seconds} are those left, or empty. */
    public record ToolButton(
            Tool tool,
            String name,
            String help,
            Icon icon,
            String digit,
            boolean inHand,
            double ready,
            String seconds) {}
}
