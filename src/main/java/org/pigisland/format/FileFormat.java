package org.pigisland.format;

import java.util.function.Function;
import org.pigisland.text.BadInput;
import org.pigisland.text.Text;

/** How one kind of file is read, and how large it may be. Where the bytes come from is the caller's business. */
public record FileFormat<T>(int maxMegabytes, Function<TextFile, T> reader) {
    private static final int MEGABYTE = 1024 * 1024;

    /** Nobody needs to read more than one byte past this to know that a file is too large. */
    public int maxBytes() {
        return maxMegabytes * MEGABYTE;
    }

    /** Refuses with {@link BadInput}. */
    public T read(String fileName, byte[] bytes) {
        requireSmallEnough(fileName, bytes.length);
        return reader.apply(TextFile.decode(fileName, bytes));
    }

    T read(TextFile file) {
        requireSmallEnough(file.name(), file.bytes());
        return reader.apply(file);
    }

    void requireSmallEnough(String fileName, int bytes) {
        if (bytes > maxBytes()) {
            throw new BadInput("error.inFile", fileName, Text.of("error.tooLarge", maxMegabytes));
        }
    }
}
