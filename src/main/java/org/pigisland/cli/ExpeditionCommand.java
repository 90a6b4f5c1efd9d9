package org.pigisland.cli;

import org.pigisland.core.analysis.Experiment;
import org.pigisland.core.expedition.Captain;
import org.pigisland.core.expedition.Level;
import org.pigisland.core.text.UserInput;
import org.pigisland.files.format.JournalFile;
import org.pigisland.threads.WorkerThreads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "expedition",
        description = "Plays whole expeditions with a scripted player and prints one JSON line for each.",
        footer = "%nExample:%n  pig-island expedition --runs 100 --level 2 --choices random")
final class ExpeditionCommand extends Subcommand {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first expedition's seed. Each further one takes the next. Default: 1.")
    private String seed = "1";

    @Option(names = "--runs", paramLabel = "N", description = "How many expeditions. Default: 1.")
    private String runs = "1";

    @Option(names = "--level", paramLabel = "N", description = "From 1 to 5. Default: 1.")
    private String level = "1";

    @Option(
            names = "--hands",
            paramLabel = "steward|order",
            description = "Plays each island as the steward, or with the herd order alone. Default: steward.")
    private String hands = "steward";

    @Option(
            names = "--choices",
            paramLabel = "planned|random",
            description = "How routes and gifts are chosen. Default: planned.")
    private String choices = "planned";

    @Option(
            names = "--care",
            paramLabel = "true|false",
            description = "Without care the nearest villager plants, with no meals or charms. Default: true.")
    private String care = "true";

    @Override
    public Integer call() throws InterruptedException {
        int count = (int) UserInput.whole("--runs", runs, 1, Experiment.MAX_ROUNDS);
        long first = UserInput.seed("--seed", seed);
        UserInput.whole("--seed", Long.toString(first), Long.MIN_VALUE, Long.MAX_VALUE - (count - 1));
        int difficulty = (int) UserInput.whole("--level", level, 1, Level.HIGHEST);
        Captain captain = new Captain(
                UserInput.choice("--hands", hands, Captain.Hands.values()),
                UserInput.choice("--choices", choices, Captain.Choices.values()),
                UserInput.flag("--care", care));
        try (Progress progress = new Progress(command, count)) {
            WorkerThreads.ALL_CORES.run(
                    count,
                    run -> JournalFile.line(captain.play(first + run, difficulty)),
                    line -> progress.step(() -> print(line)));
        }
        return 0;
    }
}
