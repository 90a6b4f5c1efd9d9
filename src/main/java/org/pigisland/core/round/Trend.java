package org.pigisland.core.round;

import java.util.List;
import org.pigisland.core.model.Vitals;

/** Reads the danger sign from a series: health and happiness falling together. */
public final class Trend {
    private static final int SECONDS = 3;
    private static final double HEALTH_DROP = 0.025;
    private static final double HAPPINESS_DROP = 0.008;

    private Trend() {}

    public static boolean healthFalling(List<Vitals> series) {
        int last = series.size() - 1;
        return last >= SECONDS
                && series.get(last - SECONDS).health() - series.get(last).health() >= HEALTH_DROP;
    }

    public static boolean bothFalling(List<Vitals> series) {
        int last = series.size() - 1;
        return healthFalling(series)
                && series.get(last - SECONDS).happiness() - series.get(last).happiness() >= HAPPINESS_DROP;
    }
}
