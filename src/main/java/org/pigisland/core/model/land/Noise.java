package org.pigisland.core.model.land;

import org.pigisland.core.model.Dice;

/** Smooth random hills from 0 to 1, about one unit across, repeating every 32 units. */
public final class Noise {
    private static final int SIZE = 32;

    private final double[] heights = new double[SIZE * SIZE];

    public Noise(Dice dice) {
        for (int i = 0; i < heights.length; i++) {
            heights[i] = dice.next();
        }
    }

    public double at(double x, double y) {
        int left = floor(x);
        int top = floor(y);
        double across = ease(x - left);
        double upper = height(left, top) + across * (height(left + 1, top) - height(left, top));
        double lower = height(left, top + 1) + across * (height(left + 1, top + 1) - height(left, top + 1));
        return upper + ease(y - top) * (lower - upper);
    }

    /** {@code Math.floor} is slow until Java has optimised its caller, and a window's first picture cannot wait for that. */
    private static int floor(double value) {
        int whole = (int) value;
        return value < whole ? whole - 1 : whole;
    }

    private double height(int x, int y) {
        return heights[(y & (SIZE - 1)) * SIZE + (x & (SIZE - 1))];
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
