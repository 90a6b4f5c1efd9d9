package org.pigisland.desktop.voyage;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.pigisland.core.art.ToolArt;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.DailyIsland;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.chart.GoalList;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.files.storage.SavedValue;

/** The voyage's route with one player's stars, and what the chosen island asks for. */
public final class SeaChartController extends ScreenController {
    private final String name;
    private final Voyage voyage;
    private final SavedValue<Logbook> logbook;
    private final Questions questions;
    private final Scenario today = DailyIsland.of(LocalDate.now(ZoneId.systemDefault()));
    private final List<Button> stops = new ArrayList<>();

    @FXML
    private SeaChart chart;

    @FXML
    private Label title;

    @FXML
    private Label total;

    @FXML
    private Picture picture;

    @FXML
    private Label islandName;

    @FXML
    private Label briefing;

    @FXML
    private Pane tools;

    @FXML
    private Pane goals;

    @FXML
    private Label best;

    @FXML
    private Button play;

    @FXML
    private Button daily;

    @FXML
    private Button expedition;

    @FXML
    private Button openAll;

    private Scenario chosen;
    private Logbook shown = Logbook.EMPTY;

    public SeaChartController(
            String name,
            Voyage voyage,
            SavedValue<Logbook> logbook,
            Messages texts,
            Navigator navigator,
            Questions questions,
            BackgroundTasks tasks) {
        super(GameScreen.SEA_CHART, texts, navigator, Route.To.PLAY);
        this.name = name;
        this.voyage = voyage;
        this.logbook = logbook;
        this.questions = questions;
        chosen = voyage.islands().get(voyage.next(logbook.get(), name));
        title.setText(texts.get("voyage.of", name));
        showRoute();
        // Another window may have sailed on meanwhile.
        tasks.start(progress -> logbook.refreshed(), fresh -> {
            if (!logbook.get().equals(shown)) {
                showRoute();
            }
        });
        play.setOnAction(event -> navigator.go(new Route.ToPlaying(Attempt.on(chosen, name))));
        daily.setOnAction(event -> chooseOrPlay(today));
        expedition.setOnAction(event -> navigator.go(new Route.ToExpedition(name, null)));
    }

    private void showRoute() {
        shown = logbook.get();
        Nodes.show(expedition, voyage.expeditionOpen(shown, name));
        int next = voyage.next(shown, name);
        stops.clear();
        for (int place = 0; place < voyage.islands().size(); place++) {
            Scenario island = voyage.islands().get(place);
            Button stop = new IslandStop(
                    place + 1,
                    island,
                    voyage.picture(island, shown, name),
                    voyage.open(place, shown, name),
                    shown.stars(name, island.mission().id()),
                    place == next,
                    texts);
            stop.setOnAction(event -> chooseOrPlay(island));
            stop.focusVisibleProperty().addListener((property, before, byKeys) -> {
                if (byKeys) {
                    choose(island);
                }
            });
            stops.add(stop);
        }
        chart.show(stops, (int) voyage.ids().stream()
                .takeWhile(id -> shown.best(name, id).isPresent())
                .count());
        total.setText(texts.get("voyage.stars", voyage.stars(shown, name), voyage.mostStars()));
        openAll.setText(texts.get(shown.allOpen() ? "voyage.closeAll" : "voyage.openAll"));
        choose(chosen);
    }

    @Override
    public void shown() {
        stops.get(voyage.islands().indexOf(chosen)).requestFocus();
    }

    private void chooseOrPlay(Scenario island) {
        if (island.equals(chosen)) {
            play.fire();
        } else {
            choose(island);
        }
    }

    private void choose(Scenario island) {
        chosen = island;
        Mission mission = island.mission();
        Setup setup = island.setup(0);
        int place = voyage.islands().indexOf(island);
        boolean open = place < 0 || voyage.open(place, shown, name);

        IntStream.range(0, stops.size()).forEach(stop -> Nodes.mark(stops.get(stop), "chosen", stop == place));
        Nodes.mark(daily, "worn", place < 0);
        picture.show(voyage.picture(island, shown, name));
        islandName.setText(IslandTexts.name(mission, "", texts));
        briefing.setText(IslandTexts.briefing(mission, texts));
        tools.getChildren()
                .setAll(Tool.in(setup.parameters()).stream()
                        .map(tool -> new Label(texts.name("tool", tool), Picture.of(ToolArt.icon(tool), "flag")))
                        .toList());
        tools.getChildren()
                .add(Nodes.label(
                        texts.get(
                                "format.labelled",
                                Text.of("hud.time"),
                                Text.of("format.seconds", setup.roundSeconds())),
                        "strong"));
        goals.getChildren()
                .setAll(mission.goals().stream()
                        .map(goal -> GoalList.line(goal, texts))
                        .toList());
        best.setText(texts.get(
                open
                        ? IslandTexts.standing(setup, shown.best(name, mission.id()))
                        : Text.of(
                                "voyage.passFirst",
                                IslandTexts.name(voyage.islands().get(place - 1).mission(), "", texts))));
        play.setDisable(!open);
    }

    @FXML
    private void openAll() {
        boolean open = !shown.allOpen();
        questions.confirmIf(open, Text.of("voyage.openAll"), Text.of("voyage.openAllAsk"), () -> {
            logbook.update(all -> all.withAllOpen(open));
            showRoute();
        });
    }
}
