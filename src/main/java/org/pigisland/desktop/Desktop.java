package org.pigisland.desktop;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.pigisland.cli.launch.GameStarter;
import org.pigisland.cli.launch.Launch;
import org.pigisland.desktop.dialog.SystemDialogs;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.storage.AtExit;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.ErrorLog;

/** Starts JavaFX, opens the game's window and waits until it is closed and all is saved. */
public final class Desktop implements GameStarter {
    /** Held, because the logging system forgets the level of a logger that nobody holds. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private final PrintWriter err;
    private final Consumer<GameWindow> watcher;

    public Desktop(PrintWriter err) {
        this(err, window -> {});
    }

    /** {@code watcher} gets the game once it runs, on the JavaFX thread. */
    public Desktop(PrintWriter err, Consumer<GameWindow> watcher) {
        this.err = err;
        this.watcher = watcher;
    }

    @Override
    public int open(Launch launch) {
        // JavaFX warns when it is loaded from one jar, which is how the game ships.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // The usual 4096 is too few pixels for the island's picture on a 5K screen.
        System.getProperties().putIfAbsent("prism.maxTextureSize", "8192");

        // Coloured edges on letters suit no projector, and under Wine such text comes out see-through.
        System.getProperties().putIfAbsent("prism.lcdtext", "false");
        CompletableFuture<StartupData> reading = CompletableFuture.supplyAsync(() -> StartupData.begin(launch));
        // The home screen needs the voyage, so it is read while JavaFX starts. A first visit begins elsewhere.
        var unusedVoyage = reading.thenAcceptAsync(read -> {
            if (!read.data().settings().get().firstVisit()) {
                VoyageFiles.voyage();
            }
        });
        Optional<StartFailure> failure = startJavaFx();
        StartupData visit = reading.join();
        try (AtExit unused = new AtExit(visit.data()::close);
                DataFolder data = visit.data()) {
            failure = failure.or(() -> showUntilClosed(visit));
            if (failure.isEmpty()) {
                return 0;
            }
            String code = launch.language().isEmpty() ? data.settings().get().language() : launch.language();
            String message = visit.languages()
                    .preferred(code, Locale.getDefault())
                    .messages()
                    .get(failure.get().explain(new ErrorLog(data.path())));
            err.println(message);
            err.flush();
            PlainAlert.showIfNoConsole(message);
            return Integer.getInteger("pigisland.noDisplayExitCode", 1);
        }
    }

    /** A shortcut has no console, so a mistake in its options would otherwise look like a game that does nothing. */
    @Override
    public void refused(Path dataFolder, String message) {
        if (PlainAlert.startedByLauncher()) {
            new ErrorLog(dataFolder).record(new IllegalArgumentException(message));
            PlainAlert.showIfNoConsole(message);
        }
    }

    /** JavaFX prints why a library did not load, and then throws an error that does not say. */
    private static Optional<StartFailure> startJavaFx() {
        PrintStream realErr = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            Platform.startup(() -> {});
            realErr.print(printed.toString(StandardCharsets.UTF_8));
            return Optional.empty();
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(new StartFailure(e, printed.toString(StandardCharsets.UTF_8)));
        } finally {
            System.setErr(realErr);
        }
    }

    private Optional<StartFailure> showUntilClosed(StartupData visit) {
        CompletableFuture<Optional<StartFailure>> closed = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                GameWindow window = new GameWindow(stage, visit, new SystemDialogs(stage), IslandRenderer.MOST_PIXELS);
                stage.setOnHidden(event -> closed.complete(Optional.empty()));
                window.open();
                Thread.setDefaultUncaughtExceptionHandler(window.errors());
                window.animate();
                // Not at once, because the start needs both cores. A Java that cannot even load the class goes without.
                var unusedHints = CompletableFuture.runAsync(
                        () -> CompilerHints.give(), CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS));
                watcher.accept(window);
                if (StartRehearsal.wanted()) {
                    new StartRehearsal(window, err).start();
                }
            } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
                closed.complete(Optional.of(new StartFailure(e, "")));
            }
        });
        return closed.join();
    }
}
