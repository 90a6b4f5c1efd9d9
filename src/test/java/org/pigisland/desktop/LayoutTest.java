package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Toggle;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pigisland.cli.launch.Launch;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.StewardOptions;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Expeditions;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.present.lab.StartingPoint;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Languages;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.Workbook;
import org.pigisland.core.workbook.Works;
import org.pigisland.desktop.chart.ChartView;
import org.pigisland.desktop.chart.LiveChart;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.play.VillagePanel;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.files.format.LessonFiles;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.format.WorkbookFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.Folders;
import org.pigisland.released.Samples;
import org.pigisland.server.Hosting;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.handin.ClassWork;

/** Visits every screen on small displays: no text is cut, and every control is in view, named and reached by Tab. */
class LayoutTest extends ClassWindowCase {
    private static final Scenario BRIEF = Scenario.BLANK.with(Parameter.ROUND_SECONDS, 3);

    /** With {@code -Dpictures=DIR}, it keeps a picture of each screen there, to be looked at. */
    private static final String PICTURES = System.getProperty("pictures", "");

    private String tour;
    private int checks;
    private boolean swapped;
    private final Set<String> faults = new TreeSet<>();
    private final Set<GameScreen> visited = EnumSet.noneOf(GameScreen.class);

    @ParameterizedTest
    @CsvSource({
        "de, 1024, 736, false",
        "de, 1280, 688, true",
        "fr, 1024, 736, true",
        "es, 1280, 688, false",
        "en, 1920, 1048, true"
    })
    void everyScreenFits(String language, int width, int height, boolean projector) throws IOException {
        tour = language + "-" + width + (projector ? "-projector" : "");
        assumeTrue(tour.matches(System.getProperty("tours", ".*")));
        mostPixels = PICTURES.isEmpty() ? mostPixels : IslandRenderer.MOST_PIXELS;
        Folders.changeSettings(
                folder,
                settings -> settings.withPlayer("Maximiliane Wohlgemuth", Difficulty.HARD)
                        .with(Option.PROJECTOR, projector)
                        .withWindow(new Settings.Place(0, 0, width, height, false)));
        open(new Launch(folder, language, 4L, true, null, Hosting.USUAL.at("127.0.0.1", 0)));
        assertThat(window.stage().getScene().getWidth()).isEqualTo(width);
        tourMenus();
        tourRound();
        tourVoyage();
        tourExpedition();
        tourTeacherTools();
        tourOwnLesson();
        tourInvestigation();
        tourCounts();
        tourHandIns();
        tourMarks();
        tourLongestTitle();
        tourManyEvents();
        tourCommons();
        tourClass();
        assertThat(faults).isEmpty();
        assertThat(visited).containsExactlyInAnyOrder(GameScreen.values());
    }

    private void tourMenus() {
        fx(() -> go(Route.To.LANGUAGE));
        check();
        fire("#next");
        check();
        fire("#next");
        check();
        for (Route.To menu :
                List.of(Route.To.HOME, Route.To.PLAY, Route.To.SETTINGS, Route.To.TEACHERS_ISLAND, Route.To.TEACH)) {
            fx(() -> go(menu));
            check();
        }
        fire("#collapse");
        check();
    }

    private void tourRound() {
        choose(Route.To.CLASSIC, "#start");
        Round round = awaitStart();
        passUntil(() -> round.health() < 0.6);
        checkBothWays();
        tap(KeyCode.L);
        fire("#villager-3");
        tap(KeyCode.E);
        check();
        visited.addAll(List.of(GameScreen.PAUSED, GameScreen.VILLAGER_CARD));
        tap(KeyCode.E);
        passUntil(GameScreen.GAME_OVER);
        check();
        fire("#debrief");
        tourSlides();
        choose(Route.To.CLASSIC, "#highScores");
        check();
        fire("#clear");
        check();
        tap(KeyCode.ESCAPE);
        choose(Route.To.PLAY, "#replays");
        passUntil(() -> !node("#open").isDisabled());
        check();
    }

