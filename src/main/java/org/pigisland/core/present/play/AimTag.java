package org.pigisland.core.present.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;

/**
 * The words over the aim: what a planting there would cost, before it is ordered.
 *
 * @param y the top of the patch, in tiles
 * @param grave whether the planter would be left with less than half their health
 * @param asking whether the order waits for a second tap
 */
public record AimTag(String words, double x, double y, boolean hurts, boolean grave, boolean asking) {
    /** Above this health a planter gets over it with a few meals. */
    private static final double GRAVE_BELOW = 0.5 * BodyView.CAP;

    /** Just after an order the pointer is still there, so the tag first says calmly that the order is being followed.
     * {@code ifItHurts} is the key of a line that says what else could be done, or empty. */
    static AimTag of(
            PlantingCost cost, Spot spot, Optional<Text> standIn, String ifItHurts, Snapshot now, Messages texts) {
        Text price = IslandTexts.cost(cost, texts);
        Optional<VillagerView> sent = now.villagers().stream()
                .filter(villager -> villager.plantsAt() != VillagerView.NOWHERE
                        && now.land().island().distance(villager.plantsAt(), spot) <= radius(now))
                .findFirst();
        if (sent.isPresent()) {
            String words = texts.get("cost.sent", texts.villagerName(sent.get().id())) + "\n"
                    + texts.get("cost.oneMore", price);
            return new AimTag(words, spot.x(), spot.y() - radius(now), false, false, false);
        }
        return priced(cost, spot, standIn, cost.hurts() ? ifItHurts : "", now, texts);
    }

    static AimTag asking(PlantingCost cost, Spot spot, Optional<Text> standIn, Snapshot now, Messages texts) {
        return priced(cost, spot, standIn, "cost.tapAgain", now, texts);
    }

    static AimTag takingBack(Spot spot, boolean thumbs, Messages texts) {
        return new AimTag(
                texts.get(thumbs ? "order.tapBack" : "order.clickBack"), spot.x(), spot.y() - 2.5, false, false, false);
    }

    /** {@code last} is the key of its last line, or empty. */
    private static AimTag priced(
            PlantingCost cost, Spot spot, Optional<Text> standIn, String last, Snapshot now, Messages texts) {
        List<String> lines = new ArrayList<>();
        standIn.ifPresent(line -> lines.add(texts.get(line)));
        lines.add(texts.get(IslandTexts.cost(cost, texts)));
        if (!last.isEmpty()) {
            lines.add(texts.get(last));
        }
        return new AimTag(
                String.join("\n", lines),
                spot.x(),
                spot.y() - radius(now),
                cost.hurts(),
                cost.hurts() && now.villagers().get(cost.villager()).body().health() - cost.health() < GRAVE_BELOW,
                last.equals("cost.tapAgain"));
    }

    private static double radius(Snapshot now) {
        return Tool.PLANT.rule().radius(now.parameters());
    }
}
