package org.pigisland.core.art.raster;

/** A part of an opaque picture, cut out to be painted on. Colours are premultiplied ARGB, and opacities 256ths. */
public final class Raster {
    public static final int FULL = 256;

    private final int[] pixels;
    private int left;
    private int top;
    private int width;
    private int height;

    Raster(int mostPixels) {
        pixels = new int[mostPixels];
    }

    /** From {@code #rrggbb} or {@code #rrggbbaa}. */
    public static int colour(String web) {
        int alpha = web.length() > 7 ? Integer.parseInt(web, 7, 9, 16) : 255;
        return (alpha << 24) | faded(Integer.parseInt(web, 1, 7, 16), alpha + (alpha >> 7));
    }

    /** Places stay those of the whole picture, which is {@code stride} wide. */
    void cutFrom(int[] picture, int stride, int x, int y, int across, int down) {
        left = x;
        top = y;
        width = across;
        height = down;
        for (int row = 0; row < height; row++) {
            System.arraycopy(picture, (top + row) * stride + left, pixels, row * width, width);
        }
    }

    void pasteInto(int[] picture, int stride) {
        for (int row = 0; row < height; row++) {
            System.arraycopy(pixels, row * width, picture, (top + row) * stride + left, width);
        }
    }

    void put(Stamp stamp, int x, int y, int opacity) {
        int across = x - stamp.originX - left;
        int down = y - stamp.originY - top;
        int[] from = stamp.pixels;
        for (int row = Math.max(0, -down); row < Math.min(stamp.height, height - down); row++) {
            int first = row * stamp.width;
            int shift = (down + row) * width + across - first;
            int start = first + Math.max(stamp.starts[row], -across);
            int end = first + Math.min(stamp.ends[row], width - across);
            int solidStart = Math.max(start, first + stamp.solidStarts[row]);
            int solidEnd = Math.min(end, first + stamp.solidEnds[row]);
            if (opacity == FULL && solidStart < solidEnd) {
                blend(from, start, solidStart, shift, FULL);
                System.arraycopy(from, solidStart, pixels, solidStart + shift, solidEnd - solidStart);
                start = solidEnd;
            }
            blend(from, start, end, shift, opacity);
        }
    }

    private void blend(int[] from, int start, int end, int shift, int opacity) {
        for (int i = start; i < end; i++) {
            blend(i + shift, opacity == FULL ? from[i] : faded(from[i], opacity));
        }
    }

    void putScaled(Stamp stamp, double x, double y, double scale, int opacity) {
        // In the whole picture's places, so that it rounds the same wherever the cut lies.
        double across = x - stamp.originX * scale;
        double down = y - stamp.originY * scale;
        int right = (int) Math.min(left + width, Math.ceil(across + stamp.width * scale));
        int bottom = (int) Math.min(top + height, Math.ceil(down + stamp.height * scale));
        for (int row = (int) Math.max(top, down); row < bottom; row++) {
            for (int column = (int) Math.max(left, across); column < right; column++) {
                int colour = stamp.between((column + 0.5 - across) / scale - 0.5, (row + 0.5 - down) / scale - 0.5);
                blend((row - top) * width + column - left, faded(colour, opacity));
            }
        }
    }

    /** Only the soft edges need a distance: the hole is skipped, and what lies between them is one colour. */
    void ring(double x, double y, double inner, double outer, int colour, int opacity) {
        double reach = outer + 0.5;
        double hole = inner > 0.5 ? (inner - 0.5) * (inner - 0.5) : -1;
        double solidFrom = inner > -0.5 ? (inner + 0.5) * (inner + 0.5) : 0;
        double solidTo = outer > 0.5 ? (outer - 0.5) * (outer - 0.5) : -1;
        int solid = faded(colour, opacity);
        for (int row = (int) Math.max(0, y - top - reach); row < Math.min(height, y - top + reach); row++) {
            double down = top + row + 0.5 - y;
            double half = Math.sqrt(Math.max(0, reach * reach - down * down));
            int end = (int) Math.min(width, Math.ceil(x - left + half));
            for (int column = (int) Math.max(0, x - left - half); column < end; column++) {
                double across = left + column + 0.5 - x;
                double squared = across * across + down * down;
                if (squared <= hole) {
                    column += (int) Math.max(0, -2 * across - 1);
                } else if (squared >= solidFrom && squared <= solidTo) {
                    int same = inner > -0.5 ? 1 : (int) Math.max(1, Math.min(end - column, -2 * across));
                    tint(row * width + column, same, solid);
                    column += same - 1;
                } else {
                    double distance = Math.sqrt(squared);
                    double inside = Math.min(1, Math.min(reach - distance, distance - inner + 0.5));
                    blend(row * width + column, faded(colour, (int) (Math.max(0, inside) * opacity)));
                }
            }
        }
    }

    void fill(int x, int y, int across, int down, int colour, int opacity) {
        int paint = faded(colour, opacity);
        for (int row = Math.max(0, y - top); row < Math.min(height, y - top + down); row++) {
            int first = Math.max(0, x - left);
            tint(row * width + first, Math.min(width, x - left + across) - first, paint);
        }
    }

    /** A loop of its own, so that the JVM vectorises it. */
    private void tint(int first, int count, int colour) {
        int[] row = pixels;
        for (int i = first; i < first + count; i++) {
            row[i] = over(colour, row[i]);
        }
    }

    private void blend(int place, int colour) {
        pixels[place] = over(colour, pixels[place]);
    }

    private static int over(int colour, int below) {
        return 0xFF000000 | (colour + faded(below, FULL - (colour >>> 24)));
    }

    /** Two channels are scaled in each multiplication. */
    static int faded(int colour, int opacity) {
        return ((((colour & 0xFF00FF) * opacity) >>> 8) & 0xFF00FF)
                | ((((colour >>> 8) & 0xFF00FF) * opacity) & 0xFF00FF00);
    }
}
