package org.pigisland.core.page.workbook;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Fate;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.VerdictTexts;
import org.pigisland.core.lesson.Counts;
import org.pigisland.core.lesson.LessonProgress;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Reading;
import org.pigisland.core.lesson.StepCharts;
import org.pigisland.core.lesson.StepPlayers;
import org.pigisland.core.lesson.Tally;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.page.PageContent;
import org.pigisland.core.page.PageState;
import org.pigisland.core.page.SheetPace;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.present.lesson.LessonChart;
import org.pigisland.core.present.lesson.StepBand;
import org.pigisland.core.present.play.TurningPoints;
import org.pigisland.core.round.Measure;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Messages;
import org.pigisland.core.workbook.StepWork;

/** A step in which the pupil predicts, watches the run, answers again, and reads why. */
final class WatchedStep implements PageContent {
    /** What can be read off the chart of health or the figures above the island. Other readings are told. */
    private static final List<Reading> IN_VIEW =
            List.of(Reading.HEALTH, Reading.LOWEST_HEALTH, Reading.SECONDS, Reading.PIGS);

    private static final List<Reading> ON_THE_HERDS_CHART =
            List.of(Reading.PEAK_PIGS, Reading.FEWEST_PIGS, Reading.LARGEST_FALL);

    private static final long NANOS_TO_SEE_THE_END = 1_500_000_000;

    private final OpenStep open;
    private final Messages texts;
    private final Question question;
    private final SheetPace pace = new SheetPace();
    private final List<LessonProgress.StepRun> runs = new ArrayList<>();
    private final StepBand band;
    private Match live;
    private List<Part> plots = List.of();
    private String note = "";
    private int plottedTick = -1;
    private long sinceEnd;
    private TaskRunner.@Nullable Started judging;
    private @Nullable Verdict verdict;

    WatchedStep(OpenStep open) {
        this.open = open;
        texts = open.texts();
        question = open.step().question();
        band = new StepBand(open.device().tasks(), () -> plottedTick = -1);
        band.follow(open.step());
        int shown = open.step().charts().shows(StepCharts.Extra.EARLIER_RUNS) ? open.number() : 0;
        for (int earlier = 0; earlier < shown; earlier++) {
            LessonStep step = open.lesson().steps().get(earlier);
            if (!step.pupilsPlay() && step.question().kind() != Question.Kind.INVESTIGATE) {
                runs.add(runOf(earlier, open.runs().ended(earlier)));
            }
        }
        StepWork work = open.work();
        live = begin(
                work.stage() == StepWork.Stage.PREDICT || work.stage() == StepWork.Stage.RUN
                        ? work.tries().stream().mapToInt(Try::tick).max().orElse(0)
                        : Clock.ticks(Parameter.ROUND_SECONDS.max()));
        keepRun();
    }

    private LessonProgress.StepRun runOf(int number, Round round) {
        return new LessonProgress.StepRun(
                number, open.lesson().steps().get(number), round, List.of(), new Tally(), List.of());
    }

    /** The run stands paused at that tick. */
    private Match begin(int tick) {
        Round round = new Round(open.step().setup(open.lesson().seed()));
        round.setPaused(true);
        Match match = new Match(round, open.device()::draw);
        if (!open.step().players().equals(StepPlayers.NOBODY)) {
            match.follow(open.runs().ended(open.number()).moves());
        }
        match.setSpeed(open.step().speed());
        match.skip(tick);
        return match;
    }

    @Override
    public boolean pass(long nanos) {
        live.pass(nanos);
        boolean due = pace.due(live, nanos, open.device());
        if (live.round().over()) {
            sinceEnd += nanos;
            due |= open.work().stage() == StepWork.Stage.RUN;
        }
        if (due && (!live.round().over() || sinceEnd >= NANOS_TO_SEE_THE_END)) {
            keepRun();
        }
        return due;
    }

    /** How far the run has come is kept too, or a reload would let a pupil tap "too late" in a run that they have seen. */
    private void keepRun() {
        Round round = live.round();
        if (open.work().stage() == StepWork.Stage.RUN) {
            StepWork.Stage next = tapping() ? StepWork.Stage.DONE : StepWork.Stage.ANSWER;
            open.change(work -> work.withTries(List.of(Try.watched(round))).at(round.over() ? next : work.stage()));
        }
        if (tapping()
                && round.over()
                && judging == null
                && Fate.of(round.result()).lost()) {
            TaskRunner tasks = open.device().tasks();
            judging = tasks.start(share -> Verdict.on(round, tasks.workers(), share), found -> {
                verdict = found;
                plottedTick = -1;
            });
        }
    }

    @Override
    public PageState state() {
        Sheet sheet = switch (open.work().stage()) {
            case PREDICT -> predicting();
            case RUN -> running();
            case ANSWER -> answering();
            case DONE -> explaining();
        };
        sheet.stage().add(Part.IslandPicture.of(live.frame().snapshot(), List.of(), texts));
        Counts counts = open.step().charts().counts();
        if (open.work().stage() != StepWork.Stage.PREDICT || !runs.isEmpty() || !counts.isEmpty()) {
            sheet.stage().addAll(plots());
        }
        if (!note.isEmpty()) {
            sheet.bottom().add(Part.text(note, Part.Tone.SOFT));
        }
        return PageState.of(sheet, TurningPoints.of(live.round(), texts));
    }

