package org.pigisland.core.present.play;

import java.util.Arrays;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.VillagerView;

/** What matters most about a villager just now. The first that applies leads their card. */
enum Concern implements Keyed {
    GONE,
    /** No stamina, so that effort costs health. */
    WORN_OUT,
    /** Little health, or less than a goal asks for. */
    WEAK,
    HUNGRY_WITH_NO_FOOD,
    HUNGRY,
    PLANTING,
    LOW,
    PECKISH,
    ASLEEP,
    WELL_FED,
    FINE;

    private static final double LOW_STAMINA = 0.3 * BodyView.CAP;
    private static final double WEAK_BELOW = 0.6;

    static Concern of(VillagerView villager, Snapshot now) {
        return Arrays.stream(values())
                .filter(concern -> concern.appliesTo(villager, now))
                .findFirst()
                .orElseThrow();
    }

    private boolean appliesTo(VillagerView villager, Snapshot now) {
        BodyView body = villager.body();
        return switch (this) {
            case GONE -> !villager.present();
            case WORN_OUT -> body.badges().contains(Badge.STARVING);
            case WEAK -> body.health() < weakBelow(now) * BodyView.CAP;
            case HUNGRY_WITH_NO_FOOD ->
                body.hunger().hungryOrWorse() && villager.bestFood().isEmpty();
            case HUNGRY -> body.hunger().hungryOrWorse();
            case PLANTING -> villager.plantsAt() != VillagerView.NOWHERE;
            case LOW -> body.stamina() < LOW_STAMINA;
            case PECKISH -> body.hunger() != HungerLevel.NONE;
            case ASLEEP -> villager.activity() == Activity.SLEEPING;
            case WELL_FED -> body.badges().contains(Badge.WELL_FED);
            case FINE -> true;
        };
    }

    private static double weakBelow(Snapshot now) {
        return now.goals().stream()
                .map(Goal.Progress::goal)
                .filter(goal -> goal.kind() == Goal.Kind.VILLAGER_HEALTH)
                .mapToDouble(Goal::target)
                .reduce(WEAK_BELOW, Math::max);
    }

    /** Whether their health is at stake. */
    boolean inDanger() {
        return this == WORN_OUT || this == WEAK;
    }

    boolean needsHelp() {
        return inDanger() || this == HUNGRY_WITH_NO_FOOD || this == HUNGRY;
    }

    boolean wantsFood() {
        return needsHelp() || this == LOW || this == PECKISH;
    }
}
