package org.pigisland.desktop.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.NodeOrientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.pigisland.core.present.play.TimeStrip;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Meter;
import org.pigisland.desktop.widget.Nodes;

/** A round's time line: how far it has come, and all its weather. */
public final class TimeStripView extends Pane {
    private final Meter passed = Nodes.styled(new Meter(), "passed");
    private final List<Region> bars = new ArrayList<>();
    private final List<Label> signs = new ArrayList<>();
    private List<TimeStrip.Spell> weather = List.of();

    public TimeStripView() {
        getStyleClass().add("time-strip");
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        getChildren().add(passed);
    }

    public void show(TimeStrip strip) {
        passed.setShare(strip.now());
        if (strip.weather().equals(weather)) {
            return;
        }
        weather = strip.weather();
        setAccessibleText(strip.spoken());
        bars.clear();
        signs.clear();
        for (TimeStrip.Spell spell : weather) {
            Region bar = Nodes.styled(new Region(), "spell", spell.kind().key());
            Label sign = Nodes.explained(
                    Nodes.styled(new Label("", Picture.of(spell.icon(), "flag")), "spell-sign"), spell.words());
            Stream.of(bar, sign).forEach(part -> Nodes.mark(part, "past", spell.past()));
            bars.add(bar);
            signs.add(sign);
        }
        getChildren().setAll(passed);
        getChildren().addAll(bars);
        getChildren().addAll(signs);
    }

    /** Each sign stands where its weather begins, and the bar of the time passed runs under them. */
    @Override
    protected void layoutChildren() {
        double left = snappedLeftInset();
        double width = getWidth() - left - snappedRightInset();
        double thick = passed.minHeight(-1);
        double above = weather.isEmpty() ? (getHeight() - thick) / 2 : getHeight() - snappedBottomInset() - thick;
        passed.resizeRelocate(left, Math.rint(above), width, thick);
        for (int place = 0; place < weather.size(); place++) {
            TimeStrip.Spell spell = weather.get(place);
            double x = Math.rint(left + width * spell.from());
            double top = snappedTopInset();
            bars.get(place)
                    .resizeRelocate(
                            x,
                            top,
                            Math.max(2, Math.rint(width * (spell.until() - spell.from()))),
                            Math.rint(above) - top);
            Label sign = signs.get(place);
            sign.autosize();
            sign.relocate(
                    Math.min(x + 2, getWidth() - sign.getWidth()), Math.rint((top + above - sign.getHeight()) / 2));
        }
    }
}
