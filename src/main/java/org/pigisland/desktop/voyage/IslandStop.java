package org.pigisland.desktop.voyage;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.art.PropArt;
import org.pigisland.core.model.Goal;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** One island on the sea chart: its picture, its name and the stars that it has given. */
final class IslandStop extends Button {
    IslandStop(int number, Scenario island, Figure land, boolean open, int stars, boolean here, Messages texts) {

        String name = texts.get("voyage.numbered", number, IslandTexts.name(island.mission(), "", texts));
        getStyleClass().setAll("stop");
        setId("island-" + island.mission().id());
        setAccessibleText(
                texts.get("format.labelled", name, open ? Text.of("scores.stars", stars) : Text.of("voyage.closed")));

        Picture picture =
                Picture.of(here ? land.with(PropArt.canoeWithPig().scaled(0.5), -21, 20) : land, "stop-picture");
        picture.setMinSize(0, 0);
        picture.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        HBox row = starRow(stars);
        row.setVisible(open);
        VBox face = Nodes.styled(new VBox(Nodes.tall(picture), WrappingLabel.of(name, "stop-name"), row), "stop-face");
        face.prefWidthProperty().bind(widthProperty());
        face.prefHeightProperty().bind(heightProperty());
        setGraphic(face);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        Nodes.mark(this, "closed", !open);
    }

    private static HBox starRow(int stars) {
        HBox row = Nodes.styled(new HBox(), "centred");
        for (int place = 0; place < Goal.MOST; place++) {
            Picture star = Picture.of(place < stars ? Illustration.STAR : Illustration.NO_STAR, "icon");
            Nodes.mark(star, "unearned", place >= stars);
            row.getChildren().add(star);
        }
        return row;
    }
}
