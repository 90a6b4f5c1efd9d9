package org.pigisland.core.expedition;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Try;

/**
 * One island of an expedition, from the crossing to the farewell.
 *
 * @param play its round, once that is over
 * @param left the land as the crew left it; until then, as it was found
 * @param health of that land, in whole percent
 * @param crew as they left it, before its reward
 * @param plantings by each of them
 * @param hungry the percent of the villagers' time in which they were Hungry or worse
 */
public record Visit(
        Destination destination,
        Crossing crossing,
        IslandPlan plan,
        Try play,
        IslandMap left,
        int firstHealth,
        int health,
        boolean saved,
        List<Person> crew,
        List<Integer> plantings,
        int fewestPigs,
        int mostPigs,
        int hungry) {

    static Visit begin(Destination destination, Crossing crossing, IslandPlan plan) {
        IslandMap map = Objects.requireNonNull(plan.mission().map());
        int health = Points.percent(map.health());
        return new Visit(
                destination,
                crossing,
                plan,
                Try.NONE,
                map,
                health,
                health,
                false,
                plan.mission().people().subList(0, Expedition.CREW),
                Collections.nCopies(Expedition.CREW, 0),
                0,
                0,
                0);
    }

    Visit after(Round ended) {
        Snapshot end = ended.snapshot();
        IntSummaryStatistics herd =
                ended.series().stream().mapToInt(Vitals::pigs).summaryStatistics();
        return new Visit(
                destination,
                crossing,
                plan,
                Try.of(ended, 0),
                IslandMap.of(end.land()),
                firstHealth,
                Points.percent(ended.health()),
                ended.result().survived(),
                end.villagers().stream().limit(Expedition.CREW).map(Person::of).toList(),
                IntStream.range(0, Expedition.CREW)
                        .mapToObj(id -> plantingsBy(id, ended))
                        .toList(),
                herd.getMin(),
                herd.getMax(),
                Points.percent(ended.result().hungryShare()));
    }

    private static int plantingsBy(int id, Round round) {
        return (int) round.moves().stream()
                .filter(move ->
                        move.command() instanceof Command.Use use && use.tool() == Tool.PLANT && use.villager() == id)
                .count();
    }

    public boolean over() {
        return play.over();
    }

    /** Whether the crew reached its goal. */
    public boolean rewarded() {
        return saved && play.goals() > 0;
    }

    public boolean earned(Reward reward) {
        return rewarded() && destination.reward() == reward;
    }

    /** In whole percent; less than 0 if the island got worse. */
    public int healed() {
        return health - firstHealth;
    }

    public int points() {
        return play.score() * (earned(Reward.RARE_BIRDS) ? 2 : 1);
    }

    /** The crew as it came ashore. */
    public List<Person> arrivals() {
        return plan.mission().people().subList(0, Expedition.CREW);
    }

    /** Whether one of the crew left here. */
    public boolean lost(int id) {
        return arrivals().get(id).present() && !crew.get(id).present();
    }

    /** Played again. */
    public Round round() {
        return play.playedAgain(plan.setup());
    }
}
