package org.pigisland.core.model;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Every number that a user can set, declared once: group, unit, least, most and the value on Medium. Sliders, options,
 * scenario checks and the docs' table derive from this list. Each meaning is the message {@code parameter.<key>}.
 *
 * <p>One that the first release did not have also declares the value at which the game behaves as it did before.
 */
public enum Parameter implements Keyed {
    ROUND_SECONDS(Group.ROUND, Unit.WHOLE_SECONDS, 1, 3600, 90, Timing.START),
    YEAR_SECONDS(Group.ROUND, Unit.WHOLE_SECONDS, 0, 60, 0, Timing.START, 0.0),
    FIRST_YEAR(Group.ROUND, Unit.YEAR, 0, 3000, 0, Timing.START, 0.0),
    CANOES(Group.ROUND, Unit.COUNT, 0, 50, 5),
    CANOE_SECONDS(Group.ROUND, Unit.SECONDS, 0.1, 30, 1.5),
    HEALTH_BONUS(Group.ROUND, Unit.FACTOR, 0, 10, 2),
    STAR_HEALTH(Group.ROUND, Unit.SHARE, 0, 1, 0.8),
    STAR_HAPPINESS(Group.ROUND, Unit.SHARE, 0, 1, 0.85),
    STAR_HERD(Group.ROUND, Unit.SHARE, 0, 1, 0.75),
    STAR_HERD_KEPT(Group.ROUND, Unit.SHARE, 0, 1, 0.8),
    STAR_HERD_SECONDS(Group.ROUND, Unit.WHOLE_SECONDS, 0, 90, 20, Timing.START),
    IDEAL_HERD(Group.ROUND, Unit.COUNT, 1, 100, 16),
    FEAST_BONUS(Group.ROUND, Unit.SHARE, 0, 1, 0.2),
    FEAST_BONUS_SECONDS(Group.ROUND, Unit.SECONDS, 0.1, 60, 10),

    LAND_TILES(Group.LAND, Unit.COUNT, 400, 1800, 1600, Timing.START),
    FOREST_SHARE(Group.LAND, Unit.SHARE, 0, 0.7, 0.45, Timing.START),
    BARE_SHARE(Group.LAND, Unit.SHARE, 0, 0.3, 0.12, Timing.START),
    GRAZING_RATE(Group.LAND, Unit.PER_SECOND, 0, 0.5, 0.05),
    GRAZING_RADIUS(Group.LAND, Unit.WHOLE_TILES, 0, 4, 2),
    LOGGING_RATE(Group.LAND, Unit.PER_SECOND, 0, 1, 0.1),
    CLEARING_RATE(Group.LAND, Unit.PER_SECOND, 0, 1, 0.35),
    CLEARING_RADIUS(Group.LAND, Unit.WHOLE_TILES, 0, 4, 2),
    CASCADE_RATE(Group.LAND, Unit.PER_SECOND, 0, 0.5, 0.07),
    CASCADE_ABOVE(Group.LAND, Unit.SHARE, 0, 1, 0.6),
    CASCADE_DRY_BOOST(Group.LAND, Unit.FACTOR, 0, 8, 4),
    RECOVERY_RATE(Group.LAND, Unit.PER_SECOND, 0, 0.5, 0.05),
    FOREST_RECOVERY(Group.LAND, Unit.FACTOR, 0, 3, 1.5),
    GRASS_RECOVERY(Group.LAND, Unit.FACTOR, 0, 3, 1),
    BARE_RECOVERY(Group.LAND, Unit.FACTOR, 0, 3, 0.8),
    STRIPPED_ABOVE(Group.LAND, Unit.SHARE, 0, 1, 0.9),
    RAINFALL(Group.LAND, Unit.FACTOR, 0, 2, 1),
    RAIN_FAILS_AT(Group.LAND, Unit.SHARE, 0, 1, 0.25),
    RAIN_FAILS_OVER(Group.LAND, Unit.SHARE, 0.01, 1, 0.4),

