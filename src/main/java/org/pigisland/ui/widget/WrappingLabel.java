package org.pigisland.ui.widget;

import javafx.scene.control.Label;

/** A label that wraps, and is never cut short to make room for others. */
public final class WrappingLabel extends Label {
    public WrappingLabel() {
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
    }

    public static WrappingLabel of(String text, String... styleClasses) {
        WrappingLabel words = new WrappingLabel();
        words.setText(text);
        words.getStyleClass().addAll(styleClasses);
        return words;
    }
}
