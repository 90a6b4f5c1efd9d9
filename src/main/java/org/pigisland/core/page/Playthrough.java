package org.pigisland.core.page;

import java.util.List;
import java.util.Optional;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.debrief.DebriefPresenter;
import org.pigisland.core.present.debrief.KeptAttempts;
import org.pigisland.core.present.debrief.Slide;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Messages;

/** One island on the device itself: the round, its result, its debrief, and further tries from any second. */
public final class Playthrough extends ChangingContent {
    /** The workbook or the game, which keeps the rounds and knows where to go next. */
    public interface Owner {
        /** Hears of a round before it is shown. */
        default void opened(Attempt attempt, Match match) {}

        /** Hears each second and each move of a round, and its end. */
        void played(Attempt attempt);

        /** The buttons of a paused round. */
        List<Button> waysOut();

        /** The buttons under a result. */
        List<Button> waysOn(Attempt ended);

        ResultSheet sheetOf(Round ended);

        default Optional<Tool> toTeach(Setup setup) {
            return Optional.empty();
        }
    }

    private final Owner owner;
    private final Device device;
    private final Messages texts;
    private final KeptAttempts attempts = new KeptAttempts();

    /** An attempt that is over opens at its result. */
    public Playthrough(Attempt attempt, Owner owner, Device device, Messages texts) {
        this.owner = owner;
        this.device = device;
        this.texts = texts;
        play(attempt);
    }

    private void play(Attempt attempt) {
        if (attempt.round().over()) {
            showResult(attempt);
        } else {
            show(() -> new SoloRound(attempt, owner, device, texts, () -> showResult(attempt)));
        }
    }

    private void showResult(Attempt attempt) {
        Round round = attempt.round();
        Replay replay = new Replay(round, attempt.name(), Replay.BY_HAND, null);
        attempts.add(replay);
        ResultSheet result = owner.sheetOf(round);
        Slide first = Slide.firstAfter(round.result());
        List<Part.Plot> plots = Part.Plot.of(RoundChart.whole(round, null, texts), texts);
        device.draw(Frame.still(round.snapshot(), true));
        showSheet(() -> {
            Sheet sheet = new Sheet("result", result.heading());
            sheet.top().add(new Part.Ended(result));
            sheet.stage().add(Part.IslandPicture.of(round.snapshot(), List.of(), texts));
            sheet.stage().addAll(plots);
            sheet.actions()
                    .add(Button.of(
                            "debrief",
                            texts.get(first.button()),
                            () -> show(() -> new DebriefSheets(
                                    new DebriefPresenter(replay, first, attempts, texts, device.tasks()),
                                    replay,
                                    device,
                                    texts,
                                    () -> showResult(attempt),
                                    this::play))));
            sheet.actions().addAll(owner.waysOn(attempt));
            return sheet;
        });
    }
}
