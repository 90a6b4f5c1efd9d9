package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Tending;

/** Sends a villager to replant the land around a spot. */
final class PlantTool extends ToolRule {
    private static final double EDGE = 0.4;

    @Override
    Event.@Nullable Refusal obstacle(World world, Command.Use order) {
        if (world.land.island().tileNear(order.spot()) == Island.SEA) {
            return Event.Refusal.NOT_ON_LAND;
        }
        Event.Refusal nobody =
                order.villager() == Command.Use.NEAREST ? Event.Refusal.NO_PLANTER : Event.Refusal.PLANTER_NOT_FREE;
        return world.village.planterFor(order).isEmpty() ? nobody : null;
    }

    @Override
    void use(World world, Command.Use order, Consumer<Event> events) {
        Island island = world.land.island();
        world.village.plant(world.village.planterFor(order).orElseThrow(), island.tileNear(order.spot()), island);
    }

    /** To the edge of the outermost tiles. */
    @Override
    public double radius(Parameters rules) {
        return rules.get(Parameter.PLANT_RADIUS) + EDGE;
    }

    @Override
    public double radius(Snapshot now, int villager) {
        return wholeTiles(now, villager) + EDGE;
    }

    private static int wholeTiles(Snapshot now, int villager) {
        return villager < 0
                ? now.parameters().whole(Parameter.PLANT_RADIUS)
                : now.villagers().get(villager).plantRadius(now.parameters());
    }

    @Override
    public Healing healing(Snapshot now, Spot spot, int villager) {
        Parameters rules = now.parameters();
        Island island = now.land().island();
        int middle = island.tileNear(spot);
        double amount = rules.get(Parameter.PLANT_SECONDS) * rules.get(Parameter.PLANT_RATE)
                + Tending.SEEDLING_SECONDS * rules.get(Parameter.SEEDLING_RECOVERY);
        return middle == Island.SEA
                ? Healing.NONE
                : Healing.of(
                        now.land(),
                        island.tilesAround(Spot.middleOf(island, middle), wholeTiles(now, villager)),
                        tile -> amount);
    }

    @Override
    public boolean sendsVillager() {
        return true;
    }
}
