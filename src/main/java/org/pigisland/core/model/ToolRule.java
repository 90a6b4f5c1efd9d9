package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.Healing;

/** All that is particular to one tool. Its key, button, aim, messages and replays follow from this. */
public abstract class ToolRule {
    /** Why the order cannot be followed now, or null if it can. */
    abstract Event.@Nullable Refusal obstacle(World world, Command.Use order);

    abstract void use(World world, Command.Use order, Consumer<Event> events);

    /** How far it acts around its spot, in tiles. */
    public abstract double radius(Parameters rules);

    /** The same in one villager's hands. An id below 0 stands for anyone. */
    public double radius(Snapshot now, int villager) {
        return radius(now.parameters());
    }

    /** What it would heal at a spot, if that villager were sent. */
    public Healing healing(Snapshot now, Spot spot, int villager) {
        return Healing.NONE;
    }

    /** Whether it is aimed at a pig. The others are aimed at the land, and may heal it. */
    public boolean aimsAtPigs() {
        return false;
    }

    /** Whether a villager has to walk there and do it. */
    public boolean sendsVillager() {
        return false;
    }

    /** How long it cannot be used after each use. */
    public double cooldown(Parameters rules) {
        return 0;
    }

    /** How much of that time is left. */
    public double secondsToWait(Snapshot now) {
        return 0;
    }
}
