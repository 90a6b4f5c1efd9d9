package org.pigisland.core.art.scene;

import org.pigisland.core.art.Point;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.ToolRule;

/**
 * Where a tool would act if it were used now.
 *
 * @param target the id of the pig that would be picked or of the villager who would plant, or {@link IslandScene#NOBODY}
 * @param warns whether it would be refused, or would cost health
 */
public record Aim(Tool tool, Spot spot, int target, boolean warns) {
    private static final String WARNING_FILL = "#ff503038";
    private static final String WARNING_INK = "#ff8a70";

    void draw(Creatures creatures, Parameters rules, Brush brush, Moment now) {
        ToolRule rule = tool.rule();
        double radius = rule.radius(rules);
        String ink = warns ? WARNING_INK : "#ffffff";
        brush.paint(Disc.around(
                spot,
                radius,
                warns ? WARNING_FILL : rule.cooldown(rules) > 0 ? LandSigns.REST_FILL : "#ffffff40",
                ink));
        if (rule.aimsAtPigs()) {
            creatures.placeOfPig(target, now).ifPresent(pig -> {
                brush.draw(Sprites.RING, pig.x(), pig.y());
                brush.draw(Sprites.HAND, pig.x(), pig.y() - 1.8);
            });
        } else if (rule.sendsVillager()) {
            brush.draw(Sprites.SEEDLINGS[2], spot.x(), spot.y() + 0.4);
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
