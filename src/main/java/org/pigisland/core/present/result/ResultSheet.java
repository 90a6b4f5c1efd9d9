package org.pigisland.core.present.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Fate;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.match.IslandStory;
import org.pigisland.core.match.PlayedIsland;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.match.Share;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Star;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;
import org.pigisland.core.voyage.IslandTexts;

/**
 * How a round ended, and why.
 *
 * @param verdict a sentence under the heading, or empty
 * @param starLines what each star asked for, and how that went; none in the commons
 * @param stars how many were earned. With goals of an island's own, a villager who left costs one, and so does too small a herd.
 * @param note what explains the stars, or empty
 * @param advice one sentence on a star that was missed, or empty
 */
public record ResultSheet(
        Icon picture,
        String heading,
        boolean alarm,
        String verdict,
        List<StarLine> starLines,
        int stars,
        String starsSpoken,
        String note,
        String advice,
        List<SumLine> sum) {

    /** {@code figure} is how a goal stood at the end, or empty if the words say that. */
    public record StarLine(boolean earned, Icon mark, String words, String figure, String spoken) {}

    /** Of a round that is played for stars. {@code lastIsland} is the one that ends the voyage. */
    public static ResultSheet of(RoundEnd end, boolean lastIsland, Messages texts) {
        Result result = end.result();
        Fate fate = Fate.of(result);
        boolean ownGoals = !result.goals().isEmpty();
        int stars = end.fair() || !ownGoals ? result.stars().size() : 0;
        return new ResultSheet(
                picture(fate),
                texts.get(
                        ownGoals && result.survived() && end.fair() ? landing(end, lastIsland) : Story.ending(result)),
                ownGoals ? !result.survived() : fate.lost(),
                (ownGoals ? goalsVerdict(end) : List.of(classicVerdict(end)))
                        .stream().map(texts::get).collect(Collectors.joining(" ")),
                ownGoals ? goalLines(result, texts) : classicLines(end, texts),
                stars,
                texts.get("scores.starsOf", stars, result.starsToWin()),
                note(end).map(texts::get).orElse(""),
                StarAdvice.on(end).map(texts::get).orElse(""),
                SumLine.of(result, end.rules(), texts));
    }

    /** Of one household in the commons. {@code end} is null while it is not at hand. */
    public static ResultSheet of(PlayedIsland island, Share share, @Nullable RoundEnd end, Messages texts) {
        return new ResultSheet(
                picture(island.lastFate()),
                texts.get(IslandStory.fate(island)),
                island.lastFate().lost(),
                IslandStory.heirs(island, share).map(texts::get).orElse(""),
                List.of(),
                0,
                "",
                end == null ? "" : texts.get(Story.damage(end.damage())),
                "",
                SumLine.of(island, share, texts));
    }

    /** Of a pupil's island in a race. Points that a caretaker earned are taken off. */
    public static ResultSheet ofRace(PlayedIsland island, Share share, @Nullable RoundEnd end, Messages texts) {
        SumLine total = SumLine.of("hud.score", share.total(), SumLine.Weight.TOTAL, texts);
        if (end == null) {
            return new ResultSheet(
                    picture(island.fate()),
                    texts.get(IslandStory.fate(island)),
                    island.fate().lost(),
                    "",
                    List.of(),
                    0,
                    "",
                    "",
                    "",
                    List.of(total));
        }
        ResultSheet own = of(end, false, texts);
        List<SumLine> sum = new ArrayList<>(own.sum());
        if (share.occupant().caretakerScore() > 0) {
            sum.set(
                    sum.size() - 1,
                    SumLine.of("sum.whileAway", -share.occupant().caretakerScore(), SumLine.Weight.PLAIN, texts));
            sum.add(total);
        }
        String note = own.alarm() ? (own.note() + " " + texts.get(Story.damage(end.damage()))).strip() : own.note();
        return new ResultSheet(
                own.picture(),
                own.heading(),
                own.alarm(),
                own.verdict(),
                own.starLines(),
                own.stars(),
                own.starsSpoken(),
                note,
                own.advice(),
                sum);
    }

    /** What is known once it has been tried whether an island that lasted the round could be saved. Empty if all is well. */
    public static String outlook(RoundEnd end, boolean canBeSaved, Messages texts) {
        double health = end.result().health();
        return canBeSaved && 1 - health <= end.setup().parameters().get(Parameter.RAIN_FAILS_AT)
                ? ""
                : texts.get("gameOver.left", 100 * health) + " "
                        + texts.get(canBeSaved ? "gameOver.slipping" : "gameOver.tipping");
    }

    private static Icon picture(Fate fate) {
        return Icon.of(
                fate.lost() ? Illustration.RUINED : fate == Fate.LASTED ? Illustration.LUSH : Illustration.STRAINED);
    }

    private static Text landing(RoundEnd end, boolean lastIsland) {
        if (2 * end.result().villagersDeparted() >= end.rules().get(Parameter.VILLAGERS)) {
            return Text.of("landing.deserted");
        }
        return Text.of(
                end.result().stars().isEmpty()
                        ? "landing.barely"
                        : lastIsland
                                ? "landing.home"
                                : end.result().secondsLeft() > 0 ? "landing.healed" : "landing.passed");
    }

    private static Text classicVerdict(RoundEnd end) {
        Result result = end.result();
        if (result.tooWeak()) {
            return Story.tooWeak(result, end.rules());
        } else if (result.survived() && Fate.of(result) != Fate.LASTED) {
            return Text.of("gameOver.left", 100 * result.health());
        }
        TimeWords time = TimeWords.of(end.setup());
        return time.sentence(
                result.survived() ? "gameOver.won" : "gameOver.lost",
                time.at(result.wholeSeconds()),
                Long.toString(end.setup().seed()));
    }

    private static List<Text> goalsVerdict(RoundEnd end) {
        Result result = end.result();
        if (!end.fair()) {
            return List.of(Text.of("landing.practice"));
        } else if (!result.survived()) {
            return List.of(
                    result.tooWeak()
                            ? Story.tooWeak(result, end.rules())
                            : Text.of("fate.collapsed", result.wholeSeconds()));
        }
        List<Text> costs = new ArrayList<>();
        if (result.villagersDeparted() > 0) {
            costs.add(IslandTexts.left(result.villagersDeparted()));
        }
        if (result.herdTooSmall()) {
            costs.add(Text.of("landing.herdTooSmall", result.pigs(), result.pigsNeeded()));
        }
        return costs;
    }

    private static Optional<Text> note(RoundEnd end) {
        Result result = end.result();
        if (!result.goals().isEmpty()) {
            return Optional.of(Text.of("landing.goalsLost"))
                    .filter(lost ->
                            !result.survived() && result.goals().stream().anyMatch(Goal.Progress::met));
        } else if (!result.survived()
                || result.villagersDeparted() > 0
                || (!result.herdTooSmall() && result.stars().size() < result.starsToWin())) {
            return Optional.empty();
        }
        // Where the herd that the last star asks for comes from.
        int toFeed = end.rules().pigsToFeed();
        return Optional.of(
                result.pigsNeeded() > toFeed
                        ? Text.of("star.whyKept")
                        : Text.of("star.whyToFeed", end.rules().get(Parameter.IDEAL_HERD), toFeed));
    }

    private static List<StarLine> goalLines(Result result, Messages texts) {
        return result.goals().stream()
                .map(progress -> line(
                        progress.met() && result.survived(),
                        Icon::tick,
                        IslandTexts.goal(progress.goal()),
                        IslandTexts.reading(progress, texts),
                        texts))
                .toList();
    }

    private static List<StarLine> classicLines(RoundEnd end, Messages texts) {
        Result result = end.result();
        return Stream.of(Star.values())
                .map(star -> line(
                        result.stars().contains(star),
                        Icon::star,
                        result.survived() ? reason(star, result, end.rules()) : Text.of("star.goal", star),
                        "",
                        texts))
                .toList();
    }

    private static StarLine line(
            boolean earned, Function<Boolean, Icon> mark, Text words, String figure, Messages texts) {
        return new StarLine(
                earned,
                mark.apply(earned),
                texts.get(words),
                figure,
                texts.get(earned ? "star.earned" : "star.missed", words));
    }

    private static Text reason(Star star, Result result, Parameters rules) {
        return switch (star) {
            case HEALTHY -> Text.of("star.healthy", 100 * result.health(), 100 * rules.get(Parameter.STAR_HEALTH));
            case HAPPY ->
                Text.of("star.happy", 100 * result.meanHappiness(), 100 * rules.get(Parameter.STAR_HAPPINESS));
            case PROVIDED ->
                result.villagersDeparted() > 0
                        ? Text.of("star.departed", result.villagersDeparted())
                        : Text.of("star.provided", result.pigs(), result.pigsNeeded());
        };
    }
}
