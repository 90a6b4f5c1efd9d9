package org.pigisland.cli;

import java.nio.file.Path;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.teaching.print.SinglePage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "page",
        description =
                "Writes the classic round, the voyage, the expedition and the Lab as one HTML file, which plays in a browser with no network.",
        footer = "%nExample:%n  pig-island page --out pig-island.html")
final class PageCommand extends Subcommand {
    @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "Where to write the page.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws InterruptedException {
        Output.saveText(out, new SinglePage(game().languages(), texts()).game(VoyageFiles.voyage()));
        return 0;
    }
}
