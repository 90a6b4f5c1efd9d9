package org.pigisland.core.present.expedition;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.expedition.Crossing;
import org.pigisland.core.expedition.Destination;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.IslandPlan;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.present.expedition.ExpeditionState.Boat;
import org.pigisland.core.present.expedition.ExpeditionState.Card;
import org.pigisland.core.present.expedition.ExpeditionState.Offer;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.round.Replay;
import org.pigisland.core.text.Messages;

/** All between an expedition's islands: the route and the crossing, the gifts, and the ending. */
public final class ExpeditionPresenter implements ExpeditionScreen {
    /** A herd below this share of what the island needs gets a warning. */
    private static final double TOO_FEW_PIGS = 0.6;

    private final OpenExpedition open;
    private final Ways ways;
    private final Messages texts;
    private final ExpeditionWords words;

    /** Of the cards. No gift is chosen at first, so that a stray key takes none. */
    private int chosen;

    /** Null until the player changes it. */
    private @Nullable Integer pigsAboard;

    private boolean bigMeals;
    private boolean copied;

    public ExpeditionPresenter(OpenExpedition open, Ways ways, Messages texts) {
        this.open = open;
        this.ways = ways;
        this.texts = texts;
        words = new ExpeditionWords(texts);
        open.catchUp();
        resetChoices();
    }

    private void resetChoices() {
        chosen = open.now().step() == Expedition.Step.GIFT ? -1 : 0;
        pigsAboard = null;
        bigMeals = false;
    }

    @Override
    public void catchUp() {
        if (open.catchUp()) {
            resetChoices();
        }
    }

    @Override
    public void choose(int card) {
        chosen = card;
    }

    @Override
    public void takeAboard(int pigs) {
        pigsAboard = pigs;
    }

    @Override
    public void lookBack(int stop) {
        ways.debrief(new Replay(open.now().visits().get(stop).round(), open.name(), Replay.BY_HAND, null));
    }

    private void step(UnaryOperator<Expedition> step) {
        open.step(step);
        resetChoices();
        if (open.now().step() == Expedition.Step.ISLAND && !open.overtaken() && !open.gone()) {
            ways.play(open);
        }
    }

    @Override
    public ExpeditionState state() {
        Expedition now = open.now();
        if (open.gone()) {
            return screen(
                    texts.get("expedition.endedElsewhere"),
                    List.of(),
                    "",
                    List.of(),
                    null,
                    now.crew(),
                    Offer.of("again", texts.get("expedition.again"), true, ways::toStart));
        }
        return switch (now.step()) {
            case ROUTE -> route(now);
            case ISLAND -> island(now);
            case GIFT -> gift(now);
            case OVER -> ending(now);
        };
    }

    private ExpeditionState route(Expedition now) {
        List<Destination> routes = now.routes();
        Destination destination = routes.get(chosen);
        Crossing crossing = pigsAboard == null
                ? now.usualCrossing(destination, bigMeals)
                : now.crossing(destination, pigsAboard, bigMeals);
        Boat boat = new Boat(
                texts.get("expedition.aboard"),
                texts.get("expedition.count", crossing.pigsAboard(), now.mostAboard()),
                crossing.pigsAboard(),
                now.mostAboard(),
                Offer.of("bigMeals", texts.get("expedition.bigMeals"), bigMeals, () -> bigMeals = !bigMeals),
                words.outcome(crossing, destination, now.crewHealth() < Person.FULL),
                crossing.pigsLanding() < TOO_FEW_PIGS * IslandPlan.herdOn(destination));
        return screen(
                texts.get("expedition.whereTo", destination.number(), Expedition.ISLANDS),
                List.of(),
                "",
                IntStream.range(0, routes.size())
                        .mapToObj(side -> words.card(routes.get(side), side == chosen))
                        .toList(),
                boat,
                now.crew().stream().map(crossing::after).toList(),
                Offer.of(
                        "sail",
                        texts.get("expedition.sailTo", words.name(destination)),
                        true,
                        () -> step(it -> it.sail(destination, crossing))));
    }

    private ExpeditionState island(Expedition now) {
        Destination destination = now.last().destination();
        return screen(
                texts.get("expedition.waiting", words.name(destination)),
                List.of(),
                "",
                List.of(words.waiting(destination)),
                null,
                List.of(),
                Offer.of("goOn", texts.get("expedition.goOnAt", (int) Clock.seconds(open.tick())), true, this::goOn));
    }

    private void goOn() {
        if (open.catchUp()) {
            resetChoices();
        } else if (!open.gone()) {
            ways.play(open);
        }
    }

    private ExpeditionState gift(Expedition now) {
        List<Gift> offer = now.offer();
        int taken = chosen;
        return screen(
                texts.get(
                        now.last().healed() > 0 ? "expedition.saved" : "expedition.holdsOn",
                        words.name(now.last().destination())),
                Stream.concat(
                                words.result(now.last()).stream(),
                                Stream.of(Poster.Step.of(Illustration.VOYAGE, words.ahead(now))))
                        .toList(),
                texts.get(
                        now.giftsDue() == 1 && now.last().earned(Reward.SECOND_GIFT)
                                ? "expedition.secondGift"
                                : "expedition.chooseGift"),
                IntStream.range(0, offer.size())
                        .mapToObj(place -> words.card(offer.get(place), place == chosen))
                        .toList(),
                null,
                now.crew(),
                new Offer(
                        "take",
                        texts.get("expedition.take"),
                        true,
                        taken >= 0,
                        () -> step(it -> it.take(offer.get(taken)))));
    }

    private ExpeditionState screen(
            String heading,
            List<Poster.Step> lines,
            String question,
            List<Card> cards,
            @Nullable Boat boat,
            List<Person> crew,
            Offer main) {
        Expedition now = open.now();
        return new ExpeditionState(
                id(),
                heading,
                score(),
                words.route(now),
                null,
                afterNotice(lines),
                question,
                cards,
                List.of(),
                boat,
                words.crew(crew, id -> words.note(crew.get(id))),
                words.gifts(now),
                "",
                now.step() == Expedition.Step.GIFT ? List.of(lookBack(), main) : List.of(main));
    }

    private ExpeditionState ending(Expedition now) {
        ExpeditionEnding ending = new ExpeditionEnding(now, words, texts);
        return new ExpeditionState(
                id(),
                ending.heading(),
                score(),
                words.route(now),
                ending.scene(),
                afterNotice(ending.lines()),
                "",
                List.of(),
                List.of(),
                null,
                words.crew(now.crew(), ending::story),
                words.gifts(now),
                ending.share(),
                List.of(
                        Offer.of(
                                "copy",
                                texts.get(copied ? "expedition.copied" : "expedition.copy"),
                                false,
                                () -> copied = ways.copy(ending.share())),
                        lookBack(),
                        Offer.of("again", texts.get("expedition.again"), true, ways::toStart)));
    }

    private Offer lookBack() {
        return Offer.of(
                "debrief",
                texts.get("debrief.title"),
                false,
                () -> lookBack(open.now().visits().size() - 1));
    }

    private String id() {
        Expedition now = open.now();
        return now.step().name().toLowerCase(Locale.ROOT) + " " + now.visits().size() + " "
                + now.gifts().size();
    }

    private String score() {
        return texts.get("expedition.score", words.kind(open.now()), open.now().score());
    }

    private List<Poster.Step> afterNotice(List<Poster.Step> lines) {
        return open.overtaken()
                ? Stream.concat(
                                Stream.of(Poster.Step.of(Illustration.VOYAGE, texts.get("expedition.overtaken"))),
                                lines.stream())
                        .toList()
                : lines;
    }
}
