package org.pigisland.classroom;

import java.util.List;
import org.pigisland.analysis.CarefulPlay;
import org.pigisland.classbook.Pupil;
import org.pigisland.classbook.TableRules;
import org.pigisland.model.Keyed;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;

/** How the computer plays a household, or a pupil in a rehearsal. */
public enum Temper implements Keyed {
    CAREFUL,
    /** Keeps as many pigs as the others do, and so tips the balance neither way. It fills a short table. */
    COPYCAT,
    BOLD,
    GREEDY;

    /** From this fine on, more pigs than the quota do not pay. */
    private static final int HEAVY_FINE = 10;

    /** Few households with large herds bunch their litters, so they can keep fewer pigs in all. */
    private static final int MOST_CAREFUL = 7;

    /** {@code others} is the mean herd of the players who are no copycats. */
    int herd(Setup setup, double others) {
        int careful = CarefulPlay.LIKELY_PIGS / Math.max(1, setup.households());
        int wanted = (int) Math.round(
                switch (this) {
                    case CAREFUL -> setup.commons() ? Math.min(careful, MOST_CAREFUL) : 0.7 * careful;
                    case COPYCAT -> Math.max(others, setup.parameters().get(Parameter.HOUSEHOLD_PIGS));
                    case BOLD -> 1.4 * careful;
                    case GREEDY -> 2.2 * careful;
                });
        int quota = setup.commons() ? setup.parameters().whole(Parameter.QUOTA) : 0;
        boolean obeys = quota > 0 && (this != GREEDY || setup.parameters().get(Parameter.FINE) >= HEAVY_FINE);
        return obeys ? Math.min(quota, wanted) : wanted;
    }

    /** A rehearsal has every kind of pupil, and talk moves some of them. It is a script, and no forecast of a real class. */
    static Temper inRehearsal(int pupil, int round) {
        Temper own =
                List.of(CAREFUL, BOLD, CAREFUL, GREEDY, CAREFUL, CAREFUL, BOLD).get(pupil % 7);
        boolean carefulTable = (pupil - 1) / Roster.USUAL_TABLE % 3 == 1;
        return carefulTable || (round > 1 && pupil % 3 != 0) ? CAREFUL : own;
    }

    static TableRules rehearsedVote(Pupil pupil) {
        int table = pupil.table();
        int quota = table % 4 == 0 ? 0 : 4 + pupil.id() % 3;
        return new TableRules(quota, table % 4 != 3, TableRules.FINES.get(table % 2 + 1), table % 3 == 0);
    }
}
