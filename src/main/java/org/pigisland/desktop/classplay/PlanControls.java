package org.pigisland.desktop.classplay;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.lesson.LessonRace;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.DailyIsland;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.workbook.Workbook;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.desktop.widget.WrappingCells;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classroom.ClassHost;

/** The lobby's controls for what the class is to play. The lobby lays them out. */
final class PlanControls {
    private final LessonOffer offer;
    private final BackgroundTasks tasks;
    final Choice<ClassActivity> activity = new Choice<>();
    final ComboBox<Scenario> island = new ComboBox<>();
    final ComboBox<Workbook> lesson = new ComboBox<>();
    final Switch hunger;

    /** What a scenario changes, so that no class plays one unawares. */
    final HBox scenario;

    private final WrappingLabel changes = WrappingLabel.of("", "tip");
    private @Nullable ClassPlan described;
    private boolean lessonsAsked;
    private boolean racesAsked;
    private List<LessonRace> races = List.of();
    private final ClassHost host;
    private final Messages texts;
    private final Questions questions;
    private Runnable onWorkbook = () -> {};

    PlanControls(
            ClassHost host,
            ClassSession session,
            LessonOffer offer,
            Messages texts,
            BackgroundTasks tasks,
            Questions questions) {
        this.host = host;
        this.offer = offer;
        this.texts = texts;
        this.tasks = tasks;
        this.questions = questions;
        ClassBook book = host.view().book();
        activity.setMinWidth(Region.USE_PREF_SIZE);
        activity.offer(List.of(ClassActivity.values()), book.plan().activity(), each -> texts.name("class", each));
        activity.getButtons()
                .forEach(button -> button.setId(
                        ClassActivity.values()[activity.getButtons().indexOf(button)].key()));
        offerIslands(
                session.lastPlan().orElse(book.plan()).scenario(), book.plan().scenario());
        offerLessons(book.plan().workbook().stream().toList());
        lesson.setId("workbookLesson");
        lesson.setAccessibleText(texts.get("class.workbook"));

        Button putAway = Nodes.button("dropScenario", texts.get("newRound.dropScenario"), () -> {
            session.forgetLastPlan();
            island.getItems().set(0, Scenario.BLANK);
            island.setValue(Scenario.BLANK);
            changePlan();
        });
        putAway.setMinWidth(Region.USE_PREF_SIZE);
        scenario = Nodes.styled(Nodes.row(Nodes.wide(changes), putAway), "quiet");
        activity.onChange(chosen -> changePlan());
        lesson.valueProperty().addListener(change -> changePlan());
        hunger = Switch.of(
                "hunger",
                texts.get("option.hunger"),
                book.plan().hunger(),
                on -> host.submit(room -> room.changePlan(plan -> plan.with(Parameter.HUNGER, on ? 1 : 0))));
        island.valueProperty().addListener(change -> {
            ownRace()
                    .ifPresent(
                            race -> hunger.setSelected(race.scenario().setup(0).hunger()));
            changePlan();
        });
    }

    /** {@code action} runs when a workbook is chosen. */
    void onWorkbook(Runnable action) {
        onWorkbook = action;
    }

    /** They can be changed only {@code before} the class has begun. */
    void show(ClassPlan plan, boolean before) {
        boolean inWorkbook = plan.workbook().isPresent();
        Stream.of(activity, island, hunger).forEach(control -> control.setDisable(!before));
        Nodes.show(lesson, before && inWorkbook);
        Nodes.show(island, !plan.atTables() && !inWorkbook);
        Nodes.show(hunger, !inWorkbook);
        if (!plan.equals(described)) {
            described = plan;
            changes.setText(
                    changesRules(plan.scenario()) && ownRace().isEmpty()
                            ? texts.get(
                                    "format.labelled",
                                    nameOf(plan.scenario()),
                                    SetupWords.brief(plan.scenario().setup(0), texts))
                            : "");
        }
        Nodes.show(scenario, before && !changes.getText().isEmpty());
        if (inWorkbook && before) {
            findLessons();
        } else if (!plan.atTables() && before) {
            findRaces();
        }
    }

    /** Beyond the difficulty and hunger, and on no island of the game's own. */
    private static boolean changesRules(Scenario scenario) {
        return scenario.mission().id().isEmpty()
                && !scenario.setup(0).with(Parameter.HUNGER, 1).standard();
    }

    private String nameOf(Scenario scenario) {
        String unnamed = texts.get(changesRules(scenario) ? "lobby.ownRules" : "lobby.classicIsland");
        return IslandTexts.name(scenario.mission(), scenario.name().isEmpty() ? unnamed : scenario.name(), texts);
    }

