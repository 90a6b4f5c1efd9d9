package org.pigisland.core.model;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.household.HouseholdView;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.Plots;
import org.pigisland.core.model.village.VillagerView;

/**
 * An immutable picture of a run, for whoever draws it.
 *
 * @param villagers everyone by id, including those who have left
 * @param feastCooldown seconds until the next feast may be called
 * @param feastSize how many pigs a feast would take now
 * @param pigsNeeded the herd that must be left at the end, as things stand, or it costs a star
 * @param households empty in the classic game
 * @param plots null where there are no fences
 * @param weather what is about to come, or has just come
 * @param goals empty unless the island has goals of its own
 * @param canFinish whether the island is healed, so that {@link Command.Finish} is allowed now
 */
public record Snapshot(
        Parameters parameters,
        Vitals vitals,
        LandView land,
        List<AnimalView> pigs,
        List<AnimalView> dogs,
        List<VillagerView> villagers,
        int freeCanoes,
        double feastCooldown,
        int feastSize,
        int pigsNeeded,
        List<HouseholdView> households,
        @Nullable Plots plots,
        List<Weather> weather,
        List<Goal.Progress> goals,
        boolean canFinish) {

    public Mode mode() {
        return Mode.of(households.size());
    }

    /** Those that the player has now. */
    public List<Tool> tools() {
        return mode().tools(parameters);
    }

    /** With no more of the other households than anyone on the island can see: not their pigs, points or packs. */
    public Snapshot seenBy(IntPredicate known) {
        List<HouseholdView> seen = IntStream.range(0, households.size())
                .mapToObj(place -> known.test(place)
                        ? households.get(place)
                        : households.get(place).fromOutside())
                .toList();
        List<AnimalView> herd = pigs.stream().map(pig -> pig.seenBy(known)).toList();
        return new Snapshot(
                parameters,
                vitals.withoutHouseholds(),
                land,
                herd,
                dogs,
                villagers,
                freeCanoes,
                feastCooldown,
                feastSize,
                pigsNeeded,
                seen,
                plots,
                weather,
                goals,
                canFinish);
    }
}
