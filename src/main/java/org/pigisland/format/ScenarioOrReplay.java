package org.pigisland.format;

import org.pigisland.round.Replay;
import org.pigisland.round.Scenario;

/** A file that the user asked to open: a scenario or a replay, told apart by its content. */
public sealed interface ScenarioOrReplay {
    FileFormat<ScenarioOrReplay> FORMAT = new FileFormat<>(ReplayFile.FORMAT.maxMegabytes(), file -> read(file));

    record AsScenario(Scenario scenario) implements ScenarioOrReplay {}

    record AsReplay(Replay replay) implements ScenarioOrReplay {}

    private static ScenarioOrReplay read(TextFile file) {
        JsonField root = Json.parse(file);
        // A scenario is read again because it has a lower limit on its size.
        return ReplayFile.isReplay(root)
                ? new AsReplay(ReplayFile.read(root))
                : new AsScenario(ScenarioFile.FORMAT.read(file));
    }
}
