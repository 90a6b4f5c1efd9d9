package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Patch;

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

    @Override
    public double cooldown(Parameters rules) {
        return rules.get(Parameter.REST_SECONDS);
    }

    @Override
    public double secondsToWait(Snapshot now) {
        return Patch.secondsToWait(now.land().resting(), now.parameters());
    }
}
