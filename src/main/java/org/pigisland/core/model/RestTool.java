package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.Healing;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.land.PatchForecast;
import org.pigisland.core.model.land.Tending;

/** Closes a patch of land for a while. No more than {@code restPatches} rest at a time, apart from a fence that stays. */
final class RestTool extends ToolRule {
    /** How far the aim of a fence that stays looks ahead. */
    private static final double FENCE_FORECAST_SECONDS = 30;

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

    @Override
    public Healing healing(Snapshot now, Spot spot, int villager) {
        if (now.land().island().tileNear(spot) == Island.SEA) {
            return Healing.NONE;
        }
        Patch patch = Tending.nextRest(spot, now.land().resting(), now.parameters());
        return new PatchForecast(now, spot, patch.radius())
                .tend(
                        now.parameters().get(Parameter.REST_RECOVERY),
                        patch.stays() ? FENCE_FORECAST_SECONDS : patch.secondsLeft())
                .healing();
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
