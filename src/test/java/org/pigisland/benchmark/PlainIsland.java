package org.pigisland.benchmark;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Pen;
import org.pigisland.core.art.PigArt;
import org.pigisland.core.art.TreeArt;
import org.pigisland.core.art.VillagerArt;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Terrain;
import org.pigisland.core.round.Round;
import org.pigisland.desktop.art.CanvasPen;
import org.pigisland.desktop.island.IslandView;

/** The baseline: every tile, tree and pig drawn from its shapes in every frame, with nothing cached. */
final class PlainIsland {
    /** About as many trees as the real picture has. */
    private static final int FOREST_TILES_A_TREE = 5;

    private static final List<TreeArt.Stage> STAGES =
            List.of(TreeArt.Stage.LUSH, TreeArt.Stage.THIN, TreeArt.Stage.BARE, TreeArt.Stage.STUMP);

    private final Canvas canvas;

    private PlainIsland(Canvas canvas) {
        this.canvas = canvas;
    }

    static PlainIsland replacing(IslandView view) {
        Canvas canvas = new Canvas(view.getWidth(), view.getHeight());
        ((Pane) view.getParent()).getChildren().set(0, canvas);
        return new PlainIsland(canvas);
    }

    void draw(Round round) {
        Snapshot now = round.snapshot();
        Island island = now.land().island();
        GraphicsContext g = canvas.getGraphicsContext2D();
        double size = Math.floor(canvas.getHeight() / Island.HEIGHT);
        g.setFill(Color.STEELBLUE);
        g.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        for (int tile = 0; tile < island.tiles(); tile++) {
            g.setFill(Color.FORESTGREEN.interpolate(Color.WHEAT, now.land().degradation(tile)));
            g.fillRect(island.x(tile) * size, island.y(tile) * size, size, size);
        }
        for (int tile = 0; tile < island.tiles(); tile += FOREST_TILES_A_TREE) {
            if (island.terrain(tile) == Terrain.FOREST) {
                TreeArt.Stage stage = STAGES.get((int) (now.land().degradation(tile) * 3.9));
                draw(TreeArt.tree(TreeArt.Kind.values()[tile % 7 % 5], stage), island.x(tile), island.y(tile), size);
            }
        }
        now.pigs().forEach(pig -> draw(PigArt.pig(PigArt.Pose.STAND, false), pig.x(), pig.y(), size));
        now.villagers()
                .forEach(one -> draw(VillagerArt.villager(one.id(), VillagerArt.Pose.STAND), one.x(), one.y(), size));
    }

    private void draw(Figure figure, double x, double y, double size) {
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.save();
        g.translate(x * size, y * size);
        figure.scaled(size / Pen.UNITS_PER_TILE).drawing().accept(new CanvasPen(g));
        g.restore();
    }
}
