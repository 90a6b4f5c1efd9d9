package org.pigisland.desktop;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.player.Settings;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.ScreenStack;
import org.pigisland.desktop.preference.Preferences;

/** Reads keys for the whole window before any control does, so that they work wherever the focus is. */
final class Keyboard {
    private static final Set<KeyCode> ONCE_A_PRESS =
            EnumSet.of(KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.F11, KeyCode.PAGE_DOWN, KeyCode.PAGE_UP);

    private static final Map<KeyCode, String> ARROWS = Map.of(KeyCode.RIGHT, "#next", KeyCode.LEFT, "#previous");

    private final Stage stage;
    private final ScreenStack screens;
    private final Preferences preferences;
    private final Set<Object> down = new HashSet<>();

    Keyboard(Stage stage, ScreenStack screens, Preferences preferences) {
        this.stage = stage;
        this.screens = screens;
        this.preferences = preferences;
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(event, scene));
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
        stage.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                // The releases will go to another window.
                down.clear();
                screens.current().focusLost();
            }
        });
    }

    private void pressed(KeyEvent event, Scene scene) {
        Node focus = scene.getFocusOwner();

        // A Mac keeps F11 for itself, and has these keys in its place.
        boolean macFullScreen = event.getCode() == KeyCode.F && event.isControlDown() && event.isMetaDown();
        if (macFullScreen) {
            stage.setFullScreen(!stage.isFullScreen());
            event.consume();
        } else if (ONCE_A_PRESS.contains(event.getCode())) {
            if (!down.add(event.getCode()) || (!popupOpen() && command(event.getCode(), focus))) {
                event.consume();
            }
        } else if (screens.current().arrowsTurnSlides() && !popupOpen() && ARROWS.containsKey(event.getCode())) {
            screens.fire(ARROWS.get(event.getCode()));
            event.consume();
        } else if (!typing(focus) && !event.isShortcutDown() && !event.isAltDown()) {
            Key.of(event).filter(down::add).ifPresent(this::letter);
        }
    }

    /** Returns false to leave the key to the control that has the focus. */
    private boolean command(KeyCode code, @Nullable Node focus) {
        if (code == KeyCode.F11) {
            stage.setFullScreen(!stage.isFullScreen());
        } else if (code == KeyCode.ESCAPE) {
            screens.current().back();
        } else if (code == KeyCode.PAGE_DOWN) {
            // A presenter's clicker sends it. After a round the talk goes on with the debrief.
            return !screens.current().clickerGoesOn() || screens.fire("#debrief") || screens.fireMainButton();
        } else if (code == KeyCode.PAGE_UP) {
            return screens.fire("#previous");
        } else if (focus instanceof Button button) {
            button.fire();
        } else if (focus instanceof MenuButton || (focus instanceof TextField field && field.getOnAction() != null)) {
            return false;
        } else {
            return screens.fireMainButton();
        }
        return true;
    }

    private void letter(Key key) {
        if (key == Key.MUTE) {
            preferences.set(Settings.Option.SOUND, !preferences.on(Settings.Option.SOUND));
        } else if (key == Key.SWAP) {
            screens.fire("#swap");
        }
        screens.current().pressed(key);
    }

    private void released(KeyEvent event) {
        down.remove(event.getCode());
        Key.of(event).filter(down::remove).ifPresent(screens.current()::released);
    }

    private static boolean typing(@Nullable Node focus) {
        return focus instanceof TextInputControl || (focus instanceof Spinner<?> spinner && spinner.isEditable());
    }

    /** An open list or menu has its own use for Enter and Esc. */
    private static boolean popupOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }
}
