package org.pigisland.ui;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.pigisland.launch.Launch;
import org.pigisland.storage.ErrorLog;
import org.pigisland.text.Languages;
import org.pigisland.ui.dialog.SystemDialogs;

/** Starts JavaFX, opens the game's window and waits until it is closed. */
public final class Desktop {
    /** Held, because the logging system forgets the level of a logger that nobody holds. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Desktop() {}

    /** Returns the exit code. */
    public static int open(Launch launch, PrintWriter err) {
        return open(launch, err, window -> {});
    }

    /** {@code watcher} gets the game once it runs, on the JavaFX thread. */
    public static int open(Launch launch, PrintWriter err, Consumer<GameWindow> watcher) {
        // JavaFX warns when it is loaded from one jar, which is how the game ships.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // The usual 4096 is too few pixels for the island's canvas on a 5K screen.
        System.getProperties().putIfAbsent("prism.maxTextureSize", "8192");
        CompletableFuture<Integer> exitCode = new CompletableFuture<>();
        try {
            Platform.startup(() -> show(launch, watcher, exitCode));
        } catch (RuntimeException | LinkageError e) {
            err.println(Languages.builtIn()
                    .preferred(launch.language(), Locale.getDefault())
                    .messages()
                    .get("cli.noDisplay"));
            return Integer.getInteger("pigisland.noDisplayExitCode", 1);
        }
        return exitCode.join();
    }

    private static void show(Launch launch, Consumer<GameWindow> watcher, CompletableFuture<Integer> exitCode) {
        try {
            Stage stage = new Stage();
            GameWindow window = new GameWindow(stage, launch, new SystemDialogs(stage));
            stage.setOnHidden(event -> exitCode.complete(0));
            window.open();
            Thread.setDefaultUncaughtExceptionHandler(window.errors());
            window.animate();
            watcher.accept(window);
        } catch (RuntimeException | LinkageError e) {
            new ErrorLog(launch.dataFolder()).record(e);
            exitCode.completeExceptionally(e);
        }
    }
}
