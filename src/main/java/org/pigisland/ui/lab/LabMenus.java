package org.pigisland.ui.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import org.pigisland.format.ScenarioFile;
import org.pigisland.player.PlayerName;
import org.pigisland.round.Lab;
import org.pigisland.round.Scenario;
import org.pigisland.storage.Disk;
import org.pigisland.text.Messages;
import org.pigisland.ui.App;
import org.pigisland.ui.chart.Legend;
import org.pigisland.ui.chart.Measure;
import org.pigisland.ui.experiment.ExperimentController;
import org.pigisland.ui.menu.NewRoundController;
import org.pigisland.ui.play.Attempt;
import org.pigisland.ui.widget.Lists;

/** What the Lab's two menus offer. */
final class LabMenus {
    private LabMenus() {}

    /** A tick for each measure. {@code shown} is changed in place. */
    static List<MenuItem> measures(Set<Measure> shown, Messages texts, Runnable onChange) {
        List<MenuItem> items = new ArrayList<>();
        for (Measure measure : Measure.values()) {
            CheckMenuItem item = new CheckMenuItem(texts.name("measure", measure), Legend.sample(measure));
            item.setSelected(shown.contains(measure));
            item.selectedProperty().addListener((property, before, ticked) -> {
                if (!shown.remove(measure)) {
                    shown.add(measure);
                }
                onChange.run();
            });
            items.add(item);
        }
        return items;
    }

    static List<MenuItem> scenario(App app, Lab lab, Runnable onNewIsland) {
        Messages texts = app.texts();
        return List.of(
                Lists.menuItem(texts.get("gameOver.newIsland"), onNewIsland),
                Lists.menuItem(
                        texts.get("lab.open"),
                        () -> app.files()
                                .open(
                                        ScenarioFile.FORMAT,
                                        opened -> app.show(new LabController(app, opened.setup(Attempt.anySeed()))))),
                Lists.menuItem(texts.get("lab.save"), () -> {
                    Scenario scenario = lab.scenario("");
                    app.files()
                            .save(
                                    "scenario.json",
                                    file -> Disk.write(file, ScenarioFile.text(scenario.named(nameFrom(file)))));
                }),
                Lists.menuItem(texts.get("lab.play"), () -> app.show(new NewRoundController(app, lab.scenario("")))),
                Lists.menuItem(
                        texts.get("lab.experiment"),
                        () -> app.show(
                                new ExperimentController(app, lab.scenario("").setup(0)))));
    }

    private static String nameFrom(Path file) {
        String name = PlayerName.tidy(file.getFileName().toString().replaceFirst("\\.[^.]*$", ""));
        return name.substring(
                0, name.offsetByCodePoints(0, Math.min(PlayerName.MAX_LENGTH, name.codePointCount(0, name.length()))));
    }
}
