package org.pigisland.core.present.play;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Text;

/** What helps a villager with their {@link Concern}. With neither a command nor a tap, its words are a sentence and no button. */
record Remedy(
        Text words, @Nullable Command command, @Nullable Tap tap) {
    boolean isButton() {
        return command != null || tap != null;
    }

    /** Empty for someone who needs nothing. */
    static Optional<Remedy> of(VillagerView villager, Frame frame) {
        Snapshot now = frame.afterOrders();
        Concern concern = Concern.of(villager, now);
        if (concern == Concern.PLANTING && now.parameters().on(Parameter.HUNGER)) {
            return charm(Charm.HEARTY, villager, now);
        } else if (!concern.wantsFood()) {
            return Optional.empty();
        }
        boolean full = villager.body().badges().contains(Badge.FULL);
        boolean lacksStamina = concern != Concern.PECKISH && villager.body().stamina() <= BodyView.WELL_FED_ABOVE;
        return villager.bestFood()
                .filter(food -> !full)
                .map(food -> new Remedy(
                        Text.of("remedy.eat", Text.of("food", food)), new Command.Eat(villager.id(), food, 1), null))
                .or(() -> feast(now).filter(feast -> !full && concern.needsHelp() && !frame.paused()))
                .or(() -> charm(Charm.FULL_BELLY, villager, now).filter(charm -> lacksStamina))
                .or(() -> Optional.of(full ? sentence("remedy.makeRoom") : fromTheHerd(frame)));
    }

    /** Only where half of the herd still feeds the village. */
    private static Optional<Remedy> feast(Snapshot now) {
        int left = now.vitals().pigs() - now.feastSize();
        return Optional.of(new Remedy(Text.of("remedy.feast"), null, Tap.FEAST))
                .filter(feast -> now.feastCooldown() == 0
                        && now.feastSize() > 0
                        && left >= Math.max(now.pigsNeeded(), now.parameters().pigsToFeed()));
    }

    /** It is not taken from someone who is planting or in danger. */
    private static Optional<Remedy> charm(Charm charm, VillagerView villager, Snapshot now) {
        boolean inUse = now.villagers().stream()
                .filter(other -> other.body().charms().contains(charm) && other.present())
                .anyMatch(wearer -> wearer.id() == villager.id()
                        || wearer.plantsAt() != VillagerView.NOWHERE
                        || Concern.of(wearer, now).inDanger());
        return Optional.of(new Remedy(
                        Text.of("remedy.charm", Text.of("charm", charm)),
                        new Command.GiveCharm(villager.id(), charm),
                        null))
                .filter(gift -> !inUse);
    }

    /** Pigs beyond the ideal herd give no more dishes. */
    private static Remedy fromTheHerd(Frame frame) {
        int ideal = frame.snapshot().parameters().whole(Parameter.IDEAL_HERD);
        if (frame.hasOrders() && frame.seats().get(0).order() < ideal) {
            return new Remedy(Text.of("remedy.keepMore"), null, Tap.MORE);
        }
        return sentence(frame.snapshot().vitals().pigs() < ideal ? "remedy.morePigs" : "remedy.nextDish");
    }

    private static Remedy sentence(String key) {
        return new Remedy(Text.of(key), null, null);
    }
}
