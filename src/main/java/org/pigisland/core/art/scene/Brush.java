package org.pigisland.core.art.scene;

import org.pigisland.core.art.Pen;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.ground.Projection;

/** Puts sprites and points into a picture of the island, at positions given in tiles. It has a back end for each kind of picture. */
public interface Brush {
    String WRITING_INK = "#3b2626";

    Projection projection();

    default void draw(Sprite sprite, double x, double y) {
        draw(sprite, x, y, 1);
    }

    default void draw(Sprite sprite, Point place) {
        draw(sprite, place.x(), place.y());
    }

    /** In the window a size other than 1 is resampled, which is slow: keep it for brief moments. */
    void draw(Sprite sprite, double x, double y, double size);

    /** Stops at the edge of the view, where the sea is narrow. */
    default void drawInView(Sprite sprite, double x, double y) {
        Projection view = projection();
        double half = sprite.figure().halfWidth() / Pen.UNITS_PER_TILE;
        double above = sprite.figure().above() / Pen.UNITS_PER_TILE;
        draw(
                sprite,
                Math.max(view.tileX(0) + half, Math.min(view.tileX(view.width()) - half, x)),
                Math.max(view.tileY(0) + above / 1.5, Math.min(view.tileY(view.height()), y)));
    }

    /** An opacity outside 0 to 1 counts as the nearer of the two. */
    void faded(double opacity, Runnable drawing);

    void paint(Disc disc);

    /** Paints the whole view in one colour. */
    void cover(String colour);

    /** Such as "+50", kept inside the view. */
    default void write(String figure, String fill, double x, double y, double tilesHigh) {
        Projection view = projection();
        double size = Math.rint(tilesHigh * view.tile());
        double margin = size * figure.length() * 0.38;
        Point base = new Point(
                Math.rint(Math.max(margin, Math.min(view.width() - margin, view.pixelX(x)))),
                Math.rint(Math.max(size, view.pixelY(y))));
        write(figure, fill, base, size, size / 4.5);
    }

    /** In bold, centred over {@code base}. All measures are pixels. */
    void write(String figure, String fill, Point base, double size, double outline);
}
