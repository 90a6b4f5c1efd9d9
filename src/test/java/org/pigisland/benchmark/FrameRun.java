package org.pigisland.benchmark;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.pigisland.cli.Cli;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.StewardOptions;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.Desktop;
import org.pigisland.desktop.GameWindow;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.lab.LabController;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.files.format.SettingsFile;
import org.pigisland.files.format.VoyageFiles;

/** One case of {@link FrameBenchmark}. It starts the game through its real entry point and watches from a timer. */
public final class FrameRun extends AnimationTimer {
    enum Case {
        /** Nobody acts, so the herd passes 100 and the island collapses. */
        UNTOUCHED_ROUND,
        /** All 90 s, with the canoes, feasts and points of {@code rescue:25}. */
        PLAYED_ROUND,
        /** The stormy island, played by the steward while the pointer circles with each tool in turn. */
        VOYAGE_WITH_TOOLS,
        PIGS_500,
        /** The dogs catch some 30 pigs a second, and as many are put back. */
        PIGS_500_DOGS_50,
        /** 40 s of the Lab with 40 pigs held and the forecast on. */
        LAB_WITH_FORECAST,
        PLAIN_ROUND,
        PLAIN_PIGS_500,
        /** An untouched round in projector mode. */
        PROJECTOR(1920, 1080, 1),
        PROJECTOR_AT_150(1920, 1080, 1.5),
        /** A half-dead island, which heals in seconds. It is measured from when all its wildlife is back, with the tools in use. */
        HEALED_ISLAND(1920, 1080, 1),
        /** With a heap of 256 MB. */
        PROJECTOR_4K(3840, 2160, 1);

        final int width;
        final int height;
        final double scale;

        Case() {
            this(1280, 800, 1);
        }

        Case(int width, int height, double scale) {
            this.width = width;
            this.height = height;
            this.scale = scale;
        }
    }

    /** The health at which the last of it has come. */
    private static final double ALL_WILDLIFE = 0.95;

    private final Case which;
    private final long launchedAt;
    private final GameWindow window;
    private final List<Long> frames = new ArrayList<>();
    private Round round;
    private Steward steward;
    private PlainIsland plain;
    private boolean forecasting;
    private Node band;
    private double bandStart;
    private final List<Long> forecasts = new ArrayList<>();

    private long firstIsland;
    private long cpuAtStart;

    private int actedAt;

