package org.pigisland.core.art.raster;

/**
 * A small see-through picture, to be put on a {@link Raster} many times. Its pixels are premultiplied ARGB.
 */
public final class Stamp {
    final int[] pixels;
    final int width;
    final int height;
    final int originX;
    final int originY;

    /** For each row, its first column that is not clear and the one after its last. Most of a tree's box is clear. */
    final int[] starts;

    final int[] ends;

    /** For each row, its longest stretch that hides what lies below, and so can simply be copied. */
    final int[] solidStarts;

    final int[] solidEnds;

    public Stamp(int[] pixels, int width, int originX, int originY) {
        this.pixels = pixels;
        this.width = width;
        this.originX = originX;
        this.originY = originY;
        height = pixels.length / width;
        starts = new int[height];
        ends = new int[height];
        solidStarts = new int[height];
        solidEnds = new int[height];
        for (int row = 0; row < height; row++) {
            int start = 0;
            int end = width;
            while (start < end && pixels[row * width + start] == 0) {
                start++;
            }
            while (end > start && pixels[row * width + end - 1] == 0) {
                end--;
            }
            starts[row] = start;
            ends[row] = end;
            findSolid(row);
        }
    }

    /** With left and right swapped. */
    public Stamp mirrored() {
        int[] flipped = new int[pixels.length];
        for (int first = 0; first < pixels.length; first += width) {
            for (int column = 0; column < width; column++) {
                flipped[first + column] = pixels[first + width - 1 - column];
            }
        }
        return new Stamp(flipped, width, width - originX, originY);
    }

    private void findSolid(int row) {
        int start = 0;
        for (int column = 0; column < width; column++) {
            if (pixels[row * width + column] >>> 24 != 255) {
                start = column + 1;
            } else if (column + 1 - start > solidEnds[row] - solidStarts[row]) {
                solidStarts[row] = start;
                solidEnds[row] = column + 1;
            }
        }
    }

    /** The colour between pixels, whose middles lie on whole numbers. All around it is clear. */
    int between(double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        int across = (int) ((x - column) * Raster.FULL);
        return mix(
                mix(at(column, row), at(column + 1, row), across),
                mix(at(column, row + 1), at(column + 1, row + 1), across),
                (int) ((y - row) * Raster.FULL));
    }

    private int at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : pixels[row * width + column];
    }

    private static int mix(int from, int to, int weight) {
        return Raster.faded(from, Raster.FULL - weight) + Raster.faded(to, weight);
    }
}
