package org.pigisland.desktop.play;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Tool;
import org.pigisland.core.present.play.Banner;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.island.IslandPane;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.tools.ToolControls;
import org.pigisland.desktop.tools.ToolPalette;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** The island of a round with all that lies on it: the message, the tools and buttons, the banner, the briefing and the pause. */
public final class WorldPanel extends StackPane {
    private final IslandPane island = new IslandPane();
    private final MessageBox messages = new MessageBox();
    private final ToolPalette palette = new ToolPalette();
    private final ActionBar actions = new ActionBar();
    private final Label banner = WrappingLabel.of("", "banner");
    private final StackPane briefingLayer = new StackPane();
    private final StackPane panelLayer = new StackPane();
    private @Nullable ToolControls tools;

    public WorldPanel() {
        getStyleClass().add("world");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        island.setId("island");
        island.getChildren().add(messages);
        palette.setId("palette");
        palette.layInRow();
        palette.setMinWidth(USE_PREF_SIZE);
        Region gap = Nodes.wide(new Region());
        HBox hands = Nodes.styled(new HBox(palette, gap, actions), "hands");
        hands.setMaxHeight(USE_PREF_SIZE);
        setAlignment(hands, Pos.BOTTOM_CENTER);
        banner.setId("bannerLabel");
        Stream.of(palette, banner).forEach(part -> part.setCache(true));
        Stream.of(gap, banner).forEach(part -> part.setMouseTransparent(true));
        Stream.of(hands, briefingLayer, panelLayer).forEach(part -> part.setPickOnBounds(false));
        getChildren().addAll(island, hands, banner, briefingLayer, panelLayer);
    }

    /** {@code input} passes something on to the presenter, and shows what came of it. */
    void open(
            RoundPresenter presenter,
            Consumer<Consumer<RoundPresenter>> input,
            Supplier<Frame> frame,
            String name,
            Messages texts) {
        RoundState first = presenter.state();
        IslandView view = island.view();
        island.setTexts(texts);
        view.setOnMousePressed(click -> input.accept(
                it -> it.choose(view.villagerAt(click.getX(), click.getY()).orElse(IslandScene.NOBODY))));
        tools = new ToolControls(
                island, palette, texts, presenter.aiming(), presenter::useTool, frame, () -> input.accept(it -> {}));
        actions.open(first.actions(), presenter::tap);
        messages.open(
                presenter::tap,
                place -> {
                    presenter.takeBack(place);
                    view.requestFocus();
                },
                texts);
        if (!first.briefing().isEmpty()) {
            briefingLayer
                    .getChildren()
                    .add(new Briefing(name, first.briefing(), texts, () -> input.accept(RoundPresenter::begin)));
        }
    }

    IslandPane island() {
        return island;
    }

    /** Where the pause's panel or a result goes. */
    Pane panelLayer() {
        return panelLayer;
    }

    void take(Tool tool) {
        Objects.requireNonNull(tools).take(tool);
    }

    void show(RoundState state) {
        island.show(state.island());
        island.view()
                .choose(state.card() == null ? IslandScene.NOBODY : state.card().id());
        island.view().pointAt(state.arrow());
        Nodes.mark(island, "planning", state.planning());
        boolean frozen = state.banner().kind() == Banner.Kind.PAUSE;
        messages.show(state);
        messages.setVisible(!frozen);
        actions.show(state.actions());
        Objects.requireNonNull(tools).show(state.tools());
        // The pause's panel and a result speak for themselves.
        Nodes.say(
                banner,
                frozen || !panelLayer.getChildren().isEmpty()
                        ? ""
                        : state.banner().words());
        briefingLayer.setVisible(!frozen && !state.planning());
        if (state.briefing().isEmpty() && briefs()) {
            briefingLayer.getChildren().clear();
            island.view().requestFocus();
        }
    }

    boolean briefs() {
        return !briefingLayer.getChildren().isEmpty();
    }

    /** Moves the banner up, so that the island's last moment can be seen. */
    void showEnding(boolean collapsed) {
        Nodes.mark(banner, "ending", true);
        setAlignment(banner, Pos.TOP_CENTER);
        if (collapsed) {
            island.view().collapse();
        }
    }
}
