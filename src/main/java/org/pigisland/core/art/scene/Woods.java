package org.pigisland.core.art.scene;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.TreeArt;
import org.pigisland.core.art.ground.LandCover;
import org.pigisland.core.art.ground.Scenery;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.SoreForecast;

/** Draws the scenery as the land now is: trees yellow, thin, fall and grow back. */
final class Woods {
    /** A tree counts as further back than it is, so that it hides a pig's feet and not the pig. */
    private static final double TREE_SETBACK = 1.5;

    /** How far behind its foot a tree's crown hides the ground. */
    private static final double CROWN_BEHIND = 1.6;

    /** A tree goes bare for the sake of the land behind it, but falls only for its own. */
    private static final double MOST_WEAR_FROM_BEHIND = 0.7;

    private static final double CROWN_RADIUS = 1.2;

    /** How much shows of a tree that would hide a sore or a sleeper. */
    private static final double SEE_THROUGH = 0.3;

    /** From the back to the front. */
    private final List<Scenery.Prop> props;

    private final double[] depths;

    /** For each prop, the tiles behind its crown. */
    private final int[][] hiddenTiles;

    private final int[] tileBehind;
    private final TreeArt.Stage[] stages;
    private final @Nullable Sprite[] sprites;
    private final boolean[] seeThrough;

    Woods(Scenery scenery, Island island) {
        props = scenery.props().stream()
                .sorted(Comparator.comparingDouble(Woods::depth))
                .toList();
        depths = props.stream().mapToDouble(Woods::depth).toArray();
        hiddenTiles = props.stream()
                .map(prop -> island.tilesAround(Spot.at(prop.x(), prop.y() - CROWN_BEHIND), CROWN_RADIUS)
                        .toArray())
                .toArray(int[][]::new);
        tileBehind = props.stream()
                .mapToInt(prop -> island.tileAt(prop.x(), prop.y() - CROWN_BEHIND))
                .toArray();
        stages = new TreeArt.Stage[props.size()];
        sprites = new Sprite[props.size()];
        seeThrough = new boolean[props.size()];
        Arrays.fill(stages, TreeArt.Stage.LUSH);
    }

    /** Whoever is not in front of a hut's door is behind the hut, and so never on its roof. */
    static double depth(Scenery.Prop prop) {
        return switch (prop.kind()) {
            case HUT -> prop.y() + 0.2;
            case CRAG -> prop.y() - 0.3;
            // A palm hides little, and whoever stood before its fronds would seem to sit in them.
            case TREE, TUFT -> prop.y() - (prop.variety() == TreeArt.Kind.PALM.ordinal() ? 0.3 : TREE_SETBACK);
        };
    }

    void follow(LandView land, LandCover cover, List<Point> sleepers) {
        for (int i = 0; i < stages.length; i++) {
            Scenery.Prop prop = props.get(i);
            double behind = tileBehind[i] == Island.SEA ? 0 : land.degradation(tileBehind[i]);
            double wear = Math.max(land.degradation(prop.tile()), Math.min(MOST_WEAR_FROM_BEHIND, behind))
                    + 0.1 * (0.5 - prop.luck());
            stages[i] = next(stages[i], wear);
            boolean thirsty = stages[i] == TreeArt.Stage.LUSH && cover.drought() > 0.2 + 0.6 * prop.luck();
            sprites[i] = switch (prop.kind()) {
                case TREE -> Sprites.tree(prop, thirsty ? TreeArt.Stage.THIRSTY : stages[i]);
                case CRAG -> Sprites.crag(prop);
                case HUT -> Sprites.HUT;
                case TUFT -> stages[i] == TreeArt.Stage.LUSH && !thirsty ? Sprites.tuft(prop) : null;
            };
            seeThrough[i] = prop.kind() == Scenery.Kind.TREE
                    && stages[i] != TreeArt.Stage.STUMP
                    && (overAny(prop, sleepers) || (leafy(stages[i]) && overSore(i, cover.sores())));
        }
    }

    private static boolean leafy(TreeArt.Stage stage) {
        return stage.fullCrown() || stage == TreeArt.Stage.THIN;
    }

    private boolean overSore(int i, SoreForecast sores) {
        for (int tile : hiddenTiles[i]) {
            if (sores.sore(tile)) {
                return true;
            }
        }
        return false;
    }

    /** Someone who lies where a crown is would seem to lie on it. */
    private static boolean overAny(Scenery.Prop tree, List<Point> sleepers) {
        for (Point sleeper : sleepers) {
            if (Math.abs(tree.x() - sleeper.x()) < 2 && tree.y() > sleeper.y() + 0.2 && tree.y() < sleeper.y() + 2.9) {
                return true;
            }
        }
        return false;
    }

    /** A felled tree comes back as a sapling, not as a dead trunk. */
    static TreeArt.Stage next(TreeArt.Stage stage, double wear) {
        if (wear > 0.78) {
            return TreeArt.Stage.STUMP;
        } else if (wear < 0.19) {
            return TreeArt.Stage.LUSH;
        } else if (stage == TreeArt.Stage.STUMP || stage == TreeArt.Stage.SAPLING) {
            return wear < 0.6 ? TreeArt.Stage.SAPLING : TreeArt.Stage.STUMP;
        }
        return wear < 0.31 ? TreeArt.Stage.YELLOWING : wear < 0.55 ? TreeArt.Stage.THIN : TreeArt.Stage.BARE;
    }

    /** Draws the scenery and the others, who must be in order, from the back to the front. */
    void drawAmong(List<DepthItem> others, Brush brush) {
        int next = 0;
        for (DepthItem other : others) {
            while (next < depths.length && depths[next] <= other.y()) {
                draw(next++, brush);
            }
            other.drawing().run();
        }
        while (next < depths.length) {
            draw(next++, brush);
        }
    }

    private void draw(int i, Brush brush) {
        Sprite sprite = sprites[i];
        Scenery.Prop prop = props.get(i);
        if (sprite != null && seeThrough[i]) {
            brush.faded(SEE_THROUGH, () -> brush.draw(sprite, prop.x(), prop.y()));
        } else if (sprite != null) {
            brush.draw(sprite, prop.x(), prop.y());
        }
    }
}
