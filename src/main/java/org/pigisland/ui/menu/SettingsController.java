package org.pigisland.ui.menu;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.pigisland.player.Settings.Option;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Key;
import org.pigisland.ui.Screen;
import org.pigisland.ui.widget.Words;

/** One switch for each option. They act at once. */
public final class SettingsController implements Controller {
    private static final List<Option> SHOWN =
            List.of(Option.SOUND, Option.HINTS, Option.PROJECTOR, Option.REDUCED_MOTION, Option.HALF_SPEED);

    private final App app;
    private final Map<Option, ToggleSwitch> toggles = new EnumMap<>(Option.class);

    @FXML
    private Pane switches;

    @FXML
    private Label folder;

    SettingsController(App app) {
        this.app = app;
    }

    @FXML
    private void initialize() {
        for (Option option : SHOWN) {
            ToggleSwitch toggle = new ToggleSwitch(app.texts().name("option", option));
            toggle.setId(option.key());
            toggle.setMaxWidth(Double.MAX_VALUE);
            toggle.setSelected(app.on(option));
            toggle.selectedProperty().addListener((property, before, on) -> set(option, on));
            Words help = Words.of(app.texts().name("option.help", option), "small");
            toggle.setAccessibleHelp(help.getText());
            toggles.put(option, toggle);
            switches.getChildren().add(new VBox(toggle, help));
        }
        folder.setText(app.texts().get("settings.folder", app.data().path().toString()));
    }

    private void set(Option option, boolean on) {
        app.set(option, on);
        if (option == Option.HINTS && on) {
            app.change(settings -> settings.withHintsSeen(Set.of()));
        }
    }

    @Override
    public void pressed(Key key) {
        toggles.forEach((option, toggle) -> toggle.setSelected(app.on(option)));
    }

    @Override
    public Screen screen() {
        return Screen.SETTINGS;
    }

    @FXML
    @Override
    public void back() {
        app.home();
    }
}
