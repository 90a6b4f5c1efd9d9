package org.pigisland.core.page.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.pigisland.core.art.Figure;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Setup;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;

/** The voyage's islands on a page, and what each asks for. */
final class VoyageSheets {
    private final Voyage voyage;
    private final Messages texts;

    /** A page draws a picture again unless it is the same object. */
    private final Map<String, Figure> pictures = new HashMap<>();

    VoyageSheets(Voyage voyage, Messages texts) {
        this.voyage = voyage;
        this.texts = texts;
    }

    Sheet seaChart(GameProgress progress, Consumer<Scenario> choose) {
        Logbook logbook = progress.logbook();
        String name = progress.player();
        Sheet sheet = new Sheet("voyage", name.isEmpty() ? texts.get("voyage.title") : texts.get("voyage.of", name));
        List<Part.Tile> tiles = new ArrayList<>();
        for (Scenario island : voyage.islands()) {
            int place = tiles.size();
            Mission mission = island.mission();
            boolean open = voyage.open(place, logbook, name);
            int stars = logbook.stars(name, mission.id());
            String words = texts.get("voyage.numbered", place + 1, IslandTexts.name(mission, "", texts));
            Runnable action = () -> choose.accept(island);
            Button button = place == voyage.next(logbook, name)
                    ? Button.main("island-" + mission.id(), words, action)
                    : Button.of("island-" + mission.id(), words, action);
            String asLeft = logbook.best(name, mission.id()).map(Landing::map).orElse("");
            tiles.add(new Part.Tile(
                    button.onlyIf(open)
                            .spokenAs(texts.get(
                                    "format.labelled",
                                    words,
                                    open ? Text.of("scores.stars", stars) : Text.of("voyage.closed"))),
                    pictures.computeIfAbsent(
                            mission.id() + open + asLeft, key -> voyage.picture(island, logbook, name)),
                    "",
                    open ? stars : -1));
        }
        sheet.top().add(Part.text(texts.get("scores.starsOf", voyage.stars(logbook, name), voyage.mostStars())));
        sheet.top().add(new Part.Tiles(tiles));
        return sheet;
    }

    Sheet briefing(Scenario island, GameProgress progress, Runnable play) {
        Setup setup = island.setup(0);
        Poster rules = Poster.explaining(setup, true, texts);
        Sheet sheet = new Sheet("island " + island.mission().id(), rules.heading());
        sheet.top().add(Part.text(rules.last(), Part.Tone.QUESTION));
        sheet.top().add(new Part.Steps(Poster.Step.ofGoals(setup.goals(), texts)));
        sheet.top().add(Part.text(texts.get(IslandTexts.herd(setup)), Part.Tone.TIP));
        sheet.top()
                .add(new Part.Steps(rules.with(List.of(Poster.pausing(texts))).steps()));
        sheet.top()
                .add(Part.text(
                        texts.get(IslandTexts.standing(
                                setup,
                                progress.logbook()
                                        .best(
                                                progress.player(),
                                                island.mission().id()))),
                        Part.Tone.SOFT));
        sheet.actions().add(Button.main("begin", texts.get("voyage.sail"), play));
        return sheet;
    }
}