    private void tourVoyage() {
        choose(Route.To.PLAY, "#voyage");
        for (String id : VoyageFiles.ids().subList(1, 12)) {
            fire("#island-" + id);
            check();
        }
        Setup scar = VoyageFiles.voyage()
                .find("scar")
                .orElseThrow()
                .setup(1)
                .with(Parameter.ROUND_SECONDS, 3)
                .withSchedule(List.of(new Setup.Change(1, new Command.Tune(Parameter.RAINFALL, 0.4))));
        fx(() -> go(new Route.ToPlaying(Attempt.first(scar, "Ada", false))));
        check();
        fire("#begin");
        pass(1.5);
        checkBothWays();
        fire("#villager-3");
        check();
        tap(KeyCode.E);
        fire("#give-hearty");
        check();
        tap(KeyCode.E);
        passUntil(GameScreen.LANDING);
        passUntil(() -> !text("#par").isBlank());
        check();
        fire("#debrief");
        tourSlides();
        tourLongestLanding();
    }

    /** Someone has left and the herd was dumped, so every line of the result is there. */
    private void tourLongestLanding() {
        Attempt attempt =
                Attempt.first(VoyageFiles.voyage().find("hunger").orElseThrow().setup(1), "Ada", false);
        fx(() -> go(new Route.ToPlaying(attempt)));
        fire("#begin");
        fx(() -> new Steward(13, StewardOptions.CARELESS, attempt.round()).playUntil(400));
        pass(0.2);
        check();
        fire("#villager-3");
        fire("#showStats");
        check();
        fx(() -> {
            new Steward(13, StewardOptions.CARELESS, attempt.round()).playUntil(895);
            attempt.round().apply(new Command.Feast(), Event.IGNORE);
        });
        passUntil(GameScreen.LANDING);
        passUntil(() -> !text("#par").isBlank());
        assertThat(attempt.round().result())
                .matches(result -> result.survived() && result.herdTooSmall() && result.villagersDeparted() > 0);
        check();
    }

    private void tourExpedition() {
        String name = window.preferences().settings().name();
        visit.data().keepLanding(new Landing(name, "scar", 1, 100));
        choose(Route.To.PLAY, "#expedition");
        passUntil(() -> root().lookup("#begin") != null);
        check();
        fire("#begin");
        fire("#sail");
        checkBothWays();
        fire("#menu");
        check();
        fx(() -> go(Route.To.HOME));
        check();
        List<Expedition> won = Expeditions.WON;
        Stream.concat(won.stream().skip(won.size() - 6), Stream.of(Expeditions.LOST))
                .map(step -> new OpenExpedition(Expeditions.entry(step), name, new Expeditions.Keeper()))
                .forEach(open -> {
                    fx(() -> go(new Route.ToExpedition(name, open)));
                    check();
                });
    }

    private void tourSlides() {
        checkBothWays();
        fire("#next");
        check();
        fire("#next");
        passUntil(() -> node("#how").isVisible());
        checkBothWays();
        fire("#next");
        checkBothWays();
    }

    /** With the island and the chart in their places, and swapped. */
    private void checkBothWays() {
        check();
        boolean lesson = screen() == GameScreen.LESSON;
        Parent before = node(lesson ? "#results" : "#charts").getParent();
        tap(KeyCode.C);
        assertThat(node(lesson ? "#picture" : "#island").getParent()).isSameAs(before);
        swapped = true;
        check();
        swapped = false;
        tap(KeyCode.C);
    }

    private void tourManyEvents() {
        Setup seasons = Runs.medium(1)
                .withSchedule(IntStream.range(0, 90)
                        .mapToObj(second -> new Setup.Change(second, new Command.Tune(Parameter.RAINFALL, 1.1)))
                        .toList());
        for (Route route : List.of(
                new Route.ToDebrief(new Replay(Runs.played(seasons, Strategy.IDLE), "", "idle", null), Route.To.HOME),
                new Route.ToExperiment(seasons),
                new Route.ToNewRound(Scenario.of("Seasons of the island", seasons), Route.To.PLAY))) {
            fx(() -> go(route));
            check();
            fire("#allChanges");
            check();
            assertThat(this.<ListView<?>>node("#list").getItems()).hasSize(90);
            tap(KeyCode.ESCAPE);
        }
    }

