package org.pigisland.core.present.home;

import java.util.Optional;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.model.Mission;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.present.expedition.ExpeditionWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;

/** What the menus offer one player: each way to play with their progress in it, and the one to go on with. */
public record PlayerMenu(String name, Voyage voyage, Logbook logbook, Messages texts) {
    public boolean open(WayToPlay way) {
        return way != WayToPlay.EXPEDITION || voyage.expeditionOpen(logbook, name);
    }

    public MenuCard card(WayToPlay way) {
        return switch (way) {
            case CLASSIC -> MenuCard.of(Illustration.HERD, "home.classic", "home.classicAbout", texts);
            case VOYAGE -> new MenuCard(Illustration.VOYAGE, texts.get("voyage.title"), aboutVoyage());
            case EXPEDITION ->
                new MenuCard(
                        Illustration.LUSH,
                        texts.get("expedition.title"),
                        texts.get(open(way) ? "expedition.teaser" : "expedition.closed", Voyage.BEFORE_EXPEDITION));
            case COMMONS -> MenuCard.of(Illustration.CLASS, "class.commons", "alone.about", texts);
        };
    }

    public boolean hasSailed() {
        return logbook.best(name, voyage.ids().get(0)).isPresent() || voyage.stars(logbook, name) > 0;
    }

    private String aboutVoyage() {
        Mission next = voyage.islands().get(voyage.next(logbook, name)).mission();
        return hasSailed()
                ? texts.get(
                        "home.voyageNext",
                        voyage.stars(logbook, name),
                        voyage.mostStars(),
                        IslandTexts.name(next, "", texts))
                : texts.get("home.voyageAbout");
    }

    /** A scenario or an island number that was asked for comes first. The last game may have been another player's. */
    public WayToPlay toGoOn(WayToPlay lastPlayed, ClassicPresenter classic) {
        return classic.preset() || name.isEmpty()
                ? WayToPlay.CLASSIC
                : open(lastPlayed) ? lastPlayed : WayToPlay.VOYAGE;
    }

    /** {@code underWay} is their expedition, if one is waiting. */
    public MenuCard goOnCard(WayToPlay way, ClassicPresenter classic, Optional<Expedition> underWay) {
        MenuCard card = card(way);
        if (name.isEmpty()) {
            return new MenuCard(card.picture(), texts.get("home.first"), card.about());
        }
        String about = way == WayToPlay.CLASSIC
                ? classic.summary()
                : underWay.filter(any -> way == WayToPlay.EXPEDITION)
                        .map(now -> new ExpeditionWords(texts).underWay(now))
                        .orElse(card.about());
        return new MenuCard(
                card.picture(),
                texts.get(
                        way == WayToPlay.CLASSIC || way == WayToPlay.COMMONS ? "home.again" : "home.goOn", card.name()),
                about);
    }
}
