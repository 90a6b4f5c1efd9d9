package org.pigisland.core.lesson;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.round.ScenarioEvent;
import org.pigisland.core.text.BadInput;

/** The editor's changes to a step. Each leaves a step that can be saved and run. */
public final class StepEdits {
    static final Command.Tune HOLD = new Command.Tune(Parameter.HOLD_HERD, 1);

    private static final int USUAL_HOUSEHOLDS = 5;
    private static final int HOUSEHOLD_HERD = 5;
    private static final double USUAL_TRIGGER = 0.7;
    private static final double USUAL_GOAL = 0.8;

    /** Who or what keeps the herd in check. */
    public enum Keeper implements Keyed {
        NOBODY,
        HELD,
        HELD_LATE,
        STEWARD,
        HOUSEHOLDS
    }

    private StepEdits() {}

    /** What a new lesson starts with: an island that stays well, so that whatever the teacher adds shows. */
    public static LessonStep firstStep() {
        return keptBy(LessonStep.USUAL, Keeper.HELD).with(Question.USUAL.expecting(Question.USUAL.choices() - 1));
    }

    public static Keeper keeperOf(LessonStep step) {
        LessonStep.Trigger trigger = step.trigger();
        return switch (step.players().kind()) {
            case STEWARD -> Keeper.STEWARD;
            case HOUSEHOLDS -> Keeper.HOUSEHOLDS;
            case NOBODY ->
                trigger != null && trigger.tunes().contains(HOLD)
                        ? Keeper.HELD_LATE
                        : rulesOf(step).on(Parameter.HOLD_HERD) ? Keeper.HELD : Keeper.NOBODY;
        };
    }

    /** Settings that would no longer act are dropped. */
    public static LessonStep keptBy(LessonStep step, Keeper keeper) {
        List<ScenarioEvent> events = eventsOf(step);
        int seconds = rulesOf(step).whole(Parameter.ROUND_SECONDS);
        int herd = keeperOf(step) == Keeper.STEWARD
                ? step.players().herds().get(0)
                : rulesOf(step).whole(Parameter.HELD_HERD);
        Scenario scenario = keeper == Keeper.HELD
                ? step.scenario().with(Parameter.HOLD_HERD, 1)
                : step.scenario().without(Parameter.HOLD_HERD);
        if (keeper != Keeper.HELD && keeper != Keeper.HELD_LATE) {
            scenario = scenario.without(Parameter.HELD_HERD);
        } else if (keeperOf(step) == Keeper.STEWARD) {
            scenario = scenario.with(Parameter.HELD_HERD, herd);
        }
        if (keeper == Keeper.HELD || keeper == Keeper.HOUSEHOLDS) {
            scenario = scenario.without(Parameter.START_PIGS);
        }
        for (Tool tool : Tool.values()) {
            scenario = keeper == Keeper.STEWARD || step.pupilsPlay() ? scenario : scenario.without(tool.parameter());
        }
        LessonStep kept = step.with(scenario)
                .withTrigger(keeper == Keeper.HELD_LATE ? new LessonStep.Trigger(USUAL_TRIGGER, List.of(HOLD)) : null)
                .with(
                        switch (keeper) {
                            case NOBODY, HELD, HELD_LATE -> StepPlayers.NOBODY;
                            case STEWARD -> StepPlayers.steward(herd);
                            case HOUSEHOLDS ->
                                new StepPlayers(
                                        StepPlayers.Kind.HOUSEHOLDS,
                                        Collections.nCopies(USUAL_HOUSEHOLDS, HOUSEHOLD_HERD));
                        });
        // The commons has a longer round of its own, which must not move what is on the timeline.
        return events.isEmpty() ? kept : withEvents(kept.with(scenario.with(Parameter.ROUND_SECONDS, seconds)), events);
    }

    public static Parameters rulesOf(LessonStep step) {
        return step.plainSetup(0).parameters();
    }

    /** As {@link #withValue}, but it refuses a round that ends before something on its timeline begins. */
    public static LessonStep set(LessonStep step, Parameter parameter, double value) {
        for (ScenarioEvent each : eventsOf(step)) {
            if (parameter == Parameter.ROUND_SECONDS
                    && each.from() >= value
                    && each.from() < rulesOf(step).get(parameter)) {
                throw new BadInput("editor.tooShort", each.from());
            }
        }
        return withValue(step, parameter, value);
    }

    /** What is on the timeline stays, and returns to the new value. */
    static LessonStep withValue(LessonStep step, Parameter parameter, double value) {
        Scenario usual = step.scenario().without(parameter);
        LessonStep changed =
                step.with(rulesOf(step.with(usual)).get(parameter) == value ? usual : usual.with(parameter, value));
        double before = rulesOf(step).get(Parameter.ROUND_SECONDS);
        int seconds = rulesOf(changed).whole(Parameter.ROUND_SECONDS);
        return withEvents(
                changed,
                eventsOf(step).stream()
                        .map(each -> each.until() >= before || each.until() > seconds
                                ? each.endingAt(seconds, seconds)
                                : each)
                        .toList());
    }

