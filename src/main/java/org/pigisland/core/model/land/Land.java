package org.pigisland.core.model.land;

import java.util.Arrays;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Damage;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;

/**
 * The degradation of every tile, and the rain that depends on it. Degradation is kept in whole millionths: sums are
 * then exact in any order, which lets the JVM vectorise them and makes the damage add up.
 */
public final class Land {
    static final int RUINED = 1_000_000;

    private final Island island;
    private final int[] degradation;

    /** For each tile, the bits of the forces that pigs and villagers put on it in this tick. */
    private final int[] harms;

    private final Cascade cascade;
    private final Recovery recovery;
    private final Tending tending;
    private int total;
    private int atStart;

    // Whole numbers, which a double holds exactly and a browser adds quickly.
    private double byStorms;
    private double byPigs;
    private double byVillagers;
    private double byCascade;

    public Land(Island island) {
        this(island, new int[island.tiles()], new int[island.tiles()], new Cascade(island), new Tending(island));
    }

    private Land(Island island, int[] degradation, int[] harms, Cascade cascade, Tending tending) {
        this.tending = tending;
        this.island = island;
        this.degradation = degradation;
        this.harms = harms;
        this.cascade = cascade;
        recovery = new Recovery(island);
    }

    /** A drawn island, with the damage that it starts with. */
    public static Land of(IslandMap map, Parameters rules) {
        Land land = new Land(map.island());
        double[] damage = map.damage();
        Arrays.setAll(land.degradation, tile -> units(damage[tile]));
        land.survey(rules);
        land.atStart = land.total;
        return land;
    }

    public Land copy() {
        Land copy = new Land(island, degradation.clone(), harms.clone(), cascade.copy(), tending.copy());
        copy.atStart = atStart;
        copy.byStorms = byStorms;
        copy.total = total;
        copy.byPigs = byPigs;
        copy.byVillagers = byVillagers;
        copy.byCascade = byCascade;
        return copy;
    }

    public Island island() {
        return island;
    }

    public Tending tending() {
        return tending;
    }

    /** Heals for so many seconds of a planter's work. */
    public void plant(int tile, int radius, double seconds, Parameters rules) {
        tending.plant(degradation, tile, radius, units(seconds * rules.get(Parameter.PLANT_RATE)));
    }

    /** It does its full damage in the middle, and none at the edge. A resting patch is no shelter. */
    public void strike(Command.Storm storm, Parameters rules) {
        Spot middle = island.spotAt(storm.east(), storm.south());
        island.tilesAround(middle, storm.radius()).forEach(tile -> {
            double out = island.distance(tile, middle) / storm.radius();
            int taken = Math.min(RUINED - degradation[tile], units(storm.damage() * (1 - out * out)));
            degradation[tile] += taken;
            byStorms += taken;
        });
        survey(rules);
    }

    public void beginTick() {
        Arrays.fill(harms, 0);
    }

    /** Grazing ends at the edge of {@code pasture}: the island, or a plot of it. */
    public void graze(Island pasture, int tile, Parameters rules) {
        int radius = rules.whole(Parameter.GRAZING_RADIUS);
        byPigs += harm(pasture, tile, radius, Force.GRAZING, rules.perTick(Parameter.GRAZING_RATE));
    }

    public void log(int tile, Parameters rules) {
        byVillagers += harm(island, tile, 1, Force.LOGGING, rules.perTick(Parameter.LOGGING_RATE));
    }

    /** Clearing strips forest and leaves other land alone. */
    public void clear(int tile, Parameters rules) {
        int radius = rules.whole(Parameter.CLEARING_RADIUS);
        byVillagers += harm(island, tile, radius, Force.CLEARING, rules.perTick(Parameter.CLEARING_RATE));
    }

    private int harm(Island reach, int centre, int radius, Force force, double amount) {
        int units = units(amount);
        if (units == 0) {
            return 0;
        }
        int bit = force.bit();
        int cell = island.cellOf(centre);
        boolean anyTerrain = force != Force.CLEARING;
        int damage = 0;
        for (int step : Island.disc(radius)) {
            int tile = reach.tileOf(cell + step);
            if (tile != Island.SEA && !tending.closed(tile) && (anyTerrain || island.terrain(tile) == Terrain.FOREST)) {
                int before = degradation[tile];
                int after = Math.min(RUINED, before + units);
                degradation[tile] = after;
                harms[tile] |= bit;
                damage += after - before;
            }
        }
        return damage;
    }

