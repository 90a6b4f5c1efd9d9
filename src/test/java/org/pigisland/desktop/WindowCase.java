package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.NodeHelper;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.dialog.FileDialogs;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.play.PlayingController;
import org.pigisland.files.storage.Folders;
import org.pigisland.server.Hosting;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Opens the real game in a headless window. The test is the clock: {@link #pass} feeds it frames, so a round takes as
 * long as its computation and no test depends on the machine's speed.
 */
@Tag("slow")
abstract class WindowCase extends FxRobot implements FileDialogs {
    private static final long FRAME_NANOS = 100_000_000;

    @TempDir
    Path folder;

    GameWindow window;
    StartupData visit;

    /** What the next file dialog answers. */
    volatile Path chosenFile;

    /** The name that the last dialog for saving was to suggest. */
    volatile String suggested;

    /** Islands are painted coarsely, which is much faster, unless a test looks at their pixels. */
    double mostPixels = 40_000;

    static {
        // As in the game. Two test JVMs share two cores, so the compiler's time is the tests' too.
        CompilerHints.give();
    }

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @AfterEach
    void closeWindow() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        close();
        WaitForAsyncUtils.checkException();
    }

    Launch usualLaunch() {
        return new Launch(folder, "en", 4L, true, null, Hosting.USUAL.at("127.0.0.1", 0));
    }

    void open() {
        open(usualLaunch());
    }

    void open(Launch launch) {
        visit = StartupData.begin(launch);
        visit.data().flush();
        fx(() -> {
            window = new GameWindow(new Stage(), visit, this, mostPixels);
            window.open();
            window.stage().requestFocus();
        });
        targetWindow(window.stage());
        pass(0.1);
    }

    void close() {
        if (window != null) {
            fx(window.stage()::close);
            visit.data().close();
        }
    }

    /** On the JavaFX thread. */
    void go(Route route) {
        window.navigator().go(route);
    }

    /** Presses a button of a menu. */
    void choose(Route.To menu, String button) {
        fx(() -> {
            go(menu);
            layOut();
        });
        fire(button);
    }

    /** Goes straight to a round, and through its countdown. */
    Round play(Setup setup) {
        fx(() -> go(new Route.ToPlaying(Attempt.first(setup, "Ada", false))));
        return awaitStart();
    }

    Round awaitStart() {
        Round round = ((PlayingController) window.screens().current()).round();
        int start = round.tick();
        passUntil(() -> round.tick() > start);
        return round;
    }

    void pass(double seconds) {
        fx(() -> {
            for (long frame = Math.round(seconds * 10); frame > 0; frame--) {
                window.frame(FRAME_NANOS);
            }
            layOut();
        });
    }

    /** The limit only turns a hang into a failure. */
    void passUntil(BooleanSupplier done) {
        Instant limit = Instant.now().plusSeconds(120);
        while (!get(done::getAsBoolean)) {
            assertThat(Instant.now()).as("waiting on %s", screen()).isBefore(limit);
            fx(() -> {
                for (int frame = 0; frame < 20 && !done.getAsBoolean(); frame++) {
                    window.frame(FRAME_NANOS);
                }
            });
            sleep(2);
        }
        fx(this::layOut);
    }

    void passUntil(GameScreen screen) {
        passUntil(() -> screen() == screen);
    }

    /** As JavaFX does before each frame. {@code applyCss} would also restyle all that has not changed. */
    void styleAndLayOut() {
        NodeHelper.processCSS(root());
        root().layout();
    }

    /** Chooses from a lesson's menu of things to hand out. */
    void handOut(String menu, String kind) {
        fx(() -> this.<MenuButton>node(menu).getItems().stream()
                .filter(item -> item.getId().equals(kind))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    void layOut() {
        styleAndLayOut();
        window.paint();
    }

    /** As a PNG file, once its islands are painted. */
    void keepPicture(Path file) {
        for (int wait = 0; wait < 50 && get(this::islandsUnpainted); wait++) {
            sleep(100);
            fx(() -> {
                window.frame(1);
                layOut();
            });
        }
        Image shown = get(() -> root().getScene().snapshot(null));
        int width = (int) shown.getWidth();
        int height = (int) shown.getHeight();
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        shown.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        try {
            Files.createDirectories(file.getParent());
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean islandsUnpainted() {
        return root().lookupAll(".island").stream()
                .anyMatch(node -> node instanceof IslandView view && view.isVisible() && !view.ready());
    }

    Parent root() {
        return window.stage().getScene().getRoot();
    }

    GameScreen screen() {
        return window.screens().current().screen();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T extends Node> T node(String selector) {
        return (T) Objects.requireNonNull(root().lookup(selector), selector);
    }

    String text(String selector) {
        return this.<Labeled>node(selector).getText();
    }

    /** A click at the real place of a control, after the layout has caught up. */
    void click(String selector) {
        fx(this::layOut);
        clickOn(this.<Node>node(selector), Motion.DIRECT);
    }

    /** Fires a button with no robot, which is much faster. */
    void fire(String selector) {
        fx(() -> {
            this.<ButtonBase>node(selector).fire();
            layOut();
        });
    }

    /** A key event as the system sends it, for repeats and layouts that the robot cannot make. */
    void key(EventType<KeyEvent> type, KeyCode code, String text) {
        fx(() -> javafx.event.Event.fireEvent(
                Objects.requireNonNullElse(window.stage().getScene().getFocusOwner(), root()),
                new KeyEvent(type, "", text, code, false, false, false, false)));
    }

    void tap(KeyCode code) {
        key(KeyEvent.KEY_PRESSED, code, "");
        key(KeyEvent.KEY_RELEASED, code, "");
    }

    List<HighScore> savedScores() {
        visit.data().flush();
        return Folders.scoresIn(folder);
    }

    static void fx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    static <T> T get(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    @Override
    public Optional<Path> toOpen(String title) {
        return Optional.ofNullable(chosenFile);
    }

    @Override
    public Optional<Path> toOpenFolder(String title) {
        return toOpen(title);
    }

    @Override
    public Optional<Path> toSave(String title, String suggestedName) {
        suggested = suggestedName;
        return toOpen(title);
    }
}
