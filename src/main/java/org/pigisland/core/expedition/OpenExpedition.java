package org.pigisland.core.expedition;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Match;
import org.pigisland.core.match.SavedOrders;
import org.pigisland.core.model.Clock;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;

/** The expedition that a window has open. Each step is saved as it is taken. */
public final class OpenExpedition {
    private static final int SAVED_EVERY_TICKS = Clock.ticks(3);

    private final JournalKeeper keeper;
    private final String name;
    private Journal.Entry entry;
    private boolean overtaken;
    private @Nullable Match match;

    public OpenExpedition(Journal.Entry entry, String name, JournalKeeper keeper) {
        this.keeper = keeper;
        this.name = name;
        this.entry = entry;
        keep(entry);
    }

    public String name() {
        return name;
    }

    public Expedition now() {
        return entry.expedition();
    }

    /** How far the round on its island has come. */
    public int tick() {
        return entry.play().tick();
    }

    /** Takes over the steps that another window has taken meanwhile. Returns whether there were any. */
    public boolean catchUp() {
        Journal.Entry stored = keeper.get().find(entry.id()).orElse(entry);
        boolean changed = !stored.equals(entry);
        overtaken |= changed;
        entry = stored;
        return changed;
    }

    /** Whether another window ended it, and it is no longer kept. */
    public boolean gone() {
        return keeper.get().find(entry.id()).isEmpty() && now().step() != Expedition.Step.OVER;
    }

    /** Whether the last step was another window's. */
    public boolean overtaken() {
        return overtaken;
    }

    /** A step that was chosen on an outdated screen is dropped. */
    public void step(UnaryOperator<Expedition> step) {
        if (!catchUp()) {
            keep(Journal.Entry.of(entry.id(), step.apply(now())));
        }
    }

    /** The round on its island, from where it was left. It is paused, so that the player can look first. */
    public Attempt attempt() {
        Round round = entry.play().playedAgain(now().last().plan().setup());
        round.setPaused(true);
        return new Attempt(round, name, true, round.tick(), List.of(), Origin.EXPEDITION);
    }

    /** Gives the match of that attempt the orders that stood when it was left, and saves its orders from now on. */
    public void takeUp(Match newMatch) {
        match = newMatch;
        entry.orders().giveAgain(newMatch);
    }

    /** Hears of the round on its island. That is saved at its end, in a pause, and every few seconds. */
    public void played(Round round) {
        if (now().step() != Expedition.Step.ISLAND) {
            return;
        } else if (round.over()) {
            keep(Journal.Entry.of(entry.id(), now().after(round)));
        } else if (round.paused() || round.tick() >= tick() + SAVED_EVERY_TICKS) {
            keep(new Journal.Entry(
                    entry.id(), now(), Try.of(round, 0), match == null ? SavedOrders.NONE : SavedOrders.of(match)));
        }
    }

    public void leave(Round round) {
        round.setPaused(!round.over());
        played(round);
    }

    private void keep(Journal.Entry next) {
        entry = next;
        overtaken = false;
        keeper.update(journal -> journal.with(next));
    }
}
