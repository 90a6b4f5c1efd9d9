package org.pigisland.core.present.play;

import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/** An order of a pause, as a button that takes it back. {@code face} is that of the villager whom it concerns, if any. */
public record WaitingRow(Icon icon, Icon face, String words) {
    static WaitingRow of(WaitingOrder order, Messages texts) {
        Command command = order.command();
        if (command instanceof Command.Eat meal) {
            return of(Icon.MEAL, Text.of("food", meal.food()), meal.villager(), texts);
        } else if (command instanceof Command.Feast) {
            return of(Icon.of(Illustration.FEAST), Text.of("play.feastOnly"), Command.Use.NEAREST, texts);
        } else if (command instanceof Command.GiveCharm gift) {
            return of(Icon.star(true), Text.of("charm", gift.charm()), gift.villager(), texts);
        }
        Command.Use use = (Command.Use) command;
        return of(Icon.of(use.tool()), Text.of("tool", use.tool()), use.villager(), texts);
    }

    private static WaitingRow of(Icon icon, Text what, int villager, Messages texts) {
        return villager == Command.Use.NEAREST
                ? new WaitingRow(icon, Icon.NONE, texts.get("order.takeBack", what))
                : new WaitingRow(
                        icon,
                        Icon.villager(villager, true),
                        texts.get("order.takeBackFrom", what, texts.villagerName(villager)));
    }
}
