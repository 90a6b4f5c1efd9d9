package org.pigisland.desktop.play;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.pigisland.core.model.Tap;
import org.pigisland.core.present.play.ActionButton;
import org.pigisland.core.present.play.OrderState;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.desktop.widget.Nodes;

/** The herd order between its − and +, and how far the herd has outrun it. It takes no room in a round with none. */
final class OrderBar extends HBox {
    private final Label words = new Label();
    private final Label surplus = Nodes.label("", "surplus");

    OrderBar(List<ActionButton> actions, Consumer<Tap> onTap) {
        getStyleClass().add("order");
        setMinHeight(USE_PREF_SIZE);
        words.setId("order");
        surplus.setId("surplus");
        for (ActionButton action : actions) {
            if (action.tap().ordersHerd()) {
                Button button = Nodes.button(action.tap().key(), action.letter(), () -> onTap.accept(action.tap()));
                button.setFocusTraversable(false);
                button.setAccessibleText(action.words());
                getChildren().add(button);
            }
        }
        Nodes.show(this, !getChildren().isEmpty());
        if (isVisible()) {
            getChildren().add(1, Nodes.wide(Nodes.styled(new VBox(words, surplus), "order-words")));
        }
    }

    void show(RoundState state) {
        OrderState order = state.order();
        words.setText(
                order != null
                        ? order.words()
                        : state.household() != null ? state.household().order() : "");
        Nodes.say(surplus, order == null ? "" : order.surplus());
        Nodes.mark(this, "outrun", surplus.isVisible());
        Nodes.mark(this, "taught", order != null && order.taught());
    }
}
