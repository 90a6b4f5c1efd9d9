package org.pigisland.core.art;

/**
 * Draws picture-book shapes. Figures are measured in tenths of a tile, with their feet at (0, 0) and up negative.
 * Colours are {@code #rrggbb} or {@code #rrggbbaa}, paths are SVG paths, and lines have round ends and corners. A back
 * end supplies the five abstract methods.
 */
public abstract class Pen {
    public static final double UNITS_PER_TILE = 10;

    static final String SHADOW = "#10302a40";
    private static final double OUTLINE = 0.85;

    /** {@code share} of the way from one opaque colour to another. */
    static String mix(String from, String to, double share) {
        int mixed = 1;
        for (int at = 1; at < 7; at += 2) {
            int start = Integer.parseInt(from.substring(at, at + 2), 16);
            mixed = mixed << 8 | (int) (start + share * (Integer.parseInt(to.substring(at, at + 2), 16) - start));
        }
        return "#" + Integer.toHexString(mixed).substring(1);
    }

    protected abstract void oval(double x, double y, double radiusX, double radiusY, String fill);

    void oval(double x, double y, double radiusX, double radiusY, String fill, String ink) {
        oval(x, y, radiusX + OUTLINE, radiusY + OUTLINE, ink);
        oval(x, y, radiusX, radiusY, fill);
    }

    protected abstract void shape(String path, String fill);

    void shape(String path, String fill, String ink) {
        line(path, 2 * OUTLINE, ink);
        shape(path, fill);
    }

    protected abstract void line(String path, double width, String ink);

    /** Draws with the origin moved and then turned clockwise. */
    protected abstract void at(double x, double y, double degrees, Runnable drawing);

    protected abstract void scaled(double across, double up, Runnable drawing);

    void dot(double x, double y, double radius, String fill) {
        oval(x, y, radius, radius, fill);
    }

    /** Overlapping circles, given as x, y and radius, that read as one shape. */
    void puffs(double[] circles, double grown, String fill) {
        for (int i = 0; i < circles.length; i += 3) {
            dot(circles[i], circles[i + 1], circles[i + 2] + grown, fill);
        }
    }

    void limb(String path, double width, String fill, String ink) {
        line(path, width + 2 * OUTLINE, ink);
        line(path, width, fill);
    }
}
