package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.Healing;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.PatchForecast;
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
        if (middle == Island.SEA) {
            return Healing.NONE;
        }
        PatchForecast bed = new PatchForecast(now, Spot.middleOf(island, middle), wholeTiles(now, villager))
                .tend(rules.get(Parameter.PLANT_RATE), rules.get(Parameter.PLANT_SECONDS));
        if (rules.on(Parameter.SEEDLING_RECOVERY)) {
            bed.tend(rules.get(Parameter.SEEDLING_RECOVERY), Tending.SEEDLING_SECONDS);
        }
        return bed.healing();
    }

    @Override
    public boolean sendsVillager() {
        return true;
    }
}
