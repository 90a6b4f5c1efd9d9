package org.pigisland.desktop;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Expeditions;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.present.lab.StartingPoint;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.workbook.Works;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.storage.Folders;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.handin.ClassWork;

/** Takes the manual's pictures of the window anew, with scripted players. It runs only when it is named. */
class ManualPictures extends ClassWindowCase {
    @BeforeEach
    void openSharply() {
        mostPixels = IslandRenderer.MOST_PIXELS;
        Folders.changeSettings(folder, settings -> settings.withPlayer("Ada", Difficulty.MEDIUM));
        open();
    }

    private void take(String name) {
        pass(0.2);
        keepPicture(Path.of("docs", "pictures", name + ".png"));
    }

    private void playUntil(int second, Round round, Strategy strategy) {
        while (round.tick() < Clock.ticks(second)) {
            fx(() -> strategy.playUntil(round.tick() + 4, round));
            pass(0.1);
        }
    }

    @Test
    void theClassicRound() {
        Round round = play(Runs.medium(7));
        playUntil(40, round, Strategy.keep(16));
        take("healthy");
        Round untouched = play(Runs.medium(1));
        passUntil(() -> untouched.health() < 0.42);
        take("collapsing");
        passUntil(GameScreen.GAME_OVER);
        fire("#debrief");
        fire("#next");
        fire("#next");
        passUntil(() -> node("#how").isVisible());
        take("debrief");
    }

    @Test
    void theVoyageAndTheExpedition() {
        for (Scenario island : VoyageFiles.voyage().islands().subList(0, 9)) {
            Attempt attempt = Attempt.first(island.setup(1), "Ada", false);
            Strategy.steward(Steward.parHerd(island.setup(1))).playUntil(Integer.MAX_VALUE, attempt.round());
            attempt.landingOn(island.mission().id()).ifPresent(visit.data()::keepLanding);
        }
        fx(() -> go(new Route.ToSeaChart("Ada")));
        take("sea-chart");
        Setup storm = VoyageFiles.voyage().find("storm").orElseThrow().setup(1);
        Attempt attempt = Attempt.first(storm, "Ada", false);
        fx(() -> go(new Route.ToPlaying(attempt)));
        fire("#begin");
        int strikes = (int) storm.schedule().get(0).second();
        playUntil(strikes, awaitStart(), Strategy.steward(Steward.parHerd(storm)));
        fx(() -> Strategy.steward(Steward.parHerd(storm))
                .playUntil(attempt.round().tick() + 15, attempt.round()));
        take("voyage");
        Expedition third = Expeditions.WON.stream()
                .filter(step ->
                        step.step() == Expedition.Step.ROUTE && step.visits().size() == 3)
                .findFirst()
                .orElseThrow();
        fx(() -> go(new Route.ToExpedition(
                "Ada", new OpenExpedition(Expeditions.entry(third), "Ada", new Expeditions.Keeper()))));
        take("expedition");
    }

    @Test
    void theLabAndAnExperiment() {
        choose(Route.To.TEACH, "#lab");
        fx(() -> this.<MenuButton>node("#startingPoints")
                .getItems()
                .get(StartingPoint.DOGS.ordinal())
                .fire());
        pass(80);
        take("lab");
        choose(Route.To.TEACH, "#experiments");
        fire("#run");
        passUntil(() -> !node("#save").isDisabled());
        take("experiment");
    }

    @Test
    void aLesson() {
        Lesson drought = Lessons.builtIn("drought")
                .spelledOut(List.of(window.preferences().language()));
        fx(() -> go(new Route.ToEditor(new LessonDraft(drought, drought, "en"))));
        fire("#tab-2");
        sleep(2000);
        take("editor");
        fx(() -> go(new Route.ToPreview(drought, drought.steps().size() - 1)));
        fire("#next");
        for (int curve = 0; curve < 2; curve++) {
            fire("#tryEveryValue");
            passUntil(() -> node("#runTrial").isDisabled());
            passUntil(() -> !node("#runTrial").isDisabled());
            fx(() -> List.copyOf(root().lookupAll(".sliders .slider")).stream()
                    .skip(1)
                    .limit(1)
                    .forEach(slider -> ((Slider) slider).setValue(((Slider) slider).getMax())));
        }
        take("investigate");
    }

    @Test
    void handIns() throws IOException {
        Path works = Works.folderOf(12, folder.resolve("works"));
        fx(() -> go(new Route.ToCompare(List.of(works), Route.To.TEACH)));
        passUntil(GameScreen.MARKS);
        take("marks");
        Path rounds = ClassWork.folderOf(25, folder.resolve("rounds"));
        fx(() -> go(new Route.ToCompare(List.of(rounds), Route.To.TEACH)));
        passUntil(() -> text("#title").contains(ClassWork.ASSIGNMENT.name()));
        take("compare");
    }

    @Test
    void aClass() {
        openClass(Scenario.BLANK);
        fire("#rehearse");
        passUntil(() -> root().lookup("#pupil-28") != null);
        hurryTo(Phase.Kind.PLAY, 1);
        host().submit(room -> Classes.pass(room, 130));
        sleep(8000);
        pass(1);
        take("class");
    }
}
