package org.pigisland.desktop.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.VillagerCard;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** Binds a {@link VillagerCard}. */
final class VillagerCardController {
    private final Messages texts;
    private final Consumer<Consumer<RoundPresenter>> input;
    private final List<Consumer<VillagerCard.StatLine>> statLines = new ArrayList<>();
    private final List<Consumer<VillagerCard.FoodButton>> foodButtons = new ArrayList<>();
    private final List<Consumer<VillagerCard.CharmButton>> charmButtons = new ArrayList<>();
    private List<String> helpLines = List.of();
    private @Nullable Parent root;

    @FXML
    private Picture face;

    @FXML
    private Label name;

    @FXML
    private Label activity;

    @FXML
    private Button help;

    @FXML
    private Button close;

    @FXML
    private Label explanation;

    @FXML
    private Pane lead;

    @FXML
    private Button remedy;

    @FXML
    private Label remedyWords;

    @FXML
    private ToggleButton showStats;

    @FXML
    private Pane statsPanel;

    @FXML
    private BodyPanel body;

    @FXML
    private Label xp;

    @FXML
    private GridPane stats;

    @FXML
    private Choice<Integer> count;

    @FXML
    private Pane foods;

    @FXML
    private Pane charms;

    VillagerCardController(Messages texts, Consumer<Consumer<RoundPresenter>> input) {
        this.texts = texts;
        this.input = input;
    }

    /** Loaded on first use: most rounds never open a card. */
    private Parent load(VillagerCard first) {
        Parent loaded = GameScreen.VILLAGER_CARD.load(this, texts);
        body.open(first.body(), true, texts);
        remedy.setOnAction(event -> input.accept(RoundPresenter::remedy));
        statsPanel.visibleProperty().bind(showStats.selectedProperty());
        body.visibleProperty().bind(showStats.selectedProperty().not());
        count.offer(List.of(1, 2, 3), 1, texts::number);
        for (VillagerCard.StatLine stat : first.stats()) {
            Label label = Nodes.explained(new Label(), stat.help());
            label.setMinWidth(Region.USE_PREF_SIZE);
            stats.addRow(statLines.size(), label, Nodes.label(stat.does(), "stat-does"));
            statLines.add(now -> {
                label.setText(now.words());
                Nodes.mark(label, "lowered", now.lowered());
            });
        }
        for (VillagerCard.FoodButton food : first.foods()) {
            Button button = Nodes.button(
                    "eat-" + food.food().key(), "", () -> input.accept(round -> round.eat(food.food(), count.value())));
            foods.getChildren().add(Nodes.explained(button, food.help()));
            foodButtons.add(now -> button.setText(now.words()));
        }
        for (VillagerCard.CharmButton charm : first.charms()) {
            Button button = Nodes.button(
                    "give-" + charm.charm().key(),
                    charm.words(),
                    () -> input.accept(round -> round.give(charm.charm())));
            charms.getChildren().add(Nodes.explained(button, charm.help()));
            charmButtons.add(now -> Nodes.mark(button, "worn", now.worn()));
        }
        return loaded;
    }

    void takeFocus() {
        close.requestFocus();
    }

    Parent show(VillagerCard card) {
        root = root == null ? load(card) : root;
        face.showIcon(card.face());
        name.setText(card.name());
        activity.setText(card.activity());
        explanation.setText(card.concern());
        Nodes.mark(lead, "urgent", card.urgent());
        Nodes.say(remedyWords, card.remedyIsButton() ? "" : card.remedy());
        Nodes.say(remedy, card.remedyIsButton() ? card.remedy() : "");
        remedy.setDisable(!card.canAct());
        body.show(card.body());
        xp.setText(card.xp());
        Nodes.showEach(statLines, card.stats());
        Nodes.showEach(foodButtons, card.foods());
        Nodes.showEach(charmButtons, card.charms());
        Stream.of(count, foods, charms).forEach(part -> part.setDisable(!card.canAct()));
        helpLines = card.help();
        return root;
    }

    @FXML
    private void help() {
        VBox tips = Nodes.styled(new VBox(), "card-help");
        helpLines.forEach(line -> tips.getChildren().add(WrappingLabel.of(line)));
        tips.setStyle("-fx-font-size: " + activity.getFont().getSize() + "px");
        PopOver popOver = new PopOver(tips);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setArrowLocation(PopOver.ArrowLocation.RIGHT_CENTER);
        popOver.show(face, -2 * activity.getFont().getSize());
        help.requestFocus();
    }

    @FXML
    private void previous() {
        input.accept(round -> round.turnCard(-1));
    }

    @FXML
    private void next() {
        input.accept(round -> round.turnCard(1));
    }

    @FXML
    private void close() {
        input.accept(round -> round.choose(IslandScene.NOBODY));
    }
}
