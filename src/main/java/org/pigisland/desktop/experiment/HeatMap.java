package org.pigisland.desktop.experiment;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.NodeOrientation;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.pigisland.core.analysis.ExperimentAxis;
import org.pigisland.core.analysis.ExperimentSummary;
import org.pigisland.core.analysis.ExperimentSummary.GridPoint;
import org.pigisland.core.analysis.ExperimentSummary.Statistic;
import org.pigisland.core.present.experiment.ExperimentForm;
import org.pigisland.core.present.experiment.ExperimentResults;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.GameFont;
import org.pigisland.desktop.art.HeatColours;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Nodes;

/** An experiment on two values: one figure at a time, as a grid of colours with the numbers written in. */
final class HeatMap extends BorderPane implements Consumer<ExperimentResults> {
    private final ExperimentAxis across;
    private final ExperimentAxis up;
    private final List<GridPoint> before;
    private final Messages texts;
    private final Choice<Statistic> statistic = new Choice<>();
    private final Canvas canvas = new Canvas();
    private final Label top = new Label();
    private final Label pointed = Nodes.label("", "small");
    private List<GridPoint> cells = List.of();

    HeatMap(ExperimentResults first, Messages texts) {
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
        before = first.before();
        across = first.experiment().axes().get(0);
        up = first.experiment().axes().get(1);
        this.texts = texts;
        List<Statistic> offered = Statistic.of(first.experiment());
        statistic.offer(offered, offered.get(0), choice -> texts.name("figure", choice));
        statistic.onChange(choice -> paint());
        Pane frame = new Pane(canvas);
        canvas.setManaged(false);
        canvas.widthProperty().bind(frame.widthProperty());
        canvas.heightProperty().bind(frame.heightProperty());
        frame.layoutBoundsProperty().addListener(change -> paint());
        canvas.setOnMouseMoved(this::point);
        Region scale = Nodes.styled(new Region(), "heat-scale", "short");
        scale.setBackground(Background.fill(HeatColours.scale()));
        Label upTitle = Nodes.label(ExperimentForm.AxisEntry.title(up.key(), texts), "strong");
        Label acrossTitle = Nodes.label(ExperimentForm.AxisEntry.title(across.key(), texts), "strong");
        setTop(Nodes.styled(
                new VBox(
                        Nodes.styled(new HBox(statistic, new Label(texts.number(0)), scale, top), "row", "quiet"),
                        upTitle),
                "tight"));
        setCenter(frame);
        setBottom(Nodes.styled(new VBox(acrossTitle, pointed), "centred"));
    }

    @Override
    public void accept(ExperimentResults results) {
        cells = results.cells();
        paint();
    }

    private Rectangle2D box(int index) {
        double em = top.getFont().getSize();
        double width = Math.max(0, canvas.getWidth() - 4 * em) / across.count();
        double height = Math.max(0, canvas.getHeight() - 1.6 * em) / up.count();
        return new Rectangle2D(
                4 * em + width * Math.floorDiv(index, up.count()),
                height * (up.count() - 1 - index % up.count()),
                width,
                height);
    }

    private void paint() {
        GraphicsContext g = canvas.getGraphicsContext2D();
        double em = top.getFont().getSize();
        double highest = ExperimentResults.highest(cells, statistic.value());
        top.setText(ExperimentResults.label(statistic.value(), highest, texts));
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.setFont(GameFont.of(0.8 * em));
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        for (int i = 0; i < cells.size(); i++) {
            Rectangle2D box = box(i);
            double value = cells.get(i).get(statistic.value()).middle();
            g.setFill(HeatColours.of(value / highest));
            g.fillRect(
                    Math.floor(box.getMinX()),
                    Math.floor(box.getMinY()),
                    Math.ceil(box.getWidth()),
                    Math.ceil(box.getHeight()));
            if (box.getWidth() > 2.4 * em && box.getHeight() > em) {
                g.setFill(value / highest > 0.45 ? Color.BLACK : Color.WHITE);
                g.fillText(
                        ExperimentResults.label(statistic.value(), value, texts),
                        box.getMinX() + box.getWidth() / 2,
                        box.getMinY() + box.getHeight() / 2,
                        box.getWidth() - 4);
            }
        }
        drawCliff(g, em);
        g.setFill(top.getTextFill());
        Rectangle2D first = box(0);
        for (int column = 0;
                column < across.count();
                column += (int) Math.min(across.count(), Math.ceil(2.4 * em / first.getWidth()))) {
            g.fillText(
                    texts.number(across.value(column)),
                    first.getMinX() + (column + 0.5) * first.getWidth(),
                    canvas.getHeight() - 0.8 * em);
        }
        for (int row = 0;
                row < up.count();
                row += (int) Math.min(up.count(), Math.ceil(1.2 * em / first.getHeight()))) {
            g.fillText(texts.number(up.value(row)), 2 * em, first.getMaxY() - (row + 0.5) * first.getHeight());
        }
    }

    /** The cliff of the run before lies between the cells in which most rounds collapsed and those in which most did not. */
    private void drawCliff(GraphicsContext g, double em) {
        g.setStroke(Color.web("#c9ccd1"));
        g.setLineWidth(0.3 * em);
        for (int i = 0; i < before.size(); i++) {
            Rectangle2D box = box(i);
            if (i + up.count() < before.size() && fell(i) != fell(i + up.count())) {
                g.strokeLine(box.getMaxX(), box.getMinY(), box.getMaxX(), box.getMaxY());
            }
            if ((i + 1) % up.count() != 0 && fell(i) != fell(i + 1)) {
                g.strokeLine(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMinY());
            }
        }
    }

    private boolean fell(int cell) {
        return before.get(cell).get(Statistic.COLLAPSE).middle() >= 0.5;
    }

    private void point(MouseEvent mouse) {
        IntStream.range(0, cells.size())
                .filter(i -> box(i).contains(mouse.getX(), mouse.getY()))
                .mapToObj(cells::get)
                .findFirst()
                .ifPresent(cell -> {
                    ExperimentSummary.Range range = cell.get(statistic.value());
                    DoubleFunction<String> label = value -> ExperimentResults.label(statistic.value(), value, texts);
                    pointed.setText(texts.get(
                            "experiment.cell",
                            cell.values().get(0),
                            cell.values().get(1),
                            label.apply(range.middle()),
                            label.apply(range.low()),
                            label.apply(range.high())));
                });
    }
}
