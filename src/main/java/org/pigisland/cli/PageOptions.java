package org.pigisland.cli;

import java.nio.file.Path;
import org.pigisland.storage.DataFolder;
import org.pigisland.text.Messages;
import picocli.CommandLine.Option;

/** The options of the subcommands that write a page for people. */
final class PageOptions {
    @Option(names = "--out", required = true, paramLabel = "PAGE.html", description = "Where to write the page.")
    private Path file = Path.of("");

    @Option(names = "--lang", paramLabel = "CODE", description = "The page's language. Default: en.")
    private String language = "en";

    Path file() {
        return file;
    }

    Messages texts() {
        return LanguageOption.find(language, DataFolder.usual()).messages();
    }
}
