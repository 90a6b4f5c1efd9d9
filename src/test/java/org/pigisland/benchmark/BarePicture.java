package org.pigisland.benchmark;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** The floor under {@link FrameRun}: a bare window that shows one picture of the island's size anew in each frame, and paints nothing. */
public final class BarePicture extends AnimationTimer {
    private static final int WARM_UP = 300;
    private static final int FRAMES = 900;

    private final PixelBuffer<IntBuffer> picture;
    private final Stage stage;
    private int frames;
    private long cpuAtStart;

    private BarePicture(PixelBuffer<IntBuffer> picture, Stage stage) {
        this.stage = stage;
        this.picture = picture;
    }

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            int[] pixels = new int[1360 * 970];
            Arrays.fill(pixels, 0xFF185E9C);
            PixelBuffer<IntBuffer> picture =
                    new PixelBuffer<>(1360, 970, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
            Stage stage = new Stage();
            Pane root = new Pane(new ImageView(new WritableImage(picture)));
            stage.setScene(new Scene(root, 1920, 1058));
            stage.show();
            new BarePicture(picture, stage).start();
        });
    }

    @Override
    public void handle(long now) {
        picture.updateBuffer(all -> null);
        if (++frames == WARM_UP / 2) {
            // Under X11 a new window sometimes comes up at 200x200.
            stage.setMaximized(true);
        } else if (frames == WARM_UP) {
            cpuAtStart = FrameRun.cpuNanos();
        } else if (frames == WARM_UP + FRAMES) {
            System.out.printf(
                    Locale.ROOT,
                    "| a bare window of %.0fx%.0f | | | %.1f | |%n",
                    stage.getWidth(),
                    stage.getHeight(),
                    (FrameRun.cpuNanos() - cpuAtStart) / 1e6 / FRAMES);
            Platform.exit();
        }
    }
}
