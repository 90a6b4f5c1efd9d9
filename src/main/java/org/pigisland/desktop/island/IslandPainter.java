package org.pigisland.desktop.island;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.pigisland.core.art.ground.Ground;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.raster.Collage;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.art.scene.Moment;
import org.pigisland.core.art.scene.Sprite;
import org.pigisland.core.art.scene.Sprites;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.land.Island;

/** Paints one island at one size, frame by frame: the ground, and all that stands on it, into one image. */
final class IslandPainter {
    /** The ground changes slowly, so each frame repaints only a part of the land and of the surf. */
    private static final int LAND_PARTS = 18;

    private static final int SURF_PARTS = 9;
    private static final int PARTS_A_SECOND = 60;

    private final Ground ground;
    private final PixelBuffer<IntBuffer> buffer;
    private final Image image;
    private final Collage collage;
    private final SpriteSheet sheet;
    private final Queue<Sprite> likely;
    private boolean dogsLikely;
    private double groundPaintedAt;
    private int nextPart;
    private int lastTick;

    IslandPainter(Ground ground, SpriteSheet sheet) {
        this.ground = ground;
        this.sheet = sheet;
        likely = new ArrayDeque<>(Sprites.likelyOn(ground.island(), false));
        Projection projection = ground.projection();
        buffer = new PixelBuffer<>(
                projection.width(),
                projection.height(),
                IntBuffer.allocate(projection.width() * projection.height()),
                PixelFormat.getIntArgbPreInstance());
        image = new WritableImage(buffer);
        collage = new Collage(projection.width(), projection.height());
    }

    Ground ground() {
        return ground;
    }

    Image image() {
        return image;
    }

    void drawMoreSprites(Snapshot now) {
        if (!dogsLikely
                && (!now.dogs().isEmpty()
                        || now.weather().stream().anyMatch(coming -> coming.kind() == Weather.Kind.DOGS_COME))) {
            dogsLikely = true;
            likely.addAll(Sprites.likelyOn(ground.island(), true));
        }
        sheet.drawMore(likely);
    }

    void paintGround(IslandScene scene, boolean heat, boolean whole, Moment now) {
        Snapshot snapshot = scene.snapshot();
        double damage = 1 - snapshot.vitals().health();
        long due = Math.round((now.seconds() - groundPaintedAt) * PARTS_A_SECOND);
        // The frame that brings a tick has the labels and the chart to draw, so the ground can wait for the next.
        boolean busy = snapshot.vitals().tick() != lastTick;
        lastTick = snapshot.vitals().tick();
        if (whole || due >= LAND_PARTS) {
            ground.paintLand(scene.cover(), heat, 0, 1);
            ground.paintSurf(now.idleSeconds(), damage);
        } else if (due > (busy ? 1 : 0)) {
            // A frame that is a little late does not catch up, or it would make the next one late too.
            for (int part = 0; part < (due + 1) / 2; part++) {
                nextPart = (nextPart + 1) % LAND_PARTS;
                ground.paintLand(scene.cover(), heat, nextPart, LAND_PARTS);
                ground.paintSurf(now.idleSeconds(), damage, nextPart % SURF_PARTS, SURF_PARTS);
            }
        } else {
            return;
        }
        groundPaintedAt = now.seconds();
    }

    void paintScene(IslandScene scene, boolean heat, int chosen, int framedTile, Moment now) {
        CollageBrush brush = new CollageBrush(collage, ground.projection(), sheet);
        do {
            collage.clear();
            scene.draw(ground.landscape(), brush, heat, chosen, now);
        } while (sheet.drawMissed());
        if (heat && framedTile != Island.SEA) {
            brush.frameTile(ground.island().x(framedTile), ground.island().y(framedTile));
        }

        buffer.updateBuffer(shown -> {
            collage.paint(ground.pixels(), ground.changes(), shown.getBuffer().array());
            return null;
        });
    }
}
