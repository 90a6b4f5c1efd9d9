package org.pigisland.desktop.dialog;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import org.pigisland.core.model.Setup;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.dialog.QuestionController.Dialog;
import org.pigisland.desktop.navigation.ScreenStack;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;

/** Puts plain dialogs in front of the screen. */
public final class Questions {
    private final ScreenStack screens;
    private final Supplier<Messages> texts;

    public Questions(ScreenStack screens, Supplier<Messages> texts) {
        this.screens = screens;
        this.texts = texts;
    }

    public void inform(Text heading, Text message) {
        inform(heading, List.of(message));
    }

    public void inform(Text heading, List<Text> paragraphs) {
        ask(new Dialog(heading, worded(paragraphs), false, null, List.of()));
    }

    /** Shows any number of lines, in a list that scrolls. */
    public void list(Text heading, List<String> lines) {
        ask(new Dialog(heading, lines, true, null, List.of()));
    }

    /** The heading names the action, and is the text of its button too. */
    public void confirm(Text heading, Text message, Runnable action) {
        confirm(heading, List.of(message), action);
    }

    public void confirm(Text heading, List<Text> paragraphs, Runnable action, DialogButton... otherWays) {
        ask(new Dialog(heading, worded(paragraphs), false, new DialogButton(heading, action), List.of(otherWays)));
    }

    /** Acts with no question if nothing is at stake. */
    public void confirmIf(boolean atStake, Text heading, Text message, Runnable action) {
        if (atStake) {
            confirm(heading, message, action);
        } else {
            action.run();
        }
    }

    /** Lets a button list a setup's changes. It is hidden if their summary already says all. */
    public void offerChanges(Button button, Setup setup) {
        Nodes.show(button, !SetupWords.fitsBrief(setup, texts.get()));
        button.setOnAction(event -> list(Text.of("setup.title"), SetupWords.lines(setup, texts.get())));
    }

    /** A button for each answer, and one to cancel. */
    public void choose(Text heading, Text message, List<DialogButton> answers) {
        ask(new Dialog(heading, List.of(texts.get().get(message)), false, null, answers));
    }

    /** Asks under any number of lines, in a list that scrolls. */
    public void confirmList(Text heading, List<String> lines, Text button, Runnable action) {
        ask(new Dialog(heading, lines, true, new DialogButton(button, action), List.of()));
    }

    /** Shows how far some work has come, with a button to cancel it. {@code then} runs only if the user has waited. */
    public <T> void await(
            Text heading, Text message, BackgroundTasks tasks, TaskRunner.Work<T> work, Consumer<T> then) {
        QuestionController waiting =
                ask(new Dialog(heading, List.of(texts.get().get(message)), false, null, List.of()));
        waiting.follow(tasks.start(work, result -> {
            // Another question may have taken its place.
            if (screens.current() == waiting) {
                screens.endQuestion();
                then.accept(result);
            }
        }));
    }

    private List<String> worded(List<Text> paragraphs) {
        return paragraphs.stream().map(texts.get()::get).toList();
    }

    private QuestionController ask(Dialog dialog) {
        QuestionController question = new QuestionController(dialog, texts.get(), screens::endQuestion);
        screens.ask(question);
        return question;
    }
}
