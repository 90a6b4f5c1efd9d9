package org.pigisland.ui.navigation;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The game's letter keys. */
public enum Key {
    PAUSE(KeyCode.E, "eуεקثำეा"),
    SEND(KeyCode.S, "sыіσדسหსे"),
    FEAST(KeyCode.D, "dвδגيیกდ्"),
    EAT(KeyCode.A, "aфαשشฟაो"),
    LAND_VIEW(KeyCode.L, "lдλךمสლत"),
    MUTE(KeyCode.M, "mьμצةپทმस");

    private final KeyCode code;

    /** What the same key types on Cyrillic, Greek, Hebrew, Arabic, Persian, Thai, Georgian and Hindi layouts,
     * where it arrives with no code. */
    private final String letters;

    Key(KeyCode code, String letters) {
        this.code = code;
        this.letters = letters;
    }

    public static Optional<Key> of(KeyEvent event) {
        String typed = event.getText().toLowerCase(Locale.ROOT);
        boolean byText = event.getCode() == KeyCode.UNDEFINED && typed.length() == 1;
        return Arrays.stream(values())
                .filter(key -> byText ? key.letters.contains(typed) : key.code == event.getCode())
                .findFirst();
    }
}
