package org.pigisland.desktop.chart;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.SwapButton;

/** The two charts that go with a round: a large one, and a small one below it. */
public final class RoundCharts extends VBox {
    private final LiveChart upper = Nodes.tall(Nodes.styled(new LiveChart(4), "share-chart"));
    private final LiveChart lower = Nodes.styled(new LiveChart(2), "herd-chart");
    private final Legend upperLegend = Nodes.wide(new Legend());
    private final Legend lowerLegend = new Legend();
    private final HBox heading = Nodes.row(upperLegend);
    private boolean lowerWanted = true;
    private @Nullable RoundChart shown;

    public RoundCharts() {
        getStyleClass().addAll("box", "charts");
        upperLegend.setPrefWidth(0);
        setMinHeight(0);
        getChildren().addAll(heading, upper, lowerLegend, lower);
    }

    public void show(RoundChart chart) {
        if (chart.equals(shown)) {
            return;
        }
        if (shown == null || (shown.lower() == null) != (chart.lower() == null)) {
            requestLayout();
        }
        shown = chart;
        upper.show(chart.upper());
        upperLegend.show(chart.upper());
        if (chart.lower() != null) {
            lower.show(chart.lower());
            lowerLegend.show(chart.lower());
        }
    }

    /** The lower chart gives way if the upper one would otherwise be lower than the stylesheet wants them. */
    public void showLower(boolean wanted) {
        lowerWanted = wanted;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double needed = snappedTopInset()
                + snappedBottomInset()
                + Stream.of(heading, upper, lowerLegend, lower)
                        .mapToDouble(part -> part.prefHeight(width))
                        .sum();
        boolean withLower = lowerWanted && shown != null && shown.lower() != null && needed <= getHeight();
        Stream.of(lower, lowerLegend).forEach(part -> Nodes.show(part, withLower));
        super.layoutChildren();
    }

    /** Lets the lower chart share the height that is left over. */
    public void shareHeight() {
        Nodes.tall(lower);
    }

    /** Adds the button that lets these charts and the island change places. */
    public SwapButton swapWith(Node island, Messages texts) {
        SwapButton button = new SwapButton(texts, swapped -> SwapButton.exchange(this, island));
        heading.getChildren().add(button);
        return button;
    }

    /** Hears the value under the pointer while it is pressed on the herd's chart, and when it lets go. */
    public void onDragHerd(DoubleConsumer listener, Runnable onDrop) {
        for (LiveChart chart : List.of(upper, lower)) {
            BooleanSupplier herd = () -> shown != null && shown.herdLeads() == chart.equals(upper);
            chart.setOnMousePressed(mouse -> {
                if (herd.getAsBoolean()) {
                    listener.accept(chart.valueAtHeight(mouse.getSceneY()));
                }
            });
            chart.setOnMouseDragged(chart.getOnMousePressed());
            chart.setOnMouseReleased(mouse -> onDrop.run());
        }
        getStyleClass().add("ordered");
    }

    /** Hears the second under the pointer while it is pressed on a chart. */
    public void onScrub(DoubleConsumer listener) {
        for (LiveChart chart : List.of(upper, lower)) {
            chart.setOnMousePressed(mouse -> listener.accept(chart.valueAt(mouse.getSceneX())));
            chart.setOnMouseDragged(chart.getOnMousePressed());
        }
    }
}
