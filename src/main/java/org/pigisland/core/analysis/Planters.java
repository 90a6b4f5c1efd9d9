package org.pigisland.core.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.WorldView;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.model.village.VillagerView;

/** Chooses who should plant, and gets them ready. */
public final class Planters {
    private static final int CANDIDATES = 3;
    /** In tiles of walking that it is worth. */
    private static final double WORTH_OF_A_DISH = 8;

    private static final double WORTH_OF_A_CHARM = 12;

    private static final double HEALTH_TO_KEEP = 70;

    private Planters() {}

    /** The order itself, or the meal or charm that should come first. Empty if nobody can bear it. */
    static Optional<Command> nextFor(Spot spot, boolean urgent, List<VillagerView> villagers, WorldView worldView) {
        List<VillagerView> fittest =
                byFitness(spot, villagers).limit(CANDIDATES).toList();
        for (VillagerView villager : fittest) {
            Command.Use order = Tool.PLANT.at(spot, villager.id());
            if (worldView
                    .costOf(order)
                    .filter(cost -> bearable(cost, urgent, villagers))
                    .isPresent()) {
                return Optional.of(
                        greenThumbFor(villager, villagers, worldView.rules()).orElse(order));
            }
        }
        return fittest.stream().findFirst().flatMap(villager -> helpFor(villager, villagers));
    }

    /** Where the village has that charm, it goes to each planter in turn, unless it is at work. */
    private static Optional<Command> greenThumbFor(
            VillagerView planter, List<VillagerView> villagers, Parameters rules) {
        return rules.on(Parameter.GREEN_THUMB) && !inUse(Charm.GREEN_THUMB, planter, villagers)
                ? Optional.of(new Command.GiveCharm(planter.id(), Charm.GREEN_THUMB))
                : Optional.empty();
    }

    private static boolean inUse(Charm charm, VillagerView planter, List<VillagerView> villagers) {
        return villagers.stream()
                .anyMatch(villager -> villager.body().charms().contains(charm)
                        && (villager.id() == planter.id() || villager.plantsAt() != VillagerView.NOWHERE));
    }

    /** The cost for the best rested, fed and placed of those who would lose no health. If all would, it is for the one who would be left with most. */
    public static Optional<PlantingCost> fittest(
            Spot spot, List<VillagerView> villagers, Function<Command.Use, Optional<PlantingCost>> costOf) {
        Optional<PlantingCost> best = Optional.empty();
        for (VillagerView villager : byFitness(spot, villagers).toList()) {
            Optional<PlantingCost> cost = costOf.apply(Tool.PLANT.at(spot, villager.id()));
            if (cost.isPresent() && !cost.get().hurts()) {
                return cost;
            } else if (cost.isPresent()
                    && (best.isEmpty() || healthAfter(cost.get(), villagers) > healthAfter(best.get(), villagers))) {
                best = cost;
            }
        }
        return best;
    }

    private static Stream<VillagerView> byFitness(Spot spot, List<VillagerView> villagers) {
        return villagers.stream()
                .filter(VillagerView::canPlant)
                .sorted(Comparator.comparingDouble(villager -> -fitness(villager, spot)));
    }

    static boolean bearable(PlantingCost cost, boolean urgent, List<VillagerView> villagers) {
        return !cost.hurts() || (urgent && healthAfter(cost, villagers) >= HEALTH_TO_KEEP);
    }

    private static double healthAfter(PlantingCost cost, List<VillagerView> villagers) {
        return villagers.stream()
                        .filter(villager -> villager.id() == cost.villager())
                        .findFirst()
                        .orElseThrow()
                        .body()
                        .health()
                - cost.health();
    }

    private static double fitness(VillagerView villager, Spot spot) {
        double dishes = villager.packed(Food.PORK) + villager.body().stamina() / (BodyView.CAP / 2);
        return WORTH_OF_A_DISH * dishes
                + WORTH_OF_A_CHARM * villager.body().charms().size()
                - spot.distanceTo(villager.x(), villager.y());
    }

    private static Optional<Command> helpFor(VillagerView planter, List<VillagerView> villagers) {
        for (Charm charm : List.of(Charm.FULL_BELLY, Charm.HEARTY)) {
            if (!inUse(charm, planter, villagers)) {
                return Optional.of(new Command.GiveCharm(planter.id(), charm));
            }
        }
        boolean hasRoom =
                !planter.body().badges().contains(Badge.FULL) && planter.body().stamina() < BodyView.WELL_FED_ABOVE;
        return hasRoom && planter.packed(Food.PORK) > 0
                ? Optional.of(new Command.Eat(planter.id(), Food.PORK, 1))
                : Optional.empty();
    }
}
