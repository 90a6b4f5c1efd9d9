package org.pigisland.desktop.play;

import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import org.pigisland.core.present.play.VillagerChip;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Nodes;

/** One villager at a glance. It opens their card. */
final class ChipButton extends Button {
    private final Picture sign = Nodes.styled(new Picture(), "sign");
    private final Label health = Nodes.label("", "health-left");
    private final Tooltip concern = new Tooltip();

    ChipButton(VillagerChip first) {
        super(first.name());
        getStyleClass().setAll("chip");
        setId("villager-" + first.id());
        setMaxWidth(Double.MAX_VALUE);
        setTooltip(concern);
        Picture face = Picture.of(first.face(), "face");
        StackPane.setAlignment(face, Pos.BOTTOM_CENTER);
        StackPane.setAlignment(sign, Pos.TOP_RIGHT);
        StackPane.setAlignment(health, Pos.BOTTOM_RIGHT);
        setGraphic(Nodes.styled(new StackPane(face, sign, health), "portrait"));
    }

    void show(VillagerChip now) {
        sign.showIcon(now.sign());
        Nodes.say(health, now.health());
        Nodes.mark(this, "gone", now.state() == VillagerChip.State.GONE);
        Nodes.mark(this, "hungry", now.state() == VillagerChip.State.HUNGRY);
        Nodes.mark(this, "in-danger", now.state() == VillagerChip.State.IN_DANGER);
        concern.setText(now.spoken());
        setAccessibleText(now.spoken());
    }
}
