package org.pigisland.core.analysis;

import org.pigisland.core.model.Result;
import org.pigisland.core.model.Setup;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;

/** A {@link Verdict} in words. */
public final class VerdictTexts {
    private VerdictTexts() {}

    /** Land that would last is no good news while the village lacks pigs. */
    public static Text headline(Verdict verdict, Round round) {
        Result result = round.result();
        return headline(
                verdict,
                round.setup(),
                result.goals().isEmpty() && result.pigs() < round.parameters().pigsToFeed());
    }

    public static Text headline(Verdict verdict, Setup setup) {
        return headline(verdict, setup, false);
    }

    private static Text headline(Verdict verdict, Setup setup, boolean tooFewPigs) {
        if (verdict instanceof Verdict.LostAt lost) {
            TimeWords time = TimeWords.of(setup);
            return time.sentence("verdict.lostAt", time.at(lost.then().seconds()));
        } else if (verdict instanceof Verdict.Heading heading) {
            double tipping = heading.forecast().tipping();
            if (heading.withoutTools() && tipping > 0.1) {
                return Text.of("verdict.needsCare");
            } else if (tipping > 0.1) {
                return Text.of(tipping >= 0.5 ? "verdict.falling" : "verdict.risky");
            }
            return Text.of(
                    setup.aboutPopulations()
                            ? "verdict.landLasting"
                            : tooFewPigs ? "verdict.tooFew" : "verdict.lasting");
        }
        return Text.of("verdict.never");
    }

    /** What the headline means, in a sentence or two. */
    public static Text meaning(Verdict verdict, Setup setup) {
        if (verdict instanceof Verdict.LostAt lost) {
            return Text.of(
                    "verdict.lostAtThen",
                    100 * lost.then().health(),
                    lost.then().pigs());
        }
        return verdict instanceof Verdict.Heading heading
                ? Text.of(
                        setup.aboutPopulations() ? "verdict.aheadAlone" : "verdict.ahead",
                        heading.herd(),
                        Verdict.OUTLOOK_SECONDS / 60,
                        100 * heading.forecast().last().median())
                : Text.of("verdict.neverThen");
    }

    /** How the verdict was found. */
    public static Text explanation(Verdict verdict, Setup setup) {
        Text method = Rescue.bySteward(setup)
                ? Text.of("verdict.stewardMethod", Rescue.FUTURES)
                : Text.of("verdict.method", Strategy.RESCUE_FEAST_ABOVE, Strategy.RESCUE_HERD, Rescue.FUTURES);
        if (verdict instanceof Verdict.LostAt lost) {
            return Text.of(
                    "verdict.lostAtWhy", 100 * lost.then().health(), lost.then().pigs(), method);
        } else if (verdict instanceof Verdict.Heading heading) {
            Forecast forecast = heading.forecast();
            return Text.of(
                    setup.aboutPopulations()
                            ? "verdict.headingWhyAlone"
                            : heading.withoutTools() ? "verdict.headingWhyNoTools" : "verdict.headingWhy",
                    heading.herd(),
                    Verdict.OUTLOOK_SECONDS / 60,
                    100 * forecast.last().median(),
                    100 * forecast.tipping());
        }
        return Text.of("verdict.neverWhy", method);
    }
}
