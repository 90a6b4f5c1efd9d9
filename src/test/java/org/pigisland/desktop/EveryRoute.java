package org.pigisland.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.stage.Stage;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.FinishedAttempt;
import org.pigisland.core.match.Neighbours;
import org.pigisland.core.match.Scorekeeper;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.classplay.ClassSession;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.SystemDialogs;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.files.format.ClassFile;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.LessonFiles;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.format.ScoresFile;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.HandInReader;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.server.Hosting;
import org.pigisland.server.OpenClass;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.handin.Comparison;
import org.pigisland.teaching.handin.FileLocation;
import org.pigisland.teaching.handin.HandIn;
import org.pigisland.teaching.print.ClassReport;
import org.pigisland.teaching.print.ComparisonPage;
import org.pigisland.teaching.print.Report;
import org.pigisland.teaching.print.Worksheet;

/** One of each route, with the screen that it must lead to. It needs nothing but the program, to run inside its module. */
public final class EveryRoute {
    private EveryRoute() {}

    /** On the JavaFX thread. */
    static Map<Route, GameScreen> keptBy(Scorekeeper keeper) {
        Setup brief = Setup.of(Difficulty.MEDIUM, 1).with(Parameter.ROUND_SECONDS, 1);
        Attempt played = Attempt.first(brief, "Ada", false);
        Strategy.keep(20).playUntil(10, played.round());
        FinishedAttempt finished = new FinishedAttempt(keeper, played, false, Instant.now());
        Map<Route, GameScreen> routes = new LinkedHashMap<>();
        routes.put(Route.To.LANGUAGE, GameScreen.LANGUAGE);
        routes.put(Route.To.INSTRUCTIONS, GameScreen.INSTRUCTIONS);
        routes.put(Route.To.HOME, GameScreen.HOME);
        routes.put(Route.To.ASK_NAME, GameScreen.HOME);
        routes.put(Route.To.FIRST_ROUND, GameScreen.INSTRUCTIONS);
        routes.put(Route.To.PLAY, GameScreen.PLAY);
        routes.put(Route.To.TEACH, GameScreen.TEACH);
        routes.put(Route.To.CLASSIC, GameScreen.CLASSIC);
        routes.put(Route.To.TEACHERS_ISLAND, GameScreen.CLASSIC);
        routes.put(Route.To.CHANGE_LANGUAGE, GameScreen.LANGUAGE);
        routes.put(Route.To.HELP, GameScreen.INSTRUCTIONS);
        routes.put(Route.To.SETTINGS, GameScreen.SETTINGS);
        routes.put(Route.To.REPLAYS, GameScreen.REPLAYS);
        routes.put(Route.To.LESSONS, GameScreen.LESSONS);
        routes.put(Route.To.PAST_CLASSES, GameScreen.PAST_CLASSES);
        ClassPlan plan = new ClassPlan(ClassActivity.COMMONS, Scenario.BLANK, 1);
        routes.put(
                new Route.ToClassResults(new SavedClasses.Entry(Path.of("unused"), OpenClass.newBook(plan, "en"))),
                GameScreen.CLASS_RESULTS);
        routes.put(new Route.ToCommons(plan, "Ada"), GameScreen.NEW_COMMONS);
        routes.put(
                new Route.ToPlaying(
                        Attempt.first(plan.setup(1, Neighbours.HOUSEHOLDS), "Ada", true),
                        Neighbours.MIXED.styles(),
                        true,
                        Route.To.HOME),
                GameScreen.PLAYING);
        routes.put(new Route.ToClass(plan), GameScreen.CLASS);
        routes.put(new Route.ToNewRound(Scenario.BLANK, Route.To.PLAY), GameScreen.CLASSIC);
        routes.put(new Route.ToPlaying(Attempt.first(brief, "Ada", false)), GameScreen.PLAYING);
        routes.put(new Route.ToGameOver(finished), GameScreen.GAME_OVER);
        routes.put(new Route.ToLanding(finished, Route.To.HOME), GameScreen.LANDING);
        routes.put(new Route.ToSeaChart("Ada"), GameScreen.SEA_CHART);
        routes.put(new Route.ToExpedition("Ada", null), GameScreen.EXPEDITION);
        routes.put(
                new Route.ToHighScores(new HighScoreTable(Difficulty.MEDIUM, true, null), Route.To.CLASSIC),
                GameScreen.HIGH_SCORES);
        routes.put(new Route.ToDebrief(finished.replay(), Route.To.HOME), GameScreen.DEBRIEF);
        routes.put(new Route.ToLab(brief, true), GameScreen.LAB);
        routes.put(new Route.ToExperiment(brief), GameScreen.EXPERIMENT);
        routes.put(new Route.ToLesson(LessonFiles.all().get(0)), GameScreen.LESSON);
        Lesson lesson = LessonFiles.all().get(0);
        routes.put(Route.To.OPEN_LESSON, GameScreen.LESSON);
        routes.put(new Route.ToPreview(lesson, 1), GameScreen.LESSON);
        routes.put(new Route.ToEditor(new LessonDraft(lesson, lesson, "en")), GameScreen.EDITOR);
        routes.put(Route.To.EDITOR, GameScreen.EDITOR);
        routes.put(new Route.ToAssignment(Scenario.BLANK.named("Mine").asAssignment()), GameScreen.ASSIGNMENT);
        routes.put(new Route.ToCompare(List.of(), Route.To.LESSONS), GameScreen.COMPARE);
        routes.put(new Route.ToFile(new GameFile.AsLesson(lesson)), GameScreen.LESSONS);
        routes.put(new Route.ToFile(new GameFile.AsScenario(Scenario.BLANK)), GameScreen.CLASSIC);
        routes.put(new Route.ToFile(new GameFile.AsReplay(finished.replay())), GameScreen.DEBRIEF);

        routes.put(marksIn(Path.of("src/test/resources/formats/work-1.json")), GameScreen.MARKS);
        return routes;
    }

