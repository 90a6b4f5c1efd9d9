package org.pigisland.core.art;

import java.util.function.Consumer;

/** A vector drawing and the box that it stays in, measured from its origin in the pen's units. */
public record Figure(double halfWidth, double above, double below, Consumer<Pen> drawing) {

    public Figure scaled(double factor) {
        return new Figure(
                halfWidth * factor,
                above * factor,
                below * factor,
                pen -> pen.scaled(factor, factor, () -> drawing.accept(pen)));
    }

    /** The same drawing in a tighter box, for use as an icon. */
    public Figure cropped(double newHalfWidth, double newAbove, double newBelow) {
        return new Figure(newHalfWidth, newAbove, newBelow, drawing);
    }

    public Figure mirrored() {
        return new Figure(halfWidth, above, below, pen -> pen.scaled(-1, 1, () -> drawing.accept(pen)));
    }

    /** With a rim of one colour all around it, which sets it off from any ground. */
    public Figure rimmed(double width, String colour) {
        Consumer<Pen> rim = pen -> drawing.accept(new RimPen(pen, width, colour));
        return new Figure(halfWidth + width, above + width, below + width, rim.andThen(drawing));
    }

    /** This figure with another one drawn over it, at an offset. */
    public Figure with(Figure other, double x, double y) {
        return new Figure(
                Math.max(halfWidth, Math.abs(x) + other.halfWidth),
                Math.max(above, other.above - y),
                Math.max(below, other.below + y),
                drawing.andThen(pen -> pen.at(x, y, 0, () -> other.drawing.accept(pen))));
    }
}
