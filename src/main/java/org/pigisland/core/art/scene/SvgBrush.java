package org.pigisland.core.art.scene;

import static org.pigisland.core.art.SvgPen.number;

import java.util.HashSet;
import java.util.Set;
import org.pigisland.core.art.Pen;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.SvgPen;
import org.pigisland.core.art.ground.Projection;

/** The brush's back end for a page. Each sprite is written out once on the page, and referred to from then on. */
public final class SvgBrush implements Brush {
    private final Projection projection;
    private final Set<Integer> written = new HashSet<>();
    private final StringBuilder svg = new StringBuilder();

    public SvgBrush(Projection projection) {
        this.projection = projection;
    }

    /** The elements drawn since the last call. */
    public String take() {
        String drawn = svg.toString();
        svg.setLength(0);
        return drawn;
    }

    @Override
    public Projection projection() {
        return projection;
    }

    @Override
    public void draw(Sprite sprite, double x, double y, double size) {
        String id = "sprite-" + sprite.number();
        if (written.add(sprite.number())) {
            svg.append("<defs><g id=\"%s\">%s</g></defs>".formatted(id, SvgPen.of(sprite.figure())));
        }
        svg.append("<use href=\"#%s\" transform=\"translate(%s %s) scale(%s)\"/>"
                .formatted(
                        id,
                        number(projection.pixelX(x)),
                        number(projection.pixelY(y)),
                        number(size * projection.tile() / Pen.UNITS_PER_TILE)));
    }

    @Override
    public void faded(double opacity, Runnable drawing) {
        svg.append("<g opacity=\"%s\">".formatted(number(Math.max(0, Math.min(1, opacity)))));
        drawing.run();
        svg.append("</g>");
    }

    @Override
    public void paint(Disc disc) {
        svg.append("<circle cx=\"%s\" cy=\"%s\" r=\"%s\" stroke-width=\"%s\" %s %s/>"
                .formatted(
                        number(projection.pixelX(disc.x())),
                        number(projection.pixelY(disc.y())),
                        number(disc.radius() * projection.tile()),
                        number(Disc.LINE * projection.tile()),
                        SvgPen.paint("fill", disc.fill()),
                        SvgPen.paint("stroke", disc.ink())));
    }

    @Override
    public void cover(String colour) {
        svg.append("<rect width=\"100%%\" height=\"100%%\" %s/>".formatted(SvgPen.paint("fill", colour)));
    }

    @Override
    public void write(String figure, String fill, Point base, double size, double outline) {
        svg.append("<text x=\"%s\" y=\"%s\" font-size=\"%s\""
                        .formatted(number(base.x()), number(base.y()), number(size)))
                .append(" font-weight=\"bold\" text-anchor=\"middle\" paint-order=\"stroke\" stroke-linejoin=\"round\"")
                .append(" stroke-width=\"%s\" %s %s>%s</text>"
                        .formatted(
                                number(outline),
                                SvgPen.paint("stroke", WRITING_INK),
                                SvgPen.paint("fill", fill),
                                figure.replace("&", "&amp;").replace("<", "&lt;")));
    }
}
