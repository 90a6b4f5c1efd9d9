package org.pigisland.core.present.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Replay;
import org.pigisland.core.text.Messages;

/** A round and all that were rewound from it, so that each stays within reach of the debrief. */
public final class KeptAttempts {
    private static final int MOST = 30;

    private final List<Replay> all = new ArrayList<>();

    /** A round that is no further try of these starts the list afresh. */
    public void add(Replay replay) {
        int known = placeOf(replay);
        if (known >= 0) {
            all.set(known, replay);
            return;
        }
        if (!replay.round().rewound()
                || (!all.isEmpty()
                        && !all.get(0).round().setup().equals(replay.round().setup()))) {
            all.clear();
        }
        all.add(replay);
        if (all.size() > MOST) {
            all.remove(1);
        }
    }

    List<DebriefPresenter.NamedAttempt> attempts(Messages texts) {
        return all.stream()
                .map(each -> new DebriefPresenter.NamedAttempt(name(each, texts), each))
                .toList();
    }

    /** The first try's figures, or none if this is it. */
    List<Vitals> firstBefore(Replay shown) {
        return placeOf(shown) > 0 && numberOf(all.get(0)) == 1
                ? all.get(0).round().series()
                : List.of();
    }

    String name(Replay replay, Messages texts) {
        int number = numberOf(replay);
        return number == 1 ? texts.get("debrief.firstTry") : texts.get("debrief.attempt", number);
    }

    /** The list can begin with a later try, which was opened from a file. */
    private int numberOf(Replay replay) {
        return placeOf(replay) + (all.get(0).knownAsRewound() ? 2 : 1);
    }

    private int placeOf(Replay replay) {
        return IntStream.range(0, all.size())
                .filter(place -> all.get(place).round().equals(replay.round()))
                .findFirst()
                .orElse(-1);
    }
}
