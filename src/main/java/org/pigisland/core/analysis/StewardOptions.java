package org.pigisland.core.analysis;

/**
 * How a {@link Steward} plays. The variants show what each part of good play is worth.
 *
 * @param ticksAnAct the least time between two aimed acts
 * @param aims false to use the tools at random places
 */
public record StewardOptions(int ticksAnAct, boolean aims, boolean feasts, Care care) {
    public static final StewardOptions STEWARD = new StewardOptions(7, true, true, Care.CHOOSES);
    public static final StewardOptions BLIND = new StewardOptions(7, false, true, Care.CHOOSES);

    public static final StewardOptions CARELESS = new StewardOptions(7, true, true, Care.NEAREST);

    /** How the planters are treated. */
    public enum Care {
        /** It chooses who plants, orders meals and hands out the charms. */
        CHOOSES,
        /** It sends the fittest villager, as Plant does by itself, but orders no meal and hands out no charm. */
        FITTEST,
        /** It sends the nearest villager, unless it is warned that this would cost too much health. */
        HEEDS_WARNINGS,
        /** It sends the nearest villager, whatever that costs them. */
        NEAREST,
        /** Its every act is to send the nearest villager. */
        NONE
    }
}
