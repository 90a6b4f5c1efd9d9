package org.pigisland.teaching.print;

import java.util.Base64;
import org.pigisland.core.art.ground.Ground;
import org.pigisland.core.art.ground.Landscape;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.art.scene.Moment;
import org.pigisland.core.art.scene.SvgBrush;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.land.Island;

/**
 * Still pictures of one island, as the window shows it, for one page. They hold no text of a user's. The ground is
 * painted pixel by pixel, so it goes in as an embedded image; all that stands on it is vectors.
 */
public final class IslandSvg {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 480;
    private static final float JPEG_QUALITY = 0.8f;

    private final Ground ground;
    private final SvgBrush brush;

    public IslandSvg(Island island) {
        ground = new Ground(new Landscape(island), Projection.fit(island, WIDTH, HEIGHT, 1, 0));
        brush = new SvgBrush(ground.projection());
    }

    /** The content of an {@code svg} element of this size. It may refer to the pictures that were drawn before it. */
    public String draw(Snapshot then) {
        IslandScene scene = new IslandScene(then, 0);
        ground.paintLand(scene.cover(), false, 0, 1);
        ground.paintSurf(0, 1 - then.vitals().health());
        scene.draw(ground.landscape(), brush, false, IslandScene.NOBODY, new Moment(0, 1, true));
        String image = Base64.getEncoder().encodeToString(Jpeg.of(ground.pixels(), WIDTH, HEIGHT, JPEG_QUALITY));
        return "<image width=\"100%\" height=\"100%\" href=\"data:image/jpeg;base64," + image + "\"/>" + brush.take();
    }
}
