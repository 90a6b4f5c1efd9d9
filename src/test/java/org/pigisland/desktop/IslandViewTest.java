package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Runs;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.island.IslandView;

class IslandViewTest extends WindowCase {
    IslandViewTest() {
        mostPixels = IslandRenderer.MOST_PIXELS;
    }

    @Test
    void anIslandThatLeavesTheWindowBeforeItsGroundIsMadeGetsOneOnItsReturn() {
        open();
        IslandView view = window.backdrop().view();
        passUntil(view::ready);
        fx(() -> {
            window.backdrop().showEnding(new Round(Runs.medium(1)).snapshot());
            window.frame(1);
            List<Node> layers = ((Pane) view.getParent()).getChildren();
            int place = layers.indexOf(view);
            layers.add(place, layers.remove(place));
        });
        assertThat(view.ready()).isFalse();
        passUntil(view::ready);
        assertThat(view.getChildrenUnmodifiable())
                .singleElement()
                .matches(picture -> picture.getBoundsInParent().getWidth() == 1280);
    }
}
