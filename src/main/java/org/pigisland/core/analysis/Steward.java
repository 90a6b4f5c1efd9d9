package org.pigisland.core.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.WorldView;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.round.SendRhythm;

/**
 * A scripted player with a person's limits. It aims one act at a time, at the island as it was half a second before,
 * and misses by up to a tile. Its other hand is on the keys for Send and the feast.
 */
public final class Steward {
    private static final int TICKS_LATE = 5;
    private static final double MISS = 1;
    /** With Pick the herd may stray this far from its size: up before Send is held, and down for a pig that does much harm. */
    private static final int LEFT_TO_PICK = 2;

    private static final int FEAST_ABOVE_HERD = 15;
    private static final double WORTH_RESTING = 4;
    private static final double WORTH_PLANTING = 3;
    private static final double WORTH_PICKING = 9;
    /** A sore that spreads, for which a planter may be asked to give some health. */
    private static final double URGENT = 10;

    private static final double CROWD_RADIUS = 3;
    private static final double WORTH_OF_A_NEIGHBOUR = 1.5;

    private final int herd;
    private final StewardOptions options;
    private final Simulation run;
    private final Dice dice;
    private final RepairTargets targets;
    private final SendRhythm rhythm = new SendRhythm();
    private @Nullable Command intended;
    private int actsAt;
    private int looksAt;
    private boolean pickedLast;

    public Steward(int herd, StewardOptions options, Simulation run) {
        this.herd = herd;
        this.options = options;
        this.run = run;
        dice = Dice.seeded(run.setup().seed()).branch(run.tick()).branch(herd);
        targets = new RepairTargets(run.worldView().island());
    }

    /** What the steward scores on this island with this luck. */
    public static int par(Setup setup) {
        return Strategy.steward(parHerd(setup)).play(setup.withEndless(false)).score();
    }

    public static int parHerd(Setup setup) {
        int named = setup.mission().parHerd();
        return named > 0 ? named : setup.parameters().whole(Parameter.IDEAL_HERD);
    }

    public void playUntil(int tick) {
        while (!run.over() && run.tick() < tick) {
            act(Event.IGNORE);
            run.advance(Event.IGNORE);
        }
    }

    /** Makes the moves that come before the run's next tick. */
    public void act(Consumer<Event> events) {
        WorldView worldView = run.worldView();
        if (intended != null && run.tick() >= actsAt) {
            run.apply(intended, events);
            intended = null;
        }
        if (options.feasts() && run.pigs() >= Math.max(herd + FEAST_ABOVE_HERD, herd * 3 / 2) && run.canFeast()) {
            run.apply(new Command.Feast(), events);
        }
        rhythm.beat(run.pigs() > herd + (worldView.rules().on(Parameter.PICK) ? LEFT_TO_PICK : 0), run, events);
        if (run.tick() >= looksAt) {
            intended = choose(worldView).orElse(null);
            actsAt = run.tick() + TICKS_LATE;
            looksAt = run.tick() + options.ticksAnAct();
        }
    }

    private Optional<Command> choose(WorldView worldView) {
        targets.lookAt(worldView);
        if (options.care() == StewardOptions.Care.NONE) {
            return plant(worldView);
        }
        // Picking and planting take turns, since either could fill all the time there is.
        Optional<Command> chosen = pickedLast
                ? rest(worldView).or(() -> plant(worldView)).or(() -> pick(worldView))
                : rest(worldView).or(() -> pick(worldView)).or(() -> plant(worldView));
        pickedLast = chosen.filter(move -> move instanceof Command.Use use && use.tool() == Tool.PICK)
                .isPresent();
        return chosen;
    }

    private Optional<Command> rest(WorldView worldView) {
        if (!worldView.rules().on(Parameter.REST) || Patch.secondsToWait(worldView.resting(), worldView.rules()) > 0) {
            return Optional.empty();
        }
        worldView.resting().forEach(targets::passOver);
        RepairTargets.Wound wound = targets.widest();
        return wound.size() < WORTH_RESTING
                ? Optional.empty()
                : Optional.of(Tool.REST.at(aim(wound.spot(), worldView)));
    }

    private Optional<Command> plant(WorldView worldView) {
        if (!worldView.rules().on(Parameter.PLANT)
                || (options.care() != StewardOptions.Care.NONE
                        && targets.deepest().size() < WORTH_PLANTING)) {
            return Optional.empty();
        }
        List<VillagerView> villagers = worldView.villagers();
        villagers.stream()
                .mapToInt(VillagerView::plantsAt)
                .filter(tile -> tile != VillagerView.NOWHERE)
                .forEach(targets::passOver);
        RepairTargets.Wound wound = targets.deepest();
        Command.Use nearest = Tool.PLANT.at(aim(wound.spot(), worldView), Command.Use.NEAREST);
        if (options.care() == StewardOptions.Care.NONE) {
            return Optional.of(nearest);
        } else if (wound.size() < WORTH_PLANTING) {
            return Optional.empty();
        }
        if (options.care() == StewardOptions.Care.NEAREST) {
            return worldView.costOf(nearest).map(cost -> nearest);
        }
        boolean urgent = wound.size() >= URGENT;
        if (options.care() == StewardOptions.Care.FITTEST) {
            return Planters.nextFor(nearest.spot(), urgent, villagers, worldView)
                    .filter(Command.Use.class::isInstance);
        }
        return options.care() == StewardOptions.Care.CHOOSES
                ? Planters.nextFor(nearest.spot(), urgent, villagers, worldView)
                : worldView
                        .costOf(nearest)
                        .filter(cost -> Planters.bearable(cost, urgent, villagers))
                        .map(cost -> nearest);
    }

    /** The pig that stands on the worst land, in the thickest crowd. */
    private Optional<Command> pick(WorldView worldView) {
        if (!worldView.rules().on(Parameter.PICK) || run.pigs() <= Math.max(0, herd - LEFT_TO_PICK)) {
            return Optional.empty();
        }
        List<AnimalView> pigs = worldView.pigs();
        AnimalView worst = pigs.get(dice.below(pigs.size()));
        double most = 0;
        for (int next = 0; next < pigs.size() && options.aims(); next++) {
            AnimalView pig = pigs.get(next);
            double harm = targets.under(pig) + WORTH_OF_A_NEIGHBOUR * crowdAround(pig, pigs);
            if (harm > most) {
                most = harm;
                worst = pig;
            }
        }
        boolean wanted = run.pigs() > herd || most >= WORTH_PICKING;
        return wanted ? Optional.of(Tool.PICK.at(missing(Spot.at(worst.x(), worst.y())))) : Optional.empty();
    }

    private static int crowdAround(AnimalView pig, List<AnimalView> pigs) {
        int crowd = 0;
        for (AnimalView other : pigs) {
            double across = other.x() - pig.x();
            double down = other.y() - pig.y();
            crowd += across * across + down * down <= CROWD_RADIUS * CROWD_RADIUS ? 1 : 0;
        }
        return crowd;
    }

    private Spot aim(Spot wanted, WorldView worldView) {
        return missing(
                options.aims()
                        ? wanted
                        : Spot.middleOf(worldView.island(), worldView.island().randomTile(dice)));
    }

    private Spot missing(Spot wanted) {
        while (true) {
            double east = dice.between(-MISS, MISS);
            double south = dice.between(-MISS, MISS);
            if (east * east + south * south <= MISS * MISS) {
                return Spot.at(wanted.x() + east, wanted.y() + south);
            }
        }
    }
}
