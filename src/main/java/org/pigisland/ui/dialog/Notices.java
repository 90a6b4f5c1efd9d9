package org.pigisland.ui.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import org.controlsfx.control.NotificationPane;
import org.pigisland.live.Pacer;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;
import org.pigisland.ui.widget.WrappingLabel;

/** A bar at the top of the window for news about files. It takes no focus, and goes by itself. */
public final class Notices {
    private static final long NANOS_PER_LETTER = 70_000_000;
    private static final long LEAST_NANOS = 4_000_000_000L;

    private final Supplier<Messages> texts;
    private final NotificationPane pane = new NotificationPane();
    private final WrappingLabel words = new WrappingLabel();
    private final List<Text> waiting = new ArrayList<>();
    private long nanosLeft;

    public Notices(Supplier<Messages> texts) {
        this.texts = texts;
        words.setId("notice");
        words.prefWidthProperty().bind(pane.widthProperty().multiply(0.9));
        pane.setGraphic(words);
        pane.setFocusTraversable(false);
    }

    public Node over(Node content) {
        pane.setContent(content);
        return pane;
    }

    /** Kept as a text until the next frame, because the first ones come before the language is known. */
    public void tell(Text notice) {
        waiting.add(notice);
    }

    public void frame(long nanos) {
        if (!waiting.isEmpty() && pane.getSkin() != null) {
            words.setText(waiting.stream().limit(4).map(texts.get()::get).collect(Collectors.joining("\n")));
            waiting.subList(0, Math.min(4, waiting.size())).clear();
            nanosLeft = LEAST_NANOS + words.getText().length() * NANOS_PER_LETTER;
            pane.show();
        } else if (pane.isShowing()) {
            nanosLeft -= Pacer.played(nanos);
            if (nanosLeft <= 0) {
                pane.hide();
            }
        }
    }
}