    START_PIGS(Group.HERD, Unit.COUNT, 0, 500, 10, Timing.START),
    MAX_PIGS(Group.HERD, Unit.COUNT, 1, 500, 500),
    BIRTH_SECONDS(Group.HERD, Unit.SECONDS, 0.1, 3600, 3),
    BREEDING_RATE(Group.HERD, Unit.PER_SECOND, 0, 0.5, 0.05),
    LITTER_SIZE(Group.HERD, Unit.COUNT, 1, 10, 2),
    LITTER_EXTRA(Group.HERD, Unit.COUNT, 0, 10, 2),
    PIG_CHOICES(Group.HERD, Unit.COUNT, 1, 10, 3),
    PIG_RANGE(Group.HERD, Unit.TILES, 1, 15, 5),
    PIG_SPEED(Group.HERD, Unit.TILES_PER_SECOND, 0, 8, 2.5),
    STAY_SECONDS(Group.HERD, Unit.SECONDS, 0.1, 30, 1),
    STAY_EXTRA_SECONDS(Group.HERD, Unit.SECONDS, 0, 30, 2),
    PIG_STARVE_SECONDS(Group.HERD, Unit.SECONDS, 0.1, 600, 6),
    HOLD_HERD(Group.HERD, Unit.SWITCH, 0, 1, 0),
    HELD_HERD(Group.HERD, Unit.COUNT, 0, 500, 16),
    DEATH_RATE(Group.HERD, Unit.PER_SECOND, 0, 0.5, 0, Timing.ANY_TIME, 0.0),
    SCARCITY_RATE(Group.HERD, Unit.PER_SECOND, 0, 20, 0, Timing.ANY_TIME, 0.0),
    HARVEST_PIGS(Group.HERD, Unit.COUNT, 0, 100, 0, Timing.ANY_TIME, 0.0),
    HARVEST_SHARE(Group.HERD, Unit.SHARE, 0, 1, 0, Timing.ANY_TIME, 0.0),

    START_DOGS(Group.DOGS, Unit.COUNT, 0, 100, 0, Timing.START, 0.0),
    DOG_SIGHT(Group.DOGS, Unit.TILES, 0, 15, 6, Timing.ANY_TIME, 6.0),
    DOG_SPEED(Group.DOGS, Unit.TILES_PER_SECOND, 0, 8, 2.8, Timing.ANY_TIME, 2.8),
    DOG_REST_SECONDS(Group.DOGS, Unit.SECONDS, 0, 60, 1.2, Timing.ANY_TIME, 1.2),
    DOG_STARVE_SECONDS(Group.DOGS, Unit.SECONDS, 1, 600, 6, Timing.ANY_TIME, 6.0),
    PUP_CHANCE(Group.DOGS, Unit.SHARE, 0, 1, 0.6, Timing.ANY_TIME, 0.6),
    DOG_SPACE(Group.DOGS, Unit.TILES, 0, 30, 1.5, Timing.ANY_TIME, 1.5),

    VILLAGERS(Group.VILLAGE, Unit.COUNT, 1, 24, 12, Timing.START),
    HUNGER(Group.VILLAGE, Unit.SWITCH, 0, 1, 1, Timing.START),
    JOB_SECONDS(Group.VILLAGE, Unit.SECONDS, 0.1, 20, 2),
    WORK_EFFORT(Group.VILLAGE, Unit.PER_SECOND, 1, 50, 15),
    MOVE_EFFORT(Group.VILLAGE, Unit.PER_SECOND, 1, 50, 5),
    VILLAGER_SPEED(Group.VILLAGE, Unit.TILES_PER_SECOND, 0.5, 8, 4),
    VILLAGER_RANGE(Group.VILLAGE, Unit.TILES, 2, 15, 6),
    VILLAGER_CHOICES(Group.VILLAGE, Unit.COUNT, 1, 10, 3),
    NEIGHBOUR_RANGE(Group.VILLAGE, Unit.TILES, 0, 80, 10),
    CLEAR_CHANCE(Group.VILLAGE, Unit.SHARE, 0, 1, 0.04),
    BERRY_CHANCE(Group.VILLAGE, Unit.SHARE, 0, 1, 0.25),
    DISH_RATE(Group.VILLAGE, Unit.PER_SECOND, 0, 1, 0.15),
    PACK_SIZE(Group.VILLAGE, Unit.COUNT, 1, 20, 5),
    CROWD_PIGS(Group.VILLAGE, Unit.COUNT, 1, 50, 6),
    CROWD_RADIUS(Group.VILLAGE, Unit.TILES, 0, 10, 2),
    BLOW_CHANCE(Group.VILLAGE, Unit.PER_SECOND, 0, 1, 0.2),
    BLOW_STAMINA(Group.VILLAGE, Unit.POINTS, 0, 100, 10),

