package org.pigisland.core.present.play;

import java.util.Optional;
import org.pigisland.core.art.Icon;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.text.Messages;

/**
 * The one message over the island.
 *
 * @param key the key that does what it asks for, or empty
 */
public record Message(Kind kind, Icon icon, String words, String key) {
    public static final Message NONE = new Message(Kind.NONE, Icon.NONE, "", "");

    /** What it is about. */
    public enum Kind implements Keyed {
        NONE,
        /** A hint, or the answer to a move. */
        REMARK,
        TUTOR,
        DANGER,
        WEATHER,
        GOAL,
        PAUSE
    }

    Message(Kind kind, String words) {
        this(kind, Icon.NONE, words, "");
    }

    /** With what to do about it. */
    Message advising(Optional<Advice> advice, Messages texts) {
        return advice.map(what -> new Message(kind, icon, sentence() + " " + texts.name("advice", what), what.letter))
                .orElse(this);
    }

    private String sentence() {
        return words.isEmpty() || Character.isLetterOrDigit(words.charAt(words.length() - 1)) ? words + "." : words;
    }
}
