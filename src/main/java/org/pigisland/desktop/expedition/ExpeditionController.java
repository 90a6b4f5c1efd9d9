package org.pigisland.desktop.expedition;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.expedition.JournalKeeper;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.model.Tool;
import org.pigisland.core.present.expedition.ExpeditionPresenter;
import org.pigisland.core.present.expedition.ExpeditionScreen;
import org.pigisland.core.present.expedition.ExpeditionStart;
import org.pigisland.core.present.expedition.ExpeditionState;
import org.pigisland.core.round.Replay;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Key;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.PictureLine;
import org.pigisland.files.storage.SavedValue;

/** Binds the expedition's start, or the expedition that is open, to the screen. */
public final class ExpeditionController extends ScreenController implements ExpeditionScreen.Ways {
    /** How often it looks whether another window has gone on. */
    private static final long LOOKS_EVERY_NANOS = 1_000_000_000;

    /** Space uses a tool, and a player who is still tapping it must not choose with it. */
    private static final long QUIET_NANOS = 1_000_000_000;

    private final String name;
    private final SavedValue<Journal> journal;
    private final BackgroundTasks tasks;
    private final @Nullable OpenExpedition open;

    @FXML
    private Label heading;

    @FXML
    private Label score;

    @FXML
    private Pane route;

    @FXML
    private Picture scene;

    @FXML
    private Pane lines;

    @FXML
    private Label question;

    @FXML
    private Pane cards;

    @FXML
    private Pane levels;

    @FXML
    private BoatRow boat;

    @FXML
    private Label share;

    @FXML
    private Pane crew;

    @FXML
    private Pane gifts;

    @FXML
    private Pane actions;

    /** Null until the journal has been read. Until then the screen has only its way back. */
    private @Nullable ExpeditionScreen presenter;

    private String shownId = "";
    private long sinceLook;
    private long sinceShown;
    private boolean looking;
    private Journal seen = Journal.EMPTY;

    public ExpeditionController(
            Route.ToExpedition to,
            SavedValue<Journal> journal,
            Messages texts,
            Navigator navigator,
            BackgroundTasks tasks) {
        super(
                GameScreen.EXPEDITION,
                texts,
                navigator,
                to.open() == null ? Route.To.PLAY : new Route.ToExpedition(to.name(), null));
        this.journal = journal;
        this.tasks = tasks;
        name = to.name();
        open = to.open();
        root.addEventFilter(KeyEvent.ANY, key -> {
            if (key.getCode() == KeyCode.SPACE && sinceShown < QUIET_NANOS) {
                key.consume();
            }
        });
        if (open == null) {
            Nodes.show(boat, false);
        } else {
            presenter = new ExpeditionPresenter(open, this, texts);
            refresh();
        }
        look();
    }

    private void look() {
        looking = true;
        cancelOnClose(tasks.start(progress -> journal.refreshed(), fresh -> {
            looking = false;
            sinceLook = 0;
            if (presenter == null) {
                presenter = new ExpeditionStart(
                        keeper(), name, LocalDate.now(ZoneId.systemDefault()), Attempt::anySeed, this, texts);
                refresh();
                shown();
            } else if (!journal.get().equals(seen)) {
                input(ExpeditionScreen::catchUp);
            }
        }));
    }

    private JournalKeeper keeper() {
        SavedValue<Journal> saved = journal;
        return new JournalKeeper() {
            @Override
            public Journal get() {
                return saved.get();
            }

            @Override
            public void update(UnaryOperator<Journal> change) {
                saved.update(change);
            }
        };
    }

    @Override
    public void frame(long nanos) {
        sinceShown += nanos;
        sinceLook += nanos;
        if (sinceLook >= LOOKS_EVERY_NANOS && !looking) {
            look();
        }
    }

    /** The focus goes to the main button, or to the first card while that waits for a choice. */
    @Override
    public void shown() {
        Stream.concat(actions.lookupAll(".main").stream(), cards.getChildren().stream())
                .filter(node -> !node.isDisabled())
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private void choose(int card) {
        input(it -> it.choose(card));
        shown();
    }

    private void input(Consumer<ExpeditionScreen> input) {
        input.accept(Objects.requireNonNull(presenter));
        refresh();
    }

    private void refresh() {
        seen = journal.get();
        ExpeditionState state = Objects.requireNonNull(presenter).state();
        Node focused = root.getScene() == null ? null : root.getScene().getFocusOwner();
        heading.setText(state.heading());
        score.setText(state.score());
        fill(
                route,
                state.route().size(),
                stop -> ExpeditionNodes.stop(stop, state.route().get(stop), () -> input(it -> it.lookBack(stop))));
        Nodes.show(scene, state.scene() != null);
        scene.show(state.scene());
        fill(lines, state.lines().size(), line -> new PictureLine(state.lines().get(line)));
        Nodes.say(question, state.question());
        fill(
                cards,
                state.cards().size(),
                card -> ExpeditionNodes.card(card, state.cards().get(card), () -> choose(card)));
        fill(levels, state.levels().size(), level -> button(state.levels().get(level), false));
        boat.show(
                state.boat(),
                pigs -> input(it -> it.takeAboard(pigs)),
                offer -> input(it -> offer.action().run()),
                texts);
        Nodes.say(share, state.share());
        fill(
                crew,
                state.crew().size(),
                id -> ExpeditionNodes.sailor(state.crew().get(id), texts));
        fill(
                gifts,
                state.gifts().size(),
                gift -> ExpeditionNodes.gift(state.gifts().get(gift)));
        fill(actions, state.actions().size(), action -> button(state.actions().get(action), true));
        // The nodes are new, so the focus goes to the one in the same place.
        Node again = focused == null || focused.getId() == null || !state.id().equals(shownId)
                ? null
                : root.lookup("#" + focused.getId());
        shownId = state.id();
        if (again != null) {
            again.requestFocus();
        } else if (focused != null && focused.getScene() == null) {

            shown();
        }
    }

    private static void fill(Pane pane, int count, IntFunction<Node> make) {
        pane.getChildren().setAll(IntStream.range(0, count).mapToObj(make).toList());
        Nodes.show(pane, count > 0);
    }

    private Button button(ExpeditionState.Offer offer, boolean action) {
        Button button = Nodes.button(
                offer.id(), offer.words(), () -> input(it -> offer.action().run()));
        // The second click of a double click would land on the next step's button, which stands in the same place.
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, click -> {
            if (action && click.getClickCount() > 1) {
                click.consume();
            }
        });
        button.setDisable(!offer.enabled());
        if (action && offer.lit()) {
            button.getStyleClass().add("main");
        }
        Nodes.mark(button, "worn", !action && offer.lit());
        return button;
    }

    /** The number keys choose a card. */
    @Override
    public void pressed(Key key) {
        key.tool()
                .map(tool -> List.of(Tool.values()).indexOf(tool))
                .filter(card -> card < cards.getChildren().size())
                .ifPresent(this::choose);
    }

    @Override
    public void toStart() {
        navigator.go(new Route.ToExpedition(name, null));
    }

    @Override
    public void show(OpenExpedition opened) {
        navigator.go(new Route.ToExpedition(name, opened));
    }

    @Override
    public void play(OpenExpedition opened) {
        navigator.go(new Route.ToPlaying(opened.attempt(), List.of(), false, new Route.ToExpedition(name, opened)));
    }

    @Override
    public void debrief(Replay replay) {
        navigator.go(new Route.ToDebrief(replay, new Route.ToExpedition(name, open)));
    }

    @Override
    public boolean copy(String line) {
        return Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, line));
    }
}
