package org.pigisland.core.present.expedition;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.pigisland.core.art.ExpeditionArt;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.IslandPlan;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.expedition.JournalKeeper;
import org.pigisland.core.expedition.Level;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.present.expedition.ExpeditionState.Card;
import org.pigisland.core.present.expedition.ExpeditionState.Offer;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.text.Messages;

/** The expedition's first screen: what it is, and the choice of a new one, one that is under way or the one of the day. */
public final class ExpeditionStart implements ExpeditionScreen {
    private final JournalKeeper keeper;
    private final String name;
    private final LocalDate today;
    private final LongSupplier seeds;
    private final Ways ways;
    private final Messages texts;
    private final ExpeditionWords words;
    private boolean ofDay;

    /** 0 for the highest that is open. */
    private int chosenLevel;

    private boolean asking;

    public ExpeditionStart(
            JournalKeeper keeper, String name, LocalDate today, LongSupplier seeds, Ways ways, Messages texts) {
        this.keeper = keeper;
        this.name = name;
        this.today = today;
        this.seeds = seeds;
        this.ways = ways;
        this.texts = texts;
        words = new ExpeditionWords(texts);
        ofDay = keeper.get().underWay(false).isEmpty()
                && keeper.get().underWay(true).isPresent();
    }

    @Override
    public void choose(int card) {
        ofDay = card == 1;
        asking = false;
    }

    private int level() {
        return chosenLevel == 0 ? keeper.get().highestLevel() : chosenLevel;
    }

    @Override
    public ExpeditionState state() {
        Journal journal = keeper.get();
        Optional<Journal.Entry> underWay = journal.underWay(ofDay);
        List<Offer> levels = IntStream.rangeClosed(1, Level.HIGHEST)
                .mapToObj(level -> new Offer(
                        "level-" + level,
                        texts.get("expedition.level", level),
                        level == level(),
                        level <= journal.highestLevel(),
                        () -> chosenLevel = level))
                .toList();
        return new ExpeditionState(
                "start",
                texts.get("expedition.title"),
                "",
                List.of(),
                words.picture("departure", ExpeditionArt::departure),
                List.of(
                        Poster.Step.of(Illustration.VOYAGE, texts.get("expedition.about.route")),
                        Poster.Step.of(
                                Illustration.LUSH,
                                texts.get(
                                        "expedition.about.heal",
                                        100 * IslandPlan.SAVED_FROM,
                                        IslandPlan.POINTS_A_PERCENT)),
                        Poster.Step.of(Illustration.HUNGRY, texts.get("expedition.about.crew")),
                        Poster.Step.of(Illustration.HERD, texts.get("expedition.about.herd"))),
                asking ? texts.get("expedition.giveUpAsk") : "",
                List.of(card(false, journal), card(true, journal)),
                ofDay || underWay.isPresent() ? List.of() : levels,
                null,
                List.of(),
                List.of(),
                "",
                actions(underWay, journal));
    }

    private Card card(boolean daily, Journal journal) {
        List<Poster.Step> lines = new ArrayList<>();
        Optional<Expedition> underWay = journal.underWay(daily).map(Journal.Entry::expedition);
        if (underWay.isPresent()) {
            lines.add(new Poster.Step(Icon.NONE, words.underWay(underWay.get())));
        } else {
            lines.add(new Poster.Step(
                    Icon.NONE, texts.get(daily ? "expedition.dailyAbout" : "expedition.level." + level())));
            journal.best(daily ? 1 : level(), daily ? today.toString() : "")
                    .ifPresent(best -> lines.add(new Poster.Step(
                            Icon.star(best.won()), texts.get("expedition.best", best.islands(), best.score()))));
        }
        return new Card(
                words.picture(daily ? Icon.of(Weather.Kind.DROUGHT) : Icon.of(Gift.LARGE_CANOE)),
                texts.get(daily ? "expedition.daily" : underWay.isPresent() ? "expedition.yours" : "expedition.again"),
                lines,
                daily == ofDay);
    }

    private List<Offer> actions(Optional<Journal.Entry> underWay, Journal journal) {
        if (asking && underWay.isPresent()) {
            return List.of(
                    Offer.of(
                            "reallyGiveUp",
                            texts.get("expedition.reallyGiveUp"),
                            false,
                            () -> giveUp(underWay.get().id())),
                    Offer.of("cancel", texts.get("button.cancel"), true, () -> asking = false));
        }
        List<Offer> actions = new ArrayList<>();
        journal.lastEnded()
                .ifPresent(
                        last -> actions.add(Offer.of("last", texts.get("expedition.last"), false, () -> open(last))));
        if (underWay.isPresent()) {
            actions.add(Offer.of("giveUp", texts.get("expedition.giveUp"), false, () -> asking = true));
        }
        actions.add(Offer.of(
                "begin", texts.get(underWay.isPresent() ? "expedition.goOn" : "expedition.begin"), true, this::begin));
        return actions;
    }

    /** Another window may have begun one meanwhile, and then it is that one. */
    private void begin() {
        Journal journal = keeper.get();
        open(journal.underWay(ofDay)
                .orElseGet(() -> journal.entryFor(
                        ofDay ? Expedition.ofDay(today) : Expedition.begin(seeds.getAsLong(), level()))));
    }

    private void open(Journal.Entry entry) {
        ways.show(new OpenExpedition(entry, name, keeper));
    }

    private void giveUp(String id) {
        asking = false;
        keeper.update(journal -> journal.givenUp(id));
    }
}
