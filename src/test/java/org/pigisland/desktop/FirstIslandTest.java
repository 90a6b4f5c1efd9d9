package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.island.IslandView;

class FirstIslandTest extends WindowCase {
    FirstIslandTest() {
        mostPixels = IslandRenderer.MOST_PIXELS;
    }

    @Test
    void anIslandThatLeavesTheWindowBeforeItsGroundIsMadeGetsOneOnItsReturn() {
        openBeforeTheFirstFrame(usualLaunch());
        IslandView view = window.backdrop().view();
        fx(() -> {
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
