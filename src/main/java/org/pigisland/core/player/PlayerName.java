package org.pigisland.core.player;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.text.UserInput;

/** What makes a name fit for the high-score table. */
public final class PlayerName {
    public static final int MAX_LENGTH = 24;

    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}\\u200B\\uFEFF]+");

    /** One character on screen can be many in memory, but not without end. */
    private static final int MAX_UNITS = MAX_LENGTH * 16;

    /** Why a name is refused. */
    public enum Fault implements Keyed {
        EMPTY,
        TOO_LONG
    }

    private PlayerName() {}

    /** A name is the same in capitals and in small letters. */
    public static String folded(String name) {
        return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** The name on one line, with no blanks around it. */
    public static String tidy(String typed) {
        return BLANKS.matcher(typed).replaceAll(" ").strip();
    }

    /** Tidied, and cut off where it might be too long. */
    public static String fitted(String typed) {
        return UserInput.cut(tidy(typed), MAX_LENGTH).strip();
    }

    /** Tidy, and with no mark that turns the direction of writing, which would also turn whatever stands after it. */
    public static String plain(String typed) {
        return tidy(typed.replaceAll("[\\u202A-\\u202E\\u2066-\\u2069\\p{Cs}]", ""));
    }

    public static Optional<Fault> fault(String typed) {
        String name = tidy(typed);
        if (name.isEmpty()) {
            return Optional.of(Fault.EMPTY);
        }
        // No constant, since a page uses this class and cannot compile the pattern.
        boolean tooLong = name.length() > MAX_UNITS
                || Pattern.compile("\\X").matcher(name).results().count() > MAX_LENGTH;
        return tooLong ? Optional.of(Fault.TOO_LONG) : Optional.empty();
    }
}
