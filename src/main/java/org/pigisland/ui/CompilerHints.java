package org.pigisland.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import javax.management.JMException;
import javax.management.ObjectName;
import org.pigisland.storage.PassingFile;

/**
 * Keeps Java's optimising compiler away from JavaFX. It would work on that for most of a round, gain nothing that shows, and
 * on two cores make frames late. The quick compiler still does it, and the game's own loops get both.
 */
final class CompilerHints {
    private static final String DIRECTIVES =
            "[{match: [\"javafx/*.*\", \"com/sun/*.*\", \"java/text/*.*\"], c2: {Exclude: true}}]";

    private CompilerHints() {}

    /** Returns what the JVM answered, or nothing if it could not be asked. The game runs either way. */
    static Optional<String> give() {
        // The JVM takes directives only from a file.
        try (PassingFile file = PassingFile.holding(DIRECTIVES)) {
            return Optional.of(String.valueOf(ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "compilerDirectivesAdd",
                            new Object[] {new String[] {"\"" + file.path() + "\""}},
                            new String[] {String[].class.getName()})));
        } catch (IOException | JMException | RuntimeException e) {
            return Optional.empty();
        }
    }
}
