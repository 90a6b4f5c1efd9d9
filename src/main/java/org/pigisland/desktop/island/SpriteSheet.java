package org.pigisland.desktop.island;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Pen;
import org.pigisland.core.art.raster.Stamp;
import org.pigisland.core.art.scene.Brush;
import org.pigisland.core.art.scene.Sprite;
import org.pigisland.core.art.scene.Sprites;
import org.pigisland.desktop.art.FigureImages;
import org.pigisland.desktop.art.GameFont;

/** Every sprite drawn once, at its final size, and kept as a stamp. Those that a picture needs come first. */
final class SpriteSheet {
    /** Enough for a 4K screen. Beyond it sprites are scaled up, because their memory grows with the square. */
    static final int LARGEST_TILE = 48;

    /** A canvas is drawn at up to three times its size on a dense screen, and must then still fit into a texture. */
    private static final int PAGE = 1024;

    private static final int MOST_SCORES = 64;

    /** About as many as leave a frame its time. */
    private static final int AT_A_TIME = 12;

    /** A sprite's place on a page, and its origin within that, in pixels. */
    private record Place(Sprite sprite, int x, int y, int width, int height, int originY) {}

    private record Score(String figure, String fill, double size) {}

    private final int tile;
    private final double pixelsPerUnit;
    private final @Nullable Stamp[] stamps = new Stamp[Sprites.all().size()];
    private final Set<Sprite> missed = new LinkedHashSet<>();
    private final Map<Score, Stamp> scores = new HashMap<>();

    SpriteSheet(int tile) {
        this.tile = tile;
        pixelsPerUnit = tile / Pen.UNITS_PER_TILE;
    }

    int tile() {
        return tile;
    }

    /** Null if it is not drawn yet. {@link #drawMissed} then draws it. */
    @Nullable
    Stamp stampOf(Sprite sprite) {
        Stamp stamp = stamps[sprite.number()];
        if (stamp == null && sprite.mirrored()) {
            Stamp twin = stampOf(Sprites.all().get(sprite.number() - 1));
            stamps[sprite.number()] = twin == null ? null : twin.mirrored();
        } else if (stamp == null) {
            missed.add(sprite);
        }
        return stamps[sprite.number()];
    }

    /** Returns whether any sprite was asked for in vain. */
    boolean drawMissed() {
        boolean any = !missed.isEmpty();
        draw(List.copyOf(missed));
        missed.clear();
        return any;
    }

    /** Takes a few from the queue, so that none is missed in the middle of a round. */
    void drawMore(Queue<Sprite> likely) {
        List<Sprite> next = new ArrayList<>();
        while (next.size() < AT_A_TIME && !likely.isEmpty()) {
            Sprite sprite = likely.remove();
            if (stamps[sprite.number()] == null && !sprite.mirrored()) {
                next.add(sprite);
            }
        }
        draw(next);
    }

    /** Such as "+50", with its origin in the middle of its base line. */
    Stamp stampOf(String figure, String fill, double size, double outline) {
        if (scores.size() > MOST_SCORES) {
            scores.clear();
        }
        return scores.computeIfAbsent(new Score(figure, fill, size), unused -> write(figure, fill, size, outline));
    }

    private static Stamp write(String words, String fill, double size, double outline) {
        int half = (int) Math.ceil(size * words.length() / 2 + outline);
        int above = (int) Math.ceil(size + outline);
        int tall = above + (int) Math.ceil(outline);
        Canvas canvas = new Canvas(2 * half, tall);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.setFont(GameFont.bold(size));
        g.setTextAlign(TextAlignment.CENTER);
        g.setLineJoin(StrokeLineJoin.ROUND);
        g.setLineWidth(outline);
        g.setStroke(Color.web(Brush.WRITING_INK));
        g.strokeText(words, half, above);
        g.setFill(Color.web(fill));
        g.fillText(words, half, above);
        return new Stamp(cut(FigureImages.capture(canvas), 0, 0, 2 * half, tall), 2 * half, half, above);
    }

    /** In rows on pages, since each capture waits for the thread that renders. */
    private void draw(List<Sprite> sprites) {
        List<Place> page = new ArrayList<>();
        int left = 0;
        int top = 0;
        int bottom = 0;
        for (Sprite sprite : sprites) {
            int width = 2 * pixels(sprite.figure().halfWidth());
            int above = pixels(sprite.figure().above());
            int height = above + pixels(sprite.figure().below());
            if (left + width > PAGE) {
                left = 0;
                top = bottom;
            }
            if (top + height > PAGE) {
                drawPage(page, bottom);
                page.clear();
                left = 0;
                top = 0;
                bottom = 0;
            }
            page.add(new Place(sprite, left, top, width, height, above));
            left += width + 1;
            bottom = Math.max(bottom, top + height + 1);
        }
        drawPage(page, bottom);
    }

    private void drawPage(List<Place> places, int height) {
        if (places.isEmpty()) {
            return;
        }

        Canvas canvas = new Canvas(
                places.stream()
                        .mapToInt(place -> place.x() + place.width())
                        .max()
                        .orElseThrow(),
                height);
        GraphicsContext g = canvas.getGraphicsContext2D();
        for (Place place : places) {
            FigureImages.draw(
                    g,
                    place.sprite().figure(),
                    place.x() + place.width() / 2.0,
                    place.y() + place.originY(),
                    pixelsPerUnit);
        }
        Image page = FigureImages.capture(canvas);
        for (Place place : places) {
            stamps[place.sprite().number()] = new Stamp(
                    cut(page, place.x(), place.y(), place.width(), place.height()),
                    place.width(),
                    place.width() / 2,
                    place.originY());
        }
    }

    private static int[] cut(Image image, int x, int y, int width, int height) {
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(x, y, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return pixels;
    }

    private int pixels(double units) {
        return (int) Math.ceil(units * pixelsPerUnit);
    }
}
