package org.pigisland.desktop.dialog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.round.Replay;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.navigation.Controller;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenStack;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.files.format.CsvStyle;
import org.pigisland.files.format.FileFormat;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.HandInReader;
import org.pigisland.files.storage.SavedReplays;

/** Opens and saves files that the user names, off the JavaFX thread, and tells them how it went. */
public final class UserFiles {
    private final BackgroundTasks tasks;
    private final Notices notices;
    private final Questions questions;
    private final ScreenStack screens;
    private final FileDialogs dialogs;
    private final Supplier<Messages> texts;
    private final List<BackgroundTasks.Running> saves = new ArrayList<>();

    public UserFiles(
            FileDialogs dialogs,
            BackgroundTasks tasks,
            Notices notices,
            Questions questions,
            ScreenStack screens,
            Supplier<Messages> texts) {
        this.texts = texts;
        this.tasks = tasks;
        this.notices = notices;
        this.questions = questions;
        this.screens = screens;
        this.dialogs = dialogs;
    }

    /** Work on the data folder. */
    public interface DiskCall<T> {
        T call() throws IOException;
    }

    /** The text is made off the JavaFX thread. */
    public void saveText(String suggestedName, Supplier<String> text) {
        save(suggestedName, file -> Disk.write(file, text.get()));
    }

    public void save(String suggestedName, Disk.Saver saver) {
        save(suggestedName, progress -> saver, work -> {}, saved -> {});
    }

    /**
     * For a save that takes a while.
     *
     * @param saver it is made with a listener for its progress
     * @param onStart gets the work, to watch or cancel it
     * @param onEnd gets the file, or none if it failed. A save that is cancelled does not end.
     */
    public void save(
            String suggestedName,
            Function<DoubleConsumer, Disk.Saver> saver,
            Consumer<TaskRunner.Started> onStart,
            Consumer<Optional<Path>> onEnd) {
        Consumer<Path> write = file -> onStart.accept(write(file, saver, onEnd));
        String ending = suggestedName.substring(suggestedName.lastIndexOf('.'));
        dialogs.toSave(texts.get().get("export.save"), suggestedName).ifPresent(typed -> {
            if (typed.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
                write.accept(typed);
                return;
            }
            // GTK leaves the ending off, so its dialog has not asked about the file that is really meant.
            Path file = Path.of(typed + ending);
            tasks.start(
                    progress -> Files.exists(file),
                    exists -> questions.confirmIf(
                            exists,
                            Text.of("files.replace"),
                            Text.of("files.replaceAsk", file.toString()),
                            () -> write.accept(file)));
        });
    }

    /** Whether closing the game now would cut a save short. */
    public boolean saving() {
        return saves.stream().anyMatch(BackgroundTasks.Running::underWay);
    }

    private TaskRunner.Started write(
            Path file, Function<DoubleConsumer, Disk.Saver> saver, Consumer<Optional<Path>> onEnd) {
        BackgroundTasks.Running work = attempt(
                "files.notSaved",
                progress -> {
                    try {
                        saver.apply(progress).saveTo(file);
                        return Text.of("files.saved", file.toString());
                    } catch (IOException e) {
                        throw new BadInput("error.cannotWrite", file.toString(), Disk.reason(e));
                    }
                },
                saved -> {
                    onEnd.accept(Optional.of(file));
                    notices.tell(saved);
                },
                () -> onEnd.accept(Optional.empty()));
        saves.removeIf(earlier -> !earlier.underWay());
        saves.add(work);
        return work;
    }

    /** A folder of hand-ins, or its zip. It asks which, because no system's dialog takes both. */
    public void chooseFolder(Consumer<Path> then) {
        questions.choose(
                Text.of("compare.handIns"),
                Text.of("compare.where"),
                List.of(
                        chooser("files.chooseFolder", dialogs::toOpenFolder, then),
                        chooser("files.chooseZip", dialogs::toOpen, then)));
    }

    private DialogButton chooser(String key, Function<String, Optional<Path>> dialog, Consumer<Path> then) {
        return new DialogButton(
                Text.of(key), () -> dialog.apply(texts.get().get(key)).ifPresent(then));
    }

    /** Asks for a file, and takes it as if it were dropped. */
    public void openChosen(Consumer<Route> then) {
        dialogs.toOpen(texts.get().get("files.choose")).ifPresent(file -> openDropped(List.of(file), then));
    }

    /** One file is read as whatever it is. A folder, a zip or several files are hand-ins to compare. */
    public void openDropped(List<Path> paths, Consumer<Route> then) {
        open(
                () -> paths.size() > 1 || HandInReader.holdsMany(paths.get(0))
                        ? new Route.ToCompare(paths, Route.To.TEACH)
                        : new Route.ToFile(HandInReader.single(paths.get(0))),
                then);
    }

    /** For the game's own files. {@code otherwise} runs just before the user is told of a failure. */
    public <T> void keep(Path where, DiskCall<T> work, Consumer<T> then, Runnable otherwise) {
        saves.add(attempt(
                "files.notSaved",
                progress -> {
                    try {
                        return work.call();
                    } catch (IOException e) {
                        throw new BadInput("error.cannotWrite", where.toString(), Disk.reason(e));
                    }
                },
                then,
                otherwise));
    }

    /** Opens a score's replay, or says that it is no longer kept. */
    public void openReplay(HighScore score, SavedReplays replays, Consumer<Replay> then) {
        open(
                () -> replays.find(score.id()).map(file -> Disk.read(file, ReplayFile.FORMAT)),
                found -> found.ifPresentOrElse(then, () -> notices.tell(Text.of("replays.gone"))));
    }

    /** A menu item for each style of CSV. */
    public List<MenuItem> csvItems(Consumer<CsvStyle> save) {
        return Stream.of(CsvStyle.values())
                .map(style -> Lists.menuItem(texts.get().name("export", style), () -> save.accept(style)))
                .toList();
    }

    public <T> void open(FileFormat<T> format, Consumer<T> then) {
        dialogs.toOpen(texts.get().get("files.choose")).ifPresent(file -> open(() -> Disk.read(file, format), then));
    }

    /** The result is dropped if the user has gone to another screen meanwhile. The reader refuses with {@link BadInput}. */
    public <T> void open(Supplier<T> reader, Consumer<T> then) {
        Controller asker = screens.screen();
        attempt(
                "files.notOpened",
                progress -> reader.get(),
                content -> {
                    if (screens.screen() == asker) {
                        then.accept(content);
                    }
                },
                () -> {});
    }

    private <T> BackgroundTasks.Running attempt(
            String failureKey, TaskRunner.Work<T> work, Consumer<T> then, Runnable onFailure) {
        return tasks.<Runnable>start(
                progress -> {
                    try {
                        T result = work.run(progress);
                        return () -> then.accept(result);
                    } catch (BadInput e) {
                        return () -> {
                            onFailure.run();
                            questions.inform(Text.of(failureKey), e.text());
                        };
                    }
                },
                Runnable::run);
    }
}
