package org.pigisland.ui.experiment;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.analysis.Strategy;
import org.pigisland.model.Setup;

/** What was last entered on the experiments' screen. It lasts for the visit. */
public final class ExperimentForm {
    /** An axis is its name and then its three numbers, as they were typed. */
    record Entries(
            Setup base, List<String> first, List<String> second, Strategy strategy, String runs, String seconds) {}

    private @Nullable Entries entries;

    Optional<Entries> entries() {
        return Optional.ofNullable(entries);
    }

    void keep(Entries latest) {
        entries = latest;
    }
}
