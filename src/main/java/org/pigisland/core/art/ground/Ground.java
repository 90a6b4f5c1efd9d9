package org.pigisland.core.art.ground;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.pigisland.core.art.raster.Changes;
import org.pigisland.core.model.land.Island;

/** Sea and land as one picture, at its final size. It is slow to make and may be made on any thread. */
public final class Ground {
    private final Landscape landscape;
    private final Projection projection;
    private final int[] pixels;
    private final Changes changes;
    private final Soil soil;
    private final Surf surf;

    public Ground(Landscape landscape, Projection projection) {
        this.landscape = landscape;
        this.projection = projection;
        pixels = new int[projection.width() * projection.height()];
        changes = new Changes(pixels.length);
        BitSet dry = new BitSet(pixels.length);
        IntStream.Builder shallow = IntStream.builder();
        Grid.Rows inland = landscape.coast().inland().new Rows(projection);
        Grid.Rows depth = landscape.depth().new Rows(projection);
        for (int row = 0; row < projection.height(); row++) {
            sortRow(row, inland.at(row), depth.at(row), dry, shallow);
        }
        soil = new Soil(landscape, projection, dry);
        surf = new Surf(landscape, projection, shallow.build().toArray(), pixels);
    }

    private void sortRow(int row, float[] inland, float[] depth, BitSet dry, IntConsumer shallow) {
        double y = projection.tileY(row + 0.5);
        double left = projection.tileX(0.5);
        double hairline = 1.0 / projection.tile();
        int first = row * inland.length;
        for (int column = 0; column < inland.length; column++) {
            if (inland[column] > 0) {
                dry.set(first + column);
            } else {
                pixels[first + column] = landscape.sea(left + column * hairline, y, depth[column]);
                if (inland[column] > -Surf.REACH) {
                    shallow.accept(first + column);
                }
            }
        }
    }

    public Island island() {
        return landscape.island();
    }

    public Landscape landscape() {
        return landscape;
    }

    public Projection projection() {
        return projection;
    }

    public int[] pixels() {
        return pixels;
    }

    public Changes changes() {
        return changes;
    }

    /** Repaints one of several parts of the land, so that the cost can be spread over frames. */
    public void paintLand(LandCover cover, boolean heat, int part, int parts) {
        soil.paint(cover, heat, pixels, changes, part, parts);
    }

    public void paintSurf(double seconds, double degradation) {
        paintSurf(seconds, degradation, 0, 1);
    }

    public void paintSurf(double seconds, double degradation, int part, int parts) {
        surf.paint(seconds, degradation, pixels, changes, part, parts);
    }
}