    static Route marksIn(Path handIns) {
        try {
            return new Route.ToMarks(
                    new Route.ToCompare(List.of(handIns), Route.To.LESSONS),
                    HandInReader.read(List.of(handIns), Set.of(), Messages.english(), share -> {}));
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Run in the other JVM: loads every screen and fills every template. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        Platform.startup(() -> {});
        CompletableFuture.runAsync(() -> tour(folder), Platform::runLater)
                .handle((done, error) -> {
                    System.out.println(
                            error == null
                                    ? "All loaded"
                                    : "Failed: " + error.getCause() + ": "
                                            + error.getCause().getCause());
                    System.exit(0);
                    return null;
                })
                .join();
    }

    /** By hand, since the module reads no HTTP client. */
    private static String askForSocket(ClassSession session) {
        for (int wait = 0; wait < 600 && session.get().isEmpty(); wait++) {
            LockSupport.parkNanos(100_000_000);
        }
        OpenClass open = session.get().orElseThrow();
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(),
                URI.create(open.address(open.adapters().get(0))).getPort())) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream()
                    .write(
                            "GET /socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
                                    .getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Jackson reaches a record only if its package is opened, and the detector of encodings is a module too. */
    private static void readAndWriteFiles() {
        Path samples = Path.of("src/test/resources/formats");
        ClassFile.text(Disk.read(samples.resolve("class-2/class.json"), ClassFile.FORMAT));
        ScoresFile.bytes(Disk.read(samples.resolve("scores-3.json"), ScoresFile.FORMAT));
        ScenarioFile.FORMAT.read("marked.json", "{}".getBytes(StandardCharsets.UTF_16));
    }

    private static void tour(Path folder) {
        readAndWriteFiles();
        Stage stage = new Stage();
        GameWindow window = new GameWindow(
                stage,
                StartupData.begin(new Launch(folder, "en", 1L, true, null, Hosting.USUAL.at("127.0.0.1", 0))),
                new SystemDialogs(stage),
                IslandRenderer.MOST_PIXELS);
        window.open();
        keptBy(new DataFolder(folder, notice -> {})).forEach((route, screen) -> {
            window.navigator().go(route);
            if (route instanceof Route.ToPlaying playing
                    && !playing.attempt().round().setup().mode().hasHouseholds()) {
                ((Button) stage.getScene().lookup("#villager-0")).fire();
                new Questions(window.screens(), window::texts).inform(Text.of("app.title"), Text.of("app.title"));
                window.screens().endQuestion();
            } else if (route instanceof Route.ToDebrief debrief) {
                System.out.println(Report.of(debrief.replay(), new Verdict.NeverSavable(), window.texts())
                                .length() + " letters");
            } else if (route instanceof Route.ToClassResults past) {
                System.out.println((ClassReport.of(past.entry().book(), true, window.texts())
                                        + ClassReport.worksheet(window.texts()))
                                .length()
                        + " letters");
            } else if (route instanceof Route.ToClass) {
                System.out.println(askForSocket(window.openClass()));
            } else if (route instanceof Route.ToLesson lesson) {
                System.out.println(
                        Worksheet.notes(lesson.lesson(), window.texts()).length() + " letters");
            } else if (route instanceof Route.ToCompare) {
                System.out.println(ComparisonPage.of(
                                        Comparison.of(
                                                List.of(HandIn.of(
                                                        FileLocation.of(folder),
                                                        "",
                                                        new Replay(
                                                                Round.replay(Setup.of(Difficulty.MEDIUM, 1), List.of()),
                                                                "",
                                                                "idle",
                                                                null))),
                                                List.of(),
                                                List.of()),
                                        window.texts())
                                .length()
                        + " letters");
            }
        });
    }
}
