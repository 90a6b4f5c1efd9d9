package org.pigisland.desktop.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.pigisland.core.match.Pacer;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** A bar near the bottom of the window for news about files. It is at most four lines high, takes no focus, and goes by itself. */
public final class Notices {
    private static final long NANOS_PER_LETTER = 70_000_000;
    private static final long LEAST_NANOS = 4_000_000_000L;
    private static final long MOST_NANOS = 15_000_000_000L;

    /** More than this may not fit, and gets the button that shows all. */
    private static final int LETTERS_THAT_FIT = 140;

    private final Queue<Text> waiting;
    private final Supplier<Messages> texts;
    private final WrappingLabel words = Nodes.wide(new WrappingLabel());
    private final Button all = new Button();
    private final Button close = new Button();
    private final HBox bar = Nodes.styled(new HBox(words, all, close), "notice-bar", "row", "quiet");
    private final List<String> shown = new ArrayList<>();
    private long nanosShown;
    private long nanosAllowed;

    /** Other threads may add to {@code waiting}. Its news are kept as texts, because some come before the language is known. */
    public Notices(Queue<Text> waiting, Supplier<Messages> texts) {
        this.waiting = waiting;
        this.texts = texts;
        words.setId("notice");
        words.setMinSize(0, 0);
        all.setId("allNotices");
        all.setMinWidth(Region.USE_PREF_SIZE);
        close.setMinWidth(Region.USE_PREF_SIZE);
        close.setOnAction(event -> hide());
        bar.setMaxHeight(Region.USE_PREF_SIZE);
        bar.setVisible(false);
        StackPane.setAlignment(bar, Pos.BOTTOM_CENTER);
    }

    public Node bar() {
        return bar;
    }

    public void showAllIn(Questions questions) {
        all.setOnAction(event -> {
            questions.list(Text.of("notice.title"), List.copyOf(shown));
            hide();
        });
    }

    /** Any thread may add a notice. */
    public void tell(Text notice) {
        waiting.add(notice);
    }

    /** News does not follow the user to the next screen, once there has been time to see it. */
    public void screenChanged() {
        nanosAllowed = Math.min(nanosAllowed, LEAST_NANOS);
    }

    public void frame(long nanos) {
        if (!waiting.isEmpty()) {
            show();
        } else if (bar.isVisible() && !bar.isHover()) {
            nanosShown += Pacer.played(nanos);
            if (nanosShown >= nanosAllowed) {
                hide();
            }
        }
    }

    /** Shows the newest notices first, since the rest may be cut off. */
    private void show() {
        shown.addAll(
                0,
                Stream.generate(waiting::poll)
                        .takeWhile(Objects::nonNull)
                        .map(texts.get()::get)
                        .distinct()
                        .toList());
        words.setText(shown.stream().limit(3).collect(Collectors.joining("\n")));
        all.setText(texts.get().get("button.showAll"));
        close.setText(texts.get().get("button.ok"));
        Nodes.show(all, shown.size() > 1 || words.getText().length() > LETTERS_THAT_FIT);
        nanosShown = 0;
        nanosAllowed = Math.min(MOST_NANOS, LEAST_NANOS + words.getText().length() * NANOS_PER_LETTER);
        bar.setVisible(true);
    }

    private void hide() {
        bar.setVisible(false);
        shown.clear();
    }
}
