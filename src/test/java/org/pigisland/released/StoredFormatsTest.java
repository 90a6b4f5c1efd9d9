package org.pigisland.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.core.analysis.Heirs;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.lesson.Claim;
import org.pigisland.core.lesson.FigureQuestion;
import org.pigisland.core.lesson.Investigation;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonTexts;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.lesson.Question;
import org.pigisland.core.lesson.Reading;
import org.pigisland.core.lesson.SliderRange;
import org.pigisland.core.lesson.StepEdits;
import org.pigisland.core.lesson.Words;
import org.pigisland.core.match.IslandStory;
import org.pigisland.core.match.PlayedIsland;
import org.pigisland.core.match.TableRules;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.herd.Ledger;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.player.HighScore;
import org.pigisland.core.player.HighScoreTable;
import org.pigisland.core.player.HighScores;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.Scores;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.DailyIsland;
import org.pigisland.files.format.ClassFile;
import org.pigisland.files.format.CsvStyle;
import org.pigisland.files.format.JournalFile;
import org.pigisland.files.format.LessonFile;
import org.pigisland.files.format.LogbookFile;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.format.ResultJson;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.format.ScoresFile;
import org.pigisland.files.format.SeriesCsv;
import org.pigisland.files.format.SettingsFile;
import org.pigisland.files.storage.AddedLanguages;
import org.pigisland.files.storage.ClassFolder;
import org.pigisland.files.storage.DataFolder;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.Folders;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.ClassResults;
import org.pigisland.teaching.classbook.ClassStory;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classbook.Pupil;
import org.pigisland.teaching.classbook.Vote;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.classroom.Classroom;
import org.pigisland.teaching.classroom.MissingFigures;
import org.pigisland.teaching.print.ClassReport;

/** What users stored with any release must open whole in this one. */
class StoredFormatsTest {
    @Test
    void settingsAndScoresOfFormat1(@TempDir Path folder) throws IOException {
        Files.copy(Samples.path("settings-1.json"), folder.resolve("settings.json"));
        Files.copy(Samples.path("scores-1.json"), folder.resolve("scores.json"));
        DataFolder data = new DataFolder(folder, notice -> {
            throw new AssertionError(notice);
        });
        assertThat(data.settings().get())
                .isEqualTo(new Settings(
                        "de",
                        "Zoë",
                        Difficulty.HARD,
                        WayToPlay.CLASSIC,
                        EnumSet.of(
                                Settings.Option.PROJECTOR, Settings.Option.REDUCED_MOTION, Settings.Option.HALF_SPEED),
                        Set.of("hint.litter"),
                        new Settings.Place(60, 34, 1280, 800, true)));
        assertThat(data.scores().refreshed().all())
                .containsExactly(
                        new HighScore(
                                new UUID(0, 1),
                                Scores.MEDIUM,
                                "李明",
                                Outcome.SURVIVED,
                                16012,
                                3,
                                false,
                                Instant.parse("2026-03-01T09:30:00Z")),
                        new HighScore(
                                new UUID(0, 2),
                                new HighScoreTable(Difficulty.EASY, false, 7L),
                                "=1+1",
                                Outcome.COLLAPSED,
                                670,
                                0,
                                true,
                                Instant.parse("2026-03-01T09:32:10.500Z")));
    }

    @Test
    void settingsOfFormats1And2KnowWhatWasPlayedLast() throws IOException {
        Settings second = Disk.read(Samples.path("settings-2.json"), SettingsFile.FORMAT);

        assertThat(Disk.read(Samples.path("settings-1-voyage.json"), SettingsFile.FORMAT)
                        .lastPlayed())
                .isEqualTo(WayToPlay.VOYAGE);
        assertThat(second.lastPlayed()).isEqualTo(WayToPlay.EXPEDITION);
        assertThat(second.on(Settings.Option.HIGH_CONTRAST)).isTrue();
        assertThat(SettingsFile.text(second)).isEqualTo(Files.readString(Samples.path("settings-2.json")));
    }

    @Test
    void aScenarioOfFormat1() {
        assertThat(Disk.read(Samples.path("scenario-1.json"), ScenarioFile.FORMAT))
                .isEqualTo(new Scenario(
                        "Dry year",
                        Difficulty.MEDIUM,
                        7L,
                        Map.of(Parameter.START_PIGS, 20.0),
                        List.of(new Setup.Change(30, new Command.Tune(Parameter.RAINFALL, 0.4))),
                        Mission.NONE));
    }

