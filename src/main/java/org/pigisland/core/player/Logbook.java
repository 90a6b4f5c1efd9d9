package org.pigisland.core.player;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How far everyone has come on the voyage. Immutable.
 *
 * @param allOpen whether a teacher has opened every island
 */
public record Logbook(List<Landing> landings, boolean allOpen) {
    public static final Logbook EMPTY = new Logbook(List.of(), false);

    public Logbook {
        landings = List.copyOf(landings);
    }

    public Optional<Landing> best(String name, String island) {
        return landings.stream().filter(landing -> landing.isOf(name, island)).findFirst();
    }

    public int stars(String name, String island) {
        return best(name, island).map(Landing::stars).orElse(0);
    }

    /** It never lowers what is there, so adding a landing twice does no harm. */
    public Logbook with(Landing landing) {
        return with(List.of(landing));
    }

    public Logbook with(List<Landing> more) {
        Map<List<String>, Landing> best = new LinkedHashMap<>();
        Stream.concat(landings.stream(), more.stream())
                .forEach(landing -> best.merge(
                        landing.key(),
                        landing,
                        (old, next) -> new Landing(
                                old.name(),
                                old.island(),
                                Math.max(old.stars(), next.stars()),
                                Math.max(old.score(), next.score()),
                                next.map().isEmpty() ? old.map() : next.map())));
        return new Logbook(List.copyOf(best.values()), allOpen);
    }

    public Logbook withAllOpen(boolean open) {
        return new Logbook(landings, open);
    }
}
