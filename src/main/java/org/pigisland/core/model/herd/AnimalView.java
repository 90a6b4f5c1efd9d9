package org.pigisland.core.model.herd;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.pigisland.core.model.Identified;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;

/**
 * A pig or a dog at one moment. Within each kind, ids count up in the order of birth. {@code owner} is a household, or
 * {@link #NO_OWNER}.
 */
public record AnimalView(int id, double x, double y, double size, Gait gait, int owner) implements Identified {
    public static final int NO_OWNER = -1;

    /** The owner of the herding dog. */
    public static final int CREW = -2;

    /** The pig that Pick takes when it is aimed at a spot. */
    public static Optional<AnimalView> nearest(Spot spot, List<AnimalView> pigs) {
        return nearest(spot, pigs, Tool.REACH);
    }

    public static Optional<AnimalView> nearest(Spot spot, List<AnimalView> pigs, double reach) {
        return pigs.stream()
                .min(Comparator.comparingDouble(pig -> spot.distanceTo(pig.x, pig.y)))
                .filter(pig -> spot.distanceTo(pig.x, pig.y) <= reach);
    }

    public AnimalView scaled(double factor) {
        return new AnimalView(id, x, y, size * factor, gait, owner);
    }

    /** With no owner, unless that household is known. */
    public AnimalView seenBy(IntPredicate known) {
        return owner == NO_OWNER || known.test(owner) ? this : new AnimalView(id, x, y, size, gait, NO_OWNER);
    }
}
