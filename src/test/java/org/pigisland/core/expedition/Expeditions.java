package org.pigisland.core.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.pigisland.core.model.Dice;

/** Expeditions for tests. */
public final class Expeditions {
    public static final Captain CAPTAIN = new Captain(Captain.Hands.STEWARD, Captain.Choices.PLANNED, true);

    /** Every step of one that is won, from its start. */
    public static final List<Expedition> WON = LongStream.rangeClosed(1, 20)
            .mapToObj(seed -> steps(Expedition.begin(seed, 1), CAPTAIN))
            .filter(steps -> steps.get(steps.size() - 1).won())
            .findFirst()
            .orElseThrow();

    public static final Expedition LOST = new Captain(Captain.Hands.ORDER, Captain.Choices.PLANNED, true).play(1, 1);

    private Expeditions() {}

    public static List<Expedition> steps(Expedition first, Captain captain) {
        List<Expedition> steps = new ArrayList<>(List.of(first));
        for (Expedition now = first; now.step() != Expedition.Step.OVER; steps.add(now)) {
            now = captain.step(now, Dice.seeded(0));
        }
        return steps;
    }

    public static Journal.Entry entry(Expedition expedition) {
        return Journal.Entry.of("id", expedition);
    }

    /** A journal that is kept in memory. */
    public static final class Keeper implements JournalKeeper {
        public Journal journal = Journal.EMPTY;

        @Override
        public Journal get() {
            return journal;
        }

        @Override
        public void update(UnaryOperator<Journal> change) {
            journal = change.apply(journal);
        }
    }
}