    private void tourTeacherTools() {
        choose(Route.To.TEACH, "#lab");
        fire("#forecastOn");
        fire("#tools");
        fx(() -> root().lookupAll(".titled-pane").forEach(pane -> ((TitledPane) pane).setExpanded(true)));
        checkBothWays();
        for (StartingPoint point : List.of(StartingPoint.DOGS, StartingPoint.HARVEST)) {
            fx(() -> this.<MenuButton>node("#startingPoints")
                    .getItems()
                    .get(point.ordinal())
                    .fire());
            if (screen() == GameScreen.QUESTION) {
                fire("#confirm");
            }
            fire("#addDogs");
            checkBothWays();
        }
        Replay populations = Disk.read(Samples.path("replay-5-populations.json"), ReplayFile.FORMAT);
        fx(() -> go(new Route.ToDebrief(populations, Route.To.HOME)));
        tourSlides();
        fx(() -> go(new Route.ToExperiment(populations.round().setup())));
        fire("#run");
        fire("#run");
        check();
        choose(Route.To.TEACH, "#experiments");
        check();
        fire("#run");
        fire("#run");
        check();
        fx(() -> this.<ComboBox<String>>node("#second .combo-box").setValue("rainfall"));
        fire("#run");
        fire("#run");
        check();
        choose(Route.To.TEACH, "#lessons");
        check();
    }

    private void tourOwnLesson() {
        Lesson lesson = Lessons.sample();
        fx(() -> go(new Route.ToEditor(new LessonDraft(lesson, lesson, "en"))));
        for (String button : List.of(
                "#tab-0",
                "#tab-2",
                "#tab-3",
                "#tab-4",
                "#tab-5",
                "#tab-1",
                "#add-storm",
                "#paint",
                "#donePainting",
                "#expect-0")) {
            fire(button);
            check();
        }
        fx(() -> go(new Route.ToEditor(new LessonDraft(Lessons.only(0), lesson, "en"))));
        fire("#expect-0");
        fire("#check");
        passUntil(() -> root().lookup("#verdict") != null);
        check();
        fx(() -> go(new Route.ToLesson(lesson)));
        fire("#choice-0");
        checkBothWays();
        while (!text("#next").equals(window.texts().get("lesson.playHere"))) {
            check();
            fire("#next");
            pass(0.1);
        }
        check();
        fire("#other");
        check();
        fire("#back");
        passUntil(() -> root().lookup("#edit-0") != null);
        check();
    }

    private void tourCounts() {
        Lesson lesson = Lessons.withCounts();
        fx(() -> go(new Route.ToEditor(new LessonDraft(lesson, lesson, "en"))));
        fire("#tab-2");
        check();
        fx(() -> this.<TextArea>node("#counts").setText("10;1,351"));
        check();
        fire("#meaning-0");
        fire("#preview");
        for (int stage = 0; stage < 2; stage++) {
            fire("#next");
            pass(0.1);
        }
        checkBothWays();
    }

    private void tourHandIns() throws IOException {
        fx(() -> go(new Route.ToAssignment(ClassWork.ASSIGNMENT)));
        check();
        Path work = ClassWork.folderOf(3, folder.resolve("7b"));
        Files.writeString(work.resolve("notes.txt"), "Sorry");
        fx(() -> go(new Route.ToCompare(List.of(work), Route.To.LESSONS)));
        passUntil(() -> node("#leftOut").isVisible());
        check();
    }

    private void tourInvestigation() {
        Lesson lesson = Lessons.toInvestigate();
        fx(() -> go(new Route.ToEditor(new LessonDraft(lesson, lesson, "en"))));
        check();
        fire("#preview");
        for (String button : List.of("#next", "#runTrial", "#next", "#tryIslands")) {
            check();
            fire(button);
        }
        passUntil(() -> !node("#runTrial").isDisabled());
        checkBothWays();
        for (int stage = 0; stage < 2; stage++) {
            fire("#next");
            check();
        }
    }

    /** In a lesson it is the step's large chart or the graph of its trials that the back row must see, and elsewhere health. */
    private boolean forTheBackRow(ChartView chart) {
        if (screen() == GameScreen.LESSON) {
            return chart.equals(
                    root().lookup(root().lookup("#trialGraph") != null ? "#trialGraph" : "#charts .canvas-chart"));
        }
        return screen() != GameScreen.EDITOR
                && screen() != GameScreen.EXPERIMENT
                && chart.getAccessibleText().contains(window.texts().get("measure.health"));
    }

