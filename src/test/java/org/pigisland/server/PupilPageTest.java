package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.art.Point;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.Match;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.message.Screen;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.present.play.ActionButton;
import org.pigisland.core.present.play.Aiming;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.play.Sound;
import org.pigisland.core.present.play.ToolState;
import org.pigisland.core.present.play.VillagerCard;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.present.result.SumLine;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.server.DeskClass.Phone;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classbook.Rule;
import org.pigisland.teaching.classroom.Classes;

/** What a pupil's page says and does in a class, with no browser. */
class PupilPageTest {
    private DeskClass desk;

    @AfterEach
    void close() {
        desk.close();
    }

    private void open(ClassPlan plan) {
        desk = new DeskClass(plan, Languages.builtIn());
    }

    private Phone playing(ClassPlan plan) {
        open(plan);
        Phone phone = desk.join("en");
        desk.play(1);
        return phone;
    }

    private static ClassPlan race(Setup setup) {
        return new ClassPlan(ClassActivity.RACE, Scenario.of("", setup), 1);
    }

    private List<Command> moves() {
        return desk.room.islandOf(1).orElseThrow().round().moves().stream()
                .map(Move::command)
                .toList();
    }

    private Screen.Summary summaryOf(Phone phone, Predicate<ResultSheet> complete) {
        desk.passUntil(
                "the result has its reasons",
                () -> phone.state().screen() instanceof Screen.Results results
                        && complete.test(results.summaries().get(0).sheet()));
        return phone.screen(Screen.Results.class).summaries().get(0);
    }

    @Test
    void aRacesResultIsTheWindowsOwn() {
        Phone phone = playing(
                race(Runs.withGoals(Runs.field('1', 5), new Goal(Goal.Kind.PIGS_SENT, 1), new Goal(Goal.Kind.PIGS, 90))
                        .with(Parameter.ROUND_SECONDS, 5)));
        Round round = desk.room.islandOf(1).orElseThrow().round();
        phone.round().tap(Tap.SEND);

        ResultSheet sheet =
                summaryOf(phone, each -> !each.starLines().isEmpty()).sheet();

        assertThat(sheet).isEqualTo(ResultSheet.of(RoundEnd.of(round), false, Messages.english()));
        assertThat(sheet.starLines()).extracting(ResultSheet.StarLine::earned).containsExactly(true, false);
        assertThat(sheet.sum()).extracting(SumLine::what).contains("Pigs sent", "Health bonus", "Score");
    }

    @Test
    void aCollapseBlowsDustAndItsResultSaysWhatDidTheDamage() {
        Phone phone =
                playing(race(Runs.medium(1).with(Parameter.START_PIGS, 200).with(Parameter.CROWD_PIGS, 1)));

        desk.passUntil("it has collapsed", () -> phone.state().round().collapsed());

        assertThat(phone.state().round().banner().words()).isEqualTo("The island collapsed");
        assertThat(phone.drawn).flatExtracting(Frame::events).hasAtLeastOneElementOfType(Event.BowledOver.class);
        assertThat(summaryOf(phone, sheet -> !sheet.note().isEmpty()).sheet().note())
                .contains("damage");
    }

