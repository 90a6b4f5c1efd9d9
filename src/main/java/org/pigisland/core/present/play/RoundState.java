package org.pigisland.core.present.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Spot;

/**
 * All that a round's screen shows. An empty text, an empty list or null is a part that is not there.
 *
 * @param lost what has cost a star, beyond the goals
 * @param fast the button for fast forward
 * @param finish the button that ends the round, while the island is healed
 * @param planning whether it is paused for orders
 * @param waiting the orders of that pause
 * @param arrow where the tutor points
 * @param collapsed whether dust blows over the island
 */
public record RoundState(
        List<HudFigure> figures,
        TimeStrip strip,
        IslandNews island,
        Banner banner,
        String briefing,
        Message message,
        List<GoalRow> goals,
        String lost,
        List<ActionButton> actions,
        @Nullable OrderState order,
        @Nullable ActionButton fast,
        @Nullable ActionButton finish,
        boolean planning,
        List<WaitingRow> waiting,
        ToolState tools,
        List<VillagerChip> village,
        @Nullable VillagerCard card,
        @Nullable HouseholdState household,
        @Nullable Spot arrow,
        boolean collapsed) {}
