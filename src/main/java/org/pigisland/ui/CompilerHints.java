package org.pigisland.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import javax.management.JMException;
import javax.management.ObjectName;
import org.pigisland.storage.PassingFile;

/**
 * Keeps Java's optimising compiler to the loops that paint the island and run the rules. It would work on the rest for most of
 * a round, gain nothing that shows, and on two cores make frames late. The quick compiler still does everything.
 */
final class CompilerHints {
    /** The first match counts, and only if it sets an option. */
    private static final String DIRECTIVES = """
    [{match: ["org/pigisland/art/raster/*.*", "org/pigisland/art/ground/*.*", "org/pigisland/model/*.*",
              "org/pigisland/analysis/*.*"], c2: {Exclude: false}},
     {match: "*.*", c2: {Exclude: true}}]""";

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
