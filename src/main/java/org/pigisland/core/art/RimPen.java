package org.pigisland.core.art;

/** Draws a figure's silhouette in one colour, a little larger all round. Its shadow is left out. */
final class RimPen extends Pen {
    private final Pen pen;
    private final double width;
    private final String colour;

    RimPen(Pen pen, double width, String colour) {
        this.pen = pen;
        this.width = width;
        this.colour = colour;
    }

    @Override
    protected void oval(double x, double y, double radiusX, double radiusY, String fill) {
        if (!fill.equals(SHADOW)) {
            pen.oval(x, y, radiusX + width, radiusY + width, colour);
        }
    }

    @Override
    protected void shape(String path, String fill) {
        pen.line(path, 2 * width, colour);
    }

    @Override
    protected void line(String path, double lineWidth, String ink) {
        pen.line(path, lineWidth + 2 * width, colour);
    }

    @Override
    protected void at(double x, double y, double degrees, Runnable drawing) {
        pen.at(x, y, degrees, drawing);
    }

    @Override
    protected void scaled(double across, double up, Runnable drawing) {
        pen.scaled(across, up, drawing);
    }
}
