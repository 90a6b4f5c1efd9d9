package org.pigisland.desktop;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.art.ground.Ground;
import org.pigisland.core.art.raster.Collage;
import org.pigisland.core.model.Simulation;
import org.pigisland.files.storage.TempFile;

/**
 * Keeps Java's optimising compiler to the loops that paint the island and run the rules. It would work on the rest for most of
 * a round, gain nothing that shows, and on two cores make frames late. The quick compiler still does everything.
 */
public final class CompilerHints {
    /** Each stands for its package and those below it. */
    private static final List<Class<?>> HOT = List.of(Collage.class, Simulation.class, Strategy.class);

    /** Of the ground, only what is painted again in a round. Making it is part of the start, which must not wait for that compiler. */
    private static final List<String> HOT_GROUND = List.of(
            "Soil.paint*",
            "Soil.noteChanges",
            "Soil.colour",
            "Soil.sore",
            "Soil.crust",
            "Soil.grass",
            "Surf.paint",
            "LandCover.*");

    /** The first match counts, but the JVM passes over one that sets no option: hence {@code Exclude: false}. */
    public static final String DIRECTIVES = Stream.concat(
                    HOT.stream().map(type -> folderOf(type) + "*.*"),
                    HOT_GROUND.stream().map(method -> folderOf(Ground.class) + method))
            .collect(Collectors.joining(
                    "\", \"", "[{match: [\"", "\"], c2: {Exclude: false}}, {match: \"*.*\", c2: {Exclude: true}}]"));

    private CompilerHints() {}

    private static String folderOf(Class<?> type) {
        return type.getPackageName().replace('.', '/') + "/";
    }

    /** Returns what the JVM answered, or nothing if it could not be asked. The game runs either way. */
    public static Optional<String> give() {
        // The JVM takes directives only from a file.
        try (TempFile file = TempFile.holding(DIRECTIVES)) {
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
