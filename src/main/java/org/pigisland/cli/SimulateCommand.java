package org.pigisland.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pigisland.analysis.Experiment;
import org.pigisland.format.ReplayFile;
import org.pigisland.format.ResultJson;
import org.pigisland.round.Replay;
import org.pigisland.round.Round;
import org.pigisland.text.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "simulate",
        description = "Plays rounds with a scripted strategy and prints one JSON line a round.",
        footer = "%nExample:%n  pig-island simulate --strategy keep:20 --runs 10 --set rainfall=0.8")
final class SimulateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private RunOptions options;

    @Option(names = "--save-replay", paramLabel = "FILE", description = "Saves a single round as a replay.")
    private @Nullable Path replayFile;

    @Mixin
    private SeriesOptions series;

    @Override
    public Integer call() throws InterruptedException {
        Experiment rounds = new Experiment(options.setup(), options.strategy(), List.of(), options.runs());
        series.check();
        int threads = options.threads();
        if (replayFile != null || series.file() != null) {
            save(rounds);
        }
        try (Progress progress = new Progress(command, rounds.rounds())) {
            rounds.run(
                    threads,
                    row -> progress.step(() -> Output.line(
                            command, ResultJson.line(row.setup(), row.strategy().toString(), row.result()))));
        }
        return 0;
    }

    private void save(Experiment rounds) throws InterruptedException {
        if (rounds.runs() > 1) {
            throw new BadInput("cli.singleRound", replayFile != null ? "--save-replay" : "--csv", rounds.runs());
        }
        Output.requireDifferent(options.scenarioFile(), replayFile, series.file());
        Round round = new Round(rounds.setup());
        rounds.strategy().playUntil(Integer.MAX_VALUE, round);
        Replay replay = new Replay(round, "", rounds.strategy().toString(), null);
        if (replayFile != null) {
            Output.saveText(replayFile, ReplayFile.text(replay));
        }
        series.save(replay);
    }
}
