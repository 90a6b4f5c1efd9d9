package org.pigisland.core.present.play;

import org.pigisland.core.art.Icon;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/**
 * One villager at a glance.
 *
 * @param sign for what they need, or else for planting, sleep or having left
 * @param health what is left, where lost health stays lost; else empty
 * @param spoken their name, that health and the first line of their card
 */
public record VillagerChip(int id, String name, Icon face, Icon sign, State state, String health, String spoken) {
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
        boolean hurt = now.parameters().scoresHealing()
                && villager.present()
                && villager.body().health() <= BodyView.CAP - 1;
        String health = hurt ? texts.number(Math.ceil(villager.body().health())) : "";
        return new VillagerChip(
                villager.id(),
                name,
                Icon.villager(villager.id(), true),
                sign,
                state,
                health,
                texts.get("format.labelled", (name + " " + health).strip(), Text.of("concern", concern)));
    }
}
