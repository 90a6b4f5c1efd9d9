package org.pigisland.core.model.land;

/** Moran's I with 4 neighbours: -1 for a checkerboard, near 0 for noise, near 1 for two halves. */
final class Clumping {
    private Clumping() {}

    /** An island that is the same everywhere has no pattern, and gets 0. */
    static double of(Island island, int[] values) {
        int total = 0;
        for (int value : values) {
            total += value;
        }
        double mean = (double) total / values.length;
        double variance = 0;
        for (int value : values) {
            variance += (value - mean) * (value - mean);
        }
        int[] pairs = island.pairs();
        double covariance = 0;
        for (int pair = 0; pair < pairs.length; pair += 2) {
            covariance += (values[pairs[pair]] - mean) * (values[pairs[pair + 1]] - mean);
        }
        return variance == 0 ? 0 : covariance / (pairs.length / 2.0) / (variance / values.length);
    }
}
