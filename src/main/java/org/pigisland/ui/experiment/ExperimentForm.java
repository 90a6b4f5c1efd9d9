package org.pigisland.ui.experiment;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.analysis.Experiment;
import org.pigisland.analysis.ExperimentSummary;
import org.pigisland.analysis.Strategy;
import org.pigisland.model.Setup;

/** What was last entered on the experiments' screen, and the last results. It lasts for the visit. */
public final class ExperimentForm {
    /** An axis is its name and then its three numbers, as they were typed. */
    record Entries(
            Setup base, List<String> first, List<String> second, Strategy strategy, String runs, String seconds) {}

    private @Nullable Entries entries;
    private @Nullable Experiment finished;
    private List<ExperimentSummary.Cell> cells = List.of();

    Optional<Entries> entries() {
        return Optional.ofNullable(entries);
    }

    void keep(Entries latest) {
        entries = latest;
    }

    void keepResults(Experiment experiment, List<ExperimentSummary.Cell> results) {
        finished = experiment;
        cells = List.copyOf(results);
    }

    /** Empty unless this is the experiment that last ran to its end. */
    List<ExperimentSummary.Cell> resultsOf(Experiment experiment) {
        return experiment.equals(finished) ? cells : List.of();
    }
}