    private FrameRun(Case which, long launchedAt, GameWindow window) {
        this.which = which;
        this.launchedAt = launchedAt;
        this.window = window;
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "benchmark");
        Case which = Case.valueOf(arguments[0]);
        Settings settings = Settings.FIRST_VISIT
                .with(Settings.Option.PROJECTOR, which.width > 1280)
                .withWindow(new Settings.Place(
                        0, 0, (int) (which.width / which.scale), (int) (which.height / which.scale), false));
        Files.writeString(folder.resolve("settings.json"), SettingsFile.text(settings));
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        Consumer<GameWindow> watch = window -> new FrameRun(which, Long.parseLong(arguments[1]), window).start();
        Cli.run(new String[] {"--data-dir", folder.toString(), "--lang", "en"}, new Desktop(out, watch), out, out);
        System.exit(0);
    }

    @Override
    public void handle(long now) {

        if (window.screens().asking()) {
            System.err.println(which + " failed: " + ((Labeled) lookup("#messageLabel")).getText());
            System.exit(1);
        } else if (round == null) {
            awaitMenu();
        } else if (window.screens().current().screen() == GameScreen.GAME_OVER
                || window.screens().current().screen() == GameScreen.LANDING
                || (round.setup().endless() && round.tick() >= 400)) {
            finish();
        } else if (which == Case.HEALED_ISLAND && round.health() < ALL_WILDLIFE) {
            if (!frames.isEmpty()) {
                System.err.println(which + " failed: the island did not stay healed");
                System.exit(1);
            }
        } else if (round.tick() > 0) {
            measure();
        }
    }

    private void awaitMenu() {
        long since = System.currentTimeMillis() - launchedAt;
        if (firstIsland == 0 && ((IslandView) lookup(".island")).ready()) {
            firstIsland = since;
        }
        // A player needs a few seconds for the menus.
        if (firstIsland > 0 && since > firstIsland + 3000) {
            Setup setup = Runs.medium(1);
            if (which == Case.PIGS_500 || which == Case.PLAIN_PIGS_500) {
                setup = Runs.stillHerd(500).with(Parameter.GRAZING_RATE, 0.001).with(Parameter.ROUND_SECONDS, 20);
            }
            if (which == Case.PIGS_500_DOGS_50) {
                setup = Runs.heldWithDogs(500).with(Parameter.ROUND_SECONDS, 20);
            }
            if (which == Case.LAB_WITH_FORECAST) {
                window.navigator()
                        .go(new Route.ToLab(setup.with(Parameter.HOLD_HERD, 1).with(Parameter.HELD_HERD, 40), true));
                round = ((LabController) window.screens().current()).round();
                ((ToggleButton) lookup("#forecastOn")).fire();
                forecasting = true;
                return;
            }
            if (which == Case.VOYAGE_WITH_TOOLS) {
                setup = VoyageFiles.voyage().find("storm").orElseThrow().setup(1);
            }
            if (which == Case.HEALED_ISLAND) {
                setup = VoyageFiles.voyage()
                        .find("revival")
                        .orElseThrow()
                        .setup(1)
                        .with(Parameter.RECOVERY_RATE, 0.5)
                        .with(Parameter.GRAZING_RATE, 0.004)
                        .with(Parameter.LOGGING_RATE, 0.01)
                        .with(Parameter.CLEARING_RATE, 0.05)
                        .with(Parameter.ROUND_SECONDS, 60);
            }
            Attempt attempt = Attempt.first(setup, "Benchmark", false);
            window.navigator().go(new Route.ToPlaying(attempt));
            round = attempt.round();
            if (which == Case.VOYAGE_WITH_TOOLS || which == Case.HEALED_ISLAND) {
                ((Button) lookup("#begin")).fire();
                steward = new Steward(Steward.parHerd(setup), StewardOptions.STEWARD, round);
            }
        }
    }

    private void measure() {
        if (frames.isEmpty()) {
            Scene scene = window.stage().getScene();
            if (scene.getHeight() * window.stage().getRenderScaleY() < 0.95 * which.height) {
                System.err.println("The display is too small for " + which);
                System.exit(1);
            }
            cpuAtStart = cpuNanos();
            if (which == Case.PLAIN_ROUND || which == Case.PLAIN_PIGS_500) {
                plain = PlainIsland.replacing((IslandView) lookup(".island-pane .island"));
            }
        }
        frames.add(System.nanoTime());
        if (forecasting && band == null) {
            band = lookup(".share-chart .band");
        }
        if (band != null && band.getBoundsInLocal().getMinX() != bandStart) {
            bandStart = band.getBoundsInLocal().getMinX();
            forecasts.add(System.nanoTime());
        }
        if (plain != null) {
            plain.draw(round);
        }
        if (which == Case.PLAYED_ROUND && round.tick() >= Math.max(250, actedAt + 3)) {
            actedAt = round.tick();
            if (round.pigs() > Strategy.RESCUE_HERD) {
                ((Button) lookup(round.pigs() > 22 && round.canFeast() ? "#feast" : "#send")).fire();
            }
        }
        if (steward != null && !round.over()) {
            useTools();
        }
        if (round.paused()) {
            throw new IllegalStateException("The window lost the focus");
        }
    }

    private void useTools() {
        IslandView view = (IslandView) lookup(".island-pane .island");
        if (round.tick() != actedAt) {
            actedAt = round.tick();
            steward.act(view::answer);
            window.screens()
                    .current()
                    .pressed(List.of(Key.PLANT, Key.PICK, Key.PLANT, Key.REST).get(actedAt / 30 % 4));
        }
        Point2D at = view.localToScene(
                400 + 200 * Math.cos(frames.size() / 60.0), 320 + 150 * Math.sin(frames.size() / 60.0));
        view.fireEvent(new MouseEvent(
                MouseEvent.MOUSE_MOVED,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.NONE,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                true,
                null));
    }

    private void finish() {
        stop();
        double cpu = (cpuNanos() - cpuAtStart) / 1e6 / frames.size();
        long[] gaps = sortedGaps(frames);
        System.gc();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.1f | %d |%n",
                which.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                gaps.length / (Arrays.stream(gaps).sum() / 1e9),
                gaps[(int) (gaps.length * 0.99)] / 1e6,
                cpu,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        if (forecasting) {
            System.err.println("Longest wait for a new forecast: "
                    + Arrays.stream(sortedGaps(forecasts)).max().orElseThrow() / 1_000_000 + " ms");
        }
        window.stage().close();
    }

    private static long[] sortedGaps(List<Long> times) {
        return IntStream.range(1, times.size())
                .mapToLong(i -> times.get(i) - times.get(i - 1))
                .sorted()
                .toArray();
    }

    private Node lookup(String selector) {
        return window.stage().getScene().lookup(selector);
    }

    static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
