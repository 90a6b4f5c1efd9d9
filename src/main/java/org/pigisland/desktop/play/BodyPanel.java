package org.pigisland.desktop.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.present.play.BodyState;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.widget.Meter;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** The gauges, the badges and the hunger of a villager or a herder. */
public final class BodyPanel extends VBox {
    private final GridPane gauges = Nodes.styled(new GridPane(), "gauges");
    private final List<Consumer<BodyState>> parts = new ArrayList<>();

    /** Without {@code detailed} it has no figures and no health. */
    void open(BodyState first, boolean detailed, Messages texts) {
        getStyleClass().add("body-panel");
        addGauge(texts.get("card.stamina"), "stamina", first, BodyState::stamina, detailed);
        HBox bars = Nodes.styled(new HBox(), "tight", "row");
        for (int place = 0; place < first.fullness().size(); place++) {
            int bar = place;
            Meter meter = Nodes.wide(Nodes.styled(new Meter(), "fullness"));
            bars.getChildren().add(meter);
            parts.add(body -> {
                meter.setShare(body.fullness().get(bar).share());
                Nodes.mark(meter, "counts", body.fullness().get(bar).counts());
            });
        }
        gauges.addRow(1, Nodes.explained(new Label(texts.get("card.fullness")), first.fullnessHelp()), bars);
        if (detailed) {
            addGauge(texts.get("card.health"), "life", first, BodyState::health, true);
        }
        HBox badges = Nodes.styled(new HBox(), "tight", "row");
        badges.getStyleClass().add("badges");
        for (Badge badge : Badge.values()) {
            Label label = Nodes.explained(Nodes.label("", "badge", badge.key()), texts.name("badge.help", badge));
            badges.getChildren().add(label);
            parts.add(body -> Nodes.say(
                    label,
                    body.badges().stream()
                            .filter(lit -> lit.badge() == badge)
                            .map(BodyState.BadgeLabel::name)
                            .findFirst()
                            .orElse("")));
        }
        Label hunger = WrappingLabel.of("", "hunger-line");
        hunger.setId("hunger");
        parts.add(body -> hunger.setText(body.hunger()));
        getChildren().addAll(gauges, badges, hunger);
    }

    private void addGauge(
            String name, String id, BodyState first, Function<BodyState, BodyState.Gauge> gauge, boolean figured) {
        Meter meter = Nodes.styled(new Meter(), id);
        meter.setId(id);
        meter.setLineAt(gauge.apply(first).lineAt());
        GridPane.setHgrow(meter, Priority.ALWAYS);
        Label figure = Nodes.label("", "gauge-figure");
        figure.setId(id + "Figure");
        Nodes.show(figure, figured);
        gauges.addRow(
                gauges.getRowCount(),
                Nodes.explained(new Label(name), gauge.apply(first).help()),
                meter,
                figure);
        parts.add(body -> {
            meter.setShare(gauge.apply(body).share());
            figure.setText(gauge.apply(body).figure());
        });
    }

    void show(BodyState body) {
        parts.forEach(part -> part.accept(body));
    }
}