    /** Recovery and the cascade. Both go by the grid as the last tick left it, so scan order steers nothing. */
    public void finishTick(Parameters rules) {
        double rain = rain(rules);
        double dryness = Cascade.dryness(rain, rules);
        tending.finishTick(degradation, rules);
        recovery.regrow(degradation, harms, rain, rules);
        byCascade += cascade.spread(degradation, units(rules.perTick(Parameter.CASCADE_RATE) * dryness));
        survey(rules);
    }

    private void survey(Parameters rules) {
        total = sumFromZero(degradation);
        cascade.survey(degradation, units(rules.get(Parameter.CASCADE_ABOVE)));
    }

    /** Ends regrowth at pristine, and gives the sum. */
    private static int sumFromZero(int[] values) {
        int sum = 0;
        for (int i = 0; i < values.length; i++) {
            int value = values[i] & ~(values[i] >> 31);
            values[i] = value;
            sum += value;
        }
        return sum;
    }

    /** The mean over all tiles. */
    public double degradation() {
        return inIslands(total);
    }

    /** The health that it began with. */
    public double firstHealth() {
        return 1 - inIslands(atStart);
    }

    public double health(int tile) {
        return 1 - degradation[tile] * (1.0 / RUINED);
    }

    /** The mean over the island, or over a plot of it. */
    public double health(Island part) {
        return 1
                - part.ownTiles().mapToLong(tile -> degradation[tile]).average().orElse(0) / RUINED;
    }

    /** The mean over the grove's tiles, or 1 where there is none. */
    public double groveHealth() {
        return 1 - island.grove().mapToLong(tile -> degradation[tile]).average().orElse(0) / RUINED;
    }

    /** How many tiles are so damaged that they harm their neighbours. */
    public int sores(Parameters rules) {
        int above = units(rules.get(Parameter.CASCADE_ABOVE));
        return (int) Arrays.stream(degradation).filter(units -> units > above).count();
    }

    public boolean stripped(int tile, Parameters rules) {
        return degradation[tile] > units(rules.get(Parameter.STRIPPED_ABOVE));
    }

    public boolean standingForest(int tile, Parameters rules) {
        return island.terrain(tile) == Terrain.FOREST && !stripped(tile, rules);
    }

    public double rain(Parameters rules) {
        double failed = (degradation() - rules.get(Parameter.RAIN_FAILS_AT)) / rules.get(Parameter.RAIN_FAILS_OVER);
        return rules.get(Parameter.RAINFALL) * (1 - Math.max(0, Math.min(1, failed)));
    }

    public boolean rainFailing(Parameters rules) {
        return degradation() > rules.get(Parameter.RAIN_FAILS_AT);
    }

    public double clumping() {
        return Clumping.of(island, degradation);
    }

    public Damage damage() {
        double recovered = atStart + byStorms + byPigs + byVillagers + byCascade - total;
        return new Damage(
                inIslands(byPigs),
                inIslands(byVillagers),
                inIslands(byCascade),
                inIslands(byStorms),
                inIslands(recovered),
                inIslands((double) tending.healed()));
    }

    public LandView view(Parameters rules) {
        boolean regrowing = rain(rules) * rules.get(Parameter.RECOVERY_RATE) > 0;
        boolean spreading = rules.get(Parameter.CASCADE_RATE) > 0;
        int[] forces = harms.clone();
        for (int tile = 0; tile < forces.length; tile++) {
            forces[tile] |= regrowing && harms[tile] == 0 && degradation[tile] > 0 ? Force.RECOVERY.bit() : 0;
            forces[tile] |= spreading && cascade.reaches(tile) ? Force.CASCADE.bit() : 0;
            forces[tile] |= tending.closed(tile) ? Force.RESTING.bit() : 0;
        }
        return new LandView(island, degradation.clone(), forces, tending.resting(), tending.seedlings());
    }

    public void addTo(Checksum sum) {
        sum.add(degradation).add((long) byPigs).add((long) byVillagers).add((long) byCascade);
        tending.addTo(sum);
    }

    private double inIslands(double units) {
        return units / ((double) RUINED * degradation.length);
    }

    static int units(double share) {
        return (int) (share * RUINED + 0.5);
    }
}