    @Test
    void bothSidesOfAFineSeeItsAmountAndTheSumOfTheResultAddsUp() {
        open(Classes.plan(ClassActivity.COMMONS, 12)
                .with(Parameter.BREEDING_RATE, 0)
                .with(Parameter.BIRTH_SECONDS, 3600)
                .with(Parameter.HOUSEHOLD_PIGS, 4)
                .with(Parameter.QUOTA, 3)
                .with(Parameter.FINE, 10));
        List<Phone> phones = List.of(desk.join("en"), desk.join("en"), desk.join("en"));
        desk.play(1);
        desk.room.islandOf(1).orElseThrow().setCarefulHerd(4);
        phones.get(0).round().tap(Tap.FEWER);
        phones.get(1).round().tap(Tap.FEWER);
        desk.pass(8);
        double income = desk.room.plan().setup(1, 3).parameters().get(Parameter.INCOME);
        int before =
                Integer.parseInt(phones.get(0).state().round().figures().get(1).value());
        desk.pass(2);

        int rate = (int) (3 * income + 5);
        assertThat(phones.get(0).state().round().household().income())
                .isEqualTo("+" + rate + " points a second, 5 of them from fines");
        assertThat(phones.get(0).state().round().figures().get(1).value()).isEqualTo(String.valueOf(before + 2 * rate));
        assertThat(phones.get(2).state().round().household().income()).startsWith("Your fine is 10 a second!");

        desk.passUntil(
                "the heirs have lived a while",
                () -> phones.get(0).state().round().figures().get(0).value().startsWith("+10"));
        ResultSheet sheet =
                summaryOf(phones.get(2), each -> !each.note().isEmpty()).sheet();
        List<Integer> amounts = sheet.sum().stream()
                .map(line -> Integer.parseInt(line.amount().replace(",", "")))
                .toList();
        assertThat(sheet.sum())
                .extracting(SumLine::what)
                .containsExactly(
                        "Earned by your pigs",
                        "Pigs sent",
                        "Pigs eaten at feasts",
                        "Fines paid",
                        "Fines received",
                        "Your heirs",
                        "Score");
        assertThat(amounts.get(0)).isEqualTo((int) (12 * 4 * income));
        assertThat(amounts.subList(0, 6).stream().mapToInt(Integer::intValue).sum())
                .isEqualTo(amounts.get(6));
    }

    @Test
    void aRefusedMealSaysHowMuchStaminaToSpendFirst() {
        Phone phone = playing(PageTest.STILL.plan().with(Parameter.DISH_RATE, 1));
        desk.pass(3);
        IntStream.range(0, 3).forEach(meal -> phone.round().tap(Tap.EAT));
        desk.pass(0.1);

        assertThat(phone.state().round().message().words()).matches("You are too full. Use [1-9]\\d* stamina first.");
    }