    private Sheet predicting() {
        Sheet sheet = open.firstSheet("phase.predict");
        PupilAnswer prediction = open.work().prediction();
        if (tapping()) {
            sheet.top().add(Part.text(texts.get("workbook.tooLateHow"), Part.Tone.TIP));
        } else {
            sheet.top().add(asking("workbook.predict", prediction, StepWork::predicting));
            sheet.top().add(Part.text(texts.get("workbook.costsNothing"), Part.Tone.SOFT));
        }
        sheet.actions()
                .add(Button.main("next", texts.get("phase.next.predict"), () -> {
                            open.change(work -> work.at(StepWork.Stage.RUN));
                            live.setPaused(false);
                        })
                        .onlyIf(tapping() || given(prediction)));
        return sheet;
    }

    private Sheet running() {
        Sheet sheet = open.sheet("workbook.watch");
        sheet.bottom().addAll(open.said());
        boolean paused = live.round().paused();
        Runnable togglePause = () -> live.setPaused(!paused);
        sheet.actions()
                .add(
                        paused && !tapping()
                                ? Button.main("pause", texts.get("play.resume"), togglePause)
                                : Button.of("pause", texts.get(paused ? "play.resume" : "play.pause"), togglePause));
        sheet.actions()
                .add(
                        tapping()
                                        && !given(open.work().prediction())
                                        && !live.round().over()
                                ? Button.main("too-late", texts.get("page.poll.tooLate"), this::tap)
                                : Button.of("skip", texts.get("phase.next.run"), this::skip));
        return sheet;
    }

    private void tap() {
        open.change(work -> work.predicting(new PupilAnswer(live.round().tick(), "")));
        plottedTick = -1;
    }

    private void skip() {
        live.skip(Clock.ticks(live.round().setup().roundSeconds()));
        keepRun();
    }

    private Sheet answering() {
        Sheet sheet = open.sheet("workbook.look");
        if (!answerInView()) {
            sheet.top().add(result());
        }
        sheet.bottom()
                .add(asking(
                        question.choices() > 0 ? "workbook.answer" : "lesson.whatAndWhy",
                        open.work().answer(),
                        StepWork::answering));
        sheet.bottom().addAll(open.said());
        sheet.actions().add(watchAgain());
        sheet.actions()
                .add(Button.main(
                                "next",
                                texts.get("workbook.handInAnswer"),
                                () -> open.change(work -> work.at(StepWork.Stage.DONE)))
                        .onlyIf(given(open.work().answer())));
        return sheet;
    }

    /** A step that makes another chart than health large asks about that chart. */
    private boolean answerInView() {
        Reading reading = question.reading();
        return question.kind() == Question.Kind.RANGE
                ? IN_VIEW.contains(reading)
                        || (ON_THE_HERDS_CHART.contains(reading)
                                && open.step().measures().contains(Measure.HERD))
                : question.kind() == Question.Kind.CHOICE
                        && open.step().charts().large() != Measure.HEALTH;
    }

    private Sheet explaining() {
        Sheet sheet = open.sheet("phase.result");
        sheet.top().add(result());
        sheet.top().addAll(open.said());
        if (verdict != null) {
            sheet.top()
                    .add(Part.text(
                            texts.get(
                                    VerdictTexts.headline(verdict, live.round().setup())),
                            Part.Tone.ALARM));
        } else if (judging != null) {
            sheet.top().add(new Part.Progress(texts.get("debrief.analysing"), judging.shareDone()));
        }
        sheet.actions().add(watchAgain());
        open.explain(sheet);
        return sheet;
    }

    private Part result() {
        return Part.text(open.words().result(open.number(), open.runs().ended(open.number())), Part.Tone.TIP);
    }

    private Button watchAgain() {
        return live.round().over()
                ? Button.of("again", texts.get("workbook.watchAgain"), () -> {
                    live = begin(0);
                    live.setPaused(false);
                })
                : Button.of("again", texts.get("phase.next.run"), this::skip);
    }

    private Part asking(String label, PupilAnswer said, BiFunction<StepWork, PupilAnswer, StepWork> saying) {
        if (question.choices() == 0) {
            return open.writing("words", label, said, saying);
        }
        return new Part.Buttons(
                texts.get(label),
                IntStream.range(0, question.choices())
                        .mapToObj(choice -> Button.toggle(
                                "choice-" + choice,
                                open.words().choice(open.number(), choice),
                                choice == said.choice(),
                                () -> open.change(work -> saying.apply(work, new PupilAnswer(choice, "")))))
                        .toList());
    }

    private static boolean given(PupilAnswer said) {
        return said.choice() >= 0 || !said.words().isBlank();
    }

    private boolean tapping() {
        return question.kind() == Question.Kind.TOO_LATE;
    }

    private List<Part> plots() {
        if (plottedTick != live.round().tick()) {
            plottedTick = live.round().tick();
            LessonProgress.StepRun now = runOf(open.number(), live.round());
            int tap = open.work().prediction().choice();
            if (tapping() && tap >= 0) {
                now.tally().tap(Clock.seconds(tap));
            }
            List<LessonChart> charts =
                    LessonChart.of(Stream.concat(runs.stream(), Stream.of(now)).toList(), verdict, band.get(), texts);
            note = charts.get(0).note();
            plots = charts.stream().<Part>map(each -> Part.Plot.of(each, texts)).toList();
        }
        return plots;
    }

    @Override
    public void close() {
        band.close();
        TaskRunner.cancel(judging);
    }
}