    /** Reading a replay plays it, and compares its series and checksum with the recorded ones. */
    @Test
    void replaysOfFormat1() {
        Replay everyCommand = Disk.read(Samples.path("replay-1.json"), ReplayFile.FORMAT);
        assertThat(everyCommand.name()).isEqualTo("Zoë");
        assertThat(everyCommand.round().moves())
                .<Class<?>>extracting(move -> move.command().getClass())
                .containsExactlyInAnyOrder(
                        Command.Send.class,
                        Command.Feast.class,
                        Command.Eat.class,
                        Command.GiveCharm.class,
                        Command.Tune.class,
                        Command.AddPigs.class);
        assertThat(Disk.read(Samples.path("replay-1-collapse.json"), ReplayFile.FORMAT)
                        .round()
                        .result()
                        .outcome())
                .isEqualTo(Outcome.COLLAPSED);
        assertThat(Disk.read(Samples.path("replay-1-hunger.json"), ReplayFile.FORMAT)
                        .round()
                        .result()
                        .villagersDeparted())
                .isPositive();
    }

    @Test
    void aScenarioAndAReplayOfFormat2() {
        List<Setup.Change> events = List.of(
                new Setup.Change(0, new Command.AddPigs(10)),
                new Setup.Change(2.5, new Command.Tune(Parameter.RAINFALL, 0.4)),
                new Setup.Change(2.5, new Command.AddPigs(-5)));

        assertThat(Disk.read(Samples.path("scenario-2.json"), ScenarioFile.FORMAT)
                        .schedule())
                .isEqualTo(events);
        assertThat(Disk.read(Samples.path("replay-2.json"), ReplayFile.FORMAT)
                        .round()
                        .series()
                        .get(0)
                        .pigs())
                .isEqualTo(20);
    }

    @Test
    void aCommonsReplayOfFormat3() {
        Round round =
                Disk.read(Samples.path("replay-3.json"), ReplayFile.FORMAT).round();
        assertThat(round.result().households())
                .hasSize(3)
                .anyMatch(earnings -> earnings.finesPaid() > 0)
                .anyMatch(earnings -> earnings.pigsFeasted() > 0);
        assertThat(round.moves()).anyMatch(move -> move.command() instanceof Command.Eat);
    }

    @Test
    void format5HasDeathsDogsAHarvestAndYears() {
        Replay replay = Disk.read(Samples.path("replay-5-populations.json"), ReplayFile.FORMAT);
        Round round = replay.round();
        Scenario scenario = Disk.read(Samples.path("scenario-5-populations.json"), ScenarioFile.FORMAT);

        assertThat(round.setup()).isEqualTo(scenario.setup(0));
        assertThat(round.ledger())
                .extracting(Ledger::died, Ledger::caught, Ledger::harvested)
                .containsExactly(510, 359, 52);
        assertThat(ResultJson.line(round, "idle")).contains("\"dogs\":0,\"pigsHarvested\":52", "\"addDogs\":-100");
        assertThat(SeriesCsv.text(replay, CsvStyle.COMMA))
                .contains(",dogs,pigsHarvested,year,", ",17,17,1953.5,", "addDogs=3@8");
    }

    @Test
    void aReplayOfFormat5HasPlotsOfEqualWorth() {
        Setup setup = Disk.read(Samples.path("replay-5-fences.json"), ReplayFile.FORMAT)
                .round()
                .setup();

        assertThat(setup.fenced()).isTrue();
        assertThat(setup.plotsByArea()).isFalse();
    }

    @Test
    void aReplayWithPlotsOfEqualAreaKeepsThemWhenItIsSavedAgain() {
        Setup old = Disk.read(Samples.path("replay-5-fences.json"), ReplayFile.FORMAT)
                .round()
                .setup()
                .withPlotsByArea(true);
        String saved = ReplayFile.text(new Replay(Round.replay(old, List.of()), "", "idle", null));
        assertThat(ReplayFile.FORMAT
                        .read("again.json", saved.getBytes(StandardCharsets.UTF_8))
                        .round()
                        .setup())
                .isEqualTo(old);
    }

    @Test
    void aLessonOfFormat2CanCountHeirs() {
        Lesson lesson = Disk.read(Samples.path("lesson-2-heirs.json"), LessonFile.FORMAT);

        assertThat(lesson.steps().get(0).readings()).containsExactly(Reading.FIRST_TOTAL, Reading.TOTAL);
    }

