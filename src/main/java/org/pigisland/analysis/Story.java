package org.pigisland.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pigisland.model.Parameter;
import org.pigisland.model.Result;
import org.pigisland.model.Vitals;
import org.pigisland.model.household.Harvest;
import org.pigisland.round.Mark;
import org.pigisland.round.Round;
import org.pigisland.text.Messages;
import org.pigisland.text.Text;

/** Tells a finished round in plain sentences, built from its data. */
public final class Story {
    private static final double OFTEN_HUNGRY = 0.1;

    private Story() {}

    /** One sentence each on the herd, the land, the damage and the village. */
    public static String of(Round round, Messages texts) {
        return Stream.concat(Stream.of(herd(round), land(round), damage(round), village(round)), households(round))
                .map(texts::get)
                .collect(Collectors.joining(" "));
    }

    private static Stream<Text> households(Round round) {
        IntSummaryStatistics scores =
                round.result().households().stream().mapToInt(Harvest::score).summaryStatistics();
        return scores.getCount() == 0
                ? Stream.empty()
                : Stream.of(Text.of("story.households", scores.getCount(), scores.getMin(), scores.getMax()));
    }

    private static Text herd(Round round) {
        Result result = round.result();
        Vitals peak = Collections.max(round.series(), Comparator.comparingInt(Vitals::pigs));
        boolean untouched = result.pigsSent() + result.pigsFeasted() == 0;
        return Text.of(
                untouched ? "story.untouched" : "story.herd",
                peak.pigs(),
                peak.seconds(),
                result.pigsSent(),
                result.pigsFeasted());
    }

    private static Text land(Round round) {
        Result result = round.result();
        double lowest =
                round.series().stream().mapToDouble(Vitals::health).min().orElseThrow();
        Optional<Mark> failing = first(Mark.Kind.RAIN_FAILING, round);
        if (!result.survived()) {
            return failing.map(mark -> Text.of("story.collapsed", mark.seconds(), result.seconds() - mark.seconds()))
                    .orElse(Text.of("story.collapsedInRain", result.seconds()));
        }
        return failing.map(mark -> Text.of("story.strained", mark.seconds(), 100 * result.health()))
                .orElse(Text.of("story.held", 100 * lowest));
    }

    private static Text damage(Round round) {
        Map.Entry<Cause, Integer> most = Collections.max(
                Cause.percentages(round.now().vitals().damage()).entrySet(), Map.Entry.comparingByValue());
        return most.getValue() == 0
                ? Text.of("story.noDamage")
                : Text.of("story." + most.getKey().key(), most.getValue());
    }

    private static Text village(Round round) {
        Result result = round.result();
        return first(Mark.Kind.FIRST_DEPARTURE, round)
                .map(mark -> Text.of(
                        "story.departed",
                        mark.seconds(),
                        result.villagersDeparted(),
                        round.setup().parameters().whole(Parameter.VILLAGERS)))
                .orElse(Text.of(
                        result.hungryShare() >= OFTEN_HUNGRY ? "story.hungry" : "story.fed",
                        100 * result.hungryShare()));
    }

    private static Optional<Mark> first(Mark.Kind kind, Round round) {
        return round.marks().stream().filter(mark -> mark.kind() == kind).findFirst();
    }

    public static Text headline(Verdict verdict) {
        if (verdict instanceof Verdict.LostAt lost) {
            return Text.of("verdict.lostAt", lost.then().seconds());
        } else if (verdict instanceof Verdict.Heading heading) {
            double tipping = heading.forecast().tipping();
            return Text.of(tipping >= 0.5 ? "verdict.falling" : tipping > 0.1 ? "verdict.risky" : "verdict.lasting");
        }
        return Text.of("verdict.never");
    }

    public static Text explanation(Verdict verdict) {
        Text method = Text.of("verdict.method", Strategy.RESCUE_FEAST_ABOVE, Strategy.RESCUE_HERD, Rescue.FUTURES);
        if (verdict instanceof Verdict.LostAt lost) {
            return Text.of(
                    "verdict.lostAtWhy", 100 * lost.then().health(), lost.then().pigs(), method);
        } else if (verdict instanceof Verdict.Heading heading) {
            Forecast forecast = heading.forecast();
            return Text.of(
                    "verdict.headingWhy",
                    heading.herd(),
                    Verdict.OUTLOOK_SECONDS / 60,
                    100 * forecast.last().median(),
                    100 * forecast.tipping());
        }
        return Text.of("verdict.neverWhy", method);
    }
}
