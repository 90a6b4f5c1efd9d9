package org.pigisland.desktop.menu;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.navigation.Controller;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.widget.Nodes;

/** The first screen: each language in its own name. */
public final class LanguageController extends Controller {
    private final Preferences preferences;
    private final Navigator navigator;

    @FXML
    private Label title;

    @FXML
    private Label tagline;

    @FXML
    private Pane choices;

    @FXML
    private Button next;

    @FXML
    private Button quit;

    @FXML
    private Button teach;

    /** Without {@code onQuit} it was opened from the settings, and leads back there. */
    public LanguageController(Preferences preferences, Navigator navigator, @Nullable Runnable onQuit) {
        super(GameScreen.LANGUAGE, preferences.texts());
        this.preferences = preferences;
        this.navigator = navigator;
        ToggleGroup group = new ToggleGroup();
        for (Language language : preferences.languages().all()) {
            RadioButton choice = Nodes.styled(new RadioButton(language.ownName()), "option");
            choice.setMnemonicParsing(false);
            choice.setId("language-" + language.code());
            choice.setToggleGroup(group);
            choice.setSelected(language.code().equals(preferences.language().code()));
            choice.selectedProperty().addListener((property, before, selected) -> {
                if (selected) {
                    choose(language);
                }
            });
            choices.getChildren().add(choice);
        }
        Stream.of(quit, teach).forEach(button -> Nodes.show(button, onQuit != null));
        next.setOnAction(event -> navigator.go(onQuit == null ? Route.To.SETTINGS : Route.To.INSTRUCTIONS));
        teach.setOnAction(event -> navigator.go(Route.To.TEACH));
        quit.setOnAction(event -> Objects.requireNonNull(onQuit).run());
        word();
    }

    @Override
    public void shown() {
        choices.getChildren().stream()
                .filter(choice -> ((Toggle) choice).isSelected())
                .forEach(Node::requestFocus);
    }

    private void choose(Language language) {
        preferences.choose(language);
        word();
    }

    private void word() {
        Messages chosen = preferences.texts();
        title.setText(chosen.get("app.title"));
        tagline.setText(chosen.get("app.tagline"));
        next.setText(chosen.get(quit.isVisible() ? "home.play" : "button.ok"));
        teach.setText(chosen.get("teach.title"));
        quit.setText(chosen.get("button.quit"));
    }

    /** On a first start there is nothing before this screen, and one Esc too many should not close the game. */
    @Override
    public void back() {
        if (quit.isVisible()) {
            quit.requestFocus();
        } else {
            navigator.go(Route.To.SETTINGS);
        }
    }
}
