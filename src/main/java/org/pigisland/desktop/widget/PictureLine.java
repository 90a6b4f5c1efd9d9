package org.pigisland.desktop.widget;

import javafx.scene.layout.HBox;
import org.pigisland.core.art.Icon;
import org.pigisland.core.present.play.Poster;
import org.pigisland.desktop.art.Picture;

/** A sentence with its picture in front. */
public final class PictureLine extends HBox {
    public PictureLine(Poster.Step line) {
        getStyleClass().add("row");
        if (!line.picture().equals(Icon.NONE)) {
            getChildren().add(Picture.of(line.picture(), "line-picture"));
        }
        getChildren().add(Nodes.wide(WrappingLabel.of(line.words(), "line-words")));
    }
}
