package org.pigisland.core.voyage;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.SeaChartArt;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.UserInput;

/** The islands of the voyage, in the order in which they open. */
public record Voyage(List<Scenario> islands) {
    /** What may be typed for today's island. */
    public static final String TODAY = "today";

    public static final int BEFORE_EXPEDITION = 4;

    public List<String> ids() {
        return islands.stream().map(island -> island.mission().id()).toList();
    }

    /** One of the voyage, or the island of a day. */
    public Optional<Scenario> find(String id) {
        int place = ids().indexOf(id);
        return place >= 0
                ? Optional.of(islands.get(place))
                : DailyIsland.dateOf(id).map(DailyIsland::of);
    }

    /** By its id, its number from 1, a date, or {@link #TODAY}. */
    public Scenario named(String option, String typed, LocalDate today) {
        String word = UserInput.tidy(typed);
        if (word.matches("\\d{1,3}")) {
            return islands.get((int) UserInput.whole(option, word, 1, islands.size()) - 1);
        }
        return DailyIsland.dateOf(word).map(DailyIsland::of).orElseGet(() -> {
            String id = UserInput.choice(
                    option,
                    typed,
                    Stream.concat(ids().stream(), Stream.of(TODAY)).toList(),
                    each -> each);
            return id.equals(TODAY) ? DailyIsland.of(today) : islands.get(ids().indexOf(id));
        });
    }

    public Optional<Scenario> after(String id) {
        int next = ids().indexOf(id) + 1;
        return next > 0 && next < islands.size() ? Optional.of(islands.get(next)) : Optional.empty();
    }

    /** An island that was passed stays open, though a teacher closes the route again. */
    public boolean open(int place, Logbook logbook, String name) {
        return place == 0 || logbook.allOpen() || passed(place - 1, logbook, name) || passed(place, logbook, name);
    }

    /** The expedition needs every tool, and the last comes on the fourth island. */
    public boolean expeditionOpen(Logbook logbook, String name) {
        return logbook.allOpen() || passed(BEFORE_EXPEDITION - 1, logbook, name);
    }

    private boolean passed(int place, Logbook logbook, String name) {
        return logbook.best(name, ids().get(place)).isPresent();
    }

    /** How one of its islands, or that of a day, looks on a player's sea chart. */
    public Figure picture(Scenario island, Logbook logbook, String name) {
        IslandMap map = Objects.requireNonNull(island.mission().map());
        int place = ids().indexOf(island.mission().id());
        if (place >= 0 && !open(place, logbook, name)) {
            return SeaChartArt.inMist(map);
        }
        return logbook.best(name, island.mission().id())
                .flatMap(Landing::asLeft)
                .map(SeaChartArt::asLeft)
                .orElseGet(() -> SeaChartArt.island(map));
    }

    /** The first that is not passed; after the last, the first with a star still to earn. */
    public int next(Logbook logbook, String name) {
        return IntStream.concat(
                        IntStream.range(0, islands.size()).filter(place -> !passed(place, logbook, name)),
                        IntStream.range(0, islands.size())
                                .filter(place -> logbook.stars(name, ids().get(place)) < Goal.MOST))
                .findFirst()
                .orElse(islands.size() - 1);
    }

    public int stars(Logbook logbook, String name) {
        return ids().stream().mapToInt(id -> logbook.stars(name, id)).sum();
    }

    public int mostStars() {
        return Goal.MOST * islands.size();
    }

    /** The tool that no island before this one has. */
    public Optional<Tool> newOn(String id) {
        int place = ids().indexOf(id);
        return place < 0
                ? Optional.empty()
                : toolsOf(islands.get(place)).stream()
                        .filter(tool -> islands.stream()
                                .limit(place)
                                .noneMatch(earlier -> toolsOf(earlier).contains(tool)))
                        .findFirst();
    }

    private static List<Tool> toolsOf(Scenario island) {
        return Tool.in(island.setup(0).parameters());
    }
}
