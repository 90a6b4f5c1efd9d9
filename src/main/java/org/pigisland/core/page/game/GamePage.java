package org.pigisland.core.page.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.page.ChangingContent;
import org.pigisland.core.page.Device;
import org.pigisland.core.page.PageState;
import org.pigisland.core.page.Playthrough;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Header;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.present.lab.KeptLab;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;

/** The game with no host: the classic round, the voyage, the expedition and the Lab. */
public final class GamePage extends ChangingContent implements Playthrough.Owner {
    private enum Place implements Keyed {
        HOME,
        VOYAGE,
        EXPEDITION,
        LAB
    }

    private final Voyage voyage;
    private final Device device;
    private final Messages texts;
    private final VoyageSheets sheets;
    private final KeptLab lab;
    private final Setup labSetup;
    private final List<Figure> pictures = Stream.of(
                    Illustration.PIG, Illustration.VOYAGE, Illustration.CHART, Illustration.LUSH)
            .map(Illustration::figure)
            .toList();
    private GameProgress progress;
    private final boolean readable;
    private Place place = Place.HOME;

    /** The round on show, or the one whose result is. */
    private @Nullable Attempt playing;

    private @Nullable ExpeditionSheets expedition;

    /** By the keys of their players. */
    private final Map<String, DeviceJournal> journals = new HashMap<>();

    public GamePage(Voyage voyage, Device device, Messages texts) {
        this(voyage, device, texts, new KeptLab(), Setup.of(Difficulty.MEDIUM, Attempt.anySeed()));
        goTo(Place.HOME);
    }

    private GamePage(Voyage voyage, Device device, Messages texts, KeptLab lab, Setup labSetup) {
        this.lab = lab;
        this.labSetup = labSetup;
        this.voyage = voyage;
        this.device = device;
        this.texts = texts;
        sheets = new VoyageSheets(voyage, texts);
        readable = GameProgress.on(device).isPresent();
        progress = GameProgress.orNone(device);
    }

    /** The same place, Lab and round in another language. Close this one first. */
    public GamePage in(Messages other) {
        GamePage page = new GamePage(voyage, device, other, lab, labSetup);
        page.progress = progress;
        page.journals.putAll(journals);
        page.goTo(place);
        if (expedition != null) {
            page.showExpedition(expedition.open());
        }
        if (playing != null) {
            page.play(playing);
        }
        return page;
    }

    private void goTo(Place next) {
        playing = null;
        expedition = null;
        place = next;
        progress = GameProgress.on(device).orElse(progress);
        switch (next) {
            case HOME -> {
                Snapshot island = new Simulation(labSetup).snapshot();
                device.draw(Frame.still(island, true));
                showSheet(() -> home(island));
            }
            case VOYAGE -> showSheet(() -> sheets.seaChart(progress, this::brief));
            case EXPEDITION -> showExpedition(null);
            case LAB -> show(() -> new LabSheet(lab, labSetup, device, texts));
        }
    }

    private void showExpedition(@Nullable OpenExpedition open) {
        if (voyage.expeditionOpen(progress.logbook(), progress.player())) {
            ExpeditionSheets shown = new ExpeditionSheets(journal(), progress.player(), open, device, texts);
            expedition = shown;
            show(() -> shown);
            return;
        }
        showSheet(() -> {
            Sheet sheet = new Sheet("closed", texts.get("expedition.title"));
            sheet.top().add(Part.text(texts.get("expedition.teaser"), Part.Tone.QUESTION));
            sheet.top().add(Part.text(texts.get("expedition.closed", Voyage.BEFORE_EXPEDITION)));
            sheet.actions().add(Button.main("voyage", texts.get("voyage.title"), () -> goTo(Place.VOYAGE)));
            return sheet;
        });
    }

    private DeviceJournal journal() {
        return journals.computeIfAbsent(
                JournalText.keyOf(progress.player()), key -> new DeviceJournal(progress.player(), device));
    }

    private String notice() {
        String key = !readable
                ? "page.progressUnreadable"
                : expedition != null && !journal().notice().isEmpty()
                        ? journal().notice()
                        : device.remembers() ? "" : "page.progressNotKept";
        return key.isEmpty() ? "" : texts.get(key);
    }

