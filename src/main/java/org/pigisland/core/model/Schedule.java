package org.pigisland.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A scenario's changes, and how many of them have been made. */
final class Schedule extends Copyable<Schedule> {
    private final List<Setup.Change> changes;
    /** What each change means. One that changes nothing has no word. */
    private final List<Optional<Weather.Kind>> kinds = new ArrayList<>();

    private int made;

    Schedule(Setup setup) {
        changes = setup.schedule();
        Parameters rules = setup.parameters();
        for (Setup.Change change : changes) {
            Parameters before = rules;
            if (change.command() instanceof Command.Tune tune) {
                rules = before.with(tune.parameter(), tune.value());
            }
            boolean during = change.second() > 0 && (setup.endless() || change.second() < setup.roundSeconds());
            kinds.add(Weather.Kind.of(change.command(), before).filter(kind -> during));
        }
    }

    void follow(int tick, boolean over, Consumer<Command> make) {
        for (; !done() && tickOf(made) <= tick; made++) {
            Setup.Change change = changes.get(made);
            // A value that is set in the last tick still counts for the score; animals and storms come too late.
            if (!over || change.command() instanceof Command.Tune) {
                make.accept(change.command());
            }
        }
    }

    /** In the order in which it comes. */
    List<Weather> weather(int tick) {
        int first = made;
        while (first > 0 && tickOf(first - 1) > tick - Clock.ticks(Weather.LINGER_SECONDS)) {
            first--;
        }
        List<Weather> weather = new ArrayList<>();
        for (int next = first;
                next < changes.size() && tickOf(next) <= tick + Clock.ticks(Weather.WARNING_SECONDS);
                next++) {
            int ticksAway = tickOf(next) - tick;
            Command command = changes.get(next).command();
            kinds.get(next).ifPresent(kind -> weather.add(new Weather(kind, ticksAway, command)));
        }
        return List.copyOf(weather);
    }

    /** Whether no change comes after this tick and before the bell. */
    boolean calmAfter(int tick) {
        return IntStream.range(0, changes.size())
                .noneMatch(change -> kinds.get(change).isPresent() && tickOf(change) > tick);
    }

    private int tickOf(int change) {
        return Clock.ticks(changes.get(change).second());
    }

    boolean done() {
        return made == changes.size();
    }
}
