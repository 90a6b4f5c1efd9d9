package org.pigisland.desktop.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.core.present.play.VillagerCard;
import org.pigisland.core.present.play.VillagerChip;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.widget.Nodes;

/** The whole village at a glance, or the card of the one villager who is chosen. */
public final class VillagePanel extends ScrollPane {
    private static final int MOST_COLUMNS = 6;
    private static final int MOST_ON_A_PROJECTOR = 12;

    private final List<ChipButton> chips = new ArrayList<>();
    private final VBox overview = Nodes.styled(new VBox(), "village");
    private @Nullable VillagerCardController card;
    private @Nullable VillagerCard onShow;

    public VillagePanel() {
        getStyleClass().add("box");
        Nodes.uncached(this);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setContent(overview);
    }

    /** {@code input} passes something on to the presenter. On a projector the chart needs the room, so there are only faces. */
    void open(List<VillagerChip> village, Consumer<Consumer<RoundPresenter>> input, boolean projector, Messages texts) {
        GridPane grid = Nodes.styled(new GridPane(), "chips");
        int most = projector ? MOST_ON_A_PROJECTOR : MOST_COLUMNS;
        int rows = Math.max(1, (village.size() + most - 1) / most);
        int columns = (village.size() + rows - 1) / rows;
        for (int column = 0; column < columns; column++) {
            ColumnConstraints equal = new ColumnConstraints();
            equal.setPercentWidth(100.0 / columns);
            grid.getColumnConstraints().add(equal);
        }
        for (VillagerChip villager : village) {
            ChipButton chip = new ChipButton(villager);
            chip.setOnAction(event -> input.accept(round -> round.choose(villager.id())));
            chip.setContentDisplay(projector ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.TOP);
            chips.add(chip);
            grid.add(chip, villager.id() % columns, villager.id() / columns);
        }
        HBox heading = Nodes.styled(
                new HBox(
                        Nodes.label(texts.get("village.title"), "strong"),
                        key(texts.get("village.hungry"), "hungry"),
                        key(texts.get("village.inDanger"), "in-danger")),
                "legend");
        Nodes.show(heading, !projector);
        overview.getChildren().setAll(heading, grid);
        card = new VillagerCardController(texts, input);
        Nodes.show(this, !village.isEmpty());
    }

    private static Label key(String text, String styleClass) {
        return new Label(text, Nodes.styled(new Region(), "chip-sample", styleClass));
    }

    void show(RoundState state) {
        VillagerCard before = onShow;
        onShow = state.card();
        if (onShow != null && card != null) {
            setContent(card.show(onShow));
            if (before == null) {
                card.takeFocus();
            }
            return;
        }
        state.village().forEach(villager -> chips.get(villager.id()).show(villager));
        if (before != null) {
            setContent(overview);
            chips.get(before.id()).requestFocus();
        }
    }
}
