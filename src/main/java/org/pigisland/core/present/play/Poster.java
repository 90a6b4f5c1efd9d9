package org.pigisland.core.present.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;

/** A few large pictures, each with a sentence, for the projector and for pupils' pages. {@code note} may be empty. */
public record Poster(String heading, List<Step> steps, String last, String note) {
    /** One picture with its sentence. */
    public record Step(Icon picture, String words) {
        public static Step of(Illustration picture, String words) {
            return new Step(Icon.of(picture), words);
        }

        public static List<Step> ofGoals(List<Goal> goals, Messages texts) {
            return goals.stream()
                    .map(goal -> of(Illustration.STAR, texts.get(IslandTexts.goal(goal))))
                    .toList();
        }
    }

    /** How a class's round is played. With {@code thumbs} the tools are explained for a touch screen. */
    public static Poster explaining(Setup setup, boolean thumbs, Messages texts) {
        if (setup.mode().hasHouseholds()) {
            return new Poster(
                    texts.get("explain.commons.shared"),
                    List.of(
                            Step.of(
                                    Illustration.HERD,
                                    texts.get(
                                            "explain.commons.earn",
                                            setup.parameters().get(Parameter.INCOME))),
                            Step.of(Illustration.SEND, texts.get("explain.commons.order", Points.PER_PIG_SENT)),
                            Step.of(Illustration.RUINED, texts.get("explain.tooMany"))),
                    texts.get("explain.commons.heirs"),
                    setup.hunger() ? texts.get("explain.commons.eat") : "");
        }
        List<Step> steps = Tool.in(setup.parameters()).stream()
                .map(tool -> new Step(
                        Icon.of(tool),
                        texts.get(
                                "format.labelled",
                                Text.of("tool", tool),
                                Text.of(thumbs ? "tool.touch" : "tool.help", tool))))
                .collect(Collectors.toCollection(ArrayList::new));
        if (setup.hasOrders()) {
            steps.add(Step.of(Illustration.SEND, texts.get("explain.order")));
        }
        String briefing = IslandTexts.briefing(setup.mission(), texts);
        return new Poster(
                IslandTexts.name(setup.mission(), texts.get("explain.race.goal", setup.roundSeconds()), texts),
                steps.isEmpty()
                        ? List.of(
                                Step.of(Illustration.SEND, texts.get("explain.send", Points.PER_PIG_SENT)),
                                Step.of(Illustration.RUINED, texts.get("explain.race.tooMany")),
                                Step.of(Illustration.HUNGRY, texts.get("explain.race.tooFew")))
                        : steps,
                briefing.isEmpty() ? texts.get("explain.race.same") : briefing,
                steps.isEmpty() ? texts.get("explain.feast") : "");
    }

    /** A classic round's buttons and tools, for someone who has nobody to ask. */
    public static List<Step> everyMove(Setup setup, Messages texts) {
        List<Step> steps = new ArrayList<>(explaining(setup, true, texts).steps());
        Step send = Step.of(Illustration.SEND, texts.get("explain.send", Points.PER_PIG_SENT));
        steps.remove(send);
        steps.addAll(0, List.of(send, Step.of(Illustration.FEAST, texts.get("explain.feast"))));
        if (setup.hasOrders()) {
            steps.add(pausing(texts));
        }
        return steps;
    }

    /** For a round with orders that is not a race. */
    public static Step pausing(Messages texts) {
        return Step.of(Illustration.PAUSE, texts.get("explain.pause"));
    }

    /** The same just before the first round, which the commons plays in silence. */
    public static Poster beforeFirstRound(Setup setup, boolean thumbs, Messages texts) {
        Poster rules = explaining(setup, thumbs, texts);
        return setup.mode().hasHouseholds() ? rules.noting(texts.get("explain.commons.silent")) : rules;
    }

    public static Poster talk(Messages texts) {
        List<Illustration> pictures = List.of(Illustration.CHART, Illustration.HERD, Illustration.LUSH);
        return new Poster(
                texts.get("explain.talk.heading"),
                IntStream.range(0, pictures.size())
                        .mapToObj(place -> Step.of(pictures.get(place), texts.get("explain.talk." + (place + 1))))
                        .toList(),
                texts.get("explain.talk.last"),
                "");
    }

    public Poster with(List<Step> more) {
        return new Poster(heading, Stream.concat(steps.stream(), more.stream()).toList(), last, note);
    }

    /** With news as its heading. Its own heading becomes its first step. */
    public Poster under(String news) {
        return new Poster(news, List.of(Step.of(Illustration.CLASS, heading)), last, note).with(steps);
    }

    public Poster noting(String more) {
        return new Poster(heading, steps, last, (note + " " + more).strip());
    }
}
