package org.pigisland.desktop.lab;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.present.lab.KeptLab;
import org.pigisland.core.present.lab.LabPresenter;
import org.pigisland.core.present.lab.LabState;
import org.pigisland.core.present.lab.StartingPoint;
import org.pigisland.core.present.play.Aiming;
import org.pigisland.core.present.play.Moves;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.chart.Hud;
import org.pigisland.desktop.chart.RoundCharts;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.IslandPane;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.tools.ToolControls;
import org.pigisland.desktop.tools.ToolPalette;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.desktop.widget.Nodes;

/** Binds the Lab's screen to its {@link LabPresenter}. */
public final class LabController extends ScreenController {
    private final IslandRenderer renderer;
    private final Route.ToLab wanted;

    private final KeptLab kept;
    private final Questions questions;

    @FXML
    private Hud hud;

    @FXML
    private IslandPane island;

    @FXML
    private RoundCharts charts;

    @FXML
    private ParameterSliders sliders;

    @FXML
    private Label collapsed;

    @FXML
    private Label tipping;

    @FXML
    private Button pause;

    @FXML
    private Choice<Double> speed;

    @FXML
    private ToggleButton drought;

    @FXML
    private ToggleButton landView;

    @FXML
    private ToggleButton forecastOn;

    @FXML
    private ToggleButton keepGhost;

    @FXML
    private Button removeDogs;

    @FXML
    private MenuButton startingPoints;

    @FXML
    private MenuButton chartMenu;

    @FXML
    private MenuButton scenarioMenu;

    @FXML
    private ToolPalette palette;

    @FXML
    private ToggleButton tools;

    private final Aiming aiming;
    private final ToolControls toolControls;
    private final LabPresenter presenter;

    public LabController(
            Route.ToLab wanted,
            Messages texts,
            Navigator navigator,
            IslandRenderer renderer,
            BackgroundTasks tasks,
            UserFiles files,
            KeptLab kept,
            Questions questions) {
        super(GameScreen.LAB, texts, navigator, Route.To.TEACH);
        this.kept = kept;
        this.questions = questions;
        this.renderer = renderer;
        this.wanted = wanted;
        presenter = new LabPresenter(kept, wanted.setup(), wanted.seedChosen(), texts, tasks, this::show);

        island.setTexts(texts);
        island.switchedBy(landView);
        charts.swapWith(island, texts);
        aiming = new Aiming(presenter.live().frame(), Moves.in(presenter::live, setback -> {}), false, texts);
        toolControls = new ToolControls(
                island,
                palette,
                texts,
                aiming,
                aiming::use,
                () -> presenter.live().frame(),
                this::showAim);
        speed.offer(LabPresenter.SPEEDS, presenter.speed(), factor -> texts.get("lab.speed", factor));
        speed.onChange(presenter::setSpeed);
        drought.setOnAction(event -> presenter.setDrought(drought.isSelected()));
        tools.setOnAction(event -> presenter.setTools(tools.isSelected()));
        forecastOn.setOnAction(event -> presenter.setForecast(forecastOn.isSelected()));
        keepGhost.setOnAction(event -> presenter.setGhost(keepGhost.isSelected()));
        pause.setOnAction(event -> presenter.togglePause());
        sliders.open(presenter, texts);
        for (StartingPoint point : StartingPoint.values()) {
            startingPoints
                    .getItems()
                    .add(Lists.menuItem(
                            texts.name("lab.start", point),
                            () -> replaceLab(point.setup(round().setup().seed()), () -> {})));
        }
        chartMenu.getItems().setAll(LabMenus.measures(presenter, texts));
        scenarioMenu
                .getItems()
                .setAll(new LabMenus(presenter.lab(), kept, texts, navigator, files)
                        .scenario(() -> presenter.reset(Attempt.anySeed()), opened -> replaceLab(opened, () -> {})));
        presenter.live().publish();
        show(presenter.state());
    }

    @Override
    public void shown() {
        // Left to itself the focus can land in a slider's field, which would swallow the game's keys.
        pause.requestFocus();
        if (!kept.isFor(wanted.setup(), wanted.seedChosen())) {
            replaceLab(wanted.setup(), kept::forgetOrigins);
        }
    }

    private void replaceLab(Setup setup, Runnable first) {
        questions.confirmIf(kept.unsaved(), Text.of("lab.startNew"), Text.of("lab.startNewAsk"), () -> {
            first.run();
            kept.start(setup);
            navigator.go(new Route.ToLab(setup, true));
        });
    }

    private void show(Frame frame) {
        Snapshot now = frame.snapshot();
        island.view().show(frame);
        hud.show(now, texts);
        island.describe(now);
        sliders.show(now.parameters(), presenter.lab().setup().parameters());
        aiming.show(frame);
        showAim();
    }

    private void showAim() {
        toolControls.show(aiming.state());
    }

    private void show(LabState state) {
        charts.show(state.chart());
        pause.setText(state.pause());
        collapsed.setVisible(state.collapsed());
        drought.setSelected(state.drought());
        tools.setSelected(state.tools());
        removeDogs.setDisable(!state.dogs());
        forecastOn.setSelected(state.forecast());
        keepGhost.setSelected(state.ghost());
        Nodes.say(tipping, state.tipping());
        Nodes.mark(tipping, "alarm", state.alarming());
    }

    @Override
    public void frame(long nanos) {
        presenter.pass(nanos);
        show(presenter.state());
        renderer.draw(island.view(), presenter.live(), nanos);
    }

    @FXML
    private void step() {
        presenter.step();
    }

    @FXML
    private void rewind() {
        presenter.rewind();
    }

    @FXML
    private void reset() {
        presenter.reset(round().setup().seed());
    }

    @FXML
    private void addPigs() {
        presenter.changeHerd(1);
    }

    @FXML
    private void addDogs() {
        presenter.addDogs();
    }

    @FXML
    private void removeDogs() {
        presenter.removeDogs();
    }

    @FXML
    private void removePigs() {
        presenter.changeHerd(-1);
    }

    @Override
    public void pressed(Key key) {
        switch (key) {
            case PAUSE -> presenter.togglePause();
            case SEND -> {
                presenter.live().apply(new Command.Send());
                presenter.live().seat(0).hold(!round().paused());
            }
            case FEAST -> presenter.live().apply(new Command.Feast());
            case LAND_VIEW -> landView.fire();
            default -> key.tool().ifPresent(toolControls::take);
        }
    }

    @Override
    public void released(Key key) {
        if (key == Key.SEND) {
            presenter.live().seat(0).hold(false);
        }
    }

    /** Nothing is at stake here, so the island runs on while a teacher looks at another window. */
    @Override
    public void focusLost() {
        presenter.live().seat(0).hold(false);
    }

    @Override
    public void closed() {
        presenter.dropForecast();
    }

    public Round round() {
        return presenter.lab().round();
    }
}
