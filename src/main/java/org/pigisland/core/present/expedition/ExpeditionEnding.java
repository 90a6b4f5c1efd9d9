package org.pigisland.core.present.expedition;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pigisland.core.art.ExpeditionArt;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.IslandPlan;
import org.pigisland.core.expedition.Level;
import org.pigisland.core.expedition.Visit;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/** Tells how an expedition ended, what became of each of the crew, and where it went wrong. */
record ExpeditionEnding(Expedition expedition, ExpeditionWords words, Messages texts) {
    private static final int WEAK_CREW = 60;
    private static final int HUNGRY_PERCENT = 25;
    private static final double HERD_TOO_LARGE = 2;
    private static final int SECONDS_A_PLANTING = 5;

    String heading() {
        Visit last = expedition.last();
        return expedition.won()
                ? texts.get("expedition.won")
                : last.saved()
                        ? texts.get("expedition.tooFew")
                        : texts.get("expedition.lost", words.name(last.destination()));
    }

    Figure scene() {
        List<Integer> crew = IntStream.range(0, Expedition.CREW)
                .filter(id -> expedition.crew().get(id).present())
                .boxed()
                .toList();
        return words.picture(
                "ending",
                () -> expedition.won()
                        ? ExpeditionArt.feast(crew)
                        : ExpeditionArt.farewell(crew, expedition.last().saved()));
    }

    List<Poster.Step> lines() {
        Visit last = expedition.last();
        if (expedition.won()) {
            Visit hardest = Collections.min(expedition.visits(), Comparator.comparingInt(Visit::health));
            return List.of(
                    Poster.Step.of(
                            Illustration.LUSH,
                            texts.get("expedition.hardest", words.name(hardest.destination()), hardest.health())),
                    Poster.Step.of(
                            Illustration.STAR,
                            expedition.level() < Level.HIGHEST
                                    ? texts.get("expedition.levelOpen", expedition.level() + 1)
                                    : texts.get("expedition.highestWon")));
        }
        return List.of(
                last.saved()
                        ? Poster.Step.of(
                                Illustration.SEND, texts.get("expedition.crewNeeded", Expedition.SMALLEST_CREW))
                        : Poster.Step.of(
                                Illustration.RUINED,
                                texts.get("expedition.endedAt", last.health(), 100 * IslandPlan.SAVED_FROM)),
                Poster.Step.of(Illustration.BOOK, texts.get(last.saved() ? whyTheyLeft() : whyItWasLost(last))));
    }

    /** The cause that came first. */
    private Text whyItWasLost(Visit visit) {
        int needed = IslandPlan.herdOn(visit.destination());
        long ashore = visit.arrivals().stream().filter(Person::present).count();
        double health = Person.meanHealth(visit.arrivals());
        int plantings = visit.plantings().stream().mapToInt(Integer::intValue).sum();
        if (ashore < Expedition.CREW - 1) {
            return Text.of("expedition.why.fewHands", ashore);
        } else if (health < WEAK_CREW) {
            return Text.of("expedition.why.weak", health);
        } else if (2 * visit.crossing().pigsLanding() < needed) {
            return Text.of("expedition.why.fewPigs", visit.crossing().pigsLanding());
        } else if (visit.mostPigs() > HERD_TOO_LARGE * needed) {
            return Text.of("expedition.why.herd", visit.mostPigs());
        } else if (visit.hungry() > HUNGRY_PERCENT) {
            return Text.of("expedition.why.hunger", visit.hungry());
        }
        return plantings * SECONDS_A_PLANTING < Clock.seconds(visit.play().tick())
                ? Text.of("expedition.why.fewPlantings", plantings)
                : Text.of("expedition.why.spread");
    }

    private Text whyTheyLeft() {
        Visit worst = Collections.max(
                expedition.visits(),
                Comparator.comparingLong(visit ->
                        IntStream.range(0, Expedition.CREW).filter(visit::lost).count()));
        boolean starved =
                worst.hungry() > HUNGRY_PERCENT || 3 * worst.fewestPigs() < IslandPlan.herdOn(worst.destination());
        return Text.of(starved ? "expedition.why.starved" : "expedition.why.worn", words.name(worst.destination()));
    }

    String story(int id) {
        int plantings = expedition.visits().stream()
                .mapToInt(visit -> visit.plantings().get(id))
                .sum();
        return expedition.visits().stream()
                .filter(visit -> visit.lost(id))
                .findFirst()
                .map(visit -> texts.get("expedition.leftAt", plantings, words.name(visit.destination())))
                .orElse(texts.get("expedition.planted", plantings));
    }

    /** It holds no name, so it is safe to post. */
    String share() {
        return texts.get(
                "expedition.share",
                words.kind(expedition),
                expedition.islandsSaved(),
                expedition.crewLeft(),
                expedition.score(),
                expedition.visits().stream().map(words::healed).collect(Collectors.joining(" ")));
    }
}
