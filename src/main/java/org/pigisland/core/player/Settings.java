package org.pigisland.core.player;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Keyed;

/**
 * What the game remembers between visits. Immutable.
 *
 * @param language a code, or empty for the system's
 * @param window where the window last was, if it has been open
 */
public record Settings(
        String language,
        String name,
        Difficulty difficulty,
        WayToPlay lastPlayed,
        Set<Option> options,
        Set<String> hintsSeen,
        @Nullable Place window) {

    public static final Settings FIRST_VISIT = new Settings(
            "",
            "",
            Difficulty.MEDIUM,
            WayToPlay.CLASSIC,
            EnumSet.of(Option.HUNGER, Option.SOUND, Option.HINTS),
            Set.of(),
            null);

    /** What can be switched on or off. */
    public enum Option implements Keyed {
        HUNGER,
        SOUND,
        HINTS,
        PROJECTOR,
        REDUCED_MOTION,
        HALF_SPEED,
        HIGH_CONTRAST
    }

    /** A window's place on the desktop. */
    public record Place(int x, int y, int width, int height, boolean maximized) {}

    public Settings {
        options = Set.copyOf(options);
        hintsSeen = Set.copyOf(hintsSeen);
    }

    public boolean on(Option option) {
        return options.contains(option);
    }

    public Settings with(Option option, boolean on) {
        Set<Option> changed = new HashSet<>(options);
        if (on) {
            changed.add(option);
        } else {
            changed.remove(option);
        }
        return new Settings(language, name, difficulty, lastPlayed, changed, hintsSeen, window);
    }

    public Settings withLanguage(String code) {
        return new Settings(code, name, difficulty, lastPlayed, options, hintsSeen, window);
    }

    public Settings withPlayer(String newName, Difficulty newDifficulty) {
        return new Settings(language, newName, newDifficulty, lastPlayed, options, hintsSeen, window);
    }

    public Settings withLastPlayed(WayToPlay way) {
        return new Settings(language, name, difficulty, way, options, hintsSeen, window);
    }

    /** Whether the game has never been used with them. */
    public boolean firstVisit() {
        return name.isEmpty() && window == null;
    }

    public Settings withHintsSeen(Set<String> seen) {
        return new Settings(language, name, difficulty, lastPlayed, options, seen, window);
    }

    public Settings withWindow(Place place) {
        return new Settings(language, name, difficulty, lastPlayed, options, hintsSeen, place);
    }
}
