package org.pigisland.desktop.widget;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.controlsfx.validation.ValidationMessage;
import org.controlsfx.validation.ValidationResult;
import org.controlsfx.validation.ValidationSupport;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.player.NewName;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;

/** Checks a text field as it is typed in, and says beside it what is wrong. */
public final class CheckedField {
    private final TextField field;
    private final Label message;
    private final Function<String, Optional<String>> check;
    private @Nullable String refused;

    /** {@code check} gives the message for a text that is not allowed. */
    public CheckedField(TextField field, Label message, Function<String, Optional<String>> check) {
        this.field = field;
        this.message = message;
        this.check = check;
        ValidationSupport support = new ValidationSupport();
        // The decorations would put a pane of their own at the root of the scene; words say more than their icon.
        support.setValidationDecorator(null);
        support.setErrorDecorationEnabled(false);
        support.<String>registerValidator(field, false, (control, text) -> {
            Optional<String> fault = check.apply(text);
            // An empty field is only a fault once the user tries to go on.
            return ValidationResult.fromErrorIf(control, fault.orElse(""), fault.isPresent() && !text.isEmpty());
        });
        support.validationResultProperty().addListener((property, before, result) -> {
            // ControlsFX checks a new field a moment later, which must not wipe out what accept has said of the same
            // text.
            if (!field.getText().equals(refused)) {
                refused = null;
                say(result.getErrors().stream().map(ValidationMessage::getText).findFirst());
            }
        });
    }

    public static CheckedField forName(TextField field, Label message, Messages texts) {
        return new CheckedField(field, message, typed -> NewName.fault(typed).map(texts::get));
    }

    /** For a field that {@code reader} refuses with {@link BadInput}. */
    public static CheckedField reading(TextField field, Label message, Messages texts, Consumer<String> reader) {
        return new CheckedField(field, message, typed -> {
            try {
                reader.accept(typed);
                return Optional.empty();
            } catch (BadInput e) {
                return Optional.of(texts.get(e.text()));
            }
        });
    }

    /** Returns whether the text is allowed; if not, says why and takes the focus there. */
    public boolean accept() {
        Optional<String> fault = check.apply(field.getText());
        refused = fault.isPresent() ? field.getText() : null;
        say(fault);
        fault.ifPresent(text -> field.requestFocus());
        return fault.isEmpty();
    }

    private void say(Optional<String> fault) {
        message.setText(fault.orElse(""));
        field.setAccessibleHelp(message.getText());
        Nodes.mark(field, "wrong", fault.isPresent());
    }
}
