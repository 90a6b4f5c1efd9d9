package org.pigisland.core.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.model.village.VillagerView;

/** The island as it is at this moment, for whoever aims a tool. It changes nothing, and is far cheaper than a snapshot. */
public final class WorldView {
    private final World world;

    WorldView(World world) {
        this.world = world;
    }

    public Parameters rules() {
        return world.rules;
    }

    public Island island() {
        return world.land.island();
    }

    public double degradation(int tile) {
        return 1 - world.land.health(tile);
    }

    public List<AnimalView> pigs() {
        return world.herd.views();
    }

    public List<VillagerView> villagers() {
        return world.village.views(world.rules);
    }

    public List<Patch> resting() {
        return world.land.tending().resting();
    }

    /** Empty if the order would be refused. */
    public Optional<PlantingCost> costOf(Command.Use order) {
        int tile = island().tileNear(order.spot());
        OptionalInt planter = world.village.planterFor(order);
        return tile == Island.SEA || planter.isEmpty()
                ? Optional.empty()
                : Optional.of(world.village.costOfPlanting(planter.getAsInt(), tile, island(), world.rules));
    }
}