    private void tourLongestTitle() {
        Scenario assignment = Disk.read(Samples.path("scenario-5.json"), ScenarioFile.FORMAT);
        fx(() -> go(new Route.ToAssignment(assignment)));
        check();
        fire("#play");
        check();
        fire("#begin");
        check();
        passUntil(GameScreen.LANDING);
        check();
        fire("#debrief");
        tourSlides();
        fx(() -> go(new Route.ToHighScores(
                HighScoreTable.ofAssignment(assignment.name(), assignment.setup(0)), Route.To.HOME)));
        check();
        fx(() -> go(Route.To.REPLAYS));
        passUntil(() -> !node("#open").isDisabled());
        check();
        fx(() -> go(new Route.ToCompare(List.of(Samples.path("replay-5.json")), Route.To.LESSONS)));
        passUntil(() -> text("#title").contains(assignment.name()));
        check();
    }

    private void tourMarks() throws IOException {
        Path work = Works.folderOf(4, folder.resolve("7c"));
        Lesson longest = LessonFiles.all().stream()
                .filter(lesson -> lesson.id().equals("commons"))
                .findFirst()
                .orElseThrow();
        Workbook other = WorkbookFile.of(longest.withSteps(longest.steps().subList(3, 4)), Languages.builtIn());
        Works.handIn(work.resolve("other.json"), Work.begun("1", other, "Maximiliane Wohlgemuth"), other);
        Files.writeString(work.resolve("late.json"), "{");
        fx(() -> go(new Route.ToCompare(List.of(work), Route.To.LESSONS)));
        passUntil(GameScreen.MARKS);
        check();
        fire("#next");
        fire("#give-2");
        check();
        fire("#deletePoints");
        check();
        fire("#dismiss");
        fx(() -> this.<Choice<?>>node("#listing").getButtons().get(1).fire());
        check();
        fire("#rounds");
        check();
        fire("#marks");
        fx(() -> this.<ComboBox<?>>node("#workbook").getSelectionModel().select(1));
        check();
    }

    private void tourCommons() {
        fx(() -> go(new Route.ToNewRound(BRIEF, Route.To.PLAY)));
        choose(Route.To.PLAY, "#commons");
        check();
        fx(() -> this.<TitledPane>node("#more").setExpanded(true));
        fx(() -> this.<Switch>node("#watch").fire());
        check();
        fire("#play");
        tap(KeyCode.E);
        checkBothWays();
        tap(KeyCode.E);
        passUntil(() -> root().lookup("#hadAll") != null && text("#hadAll").length() > 100);
        check();
    }

    private void tourClass() {
        openClass(BRIEF);
        check();
        fire("#rehearse");
        passUntil(() -> root().lookup("#pupil-28") != null);
        fire("#pupil-3");
        check();
        for (Phase phase : ClassActivity.COMMONS.phases().subList(1, 12)) {
            hurryTo(phase.kind(), phase.round());
            check();
        }
        passUntil(() -> host().view().book().results().careful().containsKey(5));
        for (int slide = 1; slide < 4; slide++) {
            check();
            fire("#next");
        }
        check();
        fire("#end");
        openClass(BRIEF);
        fire("#race");
        fx(() -> this.<ComboBox<?>>node("#raceIsland").getSelectionModel().select(10));
        check();
        fx(() -> this.<ComboBox<?>>node("#raceIsland").getSelectionModel().select(0));
        fire("#rehearse");
        host().submit(room -> Classes.join(room, 1));
        for (Phase phase : ClassActivity.RACE.phases().subList(1, 4)) {
            hurryTo(phase.kind(), phase.round());
            check();
        }
        fire("#end");
        check();
        fire("#confirm");
        fx(() -> go(Route.To.PAST_CLASSES));
        passUntil(() -> !node("#open").isDisabled());
        check();
        fire("#open");
        check();
        openClass(BRIEF);
        fire("#workbook");
        passUntil(() -> node("#workbookLesson").isVisible());
        host().submit(room -> Classes.join(room, 24));
        passUntil(() -> root().lookup("#pupil-24") != null);
        check();
        hurryTo(Phase.Kind.WORKBOOK, 1);
        host().submit(room ->
                room.works().keep(1, Work.begun("1", room.plan().workbook().orElseThrow(), "")));
        passUntil(() -> node("#marks").isVisible());
        check();
    }

    private void check() {
        visited.add(screen());
        pass(0.1);
        fx(() -> {
            layOut();
            inspect(root(), false);
            settle();
        });
        if (!PICTURES.isEmpty()) {
            keepPicture(Path.of(PICTURES, tour, "%03d-%s.png".formatted(++checks, screen())));
        }
    }

