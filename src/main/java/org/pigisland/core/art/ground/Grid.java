package org.pigisland.core.art.ground;

import java.util.function.DoubleBinaryOperator;
import org.pigisland.core.model.land.Island;

/** A smooth quantity over the map and the sea around it, sampled a few times a tile. */
final class Grid {
    static final int PER_TILE = 3;

    private static final int RIM = 16;
    static final int COLUMNS = (Island.WIDTH + 2 * RIM) * PER_TILE;
    static final int ROWS = (Island.HEIGHT + 2 * RIM) * PER_TILE;

    private final float[] values;

    Grid(float[] values) {
        this.values = values;
    }

    /** Samples a function of a position in tiles. */
    static Grid of(DoubleBinaryOperator function) {
        float[] values = new float[COLUMNS * ROWS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                values[row * COLUMNS + column] = (float) function.applyAsDouble(position(column), position(row));
            }
        }
        return new Grid(values);
    }

    static double position(int index) {
        return (index + 0.5) / PER_TILE - RIM;
    }

    /** Two box blurs, which come close to a bell curve. */
    Grid blurred(int samples) {
        float[] blurred = values;
        for (int pass = 0; pass < 2; pass++) {
            blurred = blur(blur(blurred, samples, 1), samples, COLUMNS);
        }
        return new Grid(blurred);
    }

    /** The rim is open sea, so it does no harm that a row's end runs on into the next row. */
    private static float[] blur(float[] from, int radius, int step) {
        float[] to = from.clone();
        int reach = radius * step;
        double share = 1.0 / (2 * radius + 1);
        for (int first = reach; first < reach + step; first++) {
            double sum = 0;
            for (int i = first - reach; i < first + reach; i += step) {
                sum += from[i];
            }
            for (int i = first; i < from.length - reach; i += step) {
                sum += from[i + reach];
                to[i] = (float) (sum * share);
                sum -= from[i - reach];
            }
        }
        return to;
    }

    /** {@code Math.min} and {@code max} are slow until Java has optimised their caller, and a window's first picture cannot wait for that. */
    static double between(double least, double most, double value) {
        return value < least ? least : value > most ? most : value;
    }

    /** Where a position in tiles lies among so many samples. */
    private static double place(double position, int samples) {
        return between(0, samples - 1.001, (position + RIM) * PER_TILE - 0.5);
    }

    /** Reads a grid at each pixel of a picture, a row at a time, which is several times as fast as {@link #at}. */
    final class Rows {
        private final Projection projection;
        private final int[] columns;
        private final float[] shares;
        private final float[] samples = new float[COLUMNS];
        private final float[] pixels;

        Rows(Projection projection) {
            this.projection = projection;
            columns = new int[projection.width()];
            shares = new float[columns.length];
            pixels = new float[columns.length];
            for (int pixel = 0; pixel < columns.length; pixel++) {
                double column = place(projection.tileX(pixel + 0.5), COLUMNS);
                columns[pixel] = (int) column;
                shares[pixel] = (float) (column - (int) column);
            }
        }

        /** The next call fills the same array again. */
        float[] at(int pixelRow) {
            double row = place(projection.tileY(pixelRow + 0.5), ROWS);
            int first = ((int) row) * COLUMNS;
            float down = (float) (row - (int) row);
            for (int i = 0; i < COLUMNS; i++) {
                samples[i] = values[first + i] + down * (values[first + COLUMNS + i] - values[first + i]);
            }
            for (int pixel = 0; pixel < pixels.length; pixel++) {
                float left = samples[columns[pixel]];
                pixels[pixel] = left + shares[pixel] * (samples[columns[pixel] + 1] - left);
            }
            return pixels;
        }
    }

    double at(double x, double y) {
        double column = place(x, COLUMNS);
        double row = place(y, ROWS);
        int i = ((int) row) * COLUMNS + (int) column;
        double across = column - (int) column;
        double upper = values[i] + across * (values[i + 1] - values[i]);
        double lower = values[i + COLUMNS] + across * (values[i + COLUMNS + 1] - values[i + COLUMNS]);
        return upper + (row - (int) row) * (lower - upper);
    }
}
