package org.pigisland.ui.island;

import java.nio.IntBuffer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.pigisland.art.ground.Ground;
import org.pigisland.art.ground.Projection;
import org.pigisland.art.scene.IslandScene;
import org.pigisland.art.scene.Moment;
import org.pigisland.model.Snapshot;
import org.pigisland.model.land.Island;

/** Paints one island at one size, frame by frame: the ground into an image, and all that stands on it on a canvas. */
final class IslandPainter {
    /** The ground changes slowly, so it is repainted less often than the sprites, and a part at a time. */
    private static final double GROUND_SECONDS = 0.03;

    private static final int GROUND_PARTS = 3;

    private final Ground ground;
    private final PixelBuffer<IntBuffer> buffer;
    private final Image image;
    private final CanvasBrush brush;
    private double groundPaintedAt;
    private int nextPart;

    IslandPainter(Ground ground, SpriteSheet sheet, GraphicsContext g) {
        this.ground = ground;
        Projection projection = ground.projection();
        buffer = new PixelBuffer<>(
                projection.width(), projection.height(), ground.pixels(), PixelFormat.getIntArgbPreInstance());
        image = new WritableImage(buffer);
        brush = new CanvasBrush(g, projection, sheet);
    }

    Ground ground() {
        return ground;
    }

    Image image() {
        return image;
    }

    void paintGround(Snapshot snapshot, boolean heat, boolean whole, Moment now) {
        if (!whole && now.seconds() - groundPaintedAt < GROUND_SECONDS) {
            return;
        }
        groundPaintedAt = now.seconds();
        nextPart = (nextPart + 1) % GROUND_PARTS;
        buffer.updateBuffer(unused -> {
            ground.paintLand(snapshot.land(), heat, whole ? 0 : nextPart, whole ? 1 : GROUND_PARTS);
            ground.paintSurf(now.idleSeconds(), 1 - snapshot.vitals().health());
            return null;
        });
    }

    void paintScene(IslandScene scene, boolean heat, int chosen, int framedTile, Moment now) {
        brush.clear();
        scene.draw(ground.landscape(), brush, heat, chosen, now);
        if (heat && framedTile != Island.SEA) {
            brush.frameTile(ground.island().x(framedTile), ground.island().y(framedTile));
        }
    }
}
