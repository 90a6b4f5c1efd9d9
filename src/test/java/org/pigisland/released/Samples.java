package org.pigisland.released;

import java.nio.file.Path;

/** One file of each stored format, as a release wrote it. They are never edited: a new format gets a new sample. */
public final class Samples {
    private Samples() {}

    public static Path path(String name) {
        return Path.of("src/test/resources/formats", name);
    }
}
