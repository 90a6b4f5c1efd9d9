package org.pigisland.core.art.scene;

import java.util.function.DoubleFunction;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.ToolRule;
import org.pigisland.core.model.land.Island;

/**
 * Where a tool would act if it were used now.
 *
 * @param target the id of the pig that would be picked or of the villager who would plant, or {@link IslandScene#NOBODY}
 * @param warns whether it would be refused, or would cost health
 * @param gain the health that the island would gain, such as "+1.5%"; empty for a tool that heals nothing
 */
public record Aim(Tool tool, Spot spot, int target, boolean warns, String gain) {
    private static final String WARNING_FILL = "#ff503038";
    private static final String WARNING_INK = "#ff8a70";

    public Aim(Tool tool, Spot spot, int target, boolean warns) {
        this(tool, spot, target, warns, "");
    }

    /** With its gain, unless the tool cannot be used now. From 2% up, tenths do not matter. */
    public Aim withGain(Snapshot now, DoubleFunction<String> wordPercent) {
        if (tool.rule().aimsAtPigs()
                || tool.rule().secondsToWait(now) > 0
                || now.land().island().tileNear(spot) == Island.SEA) {
            return this;
        }
        double percent = 100 * tool.rule().healing(now, spot, target).health();
        double shown = percent < 2 ? Math.floor(10 * percent + 0.5) / 10 : Math.floor(percent + 0.5);
        return new Aim(tool, spot, target, warns, wordPercent.apply(shown));
    }

    void draw(Creatures creatures, Snapshot snapshot, Brush brush, Moment now) {
        Parameters rules = snapshot.parameters();
        ToolRule rule = tool.rule();
        double radius = rule.radius(snapshot, target);
        String ink = warns ? WARNING_INK : "#ffffff";
        brush.paint(Disc.around(
                spot,
                radius,
                warns ? WARNING_FILL : rule.cooldown(rules) > 0 ? LandSigns.REST_FILL : "#ffffff28",
                ink));

        if (rule.aimsAtPigs()) {
            creatures.placeOfPig(target, now).ifPresent(pig -> {
                brush.draw(Sprites.RING, pig.x(), pig.y());
                brush.draw(Sprites.HAND, pig.x(), pig.y() - 1.8);
            });
        } else if (rule.sendsVillager()) {
            creatures.placeOfVillager(target, now).ifPresent(planter -> drawWay(planter, spot, radius, ink, brush));
        }
    }

    /** Dots from a planter to their patch. */
    static void drawWay(Point planter, Spot spot, double radius, String ink, Brush brush) {
        Point way = planter.add(-spot.x(), -spot.y());
        for (double along = radius + 0.8; along < way.length() - 1; along += 1.4) {
            Point step = way.multiply(along / way.length());
            brush.paint(new Disc(spot.x() + step.x(), spot.y() + step.y(), 0.1, ink, ink));
        }
        brush.draw(Sprites.RING, planter.x(), planter.y());
    }
}
