package org.pigisland.ui.chart;

import java.awt.image.BufferedImage;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import javax.imageio.ImageIO;
import org.pigisland.storage.Disk;

/** Turns what is on screen into a PNG, large enough for a slide. */
public final class ChartPicture {
    private static final int WIDTH = 1600;

    private ChartPicture() {}

    /** Takes the picture now; the saver may write it on any thread. */
    public static Disk.Saver of(Region node) {
        SnapshotParameters large = new SnapshotParameters();
        large.setTransform(Transform.scale(WIDTH / node.getWidth(), WIDTH / node.getWidth()));
        WritableImage picture = node.snapshot(large, null);
        int width = (int) picture.getWidth();
        int height = (int) picture.getHeight();
        int[] pixels = new int[width * height];
        picture.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return file -> {
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(0, 0, width, height, pixels, 0, width);
            Disk.stream(file, out -> ImageIO.write(image, "png", out));
        };
    }
}
