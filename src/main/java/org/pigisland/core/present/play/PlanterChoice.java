package org.pigisland.core.present.play;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.pigisland.core.analysis.Planters;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.VillagerView;

/** Who is to plant: the one who was asked for this order, or else the one whose card is open, or else the fittest. */
final class PlanterChoice {
    private final Set<Integer> passedOver = new HashSet<>();
    private int carded = Command.Use.NEAREST;
    private int asked = Command.Use.NEAREST;

    void cardOpened(int villager) {
        carded = villager == IslandScene.NOBODY ? Command.Use.NEAREST : villager;
        forgetAsked();
    }

    void forgetAsked() {
        asked = Command.Use.NEAREST;
        passedOver.clear();
    }

    /** The fittest who has not been offered yet. After the last it starts again. */
    void askAnother(Tool tool, Spot spot, Snapshot now, Moves moves) {
        moves.costOf(orderAt(tool, spot, now)).ifPresent(offered -> passedOver.add(offered.villager()));
        List<VillagerView> others = now.villagers().stream()
                .filter(villager -> !passedOver.contains(villager.id()))
                .toList();
        Planters.fittest(spot, others, moves::costOf)
                .ifPresentOrElse(cost -> asked = cost.villager(), this::forgetAsked);
    }

    Optional<VillagerView> carded(Snapshot now) {
        return now.villagers().stream()
                .filter(villager -> villager.id() == carded)
                .findFirst();
    }

    Command.Use orderAt(Tool tool, Spot spot, Snapshot now) {
        return tool.at(
                spot,
                IntStream.of(asked, carded)
                        .filter(id -> id != Command.Use.NEAREST
                                && id < now.villagers().size()
                                && now.villagers().get(id).canPlant())
                        .findFirst()
                        .orElse(Command.Use.NEAREST));
    }
}
