package org.pigisland.desktop.island;

import java.util.List;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.raster.Collage;
import org.pigisland.core.art.raster.Raster;
import org.pigisland.core.art.raster.Stamp;
import org.pigisland.core.art.scene.Brush;
import org.pigisland.core.art.scene.Disc;
import org.pigisland.core.art.scene.Sprite;

/** The brush's back end for the window. It stamps sprites from a sheet onto the screen's real pixels. */
final class CollageBrush implements Brush {
    private final Collage collage;
    private final Projection projection;
    private final SpriteSheet sheet;
    private int opacity = Raster.FULL;

    CollageBrush(Collage collage, Projection projection, SpriteSheet sheet) {
        this.collage = collage;
        this.projection = projection;
        this.sheet = sheet;
    }

    @Override
    public Projection projection() {
        return projection;
    }

    @Override
    public void draw(Sprite sprite, double x, double y, double size) {
        double scale = size * projection.tile() / sheet.tile();
        int across = (int) Math.round(projection.pixelX(x));
        int down = (int) Math.round(projection.pixelY(y));
        Stamp stamp = sheet.stampOf(sprite);
        if (stamp != null && scale > 0) {
            collage.stamp(stamp, across, down, scale, opacity);
        }
    }

    @Override
    public void faded(double share, Runnable drawing) {
        int before = opacity;
        opacity = (int) (before * Math.max(0, Math.min(1, share)));
        drawing.run();
        opacity = before;
    }

    @Override
    public void paint(Disc disc) {
        double x = projection.pixelX(disc.x());
        double y = projection.pixelY(disc.y());
        double radius = disc.radius() * projection.tile();
        double half = Disc.LINE * projection.tile() / 2;
        collage.ring(x, y, -1, radius, Raster.colour(disc.fill()), opacity);
        collage.ring(x, y, radius - half, radius + half, Raster.colour(disc.ink()), opacity);
    }

    @Override
    public void cover(String colour) {
        collage.fill(0, 0, projection.width(), projection.height(), Raster.colour(colour), opacity);
    }

    @Override
    public void write(String figure, String fill, Point base, double size, double outline) {
        collage.stamp(sheet.stampOf(figure, fill, size, outline), (int) base.x(), (int) base.y(), 1, opacity);
    }

    void frameTile(int x, int y) {
        int line = (int) Math.ceil(projection.density());
        frameTile(x, y, 2 * line, "#000000");
        frameTile(x, y, line, "#ffffff");
    }

    private void frameTile(int x, int y, int half, String ink) {
        int left = (int) projection.pixelX(x) - half;
        int top = (int) projection.pixelY(y) - half;
        int side = projection.tile() + 2 * half;
        for (int far : List.of(0, projection.tile())) {
            collage.fill(left, top + far, side, 2 * half, Raster.colour(ink), Raster.FULL);
            collage.fill(left + far, top, 2 * half, side, Raster.colour(ink), Raster.FULL);
        }
    }
}