    /** A node that asks for a layout in each of its layouts would cost one in every frame. */
    private void settle() {
        for (int pulse = 0; pulse < 5; pulse++) {
            LostLayouts.askAgain(root());
            styleAndLayOut();
        }
        root().lookupAll("*").stream()
                .filter(node -> node instanceof Parent parent && parent.isNeedsLayout())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .forEach(node -> fault("never comes to rest", node));
    }

    private void inspect(Node node, boolean scrolls) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Labeled labeled) {
            labeled.getChildrenUnmodifiable().stream()
                    .filter(child -> child instanceof Text shown
                            && !shown.getText().equals(Objects.toString(labeled.getText(), "")))
                    .forEach(child -> fault("cut", node));
        }
        checkContrast(node);
        checkRoom(node);
        if (node instanceof Control && !scrolls && !inWindow(node)) {
            fault("out of view", node);
        }
        if (node.isFocusTraversable() && node instanceof Control control && !named(control)) {
            fault("no accessible name", node);
        }
        if (node instanceof ButtonBase button
                && !button.isDisabled()
                && !button.isFocusTraversable()
                && !hasKey(button)) {
            fault("not reached by keyboard", node);
        }
        if (node instanceof Parent parent) {
            // A menu's scroll bar is a last resort; lists and side panels are meant to scroll.
            boolean inner = node instanceof TableView
                    || node instanceof ListView
                    || node.getStyleClass().contains("seat-list")
                    || (node instanceof ScrollPane && node.getStyleClass().contains("box"));
            parent.getChildrenUnmodifiable().forEach(child -> inspect(child, scrolls || inner));
        }
    }

    private void checkRoom(Node node) {
        double plot = node instanceof LiveChart chart && node.getStyleClass().contains("share-chart")
                ? chart.getYAxis().getHeight()
                : node instanceof ChartView chart && forTheBackRow(chart)
                        ? chart.chartLayout().plotHeight()
                        : Double.NaN;
        if (window.preferences().on(Option.PROJECTOR)
                && !swapped
                && plot < node.getScene().getHeight() / 3) {
            faults.add(screen() + ", the main chart is only " + (int) plot + " high");
        }
        if (node instanceof VillagePanel village
                && node.lookup(".villager-card") instanceof Region card
                && card.getHeight() > village.getViewportBounds().getHeight() + 1) {
            faults.add(screen() + ", the villager's card is cut");
        }
    }

    private boolean inWindow(Node node) {
        Scene scene = node.getScene();
        return new BoundingBox(-1, -1, scene.getWidth() + 2, scene.getHeight() + 2)
                .contains(node.localToScene(node.getLayoutBounds()));
    }

    private static boolean named(Control control) {
        String name = control.getAccessibleText() != null
                ? control.getAccessibleText()
                : control instanceof Labeled labeled ? labeled.getText() : "";
        return name != null && !name.isBlank();
    }

    private static boolean hasKey(ButtonBase button) {
        return (button.getGraphic() != null && button.getGraphic().lookup(".keycap") != null)
                || List.of("−", "+").contains(button.getText())
                || (button instanceof Toggle toggle && toggle.getToggleGroup() != null);
    }

    private void fault(String what, Node node) {
        faults.add(screen() + ", " + what + ": "
                + (node instanceof Labeled labeled ? labeled.getText() : node.toString()));
    }

    private void checkContrast(Node node) {
        if (node instanceof Text text
                && !text.getText().isBlank()
                && !node.isDisabled()
                && text.getFill() instanceof Color ink
                && Contrast.contrast(ink, behind(node)) < 4.5) {
            fault("faint text", node.getParent());
        }
        if (node instanceof Text text
                && !text.getText().isBlank()
                && !text.getFont().getFamily().equals("Inter")) {
            fault("in the system's font", node.getParent());
        }
        if (node instanceof Shape line
                && node.getStyleClass().contains("chart-series-line")
                && line.getStroke() instanceof Color ink
                && Contrast.contrast(ink, behind(node)) < 3) {
            fault("faint line", node);
        }
    }

    private static Color behind(Node node) {
        if (node instanceof Region region && region.getBackground() != null) {
            List<BackgroundFill> fills = region.getBackground().getFills();
            if (!fills.isEmpty()
                    && fills.get(fills.size() - 1).getFill() instanceof Color top
                    && top.getOpacity() > 0.5) {
                return top;
            }
        }
        return node.getParent() == null ? (Color) node.getScene().getFill() : behind(node.getParent());
    }
}