    @Test
    void aDrawnIslandOfFormat3() {
        Setup setup =
                Disk.read(Samples.path("scenario-3.json"), ScenarioFile.FORMAT).setup(1);
        assertThat(setup.mission().briefing()).isEqualTo("Heal the scar before the storm comes.");
        assertThat(Tool.in(setup.parameters())).containsExactly(Tool.PICK, Tool.PLANT);
        assertThat(setup.mission().goals())
                .containsExactly(new Goal(Goal.Kind.HEALTH, 0.9), new Goal(Goal.Kind.SORES, 0));
        assertThat(Strategy.steward(3).play(setup).checksum()).isEqualTo("ffc75cd2e63cfc7c");
    }

    @Test
    void aVoyageReplayOfFormat4() {
        Round round =
                Disk.read(Samples.path("replay-4.json"), ReplayFile.FORMAT).round();
        assertThat(round.moves())
                .extracting(move -> move.command() instanceof Command.Use use ? use.tool() : null)
                .contains(Tool.PICK, Tool.REST, Tool.PLANT);
        assertThat(round.vitals().damage().storms()).isPositive();
        assertThat(round.result().stars()).hasSize(3);
    }

    /** Stars are kept by the date, so a day must keep its island. */
    @Test
    void aLogbookOfFormat1AndTheIslandOfItsDay() {
        assertThat(Disk.read(Samples.path("voyage-1.json"), LogbookFile.FORMAT))
                .isEqualTo(new Logbook(
                        List.of(new Landing("Zoë", "landing", 3, 8804), new Landing("=1+1", "2027-03-01", 1, 12291)),
                        true));
        assertThat(Strategy.steward(12)
                        .play(DailyIsland.of(LocalDate.of(2027, 3, 1)).setup(0))
                        .checksum())
                .isEqualTo("3ce0b2aa4d69bb08");
    }

    @Test
    void aLogbookOfFormat2() throws IOException {
        Logbook logbook = Disk.read(Samples.path("voyage-2.json"), LogbookFile.FORMAT);
        assertThat(logbook.landings()).extracting(Landing::stars).containsExactly(2, 3);
        assertThat(logbook.landings())
                .extracting(landing -> landing.asLeft().map(IslandMap::look))
                .containsExactly(Optional.of(Look.CORAL), Optional.empty());
        assertThat(LogbookFile.text(logbook)).isEqualTo(Files.readString(Samples.path("voyage-2.json")));
    }

    @Test
    void expeditionsOfFormat1() throws IOException {
        Journal journal = Disk.read(Samples.path("expedition-1.json"), JournalFile.FORMAT);
        Journal.Entry underWay = journal.underWay(false).orElseThrow();

        assertThat(underWay.expedition().gifts())
                .containsExactly(Gift.SEED_STORE, Gift.HERDING_DOG, Gift.LASTING_FENCE, Gift.GREEN_THUMB);
        assertThat(underWay.expedition().score()).isEqualTo(1370);
        assertThat(underWay.play()
                        .playedAgain(underWay.expedition().last().plan().setup())
                        .checksum())
                .isEqualTo("a4583d4d2d24d0ff");
        assertThat(journal.lastEnded()
                        .orElseThrow()
                        .expedition()
                        .last()
                        .round()
                        .result()
                        .survived())
                .isFalse();
        assertThat(JournalFile.text(journal)).isEqualTo(Files.readString(Samples.path("expedition-1.json")));
    }

    @Test
    void aReplayOfFormat5BringsItsCrewAndGifts() {
        Setup setup = Disk.read(Samples.path("replay-5-expedition.json"), ReplayFile.FORMAT)
                .round()
                .setup();

        assertThat(setup.mission().people()).extracting(Person::health).startsWith(97, 100);
        assertThat(setup.parameters().on(Parameter.HERDING_DOG)).isTrue();
    }

    @Test
    void aLogbookThatIsCutOffKeepsItsWholeRowsAndTheTeachersChoice() throws IOException {
        byte[] whole = Files.readAllBytes(Samples.path("voyage-1.json"));
        assertThat(LogbookFile.salvage(Arrays.copyOf(whole, whole.length - 30)))
                .isEqualTo(new Logbook(List.of(new Landing("Zoë", "landing", 3, 8804)), true));
    }

    @Test
    void aClassOfFormat1() throws IOException, InterruptedException {
        ClassBook book = SavedClasses.in(Samples.path("class-1")).orElseThrow().book();
        assertThat(book.pupils()).extracting(Pupil::name).containsExactly("Zoë", "=1+1");
        assertThat(book.votes()).containsValue(Vote.of(new TableRules(4, true, 10, true)));
        assertThat(book.results().goes()).hasSize(3);
        assertKeepsEveryValue(book, Samples.path("class-1/class.json"));
        assertThat(MissingFigures.added(book, file -> ClassFolder.replayIn(Samples.path("class-1"), file)))
                .as("it opens with the figures that it was saved with")
                .isEqualTo(book);
        assertThat(book.results().islands())
                .allMatch(island -> !island.hasHeirs()
                        && book.results().shareOfCareful(island).isPresent());
    }

