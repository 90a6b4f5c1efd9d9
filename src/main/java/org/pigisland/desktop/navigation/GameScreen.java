package org.pigisland.desktop.navigation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.fxml.FXMLLoader;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.pigisland.core.text.Messages;

/** Every FXML screen. GAME_OVER is {@code resources/ui/game-over.fxml}. */
public enum GameScreen {
    LANGUAGE,
    INSTRUCTIONS,
    HOME,
    PLAY,
    TEACH,
    CLASSIC,
    SETTINGS,
    HIGH_SCORES,
    GAME_OVER,
    LANDING,
    REPLAYS,
    LESSONS,
    ASSIGNMENT,
    NEW_COMMONS,
    PAST_CLASSES,
    SEA_CHART,
    EXPEDITION,
    CLASS,
    CLASS_RESULTS,
    LESSON,
    EDITOR,
    COMPARE,
    MARKS,
    LAB,
    EXPERIMENT,
    DEBRIEF,
    PLAYING,
    PAUSED,
    VILLAGER_CARD,
    QUESTION;

    /** Whether a loaded screen is a panel over the living island. */
    static boolean isMenu(Parent content) {
        return content.getStyleClass().contains("menu-screen");
    }

    public Parent load(Object controller, Messages texts) {
        FXMLLoader loader =
                new FXMLLoader(resource(name().toLowerCase(Locale.ROOT).replace('_', '-') + ".fxml"), texts);
        loader.setController(controller);
        try {
            Parent content = loader.load();
            // A menu's panel is mirrored where it stands, so that it does not cover the island.
            List<Node> mirrored = isMenu(content) ? content.getChildrenUnmodifiable() : List.of(content);
            mirrored.forEach(node -> node.setNodeOrientation(
                    texts.mirrored() ? NodeOrientation.RIGHT_TO_LEFT : NodeOrientation.LEFT_TO_RIGHT));
            return content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static URL resource(String name) {
        return Objects.requireNonNull(GameScreen.class.getResource("/org/pigisland/ui/" + name), name);
    }
}