    FOOD_STAMINA(Group.BODY, Unit.FACTOR, 0, 2, 0.5),
    FOOD_HEALTH(Group.BODY, Unit.FACTOR, 0, 1, 0.1),
    EAT_AT_STAMINA(Group.BODY, Unit.POINTS, 0, 100, 50),
    COOKED_XP(Group.BODY, Unit.COUNT, 0, 100, 10),
    RAW_XP(Group.BODY, Unit.COUNT, 0, 100, 2),
    XP_PER_STAT(Group.BODY, Unit.COUNT, 10, 1000, 50),
    STARVING_PACE(Group.BODY, Unit.SHARE, 0.1, 1, 0.5),
    STARVING_HEALTH_COST(Group.BODY, Unit.FACTOR, 0.05, 2, 0.25),
    FRESH_HOURS(Group.BODY, Unit.HOURS, 1, 48, 16),
    SLEEPY_HOURS(Group.BODY, Unit.HOURS, 0, 24, 2),
    SLEEP_HOURS(Group.BODY, Unit.HOURS, 0, 24, 6),
    SLEEPY_CAP(Group.BODY, Unit.SHARE, 0.1, 1, 0.75),
    SLEEPY_GAIN(Group.BODY, Unit.SHARE, 0.1, 1, 0.75),
    HEARTY_BAR(Group.BODY, Unit.POINTS, 50, 200, 75),
    FULL_BELLY_HOURS(Group.BODY, Unit.HOURS, 0, 24, 2),

    HOUSEHOLD_PIGS(Group.COMMONS, Unit.COUNT, 0, 50, 3, Timing.START, 3.0),
    INCOME(Group.COMMONS, Unit.PER_SECOND, 0, 50, 3, Timing.ANY_TIME, 3.0),
    SEND_SECONDS(Group.COMMONS, Unit.SECONDS, 0.1, 10, 0.5, Timing.ANY_TIME, 0.5),
    HERDING_EFFORT(Group.COMMONS, Unit.PER_SECOND, 0, 50, 2, Timing.ANY_TIME, 2.0),
    SEND_EFFORT(Group.COMMONS, Unit.POINTS, 0, 50, 5, Timing.ANY_TIME, 5.0),
    QUOTA(Group.COMMONS, Unit.COUNT, 0, 100, 0, Timing.ANY_TIME, 0.0),
    FINE(Group.COMMONS, Unit.PER_SECOND, 0, 100, 0, Timing.ANY_TIME, 0.0),
    WARNING_SECONDS(Group.COMMONS, Unit.SECONDS, 0, 60, 3, Timing.ANY_TIME, 3.0),
    PLOTS(Group.COMMONS, Unit.SWITCH, 0, 1, 0, Timing.START, 0.0),

    PICK(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.ANY_TIME, 0.0),
    REST(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.ANY_TIME, 0.0),
    PLANT(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.ANY_TIME, 0.0),
    REST_RADIUS(Group.VOYAGE, Unit.TILES, 1, 12, 5, Timing.ANY_TIME, 5.0),
    REST_SECONDS(Group.VOYAGE, Unit.SECONDS, 1, 120, 12, Timing.ANY_TIME, 12.0),
    REST_RECOVERY(Group.VOYAGE, Unit.PER_SECOND, 0, 0.5, 0.05, Timing.ANY_TIME, 0.05),
    PLANT_SECONDS(Group.VOYAGE, Unit.SECONDS, 0.1, 20, 2, Timing.ANY_TIME, 2.0),
    PLANT_RADIUS(Group.VOYAGE, Unit.WHOLE_TILES, 0, 4, 2, Timing.ANY_TIME, 2.0),
    PLANT_RATE(Group.VOYAGE, Unit.PER_SECOND, 0, 1, 0.35, Timing.ANY_TIME, 0.35),
    PLANT_EFFORT(Group.VOYAGE, Unit.PER_SECOND, 0, 200, 60, Timing.ANY_TIME, 60.0),
    HEARTY_PLANTING(Group.VOYAGE, Unit.SHARE, 0, 1, 0.7, Timing.ANY_TIME, 0.7),
    DISHES_NEED_LAND(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.ANY_TIME, 0.0),
    LEAVE_PIGS(Group.VOYAGE, Unit.COUNT, 0, 100, 0, Timing.ANY_TIME, 0.0),
    LOST_BELOW(Group.VOYAGE, Unit.SHARE, 0, 1, 0, Timing.ANY_TIME, 0.0),
    REST_PATCHES(Group.VOYAGE, Unit.COUNT, 1, 3, 1, Timing.ANY_TIME, 1.0),
    LASTING_FENCE(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.START, 0.0),
    SEEDLING_RECOVERY(Group.VOYAGE, Unit.PER_SECOND, 0, 0.5, 0, Timing.ANY_TIME, 0.0),
    GREEN_THUMB(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.START, 0.0),
    HERDING_DOG(Group.VOYAGE, Unit.SWITCH, 0, 1, 0, Timing.START, 0.0),
    FISH_RATE(Group.VOYAGE, Unit.PER_SECOND, 0, 5, 0, Timing.ANY_TIME, 0.0),
    HEALING_POINTS(Group.VOYAGE, Unit.COUNT, 0, 1000, 0, Timing.START, 0.0);

