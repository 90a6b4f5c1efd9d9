package org.pigisland.ui.dialog;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.navigation.ScreenStack;

/** Puts plain dialogs in front of the screen. */
public final class Questions {
    private final ScreenStack screens;
    private final Supplier<Messages> texts;

    public Questions(ScreenStack screens, Supplier<Messages> texts) {
        this.screens = screens;
        this.texts = texts;
    }

    public void inform(Text heading, Text message) {
        ask(heading, message, null);
    }

    /** The heading names the action, and is the text of its button too. */
    public void confirm(Text heading, Text message, Runnable action) {
        ask(heading, message, action);
    }

    private void ask(Text heading, Text message, @Nullable Runnable action) {
        screens.ask(new QuestionController(heading, message, action, texts.get(), screens::endQuestion));
    }
}
