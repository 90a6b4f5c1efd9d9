package org.pigisland.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pigisland.format.LessonFiles;
import org.pigisland.format.ScenarioOrReplay;
import org.pigisland.live.Attempt;
import org.pigisland.live.FinishedAttempt;
import org.pigisland.live.LiveAttempt;
import org.pigisland.model.Parameter;
import org.pigisland.model.Runs;
import org.pigisland.model.Setup;
import org.pigisland.player.Scores;
import org.pigisland.round.Scenario;
import org.pigisland.storage.DataFolder;
import org.pigisland.ui.island.IslandView;
import org.pigisland.ui.island.IslandWatcher;
import org.pigisland.ui.navigation.GameScreen;
import org.pigisland.ui.navigation.Route;

class RouterTest extends WindowCase {
    @Test
    void everyRouteLeadsToItsScreen() {
        open();
        Setup brief = Runs.medium(1).with(Parameter.ROUND_SECONDS, 1);
        LiveAttempt played = new LiveAttempt(
                Attempt.first(brief, "Ada", false),
                false,
                new DataFolder(folder, notice -> {}),
                get(() -> new IslandWatcher(new IslandView(), now -> {}, event -> {})));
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
        routes.put(new Route.ToHighScores(Scores.MEDIUM), GameScreen.HIGH_SCORES);
        routes.put(new Route.ToDebrief(finished.replay(), Route.To.HOME), GameScreen.DEBRIEF);
        routes.put(new Route.ToLab(brief), GameScreen.LAB);
        routes.put(new Route.ToExperiment(brief), GameScreen.EXPERIMENT);
        routes.put(new Route.ToLesson(LessonFiles.all().get(0)), GameScreen.LESSON);
        routes.put(new Route.ToFile(new ScenarioOrReplay.AsScenario(Scenario.BLANK)), GameScreen.NEW_ROUND);
        routes.put(new Route.ToFile(new ScenarioOrReplay.AsReplay(finished.replay())), GameScreen.DEBRIEF);

        routes.forEach((route, screen) -> {
            fx(() -> go(route));
            assertThat(screen()).as("%s", route).isEqualTo(screen);
        });
        assertThat(routes.keySet())
                .contains(Route.To.values())
                .<Class<?>>extracting(Route::getClass)
                .containsOnly(Route.class.getPermittedSubclasses());
    }
}
