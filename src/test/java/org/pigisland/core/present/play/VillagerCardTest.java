package org.pigisland.core.present.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.analysis.StewardOptions;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;

class VillagerCardTest {
    private static final Messages TEXTS = Messages.english();

    /** Each second of a hungry village, whose steward keeps it planting. */
    private static void everyCard(BiConsumer<Simulation, VillagerView> check) {
        Simulation run =
                new Simulation(VoyageFiles.voyage().find("hunger").orElseThrow().setup(1));
        Steward steward = new Steward(13, StewardOptions.CARELESS, run);
        while (run.tick() < Clock.ticks(80) && !run.over()) {
            run.snapshot().villagers().forEach(villager -> check.accept(run, villager));
            steward.playUntil(run.tick() + Clock.TICKS_PER_SECOND);
        }
    }

    @Test
    void theFirstLineNeverContradictsTheBody() {
        Set<Concern> seen = EnumSet.noneOf(Concern.class);
        everyCard((run, villager) -> {
            Snapshot now = run.snapshot();
            VillagerCard card = VillagerCard.of(villager, Frame.still(now, false), null, TEXTS);
            BodyView body = villager.body();
            seen.add(Concern.of(villager, now));
            assertThat(card.body().badges())
                    .extracting(BodyState.BadgeLabel::badge)
                    .isEqualTo(body.badges());
            assertThat(card.body().hunger().isEmpty()).isEqualTo(body.hunger() == HungerLevel.NONE);
            if (body.badges().contains(Badge.STARVING) || body.hunger() != HungerLevel.NONE) {
                assertThat(card.concern()).doesNotContain("fine", "Well fed");
            }
            if (card.urgent()) {
                assertThat(card.remedy()).isNotEmpty();
                assertThat(VillagerChip.of(villager, now, TEXTS).state())
                        .isIn(VillagerChip.State.HUNGRY, VillagerChip.State.IN_DANGER);
            }
        });
        assertThat(seen).contains(Concern.WORN_OUT, Concern.WEAK, Concern.PECKISH, Concern.WELL_FED);
    }

    @Test
    void pressingTheRemedyOnTheCardDoesIt() {
        PlayedRound play = new PlayedRound(Runs.field('T', 0).with(Parameter.VILLAGERS, 1));
        play.presenter.choose(0);
        play.passUntil(() -> play.state().card().remedy().contains("Full Belly"));
        play.presenter.remedy();
        assertThat(play.round.snapshot().villagers().get(0).body().charms()).containsExactly(Charm.FULL_BELLY);
    }

    @Test
    void aRemedysButtonIsNeverRefused() {
        Set<Class<?>> offered = new HashSet<>();
        everyCard((run, villager) -> Remedy.of(villager, Frame.still(run.snapshot(), false))
                .map(Remedy::command)
                .ifPresent(command -> {
                    offered.add(command.getClass());
                    assertThat(run.copy().apply(command, Event.IGNORE)).isTrue();
                }));
        assertThat(offered).contains(Command.Eat.class, Command.GiveCharm.class);
    }
}