    @ParameterizedTest
    @CsvSource({"100,true", "0,false"})
    void aMealIsDueByTheScenariosOwnStamina(int eatAt, boolean due) {
        Phone phone = playing(PageTest.STILL.plan().with(Parameter.DISH_RATE, 1).with(Parameter.EAT_AT_STAMINA, eatAt));
        desk.pass(2);

        assertThat(phone.state().round().actions())
                .filteredOn(action -> action.tap() == Tap.EAT)
                .extracting(ActionButton::due)
                .containsExactly(due);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 500})
    void aPageIsSentAtMostTwentyKilobytesASecondAndEveryTickOfAUsualHerd(int pigs) {
        Phone phone = playing(Classes.plan(ClassActivity.RACE, 90)
                .with(Parameter.HOLD_HERD, 1)
                .with(Parameter.HELD_HERD, pigs)
                .with(Parameter.GRAZING_RATE, 0.02));
        desk.pass(5);
        phone.bytesHeard = 0;
        phone.drawn.clear();

        desk.pass(5);

        assertThat(phone.bytesHeard).isBetween(5_000, 100_000);
        assertThat(phone.drawn).hasSizeBetween(pigs == 20 ? 50 : 10, 50);
    }

    @Test
    void theHeirsTimeLapseKeepsToThatLimitAndEndsOnItsLastPicture() {
        Phone phone = playing(Classes.plan(ClassActivity.COMMONS, 20).with(Parameter.HOUSEHOLD_PIGS, 9));
        Match match = desk.room.islandOf(1).orElseThrow();
        List<Integer> bytes = new ArrayList<>();
        for (int second = 0; second < 35; second++) {
            desk.pass(1);
            bytes.add(phone.bytesHeard);
        }
        assertThat(IntStream.range(5, bytes.size())
                        .map(second -> bytes.get(second) - bytes.get(second - 5))
                        .max()
                        .orElseThrow())
                .isBetween(5_000, 100_000);
        assertThat(phone.drawn.get(phone.drawn.size() - 1).heirs().vitals().tick())
                .isEqualTo(match.frame().heirs().vitals().tick());
    }

    @Test
    void aLatecomerWhoTakesOverAHouseholdGetsNameTableAndRules() {
        playing(PageTest.STILL.plan().with(Parameter.QUOTA, 9));
        desk.pass(5);

        Phone late = desk.join("en");

        Screen.Play play = late.screen(Screen.Play.class);
        assertThat(late.state().seat())
                .isEqualTo(desk.room.book().pupil(2).orElseThrow().name() + " · Table 1");
        assertThat(play.late()).isTrue();
        assertThat(play.rules().heading()).contains("You take over a household");
        assertThat(play.rules().steps()).extracting(Poster.Step::words).contains("At most 9 pigs each");
        assertThat(late.state().round().household()).isNotNull();
    }

    @Test
    void theSecondTapGivesTheOrderThatTheFirstWarnedOf() {
        Phone phone = playing(race(VoyageRaceTest.HARD_WORK));
        Aiming aiming = phone.round().aiming();
        aiming.take(Tool.PLANT);
        aiming.pointAt(new Point(32, 20));
        phone.round().useTool();
        desk.pass(0.1);
        ToolState warned = phone.state().round().tools();
        assertThat(warned.tag().words())
                .contains(Messages.english().villagerName(warned.aim().target()), "Tap there again");
        assertThat(warned.aimsHigh()).as("so that the words go to the bottom").isTrue();

        phone.round().useTool();
        desk.pass(1);
        assertThat(moves()).as("a tap before the warning can have been read").isEmpty();
        aiming.pointAt(new Point(35, 22));
        phone.round().useTool();
        aiming.pointAt(null);
        desk.pass(0.1);

        assertThat(moves())
                .containsExactly(Tool.PLANT.at(Spot.at(32, 20), warned.aim().target()));
        assertThat(phone.state().round().tools().tag()).isNull();
    }

    @Test
    void theWarningOfOnePlanterIsNoLeaveToHurtAnotherOrToPlantElsewhere() {
        Phone phone = playing(race(VoyageRaceTest.HARD_WORK));
        phone.round().aiming().take(Tool.PLANT);
        for (int villager : List.of(2, 1, 1)) {
            phone.round()
                    .aiming()
                    .pointAt(new Point(
                            phone.state().round().card() != null
                                            && phone.state().round().card().id() == villager
                                    ? 40
                                    : 32,
                            24));
            phone.round().choose(villager);
            phone.round().useTool();
            desk.pass(1);

            assertThat(phone.state().round().tools().aim().target()).isEqualTo(villager);
            assertThat(moves()).isEmpty();
        }
    }

    @Test
    void theCardGivesMealsAndCharms() {
        Phone phone = playing(race(Runs.stillHerd(16)));
        phone.round().choose(2);
        phone.round().eat(Food.PORK, 1);
        phone.round().give(Charm.HEARTY);
        desk.pass(0.1);

        assertThat(moves()).containsExactly(new Command.Eat(2, Food.PORK, 1), new Command.GiveCharm(2, Charm.HEARTY));
        assertThat(phone.state().round().card().charms())
                .filteredOn(VillagerCard.CharmButton::worn)
                .extracting(VillagerCard.CharmButton::charm)
                .containsExactly(Charm.HEARTY);
    }

    @Test
    void soundIsOffUntilThePupilSwitchesItOn() {
        Phone phone = playing(PageTest.STILL.plan());
        assertThat(phone.played).isEmpty();

        phone.toggleSound();
        phone.round().tap(Tap.SEND);
        desk.pass(0.2);

        assertThat(phone.played).contains(Sound.SEND);
    }

    @Test
    void anAnimalsNameIsInThePupilsLanguage() {
        open(PageTest.STILL.plan());
        Phone phone = desk.join("de");
        desk.room.changeJoinSettings(door -> door.withTypedNames(true));
        phone.page.act(new PupilAction.ChooseName("Fox 2"));
        desk.pass(0.1);
        assertThat(phone.screen(Screen.Lobby.class))
                .extracting(Screen.Lobby::name, Screen.Lobby::onTheBoard)
                .containsExactly("Fuchs 2", "An der Tafel heißt du Fox 2.");

        desk.room.seating().rename(1, "Owl");
        desk.pass(0.1);
        assertThat(phone.screen(Screen.Lobby.class))
                .extracting(Screen.Lobby::name, Screen.Lobby::onTheBoard)
                .containsExactly("Owl", "");
    }

    @Test
    void aMoveThatTheLinkHeldBackIsDroppedAndThePupilIsToldButAVoteStillCounts() {
        Phone phone = playing(PageTest.STILL.plan());
        phone.online = false;
        phone.round().tap(Tap.FEAST);
        desk.pass(6);
        phone.online = true;
        desk.passUntil(
                "the pupil is told",
                () -> phone.state().round().message().words().contains("did not count"));
        assertThat(moves()).doesNotContain(new Command.Feast());

        desk.room.skip();
        desk.room.skip();
        desk.pass(0.1);
        phone.online = false;
        phone.page.act(new PupilAction.Voted(Rule.QUOTA.ordinal(), 5));
        desk.pass(6);
        phone.online = true;
        desk.passUntil("the vote has come", () -> !desk.room.book().votes().isEmpty());
        assertThat(desk.room.book().votes().get(1).answers()).isEqualTo(Map.of(Rule.QUOTA, 5));
    }

    @Test
    void withNoHostThePageTriesBothWaysSaysWhatToDoAndKeepsItsResult() {
        Phone phone = playing(Classes.plan(ClassActivity.RACE, 2));
        Screen.Summary summary = summaryOf(phone, sheet -> !sheet.starLines().isEmpty());
        phone.online = false;
        desk.pass(120);
        assertThat(phone.screen(Screen.Results.class).summaries()).containsExactly(summary);

        phone.callsByRequests.clear();
        phone.reload();
        desk.pass(15);
        assertThat(phone.callsByRequests).startsWith(false, true, false, true);
        assertThat(phone.screen(Screen.Notice.class).steps().toString())
                .contains("same Wi-Fi", "mobile data", "may block");
        assertThat(phone.state().kept().summaries()).containsExactly(summary);

        phone.online = true;
        desk.passUntil("the page is back", () -> phone.state().screen() instanceof Screen.Results);
        assertThat(desk.room.book().pupils()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPageLearnsOfOtherHouseholdsOnlyUnderAWatch(boolean watch) {
        open(Classes.plan(ClassActivity.COMMONS, 20).with(Parameter.BREEDING_RATE, 0.2));
        List<Phone> phones = List.of(desk.join("en"), desk.join("en"), desk.join("en"));
        desk.room.next();
        desk.room.skip();
        desk.room.skip();
        desk.room.vote(1, Rule.WATCH, watch ? 1 : 0);
        desk.play(3);
        phones.forEach(phone -> phone.round().tap(Tap.SEND));
        desk.pass(10);

        for (Phone phone : phones) {
            Screen.Play play = phone.screen(Screen.Play.class);
            Set<String> owners = Pattern.compile("owner=(-?\\d)")
                    .matcher(phone.drawn.toString())
                    .results()
                    .map(found -> found.group(1))
                    .collect(Collectors.toSet());
            Frame last = phone.drawn.get(phone.drawn.size() - 1);
            assertThat(owners).isEqualTo(watch ? Set.of("0", "1", "2") : Set.of(String.valueOf(play.place()), "-1"));
            assertThat(last.snapshot().households())
                    .filteredOn(
                            household -> household.pigs() + household.earnings().score() + household.income() > 0)
                    .hasSize(watch ? 3 : 1);
            assertThat(last.seats())
                    .filteredOn(seat -> seat.order() + seat.pupil() > 0)
                    .hasSize(1);
            assertThat(phone.drawn.toString()).doesNotContainPattern("herds=\\[\\d");
            assertThat(play.names()).hasSize(watch ? 3 : 0);
        }
    }

    @Test
    void aChosenPlanterWhoGoesIsNotSaidToStayAway() {
        Phone phone = playing(race(Runs.withTools(Runs.field('0', 5)).with(Parameter.SLEEP_HOURS, 0)));
        phone.round().choose(2);
        phone.round().aiming().take(Tool.PLANT);
        phone.round().aiming().pointAt(new Point(32, 24));
        phone.round().useTool();
        desk.pass(0.3);

        assertThat(moves()).containsExactly(Tool.PLANT.at(Spot.at(32, 24), 2));
        assertThat(phone.state().round().message().words()).isEmpty();
    }

    @Test
    void aRoundThatIsStartedAgainKeepsNoDangerSign() {
        Phone phone = playing(race(Runs.medium(1)));
        desk.passUntil(
                "there is danger",
                () -> !phone.state().round().message().words().isEmpty());

        desk.room.repeat();
        desk.pass(5);

        assertThat(phone.state().round().message().words()).isEmpty();
    }
}
