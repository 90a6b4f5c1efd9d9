package org.pigisland.art.scene;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.pigisland.art.ground.Ground;
import org.pigisland.art.ground.Landscape;
import org.pigisland.art.ground.Projection;
import org.pigisland.model.Snapshot;
import org.pigisland.model.land.Island;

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
        ground.paintLand(then.land(), false, 0, 1);
        ground.paintSurf(0, 1 - then.vitals().health());
        new IslandScene(then, 0).draw(ground.landscape(), brush, false, IslandScene.NOBODY, new Moment(0, 1, true));
        String image = Base64.getEncoder().encodeToString(groundAsJpeg());
        return "<image width=\"100%\" height=\"100%\" href=\"data:image/jpeg;base64," + image + "\"/>" + brush.take();
    }

    private byte[] groundAsJpeg() {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, WIDTH, HEIGHT, ground.pixels().array(), 0, WIDTH);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam quality = writer.getDefaultWriteParam();
        quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quality.setCompressionQuality(JPEG_QUALITY);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), quality);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
