package org.pigisland.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pigisland.format.SeriesCsv;
import org.pigisland.round.Replay;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the subcommands that can save one round's series. */
final class SeriesOptions {
    @Option(names = "--csv", paramLabel = "FILE", description = "Saves a single round's series, one row a second.")
    private @Nullable Path file;

    @Mixin
    private CsvStyleOption style;

    /** Refuses a wrong style before any work is done. */
    void check() {
        style.get();
    }

    /** Null if none is wanted. */
    @Nullable
    Path file() {
        return file;
    }

    void save(Replay replay) throws IOException, InterruptedException {
        if (file != null) {
            Output.saveText(file, SeriesCsv.text(replay, style.get()));
        }
    }
}
