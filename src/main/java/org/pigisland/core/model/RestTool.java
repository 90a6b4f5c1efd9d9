package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.land.Tending;

/** Closes a patch of land for a while. No more than {@code restPatches} rest at a time, apart from a fence that stays. */
final class RestTool extends ToolRule {
    @Override
    Event.@Nullable Refusal obstacle(World world, Command.Use order) {
        if (world.land.island().tileNear(order.spot()) == Island.SEA) {
            return Event.Refusal.NOT_ON_LAND;
        }
        return Patch.secondsToWait(world.land.tending().resting(), world.rules) == 0
                ? null
                : Event.Refusal.ALREADY_RESTING;
    }

    @Override
    void use(World world, Command.Use order, Consumer<Event> events) {
        world.land.tending().rest(order.spot(), world.rules);
    }

    @Override
    public double radius(Parameters rules) {
        return rules.get(Parameter.REST_RADIUS);
    }

    /** A tile that rests already gains only the time that is added. */
    @Override
    public Healing healing(Snapshot now, Spot spot, int villager) {
        Parameters rules = now.parameters();
        LandView land = now.land();
        Island island = land.island();
        if (island.tileNear(spot) == Island.SEA) {
            return Healing.NONE;
        }
        double seconds = Tending.nextRest(spot, land.resting(), rules).secondsLeft();
        return Healing.of(land, island.tilesAround(spot, radius(rules)), tile -> {
            double anyway = 0;
            for (Patch patch : land.resting()) {
                anyway = island.distance(tile, patch.middle()) <= patch.radius()
                        ? Math.max(anyway, patch.secondsLeft())
                        : anyway;
            }
            double rate = rules.get(Parameter.REST_RECOVERY);
            return Math.min(land.degradation(tile), seconds * rate) - anyway * rate;
        });
    }

    @Override
    public double cooldown(Parameters rules) {
        return rules.get(Parameter.REST_SECONDS);
    }

    @Override
    public double secondsToWait(Snapshot now) {
        return Patch.secondsToWait(now.land().resting(), now.parameters());
    }
}
