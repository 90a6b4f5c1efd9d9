package org.pigisland.desktop.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.pigisland.core.model.Tap;
import org.pigisland.core.present.play.ActionButton;
import org.pigisland.desktop.widget.Meter;
import org.pigisland.desktop.widget.Nodes;

/** A player's buttons to send, feast and eat. They take no focus, so Space cannot fire one a second time. */
final class ActionBar extends HBox {
    private final List<Consumer<ActionButton>> buttons = new ArrayList<>();

    ActionBar() {
        getStyleClass().add("actions");
        setPickOnBounds(false);
    }

    static Button button(String id, String key) {
        Button button = Nodes.styled(new Button("", Nodes.label(key, "keycap")), id);
        button.setId(id);
        button.setFocusTraversable(false);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    void open(List<ActionButton> actions, Consumer<Tap> onTap) {
        for (ActionButton action : own(actions)) {
            Button button = button(action.tap().key(), action.letter());
            button.setOnAction(event -> onTap.accept(action.tap()));
            Node whole = withMeter(button, action.ready() >= 0);
            whole.setCache(true);
            getChildren().add(whole);
        }
    }

    private static List<ActionButton> own(List<ActionButton> actions) {
        return actions.stream().filter(action -> !action.tap().ordersHerd()).toList();
    }

    private Node withMeter(Button button, boolean metered) {
        String kind = button.getId().equals("send") ? "canoes" : "cooldown";
        Meter meter = Nodes.styled(new Meter(), "thin", kind);
        meter.setId(kind);
        meter.setMouseTransparent(true);
        button.setMaxWidth(Double.MAX_VALUE);
        buttons.add(now -> {
            button.setText(now.words());
            meter.setShare(now.ready());
            Nodes.mark(button, "waiting", now.waiting());
            Nodes.mark(button, "due", now.due());
        });
        return Nodes.styled(metered ? new StackPane(button, meter) : new StackPane(button), "action");
    }

    void show(List<ActionButton> actions) {
        Nodes.showEach(buttons, own(actions));
    }
}
