package org.pigisland.ui.menu;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Pane;
import org.pigisland.text.Language;
import org.pigisland.ui.App;
import org.pigisland.ui.Controller;
import org.pigisland.ui.Screen;
import org.pigisland.ui.widget.Nodes;

/** The first screen: each language in its own name. */
public final class LanguageController implements Controller {
    private final App app;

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

    public LanguageController(App app) {
        this.app = app;
    }

    @FXML
    private void initialize() {
        ToggleGroup group = new ToggleGroup();
        for (Language language : app.languages()) {
            RadioButton choice = Nodes.styled(new RadioButton(language.ownName()), "option");
            choice.setMnemonicParsing(false);
            choice.setId("language-" + language.code());
            choice.setToggleGroup(group);
            choice.setSelected(language.code().equals(app.language().code()));
            choice.selectedProperty().addListener((property, before, selected) -> {
                if (selected) {
                    speak(language);
                }
            });
            choices.getChildren().add(choice);
        }
    }

    @Override
    public void shown() {
        choices.getChildren().stream()
                .filter(choice -> ((Toggle) choice).isSelected())
                .forEach(Node::requestFocus);
    }

    private void speak(Language language) {
        app.speak(language);
        title.setText(app.texts().get("app.title"));
        tagline.setText(app.texts().get("app.tagline"));
        next.setText(app.texts().get("button.next"));
        quit.setText(app.texts().get("button.quit"));
    }

    @FXML
    private void next() {
        app.show(new InstructionsController(app));
    }

    @FXML
    private void quit() {
        app.stage().close();
    }

    @Override
    public Screen screen() {
        return Screen.LANGUAGE;
    }

    /** There is nothing before this screen, and one Esc too many should not close the game. */
    @Override
    public void back() {
        quit.requestFocus();
    }
}
