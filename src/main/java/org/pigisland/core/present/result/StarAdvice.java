package org.pigisland.core.present.result;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.match.RoundEnd;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Damage;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Star;
import org.pigisland.core.model.Tool;
import org.pigisland.core.text.Text;

/** What to do differently next time, for the first star that a round missed. */
enum StarAdvice implements Keyed {
    LEAVE_THE_HERD,
    MORE_PIGS,
    MORE_PIGLETS,
    FEWER_PIGS,
    SLIGHTLY_FEWER_PIGS,
    FEAST,
    FEAST_SOONER,
    BEGIN_EARLIER,
    HUNGER_CLEARS_FOREST,
    USE_PICK,
    USE_REST,
    USE_PLANT,
    GUARD_THE_GROVE,
    HEAL_AFTER_STORMS,
    ACT_SOONER,
    BREAK_UP_CROWDS,
    GIVE_CHARMS,
    SPARE_THE_TIRED;

    /** A herd counts as too small or too large when it is this share away from the good one. */
    private static final double FAR_OFF = 0.25;

    /** One sentence. It is empty when no star was missed, and where the round is about the animals. */
    static Optional<Text> on(RoundEnd end) {
        return Optional.of(end)
                .filter(round -> !round.setup().aboutPopulations())
                .flatMap(StarAdvice::fitting)
                .map(advice -> Text.of(
                        "starAdvice." + advice.key(),
                        end.usualPigs(),
                        advice.pigsWanted(end),
                        end.mostPigs(),
                        end.pigsAtFirstMove()));
    }

    private int pigsWanted(RoundEnd end) {
        return switch (this) {
            case LEAVE_THE_HERD -> pigsToLeave(end);
            case MORE_PIGS ->
                Math.max(pigsToLeave(end), end.usualPigs() < goodHerd(end) ? goodHerd(end) : idealHerd(end));
            default -> goodHerd(end);
        };
    }

    private static Optional<StarAdvice> fitting(RoundEnd end) {
        Result result = end.result();
        if (!result.survived()) {
            return Optional.of(forLand(end, false));
        } else if (result.villagersDeparted() > 0) {
            return Optional.of(forPeople(end));
        } else if (result.herdTooSmall()) {
            return Optional.of(forLastHerd(end));
        } else if (result.goals().isEmpty()) {
            return Stream.of(Star.HEALTHY, Star.HAPPY)
                    .filter(star -> !result.stars().contains(star))
                    .findFirst()
                    .map(star -> star == Star.HEALTHY ? forLand(end, false) : forHappiness(end));
        }
        return result.goals().stream().filter(goal -> !goal.met()).findFirst().map(missed -> switch (missed.goal()
                .kind()) {
            case HEALTH, LOWEST_HEALTH, SORES -> forLand(end, false);
            case GROVE -> forLand(end, true);
            case HAPPINESS -> forHappiness(end);
            case FED, VILLAGER_HEALTH -> forPeople(end);
            case PIGS -> forLastHerd(end);
            case PIGS_SENT -> MORE_PIGLETS;
        });
    }

    private static StarAdvice forLand(RoundEnd end, boolean grove) {
        Damage damage = end.damage();
        boolean swarmed = end.mostPigs() > 2 * goodHerd(end);
        List<Tool> tools = Tool.in(end.rules());
        Optional<StarAdvice> unused = Stream.of(Tool.PLANT, Tool.REST, Tool.PICK)
                .filter(tool -> tools.contains(tool) && !end.toolsUsed().contains(tool))
                .findFirst()
                .map(tool -> tool == Tool.PLANT ? USE_PLANT : tool == Tool.REST ? USE_REST : USE_PICK);
        boolean stampede =
                end.setup().schedule().stream().anyMatch(change -> change.command() instanceof Command.AddPigs);
        boolean tooMany = end.usualPigs() > (1 + FAR_OFF) * goodHerd(end);
        if (end.pigsAtFirstMove() > 3 * goodHerd(end) && !stampede) {
            // Such as after taking over a round late, whose mean herd is mostly not the player's doing.
            return BEGIN_EARLIER;
        } else if (swarmed && end.result().pigsFeasted() == 0 && (stampede || !tooMany)) {
            return FEAST;
        } else if (tooMany) {
            return stampede && swarmed ? FEAST_SOONER : FEWER_PIGS;
        } else if (tooFew(end) && end.setup().hunger() && damage.villagers() > damage.pigs()) {
            return HUNGER_CLEARS_FOREST;
        } else if (unused.isPresent()) {
            return unused.get();
        } else if (tools.isEmpty()) {
            return swarmed ? FEAST_SOONER : SLIGHTLY_FEWER_PIGS;
        } else if (grove) {
            return GUARD_THE_GROVE;
        } else if (damage.storms() > 0 && tools.contains(Tool.PLANT)) {
            return HEAL_AFTER_STORMS;
        }
        return tools.equals(List.of(Tool.PICK)) ? BREAK_UP_CROWDS : ACT_SOONER;
    }

    /** Happiness is the mean of food and health, so the lower of the two is to blame. */
    private static StarAdvice forHappiness(RoundEnd end) {
        return (double) end.usualPigs() / idealHerd(end) < end.result().meanHappiness()
                ? MORE_PIGS
                : forLand(end, false);
    }

    private static StarAdvice forPeople(RoundEnd end) {
        if (end.toolsUsed().contains(Tool.PLANT) && !tooFew(end)) {
            return end.gaveCharms() || end.result().villagersDeparted() > 0 ? SPARE_THE_TIRED : GIVE_CHARMS;
        }
        return end.usualPigs() < idealHerd(end) ? MORE_PIGS : forLand(end, false);
    }

    private static StarAdvice forLastHerd(RoundEnd end) {
        boolean keptEnough = end.usualPigs() >= pigsToLeave(end) || !tooFew(end);
        return keptEnough ? LEAVE_THE_HERD : MORE_PIGS;
    }

    private static int pigsToLeave(RoundEnd end) {
        return end.setup().goals().stream()
                .filter(goal -> goal.kind() == Goal.Kind.PIGS)
                .mapToInt(goal -> (int) goal.target())
                .reduce(end.result().pigsNeeded(), Math::max);
    }

    private static boolean tooFew(RoundEnd end) {
        return end.usualPigs() < (1 - FAR_OFF) * goodHerd(end);
    }

    private static int goodHerd(RoundEnd end) {
        return Steward.parHerd(end.setup());
    }

    private static int idealHerd(RoundEnd end) {
        return end.rules().whole(Parameter.IDEAL_HERD);
    }
}
