package org.pigisland.core.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Damage;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.Weather;
import org.pigisland.core.round.Mark;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.ScenarioEvent;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;

/** Tells a finished round in plain sentences, built from its data. */
public final class Story {
    private static final double OFTEN_HUNGRY = 0.1;
    private static final double OFTEN_SHORT = 0.25;
    private static final double AFTERMATH_SECONDS = 15;

    private Story() {}

    /** One sentence each on the herd, the land, a scenario's events, the damage, the village and the heirs. */
    public static String of(Round round, Messages texts) {
        return Stream.of(
                        Stream.of(herd(round)),
                        PopulationStory.of(round).stream(),
                        Stream.of(land(round)),
                        ownPart(round).stream(),
                        WithoutEvents.of(round).stream().flatMap(events -> events.words().stream()),
                        Stream.of(damage(round)),
                        tools(round),
                        village(round).stream(),
                        households(round))
                .flatMap(part -> part)
                .map(texts::get)
                .collect(Collectors.joining(" "));
    }

    /** What happened in the round, in two short sentences. */
    public static List<Text> whatHappened(Round round) {
        return List.of(biggest(round), land(round));
    }

    private static Text biggest(Round round) {
        Vitals peak = peak(round);
        TimeWords time = TimeWords.of(round.setup());
        return time.sentence("story.biggest", peak.pigs(), time.at(peak.seconds()));
    }

    /** The figures under a picture of one moment. */
    public static String caption(Vitals then, Round round, Messages texts) {
        TimeWords time = TimeWords.of(round.setup());
        Text figures =
                time.sentence("report.picture", time.at(then.seconds()), texts.percent(then.health()), then.pigs());
        return texts.get(round.hadDogs() ? Text.of("report.withDogs", figures, then.dogs()) : figures);
    }

    /** What the player did, if they left so few pigs that hungry people did more harm than the herd. Events must not get the blame for that. */
    public static Optional<Text> ownPart(Round round) {
        Result result = round.result();
        Damage damage = round.vitals().damage();
        long shortOfPigs = round.series().stream()
                .filter(row -> row.pigs() < round.parameters().pigsToFeed())
                .count();
        boolean toBlame = result.pigsSent() + result.pigsFeasted() > 0
                && shortOfPigs >= OFTEN_SHORT * round.series().size()
                && result.hungryShare() >= OFTEN_HUNGRY
                && damage.villagers() > damage.pigs();
        return toBlame ? Optional.of(Text.of("story.tooFewPigs")) : Optional.empty();
    }

    public static List<Text> why(Round round) {
        List<Text> populations = PopulationStory.of(round);
        // Where the animals are the subject, the damage to land that stayed green explains nothing.
        boolean harmless = round.setup().aboutPopulations()
                && !populations.isEmpty()
                && !Fate.of(round.result()).lost();
        return Stream.of(harmless ? List.<Text>of() : List.of(damage(round)), populations, village(round))
                .flatMap(List::stream)
                .toList();
    }

    private static Vitals peak(Round round) {
        return Collections.max(round.series(), Comparator.comparingInt(Vitals::pigs));
    }

    private static Stream<Text> tools(Round round) {
        List<Long> uses = Stream.of(Tool.PICK, Tool.REST, Tool.PLANT)
                .map(tool -> round.moves().stream()
                        .map(Move::command)
                        .filter(move -> move instanceof Command.Use use && use.tool() == tool)
                        .count())
                .toList();
        double tended = 100 * round.vitals().damage().tended();
        Stream<Text> picked = uses.get(0) > 0 ? Stream.of(Text.of("story.picked", uses.get(0))) : Stream.empty();
        return uses.get(1) + uses.get(2) > 0
                ? Stream.concat(picked, Stream.of(Text.of("story.tended", uses.get(1), uses.get(2), tended)))
                : picked;
    }

    private static Stream<Text> households(Round round) {
        if (!round.setup().mode().hasHeirs()) {
            return Stream.empty();
        }
        Heirs heirs = Heirs.of(round);
        List<Integer> totals = heirs.totals(round.result());
        return Stream.of(
                Text.of(
                        !heirs.islandLost()
                                ? "heirs.lived"
                                : Fate.of(round.result()).lost() ? "heirs.nothing" : "heirs.tipped"),
                Text.of("story.totals", totals.size(), Collections.min(totals), Collections.max(totals)));
    }

    private static Text herd(Round round) {
        Result result = round.result();
        Vitals peak = peak(round);
        boolean untouched = result.pigsSent() + result.pigsFeasted() == 0;
        if (untouched && !PopulationStory.of(round).isEmpty()) {
            return biggest(round);
        }
        TimeWords time = TimeWords.of(round.setup());
        return time.sentence(
                untouched ? "story.untouched" : "story.herd",
                peak.pigs(),
                time.at(peak.seconds()),
                result.pigsSent(),
                result.pigsFeasted());
    }

