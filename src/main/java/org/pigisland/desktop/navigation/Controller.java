package org.pigisland.desktop.navigation;

import javafx.scene.Parent;
import org.pigisland.core.text.Messages;

/** A screen. Its FXML is loaded first, so a subclass's constructor finds the {@code @FXML} fields filled. */
public abstract class Controller {
    protected final Messages texts;
    protected final Parent root;
    private final GameScreen screen;

    protected Controller(GameScreen screen, Messages texts) {
        this.screen = screen;
        this.texts = texts;
        root = screen.load(this, texts);
    }

    public GameScreen screen() {
        return screen;
    }

    /** Esc, and the Back button. */
    public abstract void back();

    /** Once the screen is in the window, and can take the focus. */
    public void shown() {}

    /** Once a frame, with the time since the last one. */
    public void frame(long nanos) {}

    /** Once for each press, however long the key is held, and never while text is being typed. */
    public void pressed(Key key) {}

    public void released(Key key) {}

    /** The window lost the focus, or a question was put in front of the screen. Whether that pauses is the screen's choice. */
    public void focusLost() {}

    /** Whether leaving now would end a round that is still going. */
    public boolean midRound() {
        return false;
    }

    /** Whether a presenter's clicker may press the main button now. */
    public boolean clickerGoesOn() {
        return true;
    }

    /** Whether left and right press its buttons for the slides just now. Some clickers send those keys. */
    public boolean arrowsTurnSlides() {
        return false;
    }

    /** The screen is being left, or the window closed. */
    public void closed() {}
}
