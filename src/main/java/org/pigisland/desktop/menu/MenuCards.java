package org.pigisland.desktop.menu;

import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.present.home.MenuCard;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** Gives the menus' large buttons their pictures and words. */
final class MenuCards {
    private MenuCards() {}

    static void fill(Button card, MenuCard text) {
        VBox words = Nodes.styled(
                new VBox(WrappingLabel.of(text.name(), "way-name"), WrappingLabel.of(text.about(), "way-about")),
                "way-words");
        card.setText(text.name());
        card.setAccessibleHelp(text.about());
        setFace(card, Nodes.row(Picture.of(text.picture(), "way-picture"), words));
    }

    static void fill(ToggleButton card, Difficulty level, Messages texts) {
        WrappingLabel changes = WrappingLabel.of(texts.name("newRound", level), "small");
        card.setAccessibleHelp(changes.getText());
        card.setId(level.key());
        setFace(
                card,
                Nodes.styled(
                        new VBox(
                                Picture.of(Illustration.valueOf(level.name()), "level-picture"),
                                WrappingLabel.of(card.getText(), "subheading"),
                                changes),
                        "difficulty-card"));
    }

    private static void setFace(ButtonBase card, Region face) {
        // A button asks its graphic for a height before it has a width, when wrapped words would make a tower.
        face.setMinHeight(Region.USE_PREF_SIZE);
        face.getStyleClass().add("card-face");
        card.setGraphic(face);
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    }
}