    private static Text land(Round round) {
        Result result = round.result();
        double lowest =
                round.series().stream().mapToDouble(Vitals::health).min().orElseThrow();
        Optional<Mark> failing = first(Mark.Kind.RAIN_FAILING, round);
        Optional<ScenarioEvent> drought = droughtToBlame(round, failing);
        TimeWords time = TimeWords.of(round.setup());
        double end = time.at(result.seconds());
        if (result.tooWeak()) {
            return tooWeak(round.result(), round.parameters());
        } else if (result.secondsLeft() > 0) {
            return time.sentence("story.healed", end, 100 * result.health());
        } else if (drought.isPresent()) {
            return result.survived()
                    ? time.sentence(
                            "story.droughtThenHealth", time.at(drought.get().from()), 100 * result.health())
                    : time.sentence(
                            "story.droughtThenEnd", time.at(drought.get().from()), end);
        } else if (round.series().get(0).health()
                        < 1 - round.setup().parameters().get(Parameter.RAIN_FAILS_AT)
                && result.survived()) {
            return Text.of("story.revived", 100 * round.series().get(0).health(), 100 * result.health());
        } else if (!result.survived()) {
            return failing.map(mark -> time.sentence("story.rainThenEnd", time.at(mark.seconds()), end))
                    .orElse(time.sentence("story.collapsedInRain", end));
        }
        return failing.map(mark -> time.sentence("story.strained", time.at(mark.seconds()), 100 * result.health()))
                .orElse(Text.of("story.held", 100 * lowest));
    }

    /** The scenario event during which, or soon after which, the land tipped into losing its rain; or else the round's only event. */
    private static Optional<ScenarioEvent> droughtToBlame(Round round, Optional<Mark> failing) {
        List<ScenarioEvent> all = round.scenarioEvents();
        double usual = round.setup().parameters().get(Parameter.RAINFALL);
        return all.stream()
                .filter(each -> each.kind() == Weather.Kind.DROUGHT && rainBelow(usual, each))
                .filter(each -> failing.map(mark -> each.from() <= mark.seconds()
                                && mark.seconds() <= dryUntil(each, all, usual) + AFTERMATH_SECONDS)
                        .orElse(all.size() == 1))
                .findFirst();
    }

    /** A drought goes on doing harm while the rain has only partly come back. */
    private static double dryUntil(ScenarioEvent drought, List<ScenarioEvent> all, double usual) {
        double until = drought.until();
        for (ScenarioEvent next : all) {
            if (next.from() == until && next.kind() == Weather.Kind.RAIN && rainBelow(Math.min(1, usual), next)) {
                until = next.until();
            }
        }
        return until;
    }

    private static boolean rainBelow(double rainfall, ScenarioEvent event) {
        return event.command() instanceof Command.Tune rain && rain.value() < rainfall;
    }

    private static Text damage(Round round) {
        return damage(round.vitals().damage());
    }

    /** What did most of it. */
    public static Text damage(Damage damage) {
        Map.Entry<Cause, Integer> most =
                Collections.max(Cause.percentages(damage).entrySet(), Map.Entry.comparingByValue());
        return most.getValue() == 0
                ? Text.of("story.noDamage")
                : Text.of("story." + most.getKey().key(), most.getValue());
    }

    /** One sentence, or none where the round is not about the village. */
    private static List<Text> village(Round round) {
        if (round.setup().aboutPopulations()) {
            return List.of();
        }
        Result result = round.result();
        TimeWords time = TimeWords.of(round.setup());
        return List.of(first(Mark.Kind.FIRST_DEPARTURE, round)
                .map(mark -> time.sentence(
                        "story.departed",
                        time.at(mark.seconds()),
                        result.villagersDeparted(),
                        round.setup().parameters().whole(Parameter.VILLAGERS)))
                .orElse(Text.of(
                        result.hungryShare() >= OFTEN_HUNGRY ? "story.hungry" : "story.fed",
                        100 * result.hungryShare())));
    }

    private static Optional<Mark> first(Mark.Kind kind, Round round) {
        return round.marks().stream().filter(mark -> mark.kind() == kind).findFirst();
    }

    /** Why an island that lasted to the end is lost. */
    public static Text tooWeak(Result result, Parameters rules) {
        return Text.of("story.tooWeak", 100 * result.health(), 100 * rules.get(Parameter.LOST_BELOW));
    }

    /** How the round ended, as a heading. */
    public static Text ending(Result result) {
        return ending(result.outcome(), result.health(), result.goals());
    }

    public static Text ending(Outcome outcome, double health, List<Goal.Progress> goals) {
        Fate fate = Fate.of(outcome, health);
        boolean healthyEnough = goals.stream().anyMatch(each -> each.goal().kind() == Goal.Kind.HEALTH && each.met());
        if (outcome == Outcome.SURVIVED
                && ((fate == Fate.TIPPED && !healthyEnough) || (fate == Fate.STRAINED && goals.isEmpty()))) {
            return Text.of("gameOver", fate);
        }
        return outcome.tooWeakAt(health) ? Text.of("gameOver.tooWeak") : Text.of("gameOver", outcome);
    }
}
