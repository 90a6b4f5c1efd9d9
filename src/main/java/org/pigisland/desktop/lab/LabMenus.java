package org.pigisland.desktop.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.pigisland.core.chart.ChartStyle;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.Title;
import org.pigisland.core.present.lab.KeptLab;
import org.pigisland.core.present.lab.LabPresenter;
import org.pigisland.core.round.Lab;
import org.pigisland.core.round.Measure;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.desktop.chart.Legend;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.storage.Disk;

/** What the Lab's two menus offer. */
record LabMenus(Lab lab, KeptLab kept, Messages texts, Navigator navigator, UserFiles files) {

    /** A tick for each measure. */
    static List<MenuItem> measures(LabPresenter presenter, Messages texts) {
        List<MenuItem> items = new ArrayList<>();
        for (Measure measure : Measure.values()) {
            CheckMenuItem item =
                    new CheckMenuItem(texts.name("measure", measure), Legend.sample(ChartStyle.of(measure)));
            item.setSelected(presenter.plots(measure));
            item.selectedProperty().addListener((property, before, ticked) -> presenter.togglePlot(measure));
            items.add(item);
        }
        return items;
    }

    List<MenuItem> scenario(Runnable onNewIsland, Consumer<Setup> onOpened) {
        return List.of(
                Lists.menuItem(texts.get("gameOver.newIsland"), onNewIsland),
                Lists.menuItem(
                        texts.get("lab.open"),
                        () -> files.open(
                                ScenarioFile.FORMAT, opened -> onOpened.accept(opened.setup(Attempt.anySeed())))),
                Lists.menuItem(texts.get("lab.save"), this::save),
                Lists.menuItem(texts.get("lab.play"), () -> {
                    kept.handedOut(lab.scenario(""));
                    navigator.go(new Route.ToNewRound(
                            lab.scenario(kept.name()),
                            new Route.ToLab(lab.scenario("").setup(0), true)));
                }),
                Lists.menuItem(
                        texts.get("lab.experiment"),
                        () -> navigator.go(
                                new Route.ToExperiment(lab.scenario("").setup(0)))),
                islands(onOpened));
    }

    private Menu islands(Consumer<Setup> onOpened) {
        Menu menu = Lists.submenu(texts.get("lab.island"));
        for (Scenario island : VoyageFiles.voyage().islands()) {
            Scenario copy = IslandTexts.copyOf(island, texts);
            menu.getItems().add(Lists.menuItem(copy.name(), () -> onOpened.accept(copy.setup(Attempt.anySeed()))));
        }
        return menu;
    }

    private void save() {
        Scenario scenario = lab.scenario("");
        files.save(
                kept.fileName(),
                progress -> file -> Disk.write(file, ScenarioFile.text(scenario.named(nameFrom(file)))),
                work -> {},
                saved -> saved.ifPresent(
                        file -> kept.savedAs(scenario.named(nameFrom(file)), String.valueOf(file.getFileName()))));
    }

    private static String nameFrom(Path file) {
        return Title.of(file.getFileName().toString().replaceFirst("\\.[^.]*$", ""));
    }
}
