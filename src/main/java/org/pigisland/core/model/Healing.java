package org.pigisland.core.model;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pigisland.core.model.land.LandView;

/**
 * What one use of a tool would itself heal, on the land as it is now. Regrowth and fresh damage come on top.
 *
 * @param tiles only those that have something to heal
 * @param health what the whole island would gain
 */
public record Healing(List<Healing.OfTile> tiles, double health) {
    public static final Healing NONE = new Healing(List.of(), 0);

    /** {@code amount} is the degradation that would go. */
    public record OfTile(int tile, double amount) {}

    /** No tile heals more than it is damaged. */
    static Healing of(LandView land, IntStream reached, IntToDoubleFunction most) {
        List<OfTile> tiles = reached.mapToObj(
                        tile -> new OfTile(tile, Math.min(land.degradation(tile), most.applyAsDouble(tile))))
                .filter(each -> each.amount() > 0)
                .toList();
        return new Healing(
                tiles,
                tiles.stream().mapToDouble(OfTile::amount).sum() / land.island().tiles());
    }
}