    /** The first island on offer is the one that the class was opened with, unless that is one of the others. */
    private void offerIslands(Scenario opened, Scenario now) {
        List<Scenario> islands = new ArrayList<>(VoyageFiles.voyage().islands());
        islands.add(DailyIsland.of(LocalDate.now(ZoneId.systemDefault())));
        islands.add(0, opened.mission().id().isEmpty() ? opened : Scenario.BLANK);
        islands.replaceAll(each -> each.mission().equals(opened.mission()) ? opened : each);
        Scenario chosen = islands.stream()
                .filter(each -> each.mission().equals(now.mission()))
                .findFirst()
                .orElse(now);
        Lists.offer(island, islands, chosen, this::nameOf);
        island.setId("raceIsland");
        island.setVisibleRowCount(islands.size());
        island.setAccessibleText(texts.get("replays.island"));
    }

    /** The one that is chosen stays, also if its lesson has been changed or deleted since. */
    private void offerLessons(List<Workbook> found) {
        Map<String, Workbook> byId = new LinkedHashMap<>();
        Stream.concat(lesson.getItems().stream(), found.stream()).forEach(each -> byId.putIfAbsent(each.id(), each));
        List<Workbook> all = List.copyOf(byId.values());
        if (!all.isEmpty()) {
            Lists.offer(
                    lesson,
                    all,
                    all.get(0),
                    each -> texts.get(
                            "lesson.listedOwn",
                            new LessonTexts(each.lesson(), texts).title(),
                            each.lesson().minutes()));
            WrappingCells.in(lesson);
        }
    }

    /** The lessons are read only when they are wanted. */
    private void findLessons() {
        if (!lessonsAsked) {
            lessonsAsked = true;
            tasks.start(progress -> offer.all().get(), this::offerLessons);
        }
    }

    private void findRaces() {
        if (!racesAsked) {
            racesAsked = true;
            tasks.start(progress -> offer.own().get(), own -> {
                races = own.stream()
                        .flatMap(each -> LessonRace.in(each, texts).stream())
                        .toList();
                races.stream()
                        .map(LessonRace::scenario)
                        .filter(each -> !island.getItems().contains(each))
                        .forEach(island.getItems()::add);
            });
        }
    }

    private Optional<LessonRace> ownRace() {
        return races.stream()
                .filter(race -> activity.value() == ClassActivity.RACE
                        && race.scenario().equals(island.getValue()))
                .findFirst();
    }

    /** A teacher's own lesson is checked before the class gets it, or races on a step of it. */
    void beforeStarting(Runnable start) {
        Workbook chosen = lesson.getValue();
        if (activity.value() != ClassActivity.WORKBOOK) {
            ownRace().ifPresentOrElse(race -> offer.checker().accept(race.lesson(), start), start);
        } else if (chosen != null) {
            offer.checker().accept(chosen.lesson(), () -> prepare(chosen, start));
        }
    }

    private void prepare(Workbook chosen, Runnable start) {
        Consumer<Workbook> begin = ready -> {
            host.submit(room -> room.changePlan(plan -> ClassPlan.of(ready, plan.seed())));
            start.run();
        };
        if (chosen.lesson().steps().stream().anyMatch(LessonStep::countsHeirs)) {
            questions.await(
                    Text.of("class.workbook"),
                    Text.of("lobby.preparing"),
                    tasks,
                    progress -> chosen.withCarefulPlay(),
                    begin);
        } else {
            begin.accept(chosen);
        }
    }

    private void changePlan() {
        ClassActivity chosen = activity.value();
        if (chosen == ClassActivity.WORKBOOK) {
            findLessons();
            onWorkbook.run();
            Optional.ofNullable(lesson.getValue())
                    .ifPresent(workbook ->
                            host.submit(room -> room.changePlan(plan -> ClassPlan.of(workbook, plan.seed()))));
            return;
        }
        Scenario scenario = chosen == ClassActivity.RACE
                ? island.getValue()
                : island.getItems().get(0);
        // The goals were checked on the lesson's own island.
        Optional<Long> ownSeed = ownRace().map(race -> race.scenario().seed());
        int hungerOn = hunger.isSelected() ? 1 : 0;
        host.submit(room -> room.changePlan(
                plan -> new ClassPlan(chosen, scenario, ownSeed.orElse(plan.seed())).with(Parameter.HUNGER, hungerOn)));
    }
}
