package org.pigisland.desktop.tools;

import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.present.play.AimTag;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.widget.Nodes;

/** Says, over the aim, what the order would cost its planter. */
final class CostTag extends Label {

    CostTag() {
        getStyleClass().addAll("toast", "cost-tag");
        setId("cost");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
        setCache(true);
    }

    void show(@Nullable AimTag cost, IslandView view) {
        setVisible(cost != null);
        if (cost == null) {
            return;
        }
        setText(cost.words());
        Nodes.mark(this, "hurts", cost.hurts());
        Nodes.mark(this, "grave", cost.grave());
        applyCss();
        autosize();
        view.placeOf(cost.x(), cost.y() - 0.5).ifPresent(head -> {
            setTranslateX(Math.rint(Math.max(0, Math.min(view.getWidth() - getWidth(), head.x() - getWidth() / 2))));
            setTranslateY(Math.rint(Math.max(0, head.y() - getHeight())));
        });
    }
}
