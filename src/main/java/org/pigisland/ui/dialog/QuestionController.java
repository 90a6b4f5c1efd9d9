package org.pigisland.ui.dialog;

import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.widget.Nodes;

/** A plain dialog in front of the screen. Enter and Esc both take the harmless way out. */
final class QuestionController implements Controller {
    private final Messages texts;
    private final Runnable onClose;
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

    QuestionController(Text heading, Text message, @Nullable Runnable action, Messages texts, Runnable onClose) {
        this.texts = texts;
        this.onClose = onClose;
        this.heading = heading;
        this.message = message;
        this.action = action;
    }

    @FXML
    private void initialize() {
        headingLabel.setText(texts.get(heading));
        messageLabel.setText(texts.get(message));
        confirm.setText(headingLabel.getText());
        Nodes.show(confirm, action != null);
        dismiss.setText(texts.get(action == null ? "button.ok" : "button.cancel"));
    }

    @FXML
    private void agree() {
        back();
        Objects.requireNonNull(action).run();
    }

    @Override
    public GameScreen screen() {
        return GameScreen.QUESTION;
    }

    @FXML
    @Override
    public void back() {
        onClose.run();
    }
}
