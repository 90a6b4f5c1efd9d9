package org.pigisland.core.art.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.WaitingOrder;

/** Draws the orders that wait, see-through, where they will happen. */
final class OrderGhosts {
    private static final double OPACITY = 0.9;
    private static final String FILL = "#12395c70";
    private static final String INK = "#ffe566";

    private OrderGhosts() {}

    static void draw(List<WaitingOrder> orders, Creatures creatures, Snapshot snapshot, Brush brush, Moment now) {
        Map<Integer, Integer> signsOver = new HashMap<>();
        // Several signs over one villager stand side by side.
        BiConsumer<Integer, Sprite> over = (villager, sign) -> creatures
                .placeOfVillager(villager, now)
                .ifPresent(feet ->
                        brush.draw(sign, feet.add(1.9 * (signsOver.merge(villager, 1, Integer::sum) - 1), -3.6)));
        brush.faded(OPACITY, () -> {
            for (WaitingOrder order : orders) {
                if (order.picks()) {
                    creatures.placeOfPig(order.pig(), now).ifPresent(pig -> {
                        brush.paint(new Disc(pig.x(), pig.y() - 0.7, 1.7, "#ffffff30", INK));
                        brush.draw(Sprites.HAND, pig.x(), pig.y() - 1.8);
                    });
                } else if (order.command() instanceof Command.Use use) {
                    drawPatch(use, creatures, snapshot, brush, now);
                } else if (order.command() instanceof Command.Eat meal) {
                    over.accept(meal.villager(), Sprites.MEAL);
                } else if (order.command() instanceof Command.GiveCharm gift) {
                    over.accept(gift.villager(), Sprites.CHARM);
                }
            }
        });
    }

    private static void drawPatch(Command.Use use, Creatures creatures, Snapshot snapshot, Brush brush, Moment now) {
        Spot spot = use.spot();
        double radius = use.tool().rule().radius(snapshot, use.villager());
        brush.paint(Disc.around(spot, radius, FILL, INK));
        if (use.tool().rule().sendsVillager()) {
            creatures
                    .placeOfVillager(use.villager(), now)
                    .ifPresent(planter -> Aim.drawWay(planter, spot, radius, INK, brush));
        }
        brush.draw(Sprites.TOOLS[use.tool().ordinal()], spot.x(), spot.y() + 1);
    }
}
