package org.pigisland.browser;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.ground.Ground;
import org.pigisland.core.art.ground.Landscape;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.raster.Changes;
import org.pigisland.core.art.scene.Aim;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.art.scene.Moment;
import org.pigisland.core.match.Frame;
import org.pigisland.core.message.HostMessage;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.page.FrameRate;
import org.pigisland.core.present.play.RoundState;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.Int32Array;

/** The island on a page: the ground on one canvas, and the scene on another above it. */
final class IslandCanvas {
    /** Making the ground holds the page up, so a larger view is painted coarser. */
    private static final double MOST_GROUND_PIXELS = 300_000;

    /** The ground changes slowly, and copying it to its canvas costs as much as the whole scene. */
    private static final double GROUND_SECONDS = 0.12;

    private static final int GROUND_PARTS = 3;

    private final FrameRate rate = new FrameRate();
    private @Nullable IslandScene scene;
    private @Nullable Frame frame;
    private @Nullable Landscape landscape;
    private @Nullable Painter painter;
    private double seconds;
    private double sinceTick;
    private double tickSeconds = Clock.TICK_SECONDS;

    /** Where a run on the device itself stands between two ticks. Frames from a host are timed by when they come. */
    private double progress = Double.NaN;

    void setProgress(double share) {
        progress = share;
    }

    @Nullable
    Frame frame() {
        return frame;
    }

    void show(Frame next) {
        Frame before = frame;
        frame = next;
        int ticks = before == null
                ? 0
                : next.picture().vitals().tick() - before.picture().vitals().tick();
        if (scene == null || next.jumped()) {
            scene = new IslandScene(next.picture(), seconds);
        } else {
            scene.follow(next.picture(), seconds);
        }
        if (ticks != 0) {
            sinceTick = 0;
            tickSeconds = Clock.seconds(
                    next.heirs() == null && ticks > 0 ? Math.min(HostMessage.NewFrame.MOST_TICKS_APART, ticks) : 1);
        }
        for (Event event : landscape == null ? List.<Event>of() : next.events()) {
            scene.answer(event, Objects.requireNonNull(landscape), seconds);
        }
        if (next.outcome() == Outcome.COLLAPSED && (next.jumped() || before == null || before.outcome() == null)) {
            scene.collapse(seconds);
        }
    }

    /** For a frame in which the page had no other work. */
    void countFrame(double elapsed) {
        if (frame != null && !frame.paused()) {
            rate.count(elapsed);
        }
    }

    /** Returns whether it had to make the ground anew, which takes a while. */
    boolean draw(IslandBox view, @Nullable RoundState state, @Nullable Aim aim, int place, double elapsed) {
        IslandScene shown = scene;
        Frame now = frame;
        if (shown == null || now == null || view.getWidth() < 1 || view.getHeight() < 1) {
            return false;
        }
        Island island = shown.snapshot().land().island();
        landscape = landscape != null && landscape.island().equals(island) ? landscape : new Landscape(island);

        Painter before = painter;
        Painter current = before != null && before.fits(view, landscape) && before.coarser == rate.slow()
                ? before
                : new Painter(view, landscape, rate.slow());
        painter = current;
        boolean local = !Double.isNaN(progress);
        seconds += now.paused() && !local ? 0 : elapsed;
        sinceTick += elapsed;
        Moment moment = new Moment(seconds, local ? progress : Math.min(1, sinceTick / tickSeconds), view.isCalm());
        progress = Double.NaN;
        shown.showSigns(household -> now.shows(household, place));
        shown.showAim(now.takesOrders() ? aim : null);
        shown.showWaiting(now.waiting());
        shown.pointAt(state == null ? null : state.arrow());
        current.paintGround(shown, moment);
        current.brush.clear();
        shown.draw(
                landscape,
                current.brush,
                false,
                state == null || state.card() == null
                        ? IslandScene.NOBODY
                        : state.card().id(),
                moment);
        return current != before;
    }

    /** The place under a point of the view, in tiles. Both shares run from 0 to 1. */
    Optional<Point> inTiles(double across, double down) {
        return Optional.ofNullable(painter)
                .map(current -> current.brush.projection())
                .map(view -> new Point(view.tileX(across * view.width()), view.tileY(down * view.height())));
    }

    int villagerAt(Point place) {
        return scene == null ? IslandScene.NOBODY : scene.villagerAt(place).orElse(IslandScene.NOBODY);
    }

    /** Paints one island at one size. */
    private static final class Painter {
        private final IslandBox view;
        private final double width;
        private final double height;
        private final boolean coarser;
        private final Ground ground;
        private final BrowserBrush brush;
        private final CanvasRenderingContext2D groundCanvas;
        private final ImageData image;
        private final Int32Array imagePixels;
        private double paintedAt = -1;
        private int part;

        Painter(IslandBox view, Landscape landscape, boolean coarser) {
            this.view = view;
            this.coarser = coarser;
            width = view.getWidth();
            height = view.getHeight();
            // More than two real pixels to one costs a phone's battery, and cannot be seen.
            double sharp = Math.min(coarser ? 1 : 2, view.getDensity());
            double density = Math.min(sharp, Math.sqrt(MOST_GROUND_PIXELS / (coarser ? 2 : 1) / (width * height)));
            Projection coarse = Projection.fit(landscape.island(), width, height, density, 0);
            ground = new Ground(landscape, coarse);
            brush = new BrowserBrush(view.getFigures(), coarse.times(sharp > 1.2 * density ? 2 : 1));
            groundCanvas = BrowserBrush.sized(view.getGround(), coarse.width(), coarse.height());
            image = groundCanvas.createImageData(coarse.width(), coarse.height());
            imagePixels = new Int32Array(image.getData().getBuffer());
        }

        @SuppressWarnings("ReferenceEquality") // A new round has a new view, and a new island a new landscape.
        boolean fits(IslandBox now, Landscape landscape) {
            return now == view
                    && landscape == ground.landscape()
                    && now.getWidth() == width
                    && now.getHeight() == height;
        }

        void paintGround(IslandScene scene, Moment now) {
            boolean first = paintedAt < 0;
            if (!first && now.seconds() - paintedAt < GROUND_SECONDS * (coarser ? 2 : 1)) {
                return;
            }
            paintedAt = now.seconds();
            part = (part + 1) % GROUND_PARTS;
            ground.paintLand(scene.cover(), false, part, GROUND_PARTS);
            ground.paintSurf(now.idleSeconds(), 1 - scene.snapshot().vitals().health());
            int[] pixels = ground.pixels();
            ground.changes().take(start -> copy(pixels, start, start + Changes.RUN));
            if (first) {
                copy(pixels, 0, pixels.length);
            }
            groundCanvas.putImageData(image, 0, 0);
        }

        /** A canvas wants red where the ground has blue. */
        private void copy(int[] pixels, int from, int to) {
            for (int place = from; place < Math.min(to, pixels.length); place++) {
                int colour = pixels[place];
                imagePixels.set(place, (colour & 0xff00ff00) | ((colour >> 16) & 255) | ((colour & 255) << 16));
            }
        }
    }
}
