package org.pigisland.core.present.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.WorldView;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.round.Move;
import org.pigisland.core.text.Messages;

class PausedOrdersTest {
    private static final Setup FIELD = Runs.field('5', 6).with(Parameter.FRESH_HOURS, 48);

    private static PlayedRound paused(Setup setup) {
        PlayedRound play = new PlayedRound(setup);
        play.match.setPaused(true);
        return play;
    }

    @Test
    void everyKindOfOrderWaitsAndHappensInItsTurnOnResuming() {
        PlayedRound play = paused(FIELD);
        String before = play.round.checksum();
        AnimalView pig = play.round.snapshot().pigs().get(0);
        play.use(Tool.REST, 32, 24);
        play.use(Tool.PLANT, 28, 24);
        play.use(Tool.PLANT, 36, 24);
        play.pick(pig);
        play.presenter.choose(1);
        play.presenter.eat(Food.PORK, 1);
        play.presenter.give(Charm.HEARTY);

        assertThat(play.round.checksum()).isEqualTo(before);
        assertThat(play.state().waiting()).hasSize(6);
        assertThat(play.state().card().charms()).anyMatch(VillagerCard.CharmButton::worn);
        List<Command> given =
                play.match.frame().waiting().stream().map(WaitingOrder::command).toList();
        assertThat(((Command.Use) given.get(1)).villager()).isNotEqualTo(((Command.Use) given.get(2)).villager());

        play.match.setPaused(false);
        assertThat(play.commands()).isEqualTo(given);
        assertThat(play.match.frame().waiting()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void asManyPatchesWaitAsCanRestAndOneMoreIsRefusedAtOnce(int patches) {
        PlayedRound play = paused(FIELD.with(Parameter.REST_PATCHES, patches));
        for (int patch = 0; patch <= patches; patch++) {
            play.use(Tool.REST, 26 + 5 * patch, 24);
        }

        assertThat(play.state().waiting()).hasSize(patches);
        assertThat(play.message()).isEqualTo(Messages.english().get("refusal.alreadyResting"));
    }

    @Test
    void aPlantingWithNobodyLeftToDoItIsRefusedAtOnce() {
        PlayedRound play = paused(FIELD.with(Parameter.VILLAGERS, 1));
        play.use(Tool.PLANT, 28, 24);
        play.use(Tool.PLANT, 36, 24);

        assertThat(play.state().waiting()).hasSize(1);
        assertThat(play.message()).isEqualTo("Everyone is asleep or planting.");
    }

    @Test
    void anOrderIsTakenBackOnItsGhostOrFromTheListAndFreesWhatItHeld() {
        PlayedRound play = paused(FIELD);
        play.use(Tool.REST, 32, 24);
        assertThat(play.state().tools().tag().words()).isEqualTo("Click to take this back");
        play.presenter.useTool();
        play.use(Tool.REST, 26, 24);
        play.use(Tool.PLANT, 36, 24);
        play.presenter.takeBackLast();
        play.match.setPaused(false);

        assertThat(play.commands()).containsExactly(Tool.REST.at(Spot.at(26, 24)));
    }

    @Test
    void nothingCanBeDoneInAClassicPause() {
        PlayedRound play = paused(Runs.stillHerd(10));
        play.presenter.choose(1);
        play.presenter.give(Charm.HEARTY);
        assertThat(play.state().card().canAct()).isFalse();
        play.match.setPaused(false);

        assertThat(play.commands()).isEmpty();
    }

    @Test
    void plantTakesWhoeverLosesLeastHealthAndTheTagThenSaysWhoHasGone() {
        PlayedRound play = new PlayedRound(FIELD.with(Parameter.PLANT_EFFORT, 90));
        play.pass(8);
        Spot spot = Spot.at(32, 24);
        WorldView world = play.round.worldView();
        List<PlantingCost> costs = world.villagers().stream()
                .flatMap(villager -> world.costOf(Tool.PLANT.at(spot, villager.id())).stream())
                .toList();
        PlantingCost least = Collections.min(costs, Comparator.comparingDouble(PlantingCost::health));
        assertThat(world.costOf(Tool.PLANT.at(spot)).orElseThrow().health())
                .as("the nearest")
                .isGreaterThan(least.health());

        play.use(Tool.PLANT, 32, 24);

        int sent = ((Command.Use) play.commands().get(0)).villager();
        assertThat(costs).anyMatch(cost -> cost.villager() == sent && cost.health() == least.health());
        AimTag tag = play.state().tools().tag();
        assertThat(tag.words()).startsWith(Messages.english().villagerName(sent) + " is on the job.\nOne more?");
        assertThat(tag.hurts()).isFalse();
    }

    @Test
    void theStripShowsAllTheWeatherAndFastForwardStopsBeforeIt() {
        PlayedRound play = new PlayedRound(FIELD.with(Parameter.ROUND_SECONDS, 100)
                .withSchedule(List.of(
                        new Setup.Change(9, new Command.Tune(Parameter.RAINFALL, 0.4)),
                        new Setup.Change(30, new Command.Tune(Parameter.RAINFALL, 1)),
                        new Setup.Change(80, new Command.AddPigs(20)))));
        assertThat(play.state().strip().weather())
                .extracting(TimeStrip.Spell::words)
                .containsExactly("Drought from 9 to 30 s", "Wild pigs at 80 s");

        play.presenter.tap(Tap.FAST);
        play.pass(2);
        assertThat(play.round.tick()).isEqualTo(60);
        play.pass(1);
        assertThat(play.round.tick()).isEqualTo(70);
    }

    @Test
    void fastForwardStopsWhenTheHerdGetsAwayAndAPauseThenAsksForAFeastAndTakesIt() {
        PlayedRound play = new PlayedRound(FIELD);
        play.presenter.tap(Tap.FAST);
        play.pass(0.2);
        assertThat(play.match.frame().fast()).isTrue();
        play.match.follow(List.of(new Move(play.round.tick(), Player.CHIEF, new Command.AddPigs(60))));
        play.pass(0.2);
        assertThat(play.match.frame().fast()).isFalse();

        play.match.setPaused(true);
        assertThat(play.message()).contains("feast");
        play.presenter.tap(Tap.FEAST);
        assertThat(play.state().waiting()).hasSize(1);
        assertThat(play.message()).contains("wait until you resume");
        play.match.setPaused(false);
        assertThat(play.round.pigs()).isLessThan(40);
    }

    @Test
    void aCharmThatGoesFromHandToHandHelpsEachMeal() {
        PlayedRound play = paused(FIELD);
        for (int villager = 0; villager < 2; villager++) {
            play.presenter.choose(villager);
            play.presenter.give(Charm.FULL_BELLY);
            play.presenter.eat(Food.PORK, 1);
        }
        play.match.setPaused(false);

        assertThat(play.commands())
                .filteredOn(Command.GiveCharm.class::isInstance)
                .hasSize(2);
    }

    @Test
    void aHealedIslandOffersToEndEarly() {
        PlayedRound play = new PlayedRound(Runs.withGoals(Runs.field('.', 10), new Goal(Goal.Kind.HEALTH, 0.9))
                .with(Parameter.ROUND_SECONDS, 24));
        assertThat(play.state().finish()).isNull();
        play.passUntil(() -> play.state().finish() != null);
        play.presenter.tap(Tap.FINISH);
        play.pass(0.1);

        assertThat(play.round.result().seconds()).isLessThan(20);
    }
}
