package org.pigisland.desktop.menu;

import javafx.fxml.FXML;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;

/** The goal, the three keys, the trade-off and the chart. */
public final class InstructionsController extends ScreenController {
    public InstructionsController(Messages texts, Navigator navigator, Route back) {
        super(GameScreen.INSTRUCTIONS, texts, navigator, back);
    }

    @FXML
    private void next() {
        navigator.go(Route.To.CLASSIC);
    }
}
