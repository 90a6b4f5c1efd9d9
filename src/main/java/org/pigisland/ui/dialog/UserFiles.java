package org.pigisland.ui.dialog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.pigisland.format.FileFormat;
import org.pigisland.storage.Disk;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.ScreenStack;
import org.pigisland.ui.task.BackgroundTasks;

/** Opens and saves files that the user names, off the JavaFX thread, and tells them how it went. */
public final class UserFiles {
    private final BackgroundTasks tasks;
    private final Notices notices;
    private final Questions questions;
    private final ScreenStack screens;
    private final FileDialogs dialogs;

    public UserFiles(
            FileDialogs dialogs, BackgroundTasks tasks, Notices notices, Questions questions, ScreenStack screens) {
        this.tasks = tasks;
        this.notices = notices;
        this.questions = questions;
        this.screens = screens;
        this.dialogs = dialogs;
    }

    public void save(String suggestedName, Disk.Saver saver) {
        save(suggestedName, progress -> saver, () -> {});
    }

    /** For a long save: the saver is made with a listener for its progress, and it can be cancelled. */
    public Optional<BackgroundTasks.Running> save(
            String suggestedName, Function<DoubleConsumer, Disk.Saver> saver, Runnable afterwards) {
        return dialogs.toSave(suggestedName)
                .map(file -> attempt(
                        "files.notSaved",
                        progress -> {
                            try {
                                saver.apply(progress).saveTo(file);
                                return Text.of("files.saved", file.toString());
                            } catch (IOException e) {
                                throw new BadInput("error.cannotWrite", file.toString(), Disk.reason(e));
                            }
                        },
                        notices::tell,
                        afterwards));
    }

    public <T> void open(FileFormat<T> format, Consumer<T> then) {
        dialogs.toOpen().ifPresent(file -> open(file, format, then));
    }

    /** The result is dropped if the user has gone to another screen meanwhile. */
    public <T> void open(Path file, FileFormat<T> format, Consumer<T> then) {
        Controller asker = screens.current();
        attempt(
                "files.notOpened",
                progress -> Disk.read(file, format),
                content -> {
                    if (screens.current() == asker) {
                        then.accept(content);
                    }
                },
                () -> {});
    }

    private <T> BackgroundTasks.Running attempt(
            String failureKey, BackgroundTasks.Work<T> work, Consumer<T> then, Runnable afterwards) {
        return tasks.<Runnable>start(
                progress -> {
                    try {
                        T result = work.run(progress);
                        return () -> then.accept(result);
                    } catch (BadInput e) {
                        return () -> questions.inform(Text.of(failureKey), e.text());
                    }
                },
                outcome -> {
                    afterwards.run();
                    outcome.run();
                });
    }
}
