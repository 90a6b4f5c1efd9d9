package org.pigisland.desktop.art;

import java.util.List;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/** The one font of the window, the page and print. Letters that it lacks come from the system's fonts. */
public final class GameFont {
    /** As in the stylesheet. */
    private static final String FAMILY = "Inter";

    static {
        for (int weight : List.of(400, 700)) {
            Font.loadFont(GameFont.class.getResourceAsStream("/org/pigisland/ui/inter-" + weight + ".woff"), 1);
        }
    }

    private GameFont() {}

    /** The first use of this class loads the font, which must happen before a stylesheet asks for it. */
    public static void load() {}

    public static Font of(double size) {
        return Font.font(FAMILY, size);
    }

    public static Font bold(double size) {
        return Font.font(FAMILY, FontWeight.BOLD, size);
    }
}
