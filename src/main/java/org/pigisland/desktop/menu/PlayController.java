package org.pigisland.desktop.menu;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.present.home.ClassicPresenter;
import org.pigisland.core.present.home.PlayerMenu;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.widget.Nodes;

/** The ways to play on one's own. */
public final class PlayController extends ScreenController {
    @FXML
    private Pane ways;

    public PlayController(PlayerMenu menu, ClassicPresenter classic, Navigator navigator, Backdrop backdrop) {
        super(GameScreen.PLAY, menu.texts(), navigator, Route.To.HOME);
        backdrop.showLiving();
        for (WayToPlay way : WayToPlay.values()) {
            Button card = Nodes.button(way.key(), "", () -> navigator.go(MenuRoutes.to(way, menu.name(), classic)));
            card.getStyleClass().add("way");
            card.setMaxWidth(Double.MAX_VALUE);
            card.setDisable(!menu.open(way));
            MenuCards.fill(card, menu.card(way));
            ways.getChildren().add(card);
        }
    }

    @Override
    public void shown() {
        ways.getChildren().get(0).requestFocus();
    }

    @FXML
    private void replays() {
        navigator.go(Route.To.REPLAYS);
    }
}
