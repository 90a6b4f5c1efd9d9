package org.pigisland.core.present.play;

import org.pigisland.core.art.Icon;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/**
 * One villager at a glance.
 *
 * @param sign for what they need, or else for planting, sleep or having left
 * @param spoken their name and the first line of their card
 */
public record VillagerChip(int id, String name, Icon face, Icon sign, State state, String spoken) {
    /** What its colour says. */
    public enum State implements Keyed {
        FINE,
        HUNGRY,
        IN_DANGER,
        GONE
    }

    static VillagerChip of(VillagerView villager, Snapshot now, Messages texts) {
        String name = texts.villagerName(villager.id());
        Concern concern = Concern.of(villager, now);
        Icon sign = switch (concern) {
            case GONE -> Icon.villager(villager.id(), false);
            case WORN_OUT -> Icon.MEAL;
            case WEAK -> Icon.HEART;
            case HUNGRY_WITH_NO_FOOD, HUNGRY -> Icon.of(villager.body().hunger());
            case PLANTING -> Icon.of(Tool.PLANT);
            default -> villager.activity() == Activity.SLEEPING ? Icon.SLEEP : Icon.NONE;
        };
        State state = concern == Concern.GONE
                ? State.GONE
                : concern.inDanger() ? State.IN_DANGER : concern.needsHelp() ? State.HUNGRY : State.FINE;
        return new VillagerChip(
                villager.id(),
                name,
                Icon.villager(villager.id(), true),
                sign,
                state,
                texts.get("format.labelled", name, Text.of("concern", concern)));
    }
}
