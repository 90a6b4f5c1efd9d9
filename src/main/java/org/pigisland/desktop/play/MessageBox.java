package org.pigisland.desktop.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.pigisland.core.art.Icon;
import org.pigisland.core.model.Tap;
import org.pigisland.core.present.play.Message;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.core.present.play.WaitingRow;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** The one message over the island, the button that ends a healed round, and the orders that wait in a pause. */
final class MessageBox extends VBox {
    private final WrappingLabel words = WrappingLabel.of("", "toast", "message");
    private final Button finish = ActionBar.button("finish", "N");
    private final FlowPane waiting = Nodes.styled(new FlowPane(), "waiting-orders");
    private Message shown = Message.NONE;
    private List<WaitingRow> rows = List.of();
    private IntConsumer onTakeBack = place -> {};
    private String keys = "";

    MessageBox() {
        getStyleClass().add("messages");
        setPickOnBounds(false);
        words.setId("message");
        words.setMouseTransparent(true);
        words.setCache(true);
        finish.setCache(true);
        waiting.setPickOnBounds(false);
        Stream.of(words, finish).forEach(part -> Nodes.show(part, false));
        getChildren().addAll(words, finish, waiting);
    }

    void open(Consumer<Tap> onTap, IntConsumer takeBack, Messages texts) {
        finish.setOnAction(event -> onTap.accept(Tap.FINISH));
        onTakeBack = takeBack;
        keys = texts.get("paused.keys");
    }

    void show(RoundState state) {
        show(state.message());
        Nodes.say(finish, state.finish() == null ? "" : state.finish().words());
        if (!state.waiting().equals(rows)) {
            rows = state.waiting();
            waiting.getChildren()
                    .setAll(IntStream.range(0, rows.size())
                            .mapToObj(this::takeBack)
                            .toList());
        }
    }

    private void show(Message next) {
        if (!next.icon().equals(shown.icon()) || !next.key().equals(shown.key())) {
            words.setGraphic(
                    !next.key().isEmpty()
                            ? Nodes.label(next.key(), "keycap")
                            : next.icon().equals(Icon.NONE) ? null : Picture.of(next.icon(), "flag"));
            words.setContentDisplay(next.key().isEmpty() ? ContentDisplay.LEFT : ContentDisplay.RIGHT);
        }
        Nodes.mark(words, shown.kind().key(), false);
        Nodes.mark(words, next.kind().key(), true);
        Nodes.say(words, next.words());
        shown = next;
    }

    private Button takeBack(int place) {
        WaitingRow row = rows.get(place);
        HBox face = Nodes.styled(new HBox(Picture.of(row.icon(), "flag")), "waiting-face");
        if (!row.face().equals(Icon.NONE)) {
            face.getChildren().add(Picture.of(row.face(), "flag"));
        }
        Button button = Nodes.button("waiting-" + place, "×", () -> onTakeBack.accept(place));
        button.setGraphic(face);
        button.setAccessibleText(row.words());
        return Nodes.explained(button, row.words() + "\n" + keys);
    }
}