    /** The part of the rules that a parameter belongs to. */
    public enum Group implements Keyed {
        ROUND,
        LAND,
        HERD,
        DOGS,
        VILLAGE,
        BODY,
        /** These act only in a round with households. */
        COMMONS,
        /** The tools and the harder rules of the voyage. They act only in a round with no households. */
        VOYAGE
    }

    private enum Timing {
        START,
        ANY_TIME
    }

    private final Group group;
    private final Unit unit;
    private final double min;
    private final double max;
    private final double standard;
    private final Timing timing;
    private final @Nullable Double valueInOldReplays;

    Parameter(Group group, Unit unit, double min, double max, double standard) {
        this(group, unit, min, max, standard, Timing.ANY_TIME);
    }

    Parameter(Group group, Unit unit, double min, double max, double standard, Timing timing) {
        this(group, unit, min, max, standard, timing, null);
    }

    Parameter(
            Group group,
            Unit unit,
            double min,
            double max,
            double standard,
            Timing timing,
            @Nullable Double valueInOldReplays) {
        this.group = group;
        this.unit = unit;
        this.min = min;
        this.max = max;
        this.standard = standard;
        this.timing = timing;
        this.valueInOldReplays = valueInOldReplays;
    }

    /** Those that act in a round with no households. */
    public static List<Parameter> classic() {
        return Arrays.stream(values())
                .filter(parameter -> parameter.actsIn(Mode.CLASSIC))
                .toList();
    }

    /** Whether it changes anything in a round of the commons, or in a classic one. */
    public boolean actsIn(Mode mode) {
        boolean commons = mode.hasHouseholds();
        return switch (this) {
            case START_PIGS,
                    CANOES,
                    CANOE_SECONDS,
                    HEALTH_BONUS,
                    STAR_HEALTH,
                    STAR_HAPPINESS,
                    STAR_HERD,
                    STAR_HERD_KEPT,
                    STAR_HERD_SECONDS -> !commons;
            default -> group != (commons ? Group.VOYAGE : Group.COMMONS);
        };
    }

    public Group group() {
        return group;
    }

    public Unit unit() {
        return unit;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    double standard() {
        return standard;
    }

    /** A value for sliders and experiments to lie around: the one on Medium, unless a rule is off there. */
    public double typical() {
        return switch (this) {
            case YEAR_SECONDS -> 5;
            case FIRST_YEAR -> 1000;
            case DEATH_RATE -> 0.04;
            case SCARCITY_RATE -> 0.5;
            case HARVEST_PIGS, START_DOGS -> 12;
            case HARVEST_SHARE -> 0.2;
            case SEEDLING_RECOVERY -> 0.04;
            case FISH_RATE -> 0.5;
            case HEALING_POINTS -> 10;
            default -> standard;
        };
    }

    /** What a replay means by leaving it out. Empty for the first release's parameters, which every replay holds. */
    public OptionalDouble valueInOldReplays() {
        return valueInOldReplays == null ? OptionalDouble.empty() : OptionalDouble.of(valueInOldReplays);
    }

    /** Whether it shapes a new island, and so cannot change during a round. */
    public boolean startOnly() {
        return timing == Timing.START;
    }

    public boolean allows(double value) {
        return value >= min && value <= max && (!unit.whole() || value == Math.rint(value));
    }
}