    @Test
    void aClassOfFormat1KeepsTheLandThatItWasPlayedOn() {
        ClassBook book = SavedClasses.in(Samples.path("class-1")).orElseThrow().book();
        Setup played = ClassFolder.replayIn(Samples.path("class-1"), "round-1-attempt-1-island-1.json")
                .round()
                .setup();

        assertThat(played.households()).isEqualTo(3);
        assertThat(book.plan().setup(1, 3).parameters().get(Parameter.RECOVERY_RATE))
                .isEqualTo(played.parameters().get(Parameter.RECOVERY_RATE));
    }

    @Test
    void aClassOfFormat1ThatLacksFiguresGetsThemAll() throws InterruptedException {
        ClassBook book = SavedClasses.in(Samples.path("class-1")).orElseThrow().book();
        ClassResults lacking =
                new ClassResults(book.results().islands(), book.results().careful(), List.of(), false);

        ClassResults results = MissingFigures.added(
                        book.with(lacking), file -> ClassFolder.replayIn(Samples.path("class-1"), file))
                .results();

        assertThat(lacking.complete()).isFalse();
        assertThat(results.complete()).isTrue();
        assertThat(results.islands()).allMatch(PlayedIsland::hasHeirs);
    }

    @Test
    void aClassOfFormat2OpensWhole() throws IOException {
        ClassBook book = SavedClasses.in(Samples.path("class-2")).orElseThrow().book();
        PlayedIsland grabbed = book.results().islands().get(0);
        PlayedIsland fenced = book.results().latest().get(1);

        assertKeepsEveryValue(book, Samples.path("class-2/class.json"));
        assertThat(book.results().complete()).isTrue();
        assertThat(Heirs.totalOf(ClassFolder.replayIn(Samples.path("class-2"), fenced.replayFile())
                        .round()))
                .isEqualTo(fenced.total());
        assertThat(new ClassStory(book)
                        .ifAllPlayedLikeTheGreediest(grabbed, true, Messages.english())
                        .map(Messages.english()::get)
                        .orElseThrow())
                .startsWith("If everyone played like Lynx, most islands would be lost.");
        assertThat(IslandStory.ending(fenced).key()).isEqualTo("ended.weakened");
        assertThat(ClassReport.of(book, false, Messages.english()))
                .contains("At tables of 3, the land grows back")
                .doesNotContain("At tables of 4");
    }

    private static void assertKeepsEveryValue(ClassBook book, Path file) throws IOException {
        ReleasedCommandsTest.checkJson(Files.readString(file), ClassFile.text(book));
    }

    @Test
    void aClassOfFormat1ThatPlaysOnGetsHeirsForItsEarlierRounds() throws InterruptedException {
        Classroom room = Classes.room(
                SavedClasses.in(Samples.path("class-1")).orElseThrow().book());
        room.repeat();
        ClassResults results = MissingFigures.added(
                        Classes.until(room, Phase.Kind.RESULT, 3).book(),
                        file -> ClassFolder.replayIn(Samples.path("class-1"), file))
                .results();
        assertThat(results.islands())
                .hasSize(4)
                .allMatch(island ->
                        island.heirs() > 0 && results.shareOfCareful(island).orElseThrow() < 1.5);
    }

    @Test
    void aRaceOfFormat1OpensWholeAndItsReplaysLoseTheirNames(@TempDir Path folder)
            throws IOException, InterruptedException {
        for (Path file : Released.SECOND.filesIn("race-class")) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
        ClassBook book = SavedClasses.withMissingFigures(SavedClasses.in(folder).orElseThrow(), Messages.english());
        assertThat(book.pupils()).extracting(Pupil::name).containsExactly("Zoë", "Ben", "Away");
        assertKeepsEveryValue(book, Released.SECOND.folder().resolve("race-class/class.json"));
        for (Path file : Disk.filesIn(folder)) {
            assertThat(Files.readString(file)).doesNotContain("Rudename", "Gone");
        }
        for (PlayedIsland island : book.results().islands()) {
            assertThat(ClassFolder.replayIn(folder, island.replayFile())
                            .round()
                            .result()
                            .score())
                    .isEqualTo(island.total());
        }
        assertThat(folder.resolve("results.csv"))
                .hasSameBinaryContentAs(Released.SECOND.folder().resolve("race-class/results.csv"));
    }

