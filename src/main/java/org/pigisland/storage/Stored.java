package org.pigisland.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pigisland.format.FileFormat;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;

/**
 * A value that lives in one file of the data folder. Each change is made to what the file holds at that moment, so two
 * copies of the game lose nothing of each other's. A change that cannot be saved stays in memory and is tried again.
 */
public final class Stored<T> {

    private final DataFolder folder;
    private final Path file;
    private final FileFormat<T> format;
    private final Function<T, String> writer;
    private final T blank;
    private final List<UnaryOperator<T>> unsaved = new ArrayList<>();
    private T value;
    private boolean complete;

    Stored(DataFolder folder, String name, FileFormat<T> format, Function<T, String> writer, T blank) {
        this.folder = folder;
        this.file = folder.path().resolve(name);
        this.format = format;
        this.writer = writer;
        this.blank = blank;
        value = blank;
        refresh();
    }

    public T get() {
        return value;
    }

    /** Whether the value holds all that the file does, and so can say which replays nobody needs. */
    boolean complete() {
        return complete;
    }

    /** Picks up what other copies of the game have saved. */
    public void refresh() {
        try {
            value = withUnsaved(read());
        } catch (BadInput | IOException e) {
            // Under the lock, because another copy may be replacing a damaged file right now.
            save();
        }
    }

    public void update(UnaryOperator<T> change) {
        value = change.apply(value);
        unsaved.add(change);
        save();
    }

    /** Makes a change only if a copy of the file as it stands can be kept. Returns that copy. */
    public Path updateWithBackup(UnaryOperator<T> change) throws IOException {
        Path backup = sibling("backup");
        FolderLock.holding(folder.path(), () -> {
            T before = withUnsaved(read());
            Disk.write(backup, writer.apply(before));
            write(change.apply(before));
        });
        return backup;
    }

    private void save() {
        try {
            FolderLock.holding(folder.path(), () -> write(withUnsaved(readOrSetAside())));
        } catch (BadInput.NewerFormat e) {
            folder.tellOnce(Text.of("notice.newerFile", Disk.nameOf(file)));
        } catch (IOException e) {
            folder.cannotSave(e);
        }
    }

    private void write(T newValue) throws IOException {
        Disk.write(file, writer.apply(newValue));
        value = newValue;
        unsaved.clear();
    }

    private T readOrSetAside() throws IOException {
        try {
            return read();
        } catch (BadInput.NewerFormat e) {
            throw e;
        } catch (BadInput e) {
            Path aside = Files.move(file, sibling("damaged"));
            folder.tellOnce(Text.of("notice.damagedFile", e.text(), aside.toString()));
            // What this copy of the game has already read is still good.
            return value;
        }
    }

    private T read() throws IOException {
        complete = false;
        T stored;
        try {
            stored = Disk.load(file, format);
        } catch (NoSuchFileException e) {
            stored = blank;
        }
        complete = true;
        return stored;
    }

    private T withUnsaved(T stored) {
        T changed = stored;
        for (UnaryOperator<T> change : unsaved) {
            changed = change.apply(changed);
        }
        return changed;
    }

    /** A free name such as {@code scores.damaged-2.json}. */
    private Path sibling(String why) {
        for (int number = 1; ; number++) {
            Path free = file.resolveSibling(Disk.nameOf(file).replace(".json", "." + why + "-" + number + ".json"));
            if (!Files.exists(free, LinkOption.NOFOLLOW_LINKS)) {
                return free;
            }
        }
    }
}
