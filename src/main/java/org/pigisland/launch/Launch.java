package org.pigisland.launch;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pigisland.format.ScenarioOrReplay;

/**
 * What the command line asked of the window. None of it is saved as a setting.
 *
 * @param language a code, or empty for the one last chosen
 */
public record Launch(
        Path dataFolder,
        String language,
        @Nullable Long seed,
        boolean mute,
        @Nullable ScenarioOrReplay file) {}
