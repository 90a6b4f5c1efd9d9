package org.pigisland.ui.island;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.pigisland.art.Figure;
import org.pigisland.art.Pen;
import org.pigisland.art.scene.Sprite;
import org.pigisland.art.scene.Sprites;
import org.pigisland.ui.art.CanvasPen;
import org.pigisland.ui.art.FigureImages;

/** Every sprite drawn once, at its final size, onto a few pages. */
final class SpriteSheet {
    /** Enough for a 4K screen. Beyond it sprites are scaled up, because their memory grows with the square. */
    static final int LARGEST_TILE = 48;

    /** A canvas is drawn at up to three times its size on a dense screen, and must then still fit into a texture. */
    private static final int PAGE = 1280;

    /** A sprite's place on the sheet, and its origin within that, in pixels. */
    record Place(int page, int x, int y, int width, int height, int originX, int originY) {}

    private final int tile;
    private final double pixelsPerUnit;
    private final List<Place> places = new ArrayList<>();
    private final List<Image> pages;
    private int page;
    private int nextX;
    private int shelfTop;
    private int height;

    SpriteSheet(int tile) {
        this.tile = tile;
        pixelsPerUnit = tile / Pen.UNITS_PER_TILE;
        Sprites.all().forEach(sprite -> places.add(findRoom(sprite.figure())));
        pages = IntStream.rangeClosed(0, page).mapToObj(this::draw).toList();
    }

    int tile() {
        return tile;
    }

    Place placeOf(Sprite sprite) {
        return places.get(sprite.number());
    }

    Image page(int number) {
        return pages.get(number);
    }

    private Place findRoom(Figure figure) {
        int half = pixels(figure.halfWidth());
        int above = pixels(figure.above());
        int tall = above + pixels(figure.below());
        if (nextX + 2 * half > PAGE) {
            nextX = 0;
            shelfTop = height;
        }
        if (shelfTop + tall >= PAGE) {
            page++;
            nextX = 0;
            shelfTop = 0;
            height = 0;
        }
        Place place = new Place(page, nextX, shelfTop, 2 * half, tall, half, above);
        nextX += place.width() + 1;
        height = Math.max(height, shelfTop + place.height() + 1);
        return place;
    }

    private Image draw(int number) {
        Canvas canvas = new Canvas(PAGE, number == page ? height : PAGE);
        GraphicsContext g = canvas.getGraphicsContext2D();
        Pen pen = new CanvasPen(g);
        for (Sprite sprite : Sprites.all()) {
            Place place = placeOf(sprite);
            if (place.page() == number) {
                g.setTransform(
                        pixelsPerUnit, 0, 0, pixelsPerUnit, place.x() + place.originX(), place.y() + place.originY());
                sprite.figure().drawing().accept(pen);
            }
        }
        return FigureImages.capture(canvas);
    }

    private int pixels(double units) {
        return (int) Math.ceil(units * pixelsPerUnit);
    }
}
