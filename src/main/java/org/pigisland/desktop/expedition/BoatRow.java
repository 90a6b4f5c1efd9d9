package org.pigisland.desktop.expedition;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.present.expedition.ExpeditionState;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.desktop.widget.WrappingLabel;

/** The pigs to take aboard, the meals at sea, and what will come of both. */
public final class BoatRow extends VBox {
    public BoatRow() {
        getStyleClass().addAll("box", "tight");
    }

    void show(
            ExpeditionState.@Nullable Boat boat,
            IntConsumer takeAboard,
            Consumer<ExpeditionState.Offer> press,
            Messages texts) {
        Nodes.show(this, boat != null);
        if (boat == null) {
            return;
        }
        Button fewer = Nodes.button("fewerPigs", "−", () -> takeAboard.accept(Math.max(0, boat.pigs() - 1)));
        Button more = Nodes.button("morePigs", "+", () -> takeAboard.accept(Math.min(boat.most(), boat.pigs() + 1)));
        fewer.setAccessibleText(texts.get("page.less", boat.label()));
        more.setAccessibleText(texts.get("page.more", boat.label()));
        ExpeditionState.Offer meals = boat.bigMeals();
        Label outcome = WrappingLabel.of(boat.outcome());
        Nodes.mark(outcome, "alarm", boat.warns());
        getChildren()
                .setAll(
                        Nodes.styled(
                                Nodes.row(
                                        Picture.of(Illustration.PIG, "flag"),
                                        Nodes.label(boat.label(), "strong"),
                                        Nodes.styled(fewer, "square"),
                                        Nodes.label(boat.count(), "subheading"),
                                        Nodes.styled(more, "square"),
                                        Nodes.wide(new Region()),
                                        Switch.of(meals.id(), meals.words(), meals.lit(), on -> press.accept(meals))),
                                "quiet",
                                "switches"),
                        outcome);
    }
}
