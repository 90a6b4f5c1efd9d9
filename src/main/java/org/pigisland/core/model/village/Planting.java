package org.pigisland.core.model.village;

import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.model.Copyable;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Land;
import org.pigisland.core.model.land.Walker;
import org.pigisland.core.model.land.Way;

/** A villager's errand: walk to a tile, and replant it. */
final class Planting extends Copyable<Planting> {
    private final Way way;
    private int legsDone;
    private double secondsDone;

    Planting(Way way) {
        this.way = way;
    }

    int tile() {
        return way.turns().get(way.turns().size() - 1);
    }

    Activity activity() {
        return legsDone < way.turns().size() ? Activity.WALKING : Activity.PLANTING;
    }

    /** Does one tick of it. With no land it only tires the body, to see what it would cost. Returns whether it is done. */
    boolean carryOn(Body body, Walker walker, Island island, @Nullable Land land, Parameters rules) {
        if (activity() == Activity.WALKING) {
            walker.headForMiddle(island, way.turns().get(legsDone));
            legsDone += walker.step(island, Skills.stride(body, rules)) == Walker.Progress.UNDER_WAY ? 0 : 1;
            body.exert(rules.perTick(Parameter.MOVE_EFFORT), rules);
            return false;
        }
        double work = Math.max(0, Math.min(Skills.work(body, rules), rules.get(Parameter.PLANT_SECONDS) - secondsDone));
        secondsDone += work;
        if (land != null) {
            land.plant(tile(), Skills.plantRadius(body, rules), work, rules);
        }
        body.exert(
                rules.perTick(Parameter.PLANT_EFFORT)
                        * (body.wears(Charm.HEARTY) ? rules.get(Parameter.HEARTY_PLANTING) : 1),
                rules);
        return secondsDone >= rules.get(Parameter.PLANT_SECONDS) - Fullness.ROUNDING;
    }

    void addTo(Checksum sum) {
        sum.add(tile()).add(legsDone).addReal(secondsDone);
    }
}
