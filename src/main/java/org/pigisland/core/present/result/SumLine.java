package org.pigisland.core.present.result;

import java.util.ArrayList;
import java.util.List;
import org.pigisland.core.match.PlayedIsland;
import org.pigisland.core.match.Share;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.household.Earnings;
import org.pigisland.core.text.Messages;

/** One line of a score, written as a sum that can be checked. */
public record SumLine(String what, String how, String amount, Weight weight) {
    /** How much it stands out. */
    public enum Weight implements Keyed {
        PLAIN,
        TOTAL
    }

    /** Of a round that is played for stars. The bonus for health is given as the points that it adds, so the lines only need adding up. */
    public static List<SumLine> of(Result result, Parameters rules, Messages texts) {
        List<SumLine> lines = new ArrayList<>();
        if (rules.scoresHealing()) {
            int each = rules.whole(Parameter.HEALING_POINTS);
            lines.add(product("sum.healed", result.points() / each, each, texts));
        } else {
            lines.add(product("sum.seconds", result.wholeSeconds(), Points.PER_SECOND, texts));
            if (result.secondsLeft() > 0) {
                lines.add(product("sum.secondsLeft", result.secondsLeft(), result.pointsPerSecondLeft(), texts));
            }
            lines.add(product("sum.sent", result.pigsSent(), Points.PER_PIG_SENT, texts));
            if (result.pigsFeasted() > 0) {
                lines.add(product("sum.feasted", result.pigsFeasted(), Points.PER_PIG_FEASTED, texts));
            }
        }
        if (result.survived() && rules.on(Parameter.HEALTH_BONUS)) {
            lines.add(new SumLine(
                    texts.get("sum.bonus"),
                    texts.get("sum.forHealth", 100 * result.health()),
                    texts.number(result.score() - result.points()),
                    Weight.PLAIN));
        }
        lines.add(of("hud.score", result.score(), Weight.TOTAL, texts));
        return lines;
    }

    /** Of one household in the commons. */
    public static List<SumLine> of(PlayedIsland island, Share share, Messages texts) {
        Earnings earnings = share.earnings();
        int income = earnings.score()
                - Points.of(0, earnings.pigsSent(), earnings.pigsFeasted())
                + earnings.finesPaid()
                - earnings.finesReceived();
        List<SumLine> lines = new ArrayList<>(List.of(
                of("sum.income", income, Weight.PLAIN, texts),
                product("sum.sent", earnings.pigsSent(), Points.PER_PIG_SENT, texts),
                product("sum.feasted", earnings.pigsFeasted(), Points.PER_PIG_FEASTED, texts)));
        if (earnings.finesPaid() + earnings.finesReceived() > 0) {
            lines.add(of("result.fines", -earnings.finesPaid(), Weight.PLAIN, texts));
            lines.add(of("sum.finesReceived", earnings.finesReceived(), Weight.PLAIN, texts));
        }
        if (island.hasHeirs()) {
            lines.add(of("heirs.yours", share.heirs(), Weight.PLAIN, texts));
        }
        lines.add(of("hud.score", share.total(), Weight.TOTAL, texts));
        return lines;
    }

    public static SumLine of(String key, int points, Weight weight, Messages texts) {
        return new SumLine(texts.get(key), "", texts.number(points), weight);
    }

    private static SumLine product(String key, int count, int each, Messages texts) {
        return new SumLine(
                texts.get(key), texts.get("sum.product", count, each), texts.number(count * each), Weight.PLAIN);
    }
}
