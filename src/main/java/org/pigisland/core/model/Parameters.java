package org.pigisland.core.model;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An allowed value for every {@link Parameter}. Immutable. */
public final class Parameters implements Packable {
    static final Parameters STANDARD = new Parameters(
            Arrays.stream(Parameter.values()).mapToDouble(Parameter::standard).toArray());

    private final double[] values;

    private Parameters(double[] values) {
        this.values = values;
    }

    public double get(Parameter parameter) {
        return values[parameter.ordinal()];
    }

    public int whole(Parameter parameter) {
        return (int) get(parameter);
    }

    public boolean on(Parameter parameter) {
        return get(parameter) != 0;
    }

    /** A rate a second, as its share of one tick. */
    public double perTick(Parameter parameter) {
        return get(parameter) * Clock.TICK_SECONDS;
    }

    public int ticks(Parameter parameter) {
        return Clock.ticks(get(parameter));
    }

    /** The smallest herd that feeds the village, which the last star asks for. */
    public int pigsToFeed() {
        return (int) Math.ceil(get(Parameter.STAR_HERD) * get(Parameter.IDEAL_HERD));
    }

    /** Whether pigs have a chance of death. */
    public boolean deaths() {
        return on(Parameter.DEATH_RATE) || on(Parameter.SCARCITY_RATE);
    }

    /** Whether pigs are harvested each year. */
    public boolean harvests() {
        return on(Parameter.HARVEST_PIGS) || on(Parameter.HARVEST_SHARE);
    }

    /** Whether they are there to show how the animals' numbers change: with deaths, dogs or a harvest, and no village to feed. */
    public boolean aboutPopulations() {
        return !on(Parameter.HUNGER) && (deaths() || on(Parameter.START_DOGS) || harvests());
    }

    /** Whether the points come from healing the land, and not from time and pigs. So it is on an expedition. */
    public boolean scoresHealing() {
        return on(Parameter.HEALING_POINTS);
    }

    /** Happiness means nothing in a round about the animals, or about healing. */
    public boolean showsHappiness() {
        return !aboutPopulations() && !scoresHealing();
    }

    public Parameters with(Parameter parameter, double value) {
        if (!parameter.allows(value)) {
            throw new IllegalArgumentException(parameter.key() + " cannot be " + value);
        }
        double[] changed = values.clone();
        // Adding zero turns -0.0 into 0.0, which files and checksums would otherwise tell apart.
        changed[parameter.ordinal()] = value + 0.0;
        return new Parameters(changed);
    }

    public Parameters with(Map<Parameter, Double> changes) {
        Parameters changed = this;
        for (Map.Entry<Parameter, Double> change : changes.entrySet()) {
            changed = changed.with(change.getKey(), change.getValue());
        }
        return changed;
    }

    /** The values here that are not those of {@code base}, in the order of declaration. */
    public Map<Parameter, Double> differencesFrom(Parameters base) {
        Map<Parameter, Double> differences = new EnumMap<>(Parameter.class);
        for (Parameter parameter : Parameter.values()) {
            if (get(parameter) != base.get(parameter)) {
                differences.put(parameter, get(parameter));
            }
        }
        return differences;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Parameters that && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    /** As bits, which are never rounded on the way. */
    record Bits(List<Long> values) implements Packed {
        @Override
        public Parameters unpacked() {
            return new Parameters(
                    values.stream().mapToDouble(Double::longBitsToDouble).toArray());
        }
    }

    @Override
    public Packed packed() {
        return new Bits(Arrays.stream(values).mapToObj(Double::doubleToLongBits).toList());
    }
}
