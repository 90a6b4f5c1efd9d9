package org.pigisland.core.present.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.village.PlantingCost;

/** Where a player's moves go: into a match in the same program, or to a class's host. */
public interface Moves {
    void tap(Tap tap);

    /** Sets the herd order. */
    void keep(int pigs);

    void takeBack(WaitingOrder order);

    /** A thumb has no hover to show a cost, so without {@code mayHurt} a host asks back before a planter is harmed. */
    void order(Command command, boolean mayHurt);

    /** Empty if the order would be refused, or while a host has not answered. */
    Optional<PlantingCost> costOf(Command.Use order);

    /** For the first seat of a match that is at hand. Each move shows at once. */
    static Moves in(Supplier<Match> match, Consumer<Event> onSetback) {
        return new Moves() {
            @Override
            public void tap(Tap tap) {
                match.get().tap(0, tap).ifPresent(onSetback);
                match.get().publish();
            }

            @Override
            public void keep(int pigs) {
                match.get().keep(0, pigs);
                match.get().publish();
            }

            @Override
            public void takeBack(WaitingOrder order) {
                match.get().takeBack(0, order);
                match.get().publish();
            }

            @Override
            public void order(Command command, boolean mayHurt) {
                match.get().order(0, command).ifPresent(onSetback);
                match.get().publish();
            }

            @Override
            public Optional<PlantingCost> costOf(Command.Use order) {
                return match.get().costOf(0, order);
            }
        };
    }
}
