package org.pigisland.ui;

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

/** Opens and saves files that the user names, off the JavaFX thread, and tells them how it went. */
public final class UserFiles {
    private final App app;
    private final FileDialogs dialogs;

    UserFiles(App app, FileDialogs dialogs) {
        this.app = app;
        this.dialogs = dialogs;
    }

    public void save(String suggestedName, Disk.Saver saver) {
        save(suggestedName, progress -> saver, () -> {});
    }

    /** For a long save: the saver is made with a listener for its progress, and it can be cancelled. */
    public Optional<Background.Running> save(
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
                        app::tell,
                        afterwards));
    }

    public <T> void open(FileFormat<T> format, Consumer<T> then) {
        dialogs.toOpen().ifPresent(file -> open(file, format, then));
    }

    /** The result is dropped if the user has gone to another screen meanwhile. */
    public <T> void open(Path file, FileFormat<T> format, Consumer<T> then) {
        Controller asker = app.navigator().current();
        attempt(
                "files.notOpened",
                progress -> Disk.read(file, format),
                content -> {
                    if (app.navigator().current() == asker) {
                        then.accept(content);
                    }
                },
                () -> {});
    }

    private <T> Background.Running attempt(
            String failureKey, Background.Work<T> work, Consumer<T> then, Runnable afterwards) {
        return app.background()
                .<Runnable>start(
                        progress -> {
                            try {
                                T result = work.run(progress);
                                return () -> then.accept(result);
                            } catch (BadInput e) {
                                return () -> QuestionController.inform(app, Text.of(failureKey), e.text());
                            }
                        },
                        outcome -> {
                            afterwards.run();
                            outcome.run();
                        });
    }
}
