package org.pigisland.core.expedition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pigisland.core.match.SavedOrders;
import org.pigisland.core.round.Try;

/**
 * One player's expeditions. Those under way and the last that ended are kept whole, and of all that ended, the result. Adding the
 * same twice, or an earlier step after a later one, changes nothing, so two windows cannot undo each other's steps.
 */
public record Journal(List<Entry> entries, List<Ended> ended) {
    public static final Journal EMPTY = new Journal(List.of(), List.of());

    /** An expedition, with the round on its island as far as that has come. */
    public record Entry(String id, Expedition expedition, Try play, SavedOrders orders) {
        /** With no round under way. */
        public static Entry of(String id, Expedition expedition) {
            return new Entry(id, expedition, Try.NONE, SavedOrders.NONE);
        }

        /** Within one pause, only the orders change. */
        private boolean follows(Entry kept) {
            return BY_PROGRESS.compare(this, kept) > 0
                    || (expedition.equals(kept.expedition) && play.equals(kept.play));
        }

        boolean over() {
            return expedition.step() == Expedition.Step.OVER;
        }
    }

    /** The result of one that was won, lost or given up. */
    public record Ended(String id, int level, String day, boolean won, int islands, int score) {
        static Ended of(Entry entry) {
            Expedition last = entry.expedition();
            return new Ended(entry.id(), last.level(), last.day(), last.won(), last.islandsSaved(), last.score());
        }
    }

    private static final Comparator<Entry> BY_PROGRESS = Comparator.<Entry>comparingInt(
                    entry -> entry.expedition().stepsTaken())
            .thenComparingInt(entry -> entry.play().tick())
            .thenComparingInt(entry -> entry.play().moves().length());

    /** The first step of an expedition, under an id that no earlier one has. */
    public Entry entryFor(Expedition first) {
        String stem = first.seed() + "-" + first.level() + "-";
        int number = ended.size();
        // A damaged file may have lost results, so the count alone could repeat an id.
        while (hasEnded(stem + number)) {
            number++;
        }
        return Entry.of(stem + number, first);
    }

    public Optional<Entry> find(String id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
    }

    /** The oldest that is under way: one of a day, or one of the others. */
    public Optional<Entry> underWay(boolean ofDay) {
        return entries.stream()
                .filter(entry -> !entry.over() && entry.expedition().day().isEmpty() != ofDay)
                .findFirst();
    }

    public Optional<Entry> lastEnded() {
        return entries.stream().filter(Entry::over).findFirst();
    }

    /** A win opens the next level. */
    public int highestLevel() {
        return Math.min(
                Level.HIGHEST,
                1
                        + ended.stream()
                                .filter(Ended::won)
                                .mapToInt(Ended::level)
                                .max()
                                .orElse(0));
    }

    /** On a level, or on one day's expedition. */
    public Optional<Ended> best(int level, String day) {
        return ended.stream()
                .filter(each -> each.level() == level && each.day().equals(day))
                .max(Comparator.comparing(Ended::won).thenComparingInt(Ended::score));
    }

    public Journal with(Entry next) {
        boolean outdated = find(next.id()).map(kept -> !next.follows(kept)).orElse(false);
        if (outdated || hasEnded(next.id())) {
            return this;
        }
        List<Entry> kept = new ArrayList<>(entries);
        kept.replaceAll(entry -> entry.id().equals(next.id()) ? next : entry);
        if (find(next.id()).isEmpty()) {
            kept.add(next);
        }
        if (!next.over()) {
            return new Journal(List.copyOf(kept), ended);
        }
        kept.removeIf(entry -> entry.over() && !entry.id().equals(next.id()));
        return new Journal(List.copyOf(kept), ended).with(Ended.of(next));
    }

    public Journal givenUp(String id) {
        return find(id).filter(entry -> !entry.over())
                .map(entry -> new Journal(
                                entries.stream()
                                        .filter(each -> !each.id().equals(id))
                                        .toList(),
                                ended)
                        .with(Ended.of(entry)))
                .orElse(this);
    }

    /** With all that another copy of it holds. */
    public Journal with(Journal other) {
        Journal both = this;
        for (Entry entry : other.entries) {
            both = both.with(entry);
        }
        for (Ended result : other.ended) {
            both = both.givenUp(result.id()).with(result);
        }
        return both;
    }

    private Journal with(Ended result) {
        return hasEnded(result.id())
                ? this
                : new Journal(
                        entries,
                        Stream.concat(ended.stream(), Stream.of(result)).toList());
    }

    private boolean hasEnded(String id) {
        return ended.stream().anyMatch(result -> result.id().equals(id));
    }
}
