package org.pigisland.ui;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.stage.Stage;
import org.pigisland.analysis.Verdict;
import org.pigisland.format.LessonFiles;
import org.pigisland.format.ScenarioOrReplay;
import org.pigisland.launch.Launch;
import org.pigisland.live.Attempt;
import org.pigisland.live.FinishedAttempt;
import org.pigisland.live.LiveAttempt;
import org.pigisland.live.Scorekeeper;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.player.HighScoreTable;
import org.pigisland.report.Report;
import org.pigisland.report.Worksheet;
import org.pigisland.round.Scenario;
import org.pigisland.storage.DataFolder;
import org.pigisland.text.Text;
import org.pigisland.ui.dialog.Questions;
import org.pigisland.ui.dialog.SystemDialogs;
import org.pigisland.ui.island.IslandView;
import org.pigisland.ui.island.IslandWatcher;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Route;

/** One of each route, with the screen that it must lead to. It needs nothing but the program, to run inside its module. */
public final class EveryRoute {
    private EveryRoute() {}

    /** On the JavaFX thread. */
    static Map<Route, GameScreen> keptBy(Scorekeeper keeper) {
        Setup brief = Setup.of(Difficulty.MEDIUM, 1).with(Parameter.ROUND_SECONDS, 1);
        LiveAttempt played = new LiveAttempt(
                Attempt.first(brief, "Ada", false),
                false,
                keeper,
                new IslandWatcher(new IslandView(), now -> {}, event -> {}));
        IntStream.range(0, 40).forEach(frame -> played.pass(100_000_000));
        FinishedAttempt finished = played.finished().orElseThrow();
        Map<Route, GameScreen> routes = new LinkedHashMap<>();
        routes.put(Route.To.LANGUAGE, GameScreen.LANGUAGE);
        routes.put(Route.To.INSTRUCTIONS, GameScreen.INSTRUCTIONS);
        routes.put(Route.To.HOME, GameScreen.NEW_ROUND);
        routes.put(Route.To.SETTINGS, GameScreen.SETTINGS);
        routes.put(Route.To.REPLAYS, GameScreen.REPLAYS);
        routes.put(Route.To.LESSONS, GameScreen.LESSONS);
        routes.put(new Route.ToNewRound(Scenario.BLANK), GameScreen.NEW_ROUND);
        routes.put(new Route.ToPlaying(Attempt.first(brief, "Ada", false)), GameScreen.PLAYING);
        routes.put(new Route.ToGameOver(finished), GameScreen.GAME_OVER);
        routes.put(new Route.ToHighScores(new HighScoreTable(Difficulty.MEDIUM, true, null)), GameScreen.HIGH_SCORES);
        routes.put(new Route.ToDebrief(finished.replay(), Route.To.HOME), GameScreen.DEBRIEF);
        routes.put(new Route.ToLab(brief, true), GameScreen.LAB);
        routes.put(new Route.ToExperiment(brief), GameScreen.EXPERIMENT);
        routes.put(new Route.ToLesson(LessonFiles.all().get(0)), GameScreen.LESSON);
        routes.put(new Route.ToFile(new ScenarioOrReplay.AsScenario(Scenario.BLANK)), GameScreen.NEW_ROUND);
        routes.put(new Route.ToFile(new ScenarioOrReplay.AsReplay(finished.replay())), GameScreen.DEBRIEF);

        return routes;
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

    private static void tour(Path folder) {
        Stage stage = new Stage();
        GameWindow window =
                new GameWindow(stage, Visit.begin(new Launch(folder, "en", 1L, true, null)), new SystemDialogs(stage));
        window.open();
        keptBy(new DataFolder(folder, notice -> {})).forEach((route, screen) -> {
            window.navigator().go(route);
            if (screen == GameScreen.PLAYING) {
                ((Button) stage.getScene().lookup("#villager-0")).fire();
                new Questions(window.screens(), window::texts).inform(Text.of("app.title"), Text.of("app.title"));
                window.screens().endQuestion();
            } else if (route instanceof Route.ToDebrief debrief) {
                System.out.println(Report.of(debrief.replay(), new Verdict.NeverSavable(), window.texts())
                                .length() + " letters");
            } else if (route instanceof Route.ToLesson lesson) {
                System.out.println(
                        Worksheet.notes(lesson.lesson(), window.texts()).length() + " letters");
            }
        });
    }
}
