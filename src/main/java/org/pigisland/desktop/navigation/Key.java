package org.pigisland.desktop.navigation;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Tool;

/** The game's letter keys, and a digit for each tool. */
public enum Key {
    PAUSE(KeyCode.E, "eуεקثำეा"),
    SEND(KeyCode.S, "sыіσדسหსे"),
    FEAST(KeyCode.D, "dвδגيیกდ्"),
    EAT(KeyCode.A, "aфαשشฟაो"),
    LAND_VIEW(KeyCode.L, "lдλךمสლत"),
    SWAP(KeyCode.C, "cсψבؤزแცम"),
    MUTE(KeyCode.M, "mьμצةپทმस"),
    FAST(KeyCode.F, "fаφכبดფि"),
    FINISH(KeyCode.N, "nтνמىدืნल"),
    TAKE_BACK(KeyCode.BACK_SPACE, ""),
    PICK(KeyCode.DIGIT1, "1&"),
    REST(KeyCode.DIGIT2, "2éě"),
    PLANT(KeyCode.DIGIT3, "3\"š");

    private final KeyCode code;

    /** What the same key types on Cyrillic, Greek, Hebrew, Arabic, Persian, Thai, Georgian and Hindi layouts,
     * where it arrives with no code. */
    private final String letters;

    Key(KeyCode code, String letters) {
        this.code = code;
        this.letters = letters;
    }

    public Optional<Tool> tool() {
        return Arrays.stream(Tool.values())
                .filter(tool -> tool.name().equals(name()))
                .findFirst();
    }

    public static Optional<Key> of(KeyEvent event) {
        String typed = event.getText().toLowerCase(Locale.ROOT);
        boolean byText = event.getCode() == KeyCode.UNDEFINED;
        // A digit also counts from the number pad, and where its key types something else without Shift, as in France.
        return Arrays.stream(values())
                .filter(key -> key.code == event.getCode()
                        || ((byText || key.tool().isPresent()) && typed.length() == 1 && key.letters.contains(typed)))
                .findFirst();
    }

    public static Point directionOf(KeyCode arrow) {
        return new Point(
                arrow == KeyCode.LEFT ? -1 : arrow == KeyCode.RIGHT ? 1 : 0,
                arrow == KeyCode.UP ? -1 : arrow == KeyCode.DOWN ? 1 : 0);
    }
}
