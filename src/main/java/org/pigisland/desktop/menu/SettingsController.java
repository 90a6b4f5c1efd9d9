package org.pigisland.desktop.menu;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.pigisland.core.player.Settings.Option;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.desktop.widget.WrappingLabel;

/** One switch for each option. They act at once. */
public final class SettingsController extends ScreenController {
    private static final List<Option> SHOWN = List.of(
            Option.SOUND,
            Option.HINTS,
            Option.PROJECTOR,
            Option.HIGH_CONTRAST,
            Option.REDUCED_MOTION,
            Option.HALF_SPEED);

    private final Preferences preferences;
    private final Runnable switchFullScreen;
    private final Map<Option, Switch> toggles = new EnumMap<>(Option.class);

    @FXML
    private Pane switches;

    @FXML
    private Label folder;

    @FXML
    private Button language;

    public SettingsController(
            Path dataFolder, Messages texts, Navigator navigator, Preferences preferences, Runnable switchFullScreen) {
        super(GameScreen.SETTINGS, texts, navigator, Route.To.HOME);
        this.switchFullScreen = switchFullScreen;
        this.preferences = preferences;
        for (Option option : SHOWN) {
            Switch toggle = Switch.of(
                    option.key(), texts.name("option", option), preferences.on(option), on -> set(option, on));
            toggle.setMaxWidth(Double.MAX_VALUE);
            WrappingLabel help = WrappingLabel.of(texts.name("option.help", option), "small");
            toggle.setAccessibleHelp(help.getText());
            toggles.put(option, toggle);
            switches.getChildren().add(new VBox(toggle, help));
        }
        // Each language in its own name, so that whoever has chosen a wrong one finds the way back.
        language.setText(preferences.languages().all().stream()
                .limit(4)
                .map(Language::ownName)
                .collect(Collectors.joining(" · ")));
        folder.setText(texts.get("settings.folder", dataFolder.toString()));
    }

    @FXML
    private void language() {
        navigator.go(Route.To.CHANGE_LANGUAGE);
    }

    @FXML
    private void fullScreen() {
        switchFullScreen.run();
    }

    private void set(Option option, boolean on) {
        preferences.set(option, on);
        if (option == Option.HINTS && on) {
            preferences.change(settings -> settings.withHintsSeen(Set.of()));
        }
    }

    @Override
    public void pressed(Key key) {
        toggles.forEach((option, toggle) -> toggle.setSelected(preferences.on(option)));
    }
}
