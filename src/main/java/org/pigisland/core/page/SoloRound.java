package org.pigisland.core.page;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Match;
import org.pigisland.core.message.Screen;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.play.Moves;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.play.RoundOptions;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.TurningPoints;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

/** A round that is played on the device itself. */
public final class SoloRound implements PageContent {
    private final Attempt attempt;
    private final Playthrough.Owner owner;
    private final Device device;
    private final Messages texts;
    private final Runnable whenSeen;
    private final Match match;
    private final RoundPresenter presenter;
    private final Screen.Play play;
    private boolean changed;
    private int toldSecond;
    private int toldMoves;

    public SoloRound(Attempt attempt, Playthrough.Owner owner, Device device, Messages texts, Runnable whenSeen) {
        this.attempt = attempt;
        this.owner = owner;
        this.device = device;
        this.texts = texts;
        this.whenSeen = whenSeen;
        Round round = attempt.round();
        Setup setup = round.setup();
        Tool toTeach = owner.toTeach(setup).filter(tool -> round.tick() == 0).orElse(null);
        match = Match.alone(round, List.of(), false);
        owner.opened(attempt, match);
        match.whenOver(() -> owner.played(attempt));
        presenter = new RoundPresenter(
                match.frame(),
                new RoundOptions(0, List.of(), true, true, Set.of(), "", toTeach, Steward.parHerd(setup)),
                Moves.in(() -> match, this::setback),
                texts,
                device::playIfOn);
        Poster explained = Poster.explaining(setup, true, texts);
        Poster rules = setup.hasOrders() ? explained.with(List.of(Poster.pausing(texts))) : explained;
        play = new Screen.Play("alone " + device.newId(), 0, List.of(), rules, false);
        presenter.start(match, this::show);
    }

    private void setback(Event event) {
        presenter.setback(event);
    }

    private void show(Frame frame) {
        presenter.show(frame);
        device.draw(frame);
        changed = true;
        Round round = match.round();
        int second = round.tick() / Clock.TICKS_PER_SECOND;
        if (!round.over() && (second != toldSecond || round.moves().size() != toldMoves || round.paused())) {
            toldSecond = second;
            toldMoves = round.moves().size();
            owner.played(attempt);
        }
    }

    @Override
    public boolean pass(long nanos) {
        if (!presenter.waits()) {
            match.pass(nanos);
        }
        device.drawBetweenTicks(presenter.waits() ? 1 : match.progress());
        boolean due = presenter.pass(nanos / 1e9) || changed;
        changed = false;
        if (match.round().over() && match.ending().seen()) {
            whenSeen.run();
            return true;
        }
        return due;
    }

    @Override
    public Optional<RoundPresenter> round() {
        return Optional.of(presenter);
    }

    @Override
    public PageState state() {
        boolean planning = match.frame().planning();
        if (match.round().paused() && !planning) {
            Sheet sheet = new Sheet("paused", texts.get("paused.title"));
            sheet.top().add(new Part.Steps(Poster.everyMove(match.round().setup(), texts)));
            sheet.actions().addAll(owner.waysOut());
            sheet.actions().add(Button.main("resume", texts.get("play.resume"), this::resume));
            return PageState.of(sheet);
        }
        return new PageState(
                null,
                null,
                play,
                attempt.name(),
                presenter.state(),
                planning
                        ? Stream.concat(
                                        owner.waysOut().stream(),
                                        Stream.of(Button.main(
                                                "resume", texts.get("play.resume"), () -> match.setPaused(false))))
                                .toList()
                        : List.of(Button.of("pause", texts.get("play.pause"), () -> match.setPaused(true))),
                TurningPoints.of(match.round(), texts),
                null,
                "",
                "",
                "");
    }

    private void resume() {
        if (!presenter.waits()) {
            match.countdown().restart();
        }
        match.setPaused(false);
    }
}
