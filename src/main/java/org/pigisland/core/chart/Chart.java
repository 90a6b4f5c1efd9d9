package org.pigisland.core.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Figure;

/**
 * What a chart shows, at no size yet.
 *
 * @param name what a screen reader says
 */
public record Chart(String name, Scale x, Scale y, List<Layer> layers, List<LegendEntry> legend) {
    /** A name beside its icon, or beside a sample of the style if it has no icon. */
    public record LegendEntry(
            String name, ChartStyle style, @Nullable Figure icon) {}

    /** An icon that stands on the x axis. */
    public record Flag(double x, Figure icon) {}

    public Chart {
        layers = List.copyOf(layers);
        legend = List.copyOf(legend);
    }

    public Chart(String name, Scale x, Scale y) {
        this(name, x, y, List.of(), List.of());
    }

    public Chart with(Layer layer) {
        return with(List.of(layer));
    }

    /** Of two layers of one kind, the later lies on top. */
    public Chart with(List<? extends Layer> more) {
        List<Layer> all = new ArrayList<>(layers);
        all.addAll(more);
        return new Chart(name, x, y, all, legend);
    }

    /** Adds a layer, and names it in the legend. */
    public Chart with(String legendName, Layer layer) {
        return with(layer).explaining(legendName, layer.style(), null);
    }

    /** Adds an entry to the legend, unless the legend has it already. */
    public Chart explaining(String legendName, ChartStyle style, @Nullable Figure icon) {
        Set<LegendEntry> all = new LinkedHashSet<>(legend);
        all.add(new LegendEntry(legendName, style, icon));
        return new Chart(name, x, y, layers, List.copyOf(all));
    }

    public Chart on(Scale newY) {
        return new Chart(name, x, newY, layers, legend);
    }

    public Chart named(String newName) {
        return new Chart(newName, x, y, layers, legend);
    }

    /** For a chart that stands alone, as in print. */
    public Chart titled(String xTitle, String yTitle) {
        return new Chart(name, x.titled(xTitle), y.titled(yTitle), layers, legend);
    }

    /** The layers of one kind, from the bottom up. */
    public <T extends Layer> List<T> all(Class<T> kind) {
        return layers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The icons of the shades and uprights in view, from left to right. */
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        for (Layer layer : layers) {
            if (layer instanceof Layer.Upright upright && upright.icon() != null && x.contains(upright.x())) {
                flags.add(new Flag(upright.x(), upright.icon()));
            } else if (layer instanceof Layer.Shade shade && shade.icon() != null) {
                double from = x.clamp(shade.from());
                double to = x.clamp(shade.to());
                if (to > from) {
                    flags.add(new Flag((from + to) / 2, shade.icon()));
                }
            }
        }
        flags.sort(Comparator.comparingDouble(Flag::x));
        return flags;
    }
}
