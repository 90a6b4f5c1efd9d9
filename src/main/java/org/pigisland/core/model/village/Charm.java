package org.pigisland.core.model.village;

import java.util.List;
import java.util.stream.Stream;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** The village owns one of each that is {@link #in} its round. */
public enum Charm implements Keyed {
    /** Makes a fullness bar last longer. */
    HEARTY,
    /** Holds stamina at its cap for a time after a meal. */
    FULL_BELLY,
    /** Makes planting reach a tile further. */
    GREEN_THUMB;

    static int plantRadius(boolean greenThumb, Parameters rules) {
        return (int) Math.min(Parameter.PLANT_RADIUS.max(), rules.get(Parameter.PLANT_RADIUS) + (greenThumb ? 1 : 0));
    }

    public static List<Charm> in(Parameters rules) {
        return Stream.of(values())
                .filter(charm -> charm != GREEN_THUMB || rules.on(Parameter.GREEN_THUMB))
                .toList();
    }
}