    public static List<ScenarioEvent> eventsOf(LessonStep step) {
        return ScenarioEvent.in(step.plainSetup(0));
    }

    public static LessonStep withEvents(LessonStep step, List<ScenarioEvent> all) {
        return step.with(step.scenario().withSchedule(ScenarioEvent.schedule(all, rulesOf(step))));
    }

    /** A third into the round, and a third long if it lasts; or else in the first gap. Empty if there is none. */
    public static Optional<ScenarioEvent> placeFor(LessonStep step, Command command) {
        int seconds = rulesOf(step).whole(Parameter.ROUND_SECONDS);
        List<ScenarioEvent> others = eventsOf(step);
        int third = Math.max(1, seconds / 3);
        return IntStream.iterate(third, length -> length > 0, length -> length / 2)
                .boxed()
                .flatMap(length -> IntStream.range(0, seconds)
                        .map(later -> (third + later) % seconds)
                        .mapToObj(second -> ScenarioEvent.at(second, command).endingAt(second + length, seconds))
                        .filter(place -> place.parameter().isEmpty() || place.until() - place.from() == length))
                .filter(place -> others.stream().noneMatch(other -> other.clashesWith(place) || other.sameAs(place)))
                .findFirst();
    }

    /** Pupils play alone and toward a goal; and a tap for "too late" needs time to think. */
    public static LessonStep asking(LessonStep step, Question.Kind kind) {
        LessonStep asked = step.with(step.question().with(kind));
        if (kind != Question.Kind.PLAY) {
            LessonStep watched = step.pupilsPlay() ? withGoals(keptBy(asked, Keeper.NOBODY), List.of()) : asked;
            return switch (kind) {
                case TOO_LATE -> watched.withSpeed(Math.min(step.speed(), 2));
                case INVESTIGATE -> withUsefulSlider(watched);
                default -> watched;
            };
        }
        LessonStep alone = keptBy(asked, Keeper.NOBODY).withClaims(List.of());
        return withGoals(alone, alone.scenario().mission().goals());
    }

    /** The usual slider sets a held herd. Where players keep the herd, one for the rain takes its place. */
    private static LessonStep withUsefulSlider(LessonStep step) {
        if (!step.investigation().equals(Investigation.USUAL) || acts(step, Parameter.HELD_HERD)) {
            return step;
        }
        return keeperOf(step) == Keeper.NOBODY
                ? keptBy(step, Keeper.HELD)
                : step.with(Investigation.USUAL.withSliders(List.of(sliderFor(step, Parameter.RAINFALL))));
    }

    public static SliderRange sliderFor(LessonStep step, Parameter parameter) {
        return SliderRange.around(parameter, rulesOf(step).get(parameter));
    }

    /** Whether a slider for this parameter would change anything in the step. */
    public static boolean acts(LessonStep step, Parameter parameter) {
        Setup setup = step.plainSetup(0);
        Keeper keeper = keeperOf(step);
        boolean switched = step.investigation().moves(Parameter.HOLD_HERD);
        return Scenario.whyIdle(parameter, setup.mode(), setup.mission()).isEmpty()
                && switch (parameter) {
                    case HELD_HERD ->
                        switched
                                || keeper == Keeper.HELD_LATE
                                || setup.parameters().on(Parameter.HOLD_HERD);
                    case START_PIGS -> switched || keeper != Keeper.HELD;
                    default -> true;
                };
    }

    /** A grove that is not on the map cannot be a goal. */
    public static LessonStep withGoals(LessonStep step, List<Goal> goals) {
        Mission mission = step.scenario().mission();
        IslandMap map = mission.map();
        List<Goal> possible = goals.stream()
                .filter(goal -> goal.kind() != Goal.Kind.GROVE || (map != null && map.hasGrove()))
                .toList();
        List<Goal> kept =
                possible.isEmpty() && step.pupilsPlay() ? List.of(new Goal(Goal.Kind.HEALTH, USUAL_GOAL)) : possible;
        return step.with(step.scenario()
                .with(new Mission("", map, mission.briefing(), kept, mission.parHerd(), mission.people())));
    }

    /** With no map, the seed makes the island. */
    public static LessonStep withMap(LessonStep step, @Nullable IslandMap map) {
        Mission mission = step.scenario().mission();
        return withGoals(
                step.with(step.scenario()
                        .with(new Mission(
                                "", map, mission.briefing(), mission.goals(), mission.parHerd(), mission.people()))),
                mission.goals());
    }
}
