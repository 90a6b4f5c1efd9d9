package org.pigisland.browser;

import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Pen;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.scene.Brush;
import org.pigisland.core.art.scene.Disc;
import org.pigisland.core.art.scene.Sprite;
import org.pigisland.core.art.scene.Sprites;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The brush's back end for a browser's canvas. Each sprite is drawn once, on a canvas of its own, and copied from there. */
final class BrowserBrush implements Brush {
    /** On a phone the island is small, and its sprites are drawn larger than life, as if a tile had this many points. */
    private static final double LEAST_TILE = 9;

    private static final double MOST_ENLARGED = 1.3;

    private record Stamp(HTMLCanvasElement picture, int left, int top, int width, int height) {}

    private final CanvasRenderingContext2D canvas;
    private final Projection projection;
    private final double scale;
    private final @Nullable Stamp[] stamps = new Stamp[Sprites.all().size()];
    private double opacity = 1;

    BrowserBrush(HTMLCanvasElement element, Projection projection) {
        this.projection = projection;
        canvas = sized(element, projection.width(), projection.height());
        double enlarged = Math.max(1, Math.min(MOST_ENLARGED, LEAST_TILE * projection.density() / projection.tile()));
        scale = enlarged * projection.tile() / Pen.UNITS_PER_TILE;
    }

    static CanvasRenderingContext2D sized(HTMLCanvasElement element, int width, int height) {
        element.setWidth(width);
        element.setHeight(height);
        return (CanvasRenderingContext2D) element.getContext("2d");
    }

    void clear() {
        canvas.clearRect(0, 0, projection.width(), projection.height());
    }

    @Override
    public Projection projection() {
        return projection;
    }

    @Override
    public void draw(Sprite sprite, double x, double y, double size) {
        Stamp stamp = stamps[sprite.number()];
        if (stamp == null) {
            stamp = stampOf(sprite.figure());
            stamps[sprite.number()] = stamp;
        }
        // On whole pixels, a picture of its own size is copied and not resampled.
        canvas.drawImage(
                stamp.picture(),
                Math.floor(projection.pixelX(x) + 0.5) - stamp.left() * size,
                Math.floor(projection.pixelY(y) + 0.5) - stamp.top() * size,
                stamp.width() * size,
                stamp.height() * size);
    }

    private Stamp stampOf(Figure figure) {
        int left = (int) (figure.halfWidth() * scale) + 1;
        int top = (int) (figure.above() * scale) + 1;
        int height = top + (int) (figure.below() * scale) + 1;
        HTMLCanvasElement picture =
                (HTMLCanvasElement) Window.current().getDocument().createElement("canvas");
        CanvasRenderingContext2D own = sized(picture, 2 * left, height);
        own.translate(left, top);
        own.scale(scale, scale);
        figure.drawing().accept(new BrowserPen(own));
        return new Stamp(picture, left, top, 2 * left, height);
    }

    @Override
    public void faded(double share, Runnable drawing) {
        double before = opacity;
        opacity *= Math.max(0, Math.min(1, share));
        canvas.setGlobalAlpha(opacity);
        drawing.run();
        opacity = before;
        canvas.setGlobalAlpha(opacity);
    }

    @Override
    public void paint(Disc disc) {
        canvas.setFillStyle(disc.fill());
        canvas.setStrokeStyle(disc.ink());
        canvas.setLineWidth(Disc.LINE * projection.tile());
        canvas.beginPath();
        canvas.arc(
                projection.pixelX(disc.x()),
                projection.pixelY(disc.y()),
                disc.radius() * projection.tile(),
                0,
                2 * Math.PI);
        canvas.fill();
        canvas.stroke();
    }

    @Override
    public void cover(String colour) {
        canvas.setFillStyle(colour);
        canvas.fillRect(0, 0, projection.width(), projection.height());
    }

    @Override
    public void write(String figure, String fill, Point base, double size, double outline) {
        canvas.setFont("bold " + (int) size + "px Inter, system-ui, sans-serif");
        canvas.setTextAlign("center");
        canvas.setLineJoin("round");
        canvas.setLineWidth(outline);
        canvas.setStrokeStyle(WRITING_INK);
        canvas.setFillStyle(fill);
        canvas.strokeText(figure, base.x(), base.y());
        canvas.fillText(figure, base.x(), base.y());
    }
}
