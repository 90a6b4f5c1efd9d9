package org.pigisland.ui;

import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.pigisland.text.Text;
import org.pigisland.ui.widget.Nodes;

/** A plain dialog in front of the screen. Enter and Esc both take the harmless way out. */
public final class QuestionController implements Controller {
    private final App app;
    private final Text heading;
    private final Text message;
    private final @Nullable Runnable action;

    @FXML
    private Label headingLabel;

    @FXML
    private Label messageLabel;

    @FXML
    private Button confirm;

    @FXML
    private Button dismiss;

    private QuestionController(App app, Text heading, Text message, @Nullable Runnable action) {
        this.app = app;
        this.heading = heading;
        this.message = message;
        this.action = action;
    }

    public static void inform(App app, Text heading, Text message) {
        app.navigator().ask(new QuestionController(app, heading, message, null));
    }

    /** The heading names the action, and is the text of its button too. */
    public static void confirm(App app, Text heading, Text message, Runnable action) {
        app.navigator().ask(new QuestionController(app, heading, message, action));
    }

    @FXML
    private void initialize() {
        headingLabel.setText(app.texts().get(heading));
        messageLabel.setText(app.texts().get(message));
        confirm.setText(headingLabel.getText());
        Nodes.show(confirm, action != null);
        dismiss.setText(app.texts().get(action == null ? "button.ok" : "button.cancel"));
    }

    @FXML
    private void agree() {
        back();
        Objects.requireNonNull(action).run();
    }

    @Override
    public Screen screen() {
        return Screen.QUESTION;
    }

    @FXML
    @Override
    public void back() {
        app.navigator().endQuestion();
    }
}
