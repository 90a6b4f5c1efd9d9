package org.pigisland.desktop.play;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.chart.CloseUp;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.chart.Scale;
import org.pigisland.core.chart.TimeCharts;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.present.play.OrderState;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.chart.GoalPanel;
import org.pigisland.desktop.chart.RoundCharts;
import org.pigisland.desktop.widget.Nodes;

/** What stands beside the island: the goals, the live charts, the herd order, and the village or the player's household. */
public final class SidePanel extends VBox {
    private final GoalPanel goals = new GoalPanel();
    private final RoundCharts charts = new RoundCharts();
    private final StackPane chartSlot = Nodes.tall(Nodes.styled(new StackPane(charts), "chart-slot"));
    private final VillagePanel village = new VillagePanel();
    private final HouseholdPanel household = new HouseholdPanel();
    private final HBox switches = Nodes.styled(new HBox(), "row", "quiet");
    private final ToggleButton landView = toggle("landView", "L");
    private final ToggleButton sound = toggle("sound", "M");
    private @Nullable OrderBar order;
    private @Nullable RoundChart whole;
    private @Nullable OrderState drawnOrder;
    private UnaryOperator<RoundChart> closeUp = chart -> chart;
    private boolean projector;
    private int chartTick = Integer.MAX_VALUE;

    public SidePanel() {
        getStyleClass().add("side");
        goals.setId("goals");
        charts.setId("charts");
        charts.shareHeight();
        village.setId("village");
        household.setId("household");
        village.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(goals, chartSlot, village, household, switches);
    }

    private ToggleButton toggle(String id, String key) {
        ToggleButton button = Nodes.wide(new ToggleButton("", Nodes.label(key, "keycap")));
        button.setId(id);
        switches.getChildren().add(button);
        return button;
    }

    /** {@code input} passes something on to the presenter, and shows what came of it. */
    void open(RoundPresenter presenter, Consumer<Consumer<RoundPresenter>> input, boolean onProjector, Messages texts) {
        RoundState first = presenter.state();
        projector = onProjector;
        closeUp = presenter::closeUp;
        landView.setText(texts.get("land.view"));
        sound.setText(texts.get("option.sound"));
        order = new OrderBar(first.actions(), presenter::tap);
        getChildren().add(getChildren().indexOf(chartSlot) + 1, order);
        charts.showLower(first.household() == null);
        if (first.order() != null) {
            charts.onDragHerd(
                    pigs -> input.accept(it -> it.dragOrder(pigs)), () -> input.accept(RoundPresenter::dropOrder));
        }
        village.open(first.village(), input, projector, texts);
        if (first.household() != null) {
            household.open(first.household(), texts);
        }
    }

    GoalPanel goals() {
        return goals;
    }

    RoundCharts charts() {
        return charts;
    }

    ToggleButton landView() {
        return landView;
    }

    ToggleButton sound() {
        return sound;
    }

    /** Draws the charts up to {@code now}, if they are due. With an earlier attempt underneath, they show the whole round. */
    void follow(Attempt attempt, Vitals now, Messages texts) {
        Round round = attempt.round();
        if (TimeCharts.due(round, chartTick)) {
            chartTick = round.tick();
            Scale time = attempt.ghost().isEmpty()
                    ? CloseUp.time(now.seconds(), round.parameters(), texts)
                    : RoundChart.timeOf(round, null, texts);
            show(RoundChart.of(
                    round,
                    now,
                    RoundChart.usualMeasures(round.setup()),
                    RoundChart.Ghost.earlier(attempt.ghost(), texts),
                    time,
                    texts));
        }
    }

    private void show(RoundChart chart) {
        whole = chart;
        charts.show(closeUp.apply(chart));
    }

    void show(RoundState state) {
        goals.show(state.goals(), state.lost());
        village.show(state);
        if (order != null) {
            order.show(state);
        }
        if (state.household() != null) {
            household.show(state.household());
        }
        OrderState now = state.order();
        if (whole != null && now != null && (drawnOrder == null || now.pigs() != drawnOrder.pigs())) {
            show(whole);
        }
        drawnOrder = now;
        Nodes.mark(charts, "taught", now != null && now.taught());
        // A card takes the room of the goals, so that the charts stay in view. On a projector only theirs is enough.
        boolean card = state.card() != null;
        Nodes.show(goals, !state.goals().isEmpty() && (!card || projector));
        Nodes.show(chartSlot, !card || !projector);
        Nodes.show(switches, !card && !projector);
    }
}