    @Test
    void aStepToInvestigateOfFormat2() {
        assertThat(Lessons.toInvestigate().steps().get(0).investigation())
                .isEqualTo(new Investigation(
                        List.of(
                                new SliderRange(Parameter.HELD_HERD, 20, 120, 20),
                                new SliderRange(Parameter.RAINFALL, 0.2, 1, 0.1),
                                new SliderRange(Parameter.HUNGER, 0, 1, 1)),
                        Reading.HEALTH,
                        new FigureQuestion(
                                Words.NONE, FigureQuestion.Find.LARGEST, new Claim(Reading.HEALTH, 70, 100), 60, 80)));
    }

    @Test
    void aLessonOfFormat1() {
        Lesson lesson = Lessons.sample();
        LessonTexts words = new LessonTexts(
                lesson, Languages.builtIn().find("de").orElseThrow().messages());

        assertThat(List.of(
                        words.title(),
                        words.intro(),
                        words.takeaway(),
                        words.discussion(),
                        words.discussionAnswer(),
                        words.explanation(0),
                        words.choice(1, 1)))
                .containsExactly(
                        "Ein trockenes Jahr",
                        "One island, five questions.",
                        "Leave a margin.",
                        "Who decides?",
                        "The village.",
                        "A short drought does little.",
                        "The others");
        assertThat(lesson.steps())
                .extracting(step -> step.question().kind())
                .containsExactlyInAnyOrderElementsOf(EnumSet.range(Question.Kind.RANGE, Question.Kind.PLAY));
        assertThat(lesson.steps()).extracting(StepEdits::keeperOf).containsExactlyInAnyOrder(StepEdits.Keeper.values());
        assertThat(lesson.steps().get(0).claims()).containsExactly(new Claim(Reading.PIGS, 16, 16));
        assertThat(List.of(
                        lesson.minutes(),
                        lesson.seed(),
                        lesson.steps().get(0).question().expected()))
                .containsExactly(25, 7L, 2);
    }

    /** The table is found by the assignment's rules, so a change in how they are summed up would lose its scores. */
    @Test
    void anAssignmentOfFormat4WithItsHandInAndItsScoresOfFormat2(@TempDir Path folder) throws IOException {
        Scenario assignment = Disk.read(Samples.path("scenario-4.json"), ScenarioFile.FORMAT);
        Replay handIn = Disk.read(Samples.path("replay-4-hand-in.json"), ReplayFile.FORMAT);
        Files.copy(Samples.path("scores-2.json"), folder.resolve("scores.json"));

        assertThat(assignment.assignment()).isTrue();
        assertThat(List.of(handIn.origin(), handIn.round().setup(), handIn.rewound()))
                .containsExactly(assignment.origin(), assignment.setup(0), false);
        assertThat(new HighScores(Folders.scoresIn(folder))
                        .ranking(HighScoreTable.ofAssignment(assignment.name(), assignment.setup(0))))
                .extracting(HighScore::score)
                .containsExactly(handIn.round().result().score());
    }

    @Test
    void aLongTitleInAScenarioAndAReplayOfFormat5ScoresOfFormat3AndALessonOfFormat2() {
        Scenario assignment = Disk.read(Samples.path("scenario-5.json"), ScenarioFile.FORMAT);

        assertThat(assignment.name()).isEqualTo(Lessons.LONGEST_TITLE);
        assertThat(Disk.read(Samples.path("replay-5.json"), ReplayFile.FORMAT).origin())
                .isEqualTo(assignment.origin());
        assertThat(Disk.read(Samples.path("scores-3.json"), ScoresFile.FORMAT).tables())
                .containsExactly(HighScoreTable.ofAssignment(assignment.name(), assignment.setup(0)));
        assertThat(Disk.read(Samples.path("lesson-2.json"), LessonFile.FORMAT)
                        .steps()
                        .get(0)
                        .scenario()
                        .name())
                .isEqualTo(Lessons.LONGEST_TITLE);
    }

    @Test
    void aTeachersLanguage() {
        Language italian = AddedLanguages.read(Samples.path(""), notice -> {
                    throw new AssertionError(notice);
                })
                .find("it")
                .orElseThrow();
        assertThat(italian.ownName()).isEqualTo("Italiano");
        assertThat(italian.messages().get("play.send", 50)).isEqualTo("Spedisci +50");
    }
}
