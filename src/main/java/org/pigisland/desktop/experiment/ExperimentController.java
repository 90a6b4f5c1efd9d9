package org.pigisland.desktop.experiment;

import java.util.Objects;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Experiment;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.Setup;
import org.pigisland.core.present.experiment.ExperimentForm;
import org.pigisland.core.present.experiment.ExperimentPresenter;
import org.pigisland.core.present.experiment.ExperimentResults;
import org.pigisland.core.present.experiment.KeptExperiment;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.files.format.CsvStyle;
import org.pigisland.files.format.ExperimentCsv;
import org.pigisland.files.storage.Export;
import org.pigisland.threads.WorkerThreads;

/** Binds the experiments' screen to its {@link ExperimentPresenter}. */
public final class ExperimentController extends ScreenController {
    private final ExperimentPresenter presenter;

    private final UserFiles files;

    private final Questions questions;

    @FXML
    private AxisFields first;

    @FXML
    private AxisFields second;

    @FXML
    private ComboBox<Strategy> strategy;

    @FXML
    private TextField runs;

    @FXML
    private TextField seconds;

    @FXML
    private Label fault;

    @FXML
    private Label caption;

    @FXML
    private Button allChanges;

    @FXML
    private Label status;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button run;

    @FXML
    private MenuButton save;

    @FXML
    private StackPane plots;

    private @Nullable ExperimentResults shown;
    private Consumer<ExperimentResults> picture = results -> {};

    public ExperimentController(
            Setup base,
            Messages texts,
            Navigator navigator,
            BackgroundTasks tasks,
            UserFiles files,
            KeptExperiment kept,
            Questions questions) {
        super(GameScreen.EXPERIMENT, texts, navigator, Route.To.TEACH);
        presenter = new ExperimentPresenter(base, kept, texts, tasks);
        this.questions = questions;

        this.files = files;
        first.open(texts.get("experiment.vary"), false, texts);
        second.open(texts.get("experiment.varyToo"), true, texts);
        ExperimentForm form = presenter.form();
        first.enter(form.first());
        second.enter(form.second());
        Lists.offer(
                strategy,
                ExperimentForm.STRATEGIES,
                form.strategy(),
                player -> texts.get("strategy." + player.kind().word(), player.number()));
        strategy.disableProperty().bind(first.variesHerd().or(second.variesHerd()));
        runs.setText(form.runs());
        seconds.setText(form.seconds());
        save.getItems().setAll(files.csvItems(this::export));
        caption.setText(texts.get(SetupWords.caption(base, texts)));
        questions.offerChanges(allChanges, base);
        presenter.showKept();
        frame(0);
    }

    private ExperimentForm form() {
        return new ExperimentForm(
                first.entry(), second.entry(), strategy.getValue(), runs.getText(), seconds.getText());
    }

    @FXML
    private void toggleRun() {
        presenter.toggleRun(form());
        frame(0);
    }

    /** The rounds are played again on their way into the file, so that none has to be kept in memory. */
    private void export(CsvStyle style) {
        Experiment experiment = Objects.requireNonNull(shown).experiment();
        int threads = WorkerThreads.ALL_CORES.threads();
        files.save(
                "experiment.csv",
                share -> file -> Export.write(
                        file, out -> ExperimentCsv.write(experiment, threads, style, out, experiment.counting(share))),
                presenter::exporting,
                saved -> presenter.finished());
    }

    @Override
    @SuppressWarnings(
            "ReferenceEquality") // Results are a new object whenever they change, and so is each run's experiment.
    public void frame(long nanos) {
        ExperimentPresenter.State state = presenter.state();
        fault.setText(state.fault());
        status.setText(state.status());
        progress.setProgress(state.progress());
        run.setText(state.run());
        save.setDisable(!state.canSave());
        ExperimentResults results = state.results();
        if (results != null && results != shown) {
            if (shown == null || shown.experiment() != results.experiment()) {
                picture = results.experiment().axes().size() == 1
                        ? new ExperimentCharts(results, texts)
                        : new HeatMap(results, texts);
                plots.getChildren().setAll((Node) picture);
                caption.setText(results.caption());
                questions.offerChanges(allChanges, results.experiment().setup());
            }
            shown = results;
            picture.accept(results);
        }
    }

    @Override
    public void closed() {
        presenter.close(form());
    }
}
