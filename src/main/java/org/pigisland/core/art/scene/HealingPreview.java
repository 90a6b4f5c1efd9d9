package org.pigisland.core.art.scene;

import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.land.Healing;
import org.pigisland.core.model.land.Island;

/** Shows what an aimed tool would heal: a green cross on the tiles that get better, larger where it heals more, and the island's gain. */
final class HealingPreview {
    private static final String GAIN_FILL = "#b8ff80";

    /** It rounds to nothing. */
    private static final double NO_GAIN_BELOW = 0.0005;

    /** Less than this cannot be seen on the ground. */
    private static final double LEAST = 0.08;

    /** In a patch of more tiles than this, only every other one gets a cross, or they would hide it. */
    private static final int CROWDED = 30;

    private @Nullable Aim aimed;
    private @Nullable Snapshot seen;
    private Healing healing = Healing.NONE;

    @SuppressWarnings("ReferenceEquality") // A view hands the same snapshot on until the next tick.
    void draw(Aim aim, Snapshot now, Brush brush) {
        if (aim.gain().isEmpty()) {
            return;
        } else if (now != seen || !aim.equals(aimed)) {
            seen = now;
            aimed = aim;
            healing = aim.tool().rule().healing(now, aim.spot(), aim.target());
        }
        double radius = aim.tool().rule().radius(now, aim.target());
        Island island = now.land().island();
        boolean crowded = Math.PI * radius * radius > CROWDED;
        for (Healing.OfTile healed : healing.tiles()) {
            int x = island.x(healed.tile());
            int y = island.y(healed.tile());
            if (healed.amount() > LEAST && (!crowded || (x + y) % 2 == 0)) {
                int size = healed.amount() > 0.5 ? 2 : healed.amount() > 0.22 ? 1 : 0;
                brush.draw(Sprites.HEAL_MARKS[size], x + 0.5, y + 0.5);
            }
        }
        // At least 15 points high, for a phone.
        Projection view = brush.projection();
        double size = Math.max(1.4, 15 * view.density() / view.tile());
        double below = Math.min(aim.spot().y() + radius + 0.8 * size, view.tileY(view.height()) - 0.4);
        brush.write(
                aim.gain(),
                healing.health() < NO_GAIN_BELOW ? "#ffffff" : GAIN_FILL,
                aim.spot().x(),
                below,
                size);
    }
}
