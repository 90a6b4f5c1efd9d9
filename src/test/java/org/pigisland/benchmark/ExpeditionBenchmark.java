package org.pigisland.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.pigisland.core.expedition.Captain;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.threads.WorkerThreads;

/** How long 100 scripted expeditions take, from a cold start as on the command line, and then on one core. */
public final class ExpeditionBenchmark {
    private ExpeditionBenchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        Captain captain = new Captain(Captain.Hands.STEWARD, Captain.Choices.PLANNED, true);
        for (WorkerThreads workers : List.of(WorkerThreads.ALL_CORES, new WorkerThreads(1))) {
            List<Expedition> played = new ArrayList<>();
            long start = System.nanoTime();
            workers.run(100, run -> captain.play(1L + run, 1), played::add);
            System.out.printf(
                    Locale.ROOT,
                    "100 expeditions with %d islands, threads: %d: %.1f s%n",
                    played.stream().mapToInt(each -> each.visits().size()).sum(),
                    workers.threads(),
                    (System.nanoTime() - start) / 1e9);
        }
    }
}
