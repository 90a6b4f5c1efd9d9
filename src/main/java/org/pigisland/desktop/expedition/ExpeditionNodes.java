package org.pigisland.desktop.expedition;

import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.pigisland.core.art.Figure;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.present.expedition.ExpeditionState;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Meter;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.PictureLine;
import org.pigisland.desktop.widget.WrappingLabel;

/** The parts of an expedition's screen. */
final class ExpeditionNodes {
    private ExpeditionNodes() {}

    static Node stop(int place, ExpeditionState.Stop stop, Runnable open) {
        VBox face = Nodes.styled(
                new VBox(
                        Nodes.tall(stretched(stop.picture())),
                        WrappingLabel.of(stop.name(), "stop-name"),
                        Nodes.label(stop.note(), "stop-name", "stop-note")),
                "stop-face");
        Button button = withFace(face, "stop-" + place, (stop.name() + " " + stop.note()).strip(), open);
        button.getStyleClass().setAll("stop");
        button.setDisable(!stop.opens());
        Nodes.mark(button, "closed", stop.note().isEmpty());
        return button;
    }

    static Node card(int place, ExpeditionState.Card card, Runnable choose) {
        StackPane window = Nodes.styled(new StackPane(stretched(card.picture())), "card-window");
        window.setMinHeight(0);
        VBox words = Nodes.styled(new VBox(WrappingLabel.of(card.title(), "subheading")), "card-words");
        card.lines().forEach(line -> words.getChildren().add(new PictureLine(line)));
        VBox face = Nodes.styled(new VBox(window, words), "expedition-face");
        // The words of all cards begin on one line, unless one card has too many.
        window.prefHeightProperty()
                .bind(face.heightProperty().multiply(card.lines().size() > 2 ? 0.55 : 0.6));
        Button button = withFace(face, "card-" + place, card.title(), choose);
        button.setAccessibleHelp(card.lines().stream().map(Poster.Step::words).collect(Collectors.joining(" ")));
        button.getStyleClass().add("expedition-card");
        Nodes.mark(button, "chosen", card.chosen());
        return button;
    }

    private static Picture stretched(Figure figure) {
        Picture picture = Picture.of(figure, "stretched");
        picture.setMinSize(0, 0);
        picture.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return picture;
    }

    /** It takes an equal share of its row, and its face fills it. */
    private static Button withFace(Region face, String id, String spoken, Runnable action) {
        Button button = Nodes.wide(Nodes.button(id, spoken, action));
        button.setMinSize(0, 0);
        button.setPrefSize(0, 0);
        button.setMaxHeight(Double.MAX_VALUE);
        face.prefWidthProperty().bind(button.widthProperty());
        face.prefHeightProperty().bind(button.heightProperty());
        button.setGraphic(face);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return button;
    }

    static Node sailor(ExpeditionState.Sailor sailor, Messages texts) {
        Label health = Nodes.label(
                sailor.health() > 0 ? texts.number(Math.rint(BodyView.CAP * sailor.health())) : "", "small");
        health.setAccessibleText(texts.get("format.labelled", Text.of("measure.health"), health.getText()));
        VBox box = Nodes.styled(
                new VBox(
                        Nodes.styled(
                                Nodes.row(
                                        Picture.of(sailor.face(), "flag"),
                                        Nodes.wide(Nodes.label(sailor.name(), "strong")),
                                        health),
                                "tight"),
                        Meter.of(sailor.health(), "life", "thin"),
                        WrappingLabel.of(sailor.note(), "small", "sailor-note")),
                "box",
                "sailor");
        box.setPrefWidth(0);
        box.setMinWidth(0);
        return Nodes.wide(box);
    }

    static Node gift(ExpeditionState.Gifted gift) {
        Label label = new Label("", Picture.of(gift.picture(), "gift-picture"));
        label.setAccessibleText(gift.name());
        return Nodes.explained(label, gift.name() + "\n" + gift.help());
    }
}
