package org.pigisland.core.present.play;

import org.pigisland.core.analysis.Fate;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.text.Messages;

/** The big words over the island, while the player cannot act. */
public record Banner(Kind kind, String words) {
    /** What the words are about. */
    public enum Kind implements Keyed {
        NONE,
        COUNT,
        PAUSE,
        ENDING,
        HEIRS
    }

    static Banner of(Frame frame, Messages texts) {
        Snapshot now = frame.snapshot();
        Outcome outcome = frame.outcome();
        if (frame.heirs() != null) {
            return new Banner(Kind.HEIRS, texts.get("heirs.scene"));
        } else if (outcome != null) {
            double health = now.vitals().health();
            return new Banner(
                    Kind.ENDING,
                    now.mode().hasStars()
                            ? texts.get(Story.ending(outcome, health, now.goals()))
                            : texts.name("ended", Fate.of(outcome, health)));
        } else if (frame.planning()) {
            return new Banner(Kind.NONE, "");
        } else if (frame.paused()) {
            return new Banner(Kind.PAUSE, texts.get("paused.title"));
        }
        return frame.count() > 0 ? new Banner(Kind.COUNT, texts.number(frame.count())) : new Banner(Kind.NONE, "");
    }
}
