package org.pigisland.core.model.land;

import java.util.List;

/**
 * How much better a patch would be when a tool has done its work there. No rule depends on it.
 *
 * @param tiles only those that would be better
 * @param health what the patch would add to the island's health, or 0 if it would get worse
 */
public record Healing(List<Healing.OfTile> tiles, double health) {
    public static final Healing NONE = new Healing(List.of(), 0);

    /** {@code amount} is the degradation that would go. */
    public record OfTile(int tile, double amount) {}
}
