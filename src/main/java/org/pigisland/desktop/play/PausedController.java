package org.pigisland.desktop.play;

import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.pigisland.core.model.Setup;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.Nodes;

/** The pause panel. Where orders can be given it is only its buttons, in a corner; otherwise it covers the top of the island. */
final class PausedController {
    @FXML
    private Button menu;

    @FXML
    private Button restart;

    @FXML
    private Button resume;

    @FXML
    private Label title;

    @FXML
    private Label tips;

    void showIn(Pane layer, Route.ToPlaying route, Runnable onResume, Messages texts, Navigator navigator) {
        Parent panel = GameScreen.PAUSED.load(this, texts);
        layer.getChildren().add(panel);
        Setup setup = route.attempt().round().setup();
        Nodes.show(tips, !setup.hasOrders() && !setup.mode().hasHouseholds());
        Nodes.show(title, !setup.hasOrders());
        menu.setOnAction(event -> navigator.go(route.back()));
        restart.setOnAction(event -> navigator.go(route.again()));
        if (route.expedition().isPresent()) {
            Nodes.show(restart, false);
            menu.setText(texts.get("expedition.leave"));
        }
        resume.setOnAction(event -> onResume.run());
        if (setup.hasOrders()) {
            panel.getStyleClass().setAll("planning");
            ((Region) panel).setMaxWidth(Region.USE_PREF_SIZE);
            StackPane.setAlignment(panel, Pos.BOTTOM_RIGHT);
        } else {
            resume.requestFocus();
        }
    }
}
