package org.pigisland.core.page.game;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.expedition.OpenExpedition;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Match;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.page.ChangingContent;
import org.pigisland.core.page.DebriefSheets;
import org.pigisland.core.page.Device;
import org.pigisland.core.page.Playthrough;
import org.pigisland.core.page.SoloRound;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.debrief.DebriefPresenter;
import org.pigisland.core.present.debrief.KeptAttempts;
import org.pigisland.core.present.debrief.Slide;
import org.pigisland.core.present.expedition.ExpeditionPresenter;
import org.pigisland.core.present.expedition.ExpeditionScreen;
import org.pigisland.core.present.expedition.ExpeditionStart;
import org.pigisland.core.present.expedition.ExpeditionState;
import org.pigisland.core.present.lab.SliderScale;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

/** The expedition on a page: its screens as sheets, its rounds and their debriefs. */
final class ExpeditionSheets extends ChangingContent implements ExpeditionScreen.Ways, Playthrough.Owner {
    private final DeviceJournal journal;
    private final String name;
    private final Device device;
    private final Messages texts;
    private @Nullable OpenExpedition open;

    /** {@code open} is null for the start. */
    ExpeditionSheets(DeviceJournal journal, String name, @Nullable OpenExpedition open, Device device, Messages texts) {
        this.journal = journal;
        this.name = name;
        this.device = device;
        this.texts = texts;
        this.open = open;
        back();
    }

    @Nullable
    OpenExpedition open() {
        return open;
    }

    private void back() {
        if (open == null) {
            toStart();
        } else {
            show(open);
        }
    }

    @Override
    public void toStart() {
        open = null;
        ExpeditionScreen start = new ExpeditionStart(journal, name, device.today(), Attempt::anySeed, this, texts);
        showSheet(() -> sheetOf(start));
    }

    @Override
    public void show(OpenExpedition opened) {
        open = opened;
        ExpeditionScreen screen = new ExpeditionPresenter(opened, this, texts);
        showSheet(() -> sheetOf(screen));
    }

    private Sheet sheetOf(ExpeditionScreen screen) {
        ExpeditionState state = screen.state();
        Sheet sheet = new Sheet("expedition " + state.id(), state.heading());
        List<Part> parts = sheet.top();
        parts.add(Part.text(state.score(), Part.Tone.SOFT));
        if (!state.route().isEmpty()) {
            parts.add(new Part.Tiles(IntStream.range(0, state.route().size())
                    .mapToObj(place -> tile(place, state.route().get(place), screen))
                    .toList()));
        }
        if (state.scene() != null) {
            parts.add(new Part.Scene(state.scene()));
        }
        // At the start the lines are the rules, which must not push the choice off a small screen.
        List<Part> lines = state.lines().isEmpty() ? List.of() : List.of(new Part.Steps(state.lines()));
        (state.route().isEmpty() ? sheet.bottom() : parts).addAll(lines);
        parts.add(Part.text(state.question(), Part.Tone.QUESTION));
        parts.add(new Part.Cards(IntStream.range(0, state.cards().size())
                .mapToObj(place -> card(place, state.cards().get(place), screen))
                .toList()));
        if (!state.levels().isEmpty()) {
            parts.add(new Part.Buttons(
                    "", state.levels().stream().map(ExpeditionSheets::toggle).toList()));
        }
        if (state.boat() != null) {
            parts.addAll(boat(state.boat(), screen));
        }
        parts.add(new Part.Crew(state.crew()));
        parts.add(Part.text(state.share(), Part.Tone.TIP));
        if (!state.gifts().isEmpty()) {
            parts.add(new Part.Fold(
                    "gifts",
                    texts.get("expedition.gifts"),
                    List.of(new Part.Steps(state.gifts().stream()
                            .map(gift -> new Poster.Step(
                                    gift.picture(), texts.get("format.labelled", gift.name(), gift.help())))
                            .toList()))));
        }
        state.actions()
                .forEach(offer -> sheet.actions()
                        .add((offer.lit()
                                        ? Button.main(offer.id(), offer.words(), offer.action())
                                        : Button.of(offer.id(), offer.words(), offer.action()))
                                .onlyIf(offer.enabled())));
        return sheet;
    }

    private static Part.Tile tile(int place, ExpeditionState.Stop stop, ExpeditionScreen screen) {
        return new Part.Tile(
                Button.of("stop-" + place, stop.name(), () -> screen.lookBack(place))
                        .onlyIf(stop.opens()),
                stop.picture(),
                stop.note(),
                -1);
    }

    private static Part.Card card(int place, ExpeditionState.Card card, ExpeditionScreen screen) {
        return new Part.Card(
                Button.toggle("card-" + place, card.title(), card.chosen(), () -> screen.choose(place)),
                card.picture(),
                card.lines());
    }

    private static Button toggle(ExpeditionState.Offer offer) {
        return Button.toggle(offer.id(), offer.words(), offer.lit(), offer.action())
                .onlyIf(offer.enabled());
    }

    private List<Part> boat(ExpeditionState.Boat boat, ExpeditionScreen screen) {
        return List.of(
                Part.Slider.of(
                        "pigs",
                        boat.label(),
                        boat.count(),
                        SliderScale.NOTCHES * (double) boat.pigs() / Math.max(1, boat.most()),
                        notch -> screen.takeAboard((int) Math.round(notch * boat.most() / SliderScale.NOTCHES)),
                        step -> screen.takeAboard(
                                Objects.requireNonNullElse(screen.state().boat(), boat)
                                                .pigs()
                                        + step),
                        texts),
                Part.row(toggle(boat.bigMeals())),
                Part.text(boat.outcome(), boat.warns() ? Part.Tone.ALARM : Part.Tone.PLAIN));
    }

    @Override
    public void play(OpenExpedition opened) {
        open = opened;
        Attempt attempt = opened.attempt();
        show(() -> new SoloRound(attempt, this, device, texts, this::back));
    }

    @Override
    public void debrief(Replay replay) {
        KeptAttempts attempts = new KeptAttempts();
        attempts.add(replay);
        show(() -> new DebriefSheets(
                new DebriefPresenter(replay, Slide.WHAT, attempts, texts, device.tasks()),
                replay,
                device,
                texts,
                this::back,
                practice -> show(() -> new Playthrough(practice, this, device, texts))));
    }

    @Override
    public boolean copy(String line) {
        return device.copy(line);
    }

    @Override
    public void opened(Attempt attempt, Match match) {
        countingFor(attempt).ifPresent(expedition -> expedition.takeUp(match));
    }

    @Override
    public void played(Attempt attempt) {
        countingFor(attempt).ifPresent(expedition -> expedition.played(attempt.round()));
    }

    /** A rewound round is practice, and changes nothing. */
    private Optional<OpenExpedition> countingFor(Attempt attempt) {
        return Optional.ofNullable(open).filter(expedition -> attempt.origin().kind() == Origin.Kind.EXPEDITION);
    }

    @Override
    public List<Button> waysOut() {
        return List.of(Button.of("leave", texts.get("expedition.leave"), this::back));
    }

    @Override
    public List<Button> waysOn(Attempt ended) {
        return List.of(Button.main("next", texts.get("expedition.title"), this::back));
    }

    @Override
    public ResultSheet sheetOf(Round ended) {
        return ResultSheet.of(RoundEnd.of(ended), false, texts);
    }
}
