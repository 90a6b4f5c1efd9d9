package org.pigisland.core.page.workbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pigisland.core.art.Icon;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.page.ChangingContent;
import org.pigisland.core.page.Playthrough;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.TimeWords;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.workbook.StepWork;
import org.pigisland.core.workbook.WorkBounds;

/** A step in which the pupil plays toward goals, as often as they like. The best try counts, rewound or not. */
final class PlayedStep extends ChangingContent implements Playthrough.Owner {

    private final OpenStep open;
    private final Messages texts;
    private final Setup setup;

    PlayedStep(OpenStep open) {
        this.open = open;
        texts = open.texts();
        setup = open.step().setup(open.lesson().seed());
        showOverview();
    }

    private Optional<Try> latest() {
        List<Try> tries = open.work().tries();
        return tries.isEmpty() ? Optional.empty() : Optional.of(tries.get(tries.size() - 1));
    }

    /** What the step asks for, or once it is done, how the best try ended. */
    private void showOverview() {
        Optional<Round> best = open.work().bestRound(setup);
        Snapshot island = best.orElseGet(() -> new Round(setup)).snapshot();
        open.device().draw(Frame.still(island, true));
        showSheet(() -> {
            boolean done = open.work().done();
            Sheet sheet = done ? open.sheet("phase.result") : open.firstSheet("phase.play");
            sheet.stage().add(Part.IslandPicture.of(island, List.of(), texts));
            Function<Goal.Progress, Poster.Step> ticked = goal -> new Poster.Step(
                    Icon.tick(goal.met() && best.orElseThrow().result().survived()),
                    texts.get(IslandTexts.goal(goal.goal())));
            sheet.top()
                    .add(new Part.Steps(best.map(round ->
                                    round.result().goals().stream().map(ticked).toList())
                            .orElseGet(() -> Poster.Step.ofGoals(setup.goals(), texts))));
            sheet.top().addAll(open.said());
            sheet.actions()
                    .add(
                            latest().isEmpty()
                                    ? Button.main("begin", texts.get("voyage.start"), this::playAnew)
                                    : Button.of("begin", texts.get("landing.again"), this::playAnew));
            latest().filter(last -> !last.over())
                    .ifPresent(last -> sheet.actions()
                            .add(Button.main(
                                    "resume",
                                    texts.get(TimeWords.of(setup)
                                            .sentence(
                                                    "debrief.playFrom",
                                                    TimeWords.of(setup).at(Clock.seconds(last.tick())))),
                                    () -> goOnWith(last))));
            if (done) {
                open.explain(sheet);
            } else {
                sheet.bottom().add(new Part.Steps(Poster.everyMove(setup, texts)));
            }
            return sheet;
        });
    }

    private void playAnew() {
        play(Attempt.first(setup, open.open().get().name(), true));
    }

    private void goOnWith(Try earlier) {
        play(new Attempt(
                earlier.playedAgain(setup), open.open().get().name(), true, earlier.from(), List.of(), Origin.NONE));
    }

    private void play(Attempt attempt) {
        show(() -> new Playthrough(attempt, this, open.device(), texts));
    }

    /** A try takes the place of one that was left unfinished. Where there are too many, the oldest but the best goes. */
    @Override
    public void played(Attempt attempt) {
        open.change(work -> {
            List<Try> tries = work.tries().stream().filter(Try::over).collect(Collectors.toCollection(ArrayList::new));
            if (tries.size() >= WorkBounds.MOST_TRIES) {
                tries.remove(tries.get(0).equals(work.bestTry().orElseThrow()) ? 1 : 0);
            }
            tries.add(Try.of(attempt.round(), attempt.startTick()));
            return work.withTries(tries)
                    .at(work.done() || attempt.round().over() ? StepWork.Stage.DONE : StepWork.Stage.RUN);
        });
    }

    @Override
    public List<Button> waysOut() {
        return List.of(Button.of("begin", texts.get("paused.restart"), this::playAnew));
    }

    @Override
    public List<Button> waysOn(Attempt ended) {
        return List.of(
                Button.of("begin", texts.get("landing.again"), this::playAnew),
                Button.main("next", texts.get("button.next"), this::showOverview));
    }

    @Override
    public ResultSheet sheetOf(Round ended) {
        return ResultSheet.of(RoundEnd.of(ended).asFair(), false, texts);
    }
}
