package org.pigisland.core.present.debrief;

import org.pigisland.core.model.Result;
import org.pigisland.core.text.Text;

/** The debrief's slides, in their order. */
public enum Slide {
    WHAT,
    WHY,
    VERDICT,
    AGAIN;

    /** Whoever has lost an island with goals is offered to rewind it, and so goes straight to the timeline. */
    public static Slide firstAfter(Result result) {
        return result.survived() || result.goals().isEmpty() ? WHAT : AGAIN;
    }

    /** The words on a button that opens the debrief here. */
    public Text button() {
        return Text.of(this == AGAIN ? "landing.rewind" : "debrief.title");
    }
}
