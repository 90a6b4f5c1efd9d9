package org.pigisland.core.voyage;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.land.Terrain;
import org.pigisland.core.round.Scenario;

/** The island of the day. The date alone decides its map, its trouble and its luck, so it is the same for everyone. */
public final class DailyIsland {
    /** The day's trouble. Each comes round in turn. */
    public enum Twist implements Keyed {
        DROUGHT,
        CROWDS,
        STORM,
        SCARS,
        STAMPEDE
    }

    private static final int TILES = 1100;
    private static final int PAR_HERD = 14;
    private static final int SCARS = 3;
    private static final double SCAR_RADIUS = 4.5;

    private DailyIsland() {}

    /** {@code LocalDate.parse} would bring every time zone into a page's script. */
    public static Optional<LocalDate> dateOf(String id) {
        try {
            return id.matches("\\d{4}-\\d\\d-\\d\\d")
                    ? Optional.of(LocalDate.of(
                            Integer.parseInt(id.substring(0, 4)),
                            Integer.parseInt(id.substring(5, 7)),
                            Integer.parseInt(id.substring(8))))
                    : Optional.empty();
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    public static Twist twistOf(LocalDate date) {
        return Twist.values()[Math.floorMod(date.toEpochDay(), Twist.values().length)];
    }

    public static Scenario of(LocalDate date) {
        Dice dice = Dice.seeded(date.toEpochDay());
        Twist twist = twistOf(date);
        Map<Parameter, Double> rules = new EnumMap<>(Map.of(
                Parameter.PICK,
                1.0,
                Parameter.REST,
                1.0,
                Parameter.PLANT,
                1.0,
                Parameter.DISHES_NEED_LAND,
                1.0,
                Parameter.PACK_SIZE,
                2.0,
                Parameter.LOST_BELOW,
                0.5,
                Parameter.LEAVE_PIGS,
                10.0,
                Parameter.VILLAGERS,
                10.0,
                Parameter.IDEAL_HERD,
                14.0));
        if (twist == Twist.CROWDS) {
            rules.putAll(Map.of(Parameter.LITTER_SIZE, 3.0, Parameter.PIG_RANGE, 4.0));
        }
        int second = 25 + dice.below(20);
        List<Setup.Change> weather = switch (twist) {
            case DROUGHT ->
                List.of(
                        new Setup.Change(second, new Command.Tune(Parameter.RAINFALL, 0.6)),
                        new Setup.Change(second + 35, new Command.Tune(Parameter.RAINFALL, 1)));
            case STORM ->
                List.of(new Setup.Change(
                        second, new Command.Storm((3 + dice.below(5)) / 10.0, (3 + dice.below(5)) / 10.0, 8, 0.7)));
            case STAMPEDE -> List.of(new Setup.Change(second, new Command.AddPigs(30)));
            case CROWDS, SCARS -> List.of();
        };
        List<Goal> goals = List.of(
                new Goal(Goal.Kind.HEALTH, 0.9), new Goal(Goal.Kind.SORES, 10), new Goal(Goal.Kind.HAPPINESS, 0.95));
        Mission mission = new Mission(date.toString(), draw(twist, dice), "", goals, PAR_HERD);
        return new Scenario("", Difficulty.MEDIUM, date.toEpochDay(), rules, weather, mission);
    }

    private static IslandMap draw(Twist twist, Dice dice) {
        Island island =
                Island.generate(dice.branch(0), Difficulty.MEDIUM.parameters().with(Parameter.LAND_TILES, TILES));
        List<StringBuilder> rows = Stream.generate(
                        () -> new StringBuilder(String.valueOf(IslandMap.SEA).repeat(Island.WIDTH)))
                .limit(Island.HEIGHT)
                .toList();
        for (int tile = 0; tile < island.tiles(); tile++) {
            rows.get(island.y(tile)).setCharAt(island.x(tile), IslandMap.signOf(island.terrain(tile)));
        }
        for (int scar = 0; scar < SCARS && twist == Twist.SCARS; scar++) {
            island.tilesAround(Spot.middleOf(island, island.randomTile(dice)), SCAR_RADIUS)
                    .filter(tile -> !island.terrain(tile).bare())
                    .forEach(tile -> rows.get(island.y(tile))
                            .setCharAt(
                                    island.x(tile), island.terrain(tile) == Terrain.FOREST ? IslandMap.FELLED : '7'));
        }
        return new IslandMap(
                rows.stream().map(StringBuilder::toString).toList(), Look.values()[dice.below(Look.values().length)]);
    }
}