    private Sheet home(Snapshot island) {
        Sheet sheet = new Sheet("home", texts.get("app.title"));
        sheet.stage().add(Part.IslandPicture.backdrop(island, texts));
        Logbook logbook = progress.logbook();
        Optional<Landing> best = logbook.best(progress.player(), GameProgress.classicIsland(progress.difficulty()));
        String classicAbout = best.map(IslandTexts::best).map(texts::get).orElse(texts.get("home.classicAbout"));
        sheet.top().add(Part.text(texts.get("app.tagline"), Part.Tone.QUESTION));
        sheet.top()
                .add(new Part.Tiles(List.of(
                        new Part.Tile(
                                Button.main("classic", texts.get("home.classic"), this::briefClassic),
                                pictures.get(0),
                                classicAbout,
                                -1),
                        new Part.Tile(
                                Button.of("voyage", texts.get("voyage.title"), () -> goTo(Place.VOYAGE)),
                                pictures.get(1),
                                texts.get(
                                        "scores.starsOf", voyage.stars(logbook, progress.player()), voyage.mostStars()),
                                -1),
                        new Part.Tile(
                                Button.of("expedition", texts.get("expedition.title"), () -> goTo(Place.EXPEDITION)),
                                pictures.get(3),
                                texts.get("expedition.teaser"),
                                -1),
                        new Part.Tile(
                                Button.of("lab", texts.get("lab.title"), () -> goTo(Place.LAB)),
                                pictures.get(2),
                                texts.get("page.labAbout"),
                                -1))));
        sheet.bottom()
                .add(new Part.Field(
                        "name",
                        texts.get("page.playerName"),
                        progress.name(),
                        1,
                        PlayerName.MAX_LENGTH,
                        typed -> change(kept -> kept.with(typed, kept.difficulty()))));
        sheet.bottom().add(Part.text(texts.get("app.fiction"), Part.Tone.SOFT));
        return sheet;
    }

    private void briefClassic() {
        playing = null;
        showSheet(() -> {
            Poster rules = Poster.explaining(Setup.of(progress.difficulty(), 1), true, texts);
            Sheet sheet = new Sheet("classic", rules.heading());
            sheet.top().add(new Part.Steps(Poster.everyMove(Setup.of(progress.difficulty(), 1), texts)));
            sheet.top()
                    .add(new Part.Buttons(
                            "",
                            Stream.of(Difficulty.values())
                                    .map(level -> Button.toggle(
                                            level.key(),
                                            texts.name("difficulty", level),
                                            level == progress.difficulty(),
                                            () -> change(kept -> kept.with(kept.name(), level))))
                                    .toList()));
            sheet.actions().add(Button.main("begin", texts.get("voyage.start"), this::playClassic));
            return sheet;
        });
    }

    private void playClassic() {
        play(Attempt.first(Setup.of(progress.difficulty(), Attempt.anySeed()), progress.player(), false));
    }

    private void brief(Scenario island) {
        playing = null;
        showSheet(() -> sheets.briefing(island, progress, () -> play(Attempt.on(island, progress.player()))));
    }

    private void play(Attempt attempt) {
        playing = attempt;
        show(() -> new Playthrough(attempt, this, device, texts));
    }

    private void change(UnaryOperator<GameProgress> change) {
        progress = change.apply(progress);
        GameProgress.change(device, change);
    }

    @Override
    public void played(Attempt attempt) {
        playing = attempt;
        Round round = attempt.round();
        String island = round.setup().mission().id();
        if (round.over()) {
            attempt.landingOn(
                            island.isEmpty()
                                    ? GameProgress.classicIsland(round.setup().difficulty())
                                    : island)
                    .ifPresent(landing -> change(kept -> kept.with(landing)));
        }
    }

    @Override
    public List<Button> waysOut() {
        return List.of(Button.of("leave", texts.get("button.quit"), () -> goTo(place)));
    }

    @Override
    public List<Button> waysOn(Attempt ended) {
        Round round = ended.round();
        String id = round.setup().mission().id();
        if (id.isEmpty()) {
            return List.of(
                    Button.of(
                            "again",
                            texts.get("gameOver.sameIsland"),
                            () -> play(Attempt.first(round.setup(), ended.name(), true))),
                    Button.main("next", texts.get("gameOver.newIsland"), this::playClassic));
        }
        Runnable again = () -> play(Attempt.on(voyage.find(id).orElseThrow(), ended.name()));
        String words = texts.get(round.fair() ? "landing.again" : "landing.forStars");
        return voyage.after(id)
                .filter(next -> ended.landingOn(id).isPresent())
                .map(next -> List.of(
                        Button.of("again", words, again),
                        Button.main("next", texts.get("landing.next"), () -> brief(next))))
                .orElse(List.of(Button.main("again", words, again)));
    }

    @Override
    public ResultSheet sheetOf(Round ended) {
        String id = ended.setup().mission().id();
        return ResultSheet.of(
                RoundEnd.of(ended),
                voyage.ids().contains(id) && voyage.after(id).isEmpty(),
                texts);
    }

    @Override
    public Optional<Tool> toTeach(Setup setup) {
        return voyage.newOn(setup.mission().id());
    }

    @Override
    public PageState state() {
        List<String> names = List.of("page.home", "voyage.title", "expedition.title", "lab.title");
        return super.state()
                .under(new Header(
                        texts.get("app.title"),
                        Stream.of(Place.values())
                                .map(each -> Button.toggle(
                                        "to-" + each.key(),
                                        texts.get(names.get(each.ordinal())),
                                        each == place,
                                        () -> goTo(each)))
                                .toList(),
                        List.of(),
                        notice()));
    }
}
