package org.pigisland.desktop.play;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Tap;
import org.pigisland.core.present.play.ActionButton;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.desktop.chart.TimeStripView;
import org.pigisland.desktop.widget.Nodes;

/** The round's time line, with the buttons that pause it and fast forward. */
public final class TimeBar extends HBox {
    private final TimeStripView strip = Nodes.wide(new TimeStripView());
    private final Button fast = ActionBar.button("fast", "F");
    private final Button pause = ActionBar.button("pause", "E");

    public TimeBar() {
        getStyleClass().add("time-bar");
        strip.setId("strip");
        fast.setGraphic(Nodes.row(fast.getGraphic(), Nodes.styled(new Region(), "forward")));
        getChildren().addAll(strip, fast, pause);
    }

    void open(@Nullable ActionButton forward, Consumer<Tap> onTap, Runnable onPause) {
        Nodes.show(fast, forward != null);
        if (forward != null) {
            Nodes.explained(fast, forward.words()).setAccessibleText(forward.words());
            fast.setOnAction(event -> onTap.accept(Tap.FAST));
        }
        pause.setOnAction(event -> onPause.run());
    }

    void show(RoundState state, String pauseWords) {
        strip.show(state.strip());
        Nodes.mark(fast, "worn", state.fast() != null && state.fast().due());
        Nodes.mark(pause, "worn", state.planning());
        pause.setText(pauseWords);
    }
}
