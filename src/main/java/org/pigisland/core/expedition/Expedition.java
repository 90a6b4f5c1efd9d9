package org.pigisland.core.expedition;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pigisland.core.model.Dice;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.model.village.Stat;
import org.pigisland.core.round.Round;

/**
 * An expedition at one of its steps. It is stored as it stands, so renaming a component here, or in a record that it
 * holds, changes a format.
 *
 * @param day the date of an expedition of the day; else empty
 * @param crew by their ids, with those who have left
 * @param herd the pigs that could be taken aboard
 * @param giftsDue how many gifts are still to be chosen on the last island
 */
public record Expedition(
        long seed,
        int level,
        String day,
        List<Person> crew,
        int herd,
        List<Gift> gifts,
        int giftsDue,
        List<Visit> visits) {
    public static final int ISLANDS = 7;
    public static final int CREW = 6;
    public static final int SMALLEST_CREW = 3;

    private static final int GIFTS_OFFERED = 3;
    private static final int FIRST_HERD = 20;
    private static final int TALENT = 20;

    /** What the player has to do next. */
    public enum Step {
        ROUTE,
        ISLAND,
        GIFT,
        OVER
    }

    /** Each of the crew is gifted in another stat. */
    public static Expedition begin(long seed, int level) {
        List<Person> crew = Destination.shuffled(
                        List.of(Stat.values()), Dice.seeded(seed).branch(-1))
                .stream()
                .limit(CREW)
                .map(stat -> Person.FRESH.with(Food.PORK, 2).raised(stat, TALENT))
                .toList();
        return new Expedition(seed, level, "", crew, FIRST_HERD, List.of(), 0, List.of());
    }

    /** The date alone decides it, so it is the same for everyone. */
    public static Expedition ofDay(LocalDate date) {
        Expedition first = begin(date.toEpochDay(), 1);
        return new Expedition(first.seed, 1, date.toString(), first.crew, first.herd, List.of(), 0, List.of());
    }

    public Step step() {
        if (visits.isEmpty()) {
            return Step.ROUTE;
        } else if (!last().over()) {
            return Step.ISLAND;
        } else if (!last().saved() || crewLeft() < SMALLEST_CREW || visits.size() == ISLANDS) {
            return Step.OVER;
        }
        return giftsDue > 0 ? Step.GIFT : Step.ROUTE;
    }

    /** It grows with every step. */
    int stepsTaken() {
        return visits.size() + (int) visits.stream().filter(Visit::over).count() + gifts.size();
    }

    /** The island that the crew is on. */
    public Visit last() {
        return visits.get(visits.size() - 1);
    }

    public boolean won() {
        return islandsSaved() == ISLANDS && crewLeft() >= SMALLEST_CREW;
    }

    public int islandsSaved() {
        return (int) visits.stream().filter(Visit::saved).count();
    }

    public int crewLeft() {
        return (int) crew.stream().filter(Person::present).count();
    }

    /** The mean of those who have not left. */
    public double crewHealth() {
        return Person.meanHealth(crew);
    }

    public int score() {
        return visits.stream().mapToInt(Visit::points).sum();
    }

    /** The two islands to choose from, after the one that the crew is on. */
    public List<Destination> routes() {
        return Destination.pair(seed, level, visits.size() + 1);
    }

    /** How many pigs fit into the boat. */
    public int room() {
        return gifts.contains(Gift.LARGE_CANOE) ? Crossing.ROOM_IN_LARGE_CANOE : Crossing.ROOM;
    }

    public int mostAboard() {
        return Math.min(herd, room());
    }

    public Crossing crossing(Destination destination, int pigsAboard, boolean bigMeals) {
        return new Crossing(
                destination.days(),
                Math.max(0, Math.min(mostAboard(), pigsAboard)),
                bigMeals,
                gifts.contains(Gift.FISHING_NETS));
    }

    /** With as many pigs as it takes to land with a herd that feeds everyone. */
    public Crossing usualCrossing(Destination destination, boolean bigMeals) {
        int eaten = destination.days() * crossing(destination, 0, bigMeals).pigsADay();
        return crossing(destination, eaten + IslandPlan.herdOn(destination), bigMeals);
    }

    public Expedition sail(Destination destination, Crossing crossing) {
        require(Step.ROUTE);
        List<Person> ashore = crew.stream().map(crossing::after).toList();
        Visit visit = Visit.begin(
                destination, crossing, IslandPlan.of(destination, level, ashore, crossing.pigsLanding(), gifts));
        return new Expedition(seed, level, day, ashore, crossing.pigsLanding(), gifts, 0, appended(visits, visit));
    }

    /** Once the round on its island is over. */
    public Expedition after(Round round) {
        require(Step.ISLAND);
        Visit visit = last().after(round);
        List<Visit> all = appended(visits.subList(0, visits.size() - 1), visit);

        return new Expedition(
                seed,
                level,
                day,
                visit.crew().stream()
                        .map(person ->
                                visit.rewarded() ? visit.destination().reward().givenTo(person) : person)
                        .toList(),
                round.pigs() + (visit.earned(Reward.PIGLETS) ? Reward.PIGS : 0),
                gifts,
                visit.earned(Reward.SECOND_GIFT) ? 2 : 1,
                all);
    }

    /** Three that the crew does not have yet. A second gift is chosen from three others. */
    public List<Gift> offer() {
        List<Gift> wanted = new ArrayList<>(Destination.shuffled(
                List.of(Gift.values()), Dice.seeded(seed).branch(-2).branch(visits.size())));
        wanted.removeIf(gifts::contains);
        boolean second = last().earned(Reward.SECOND_GIFT) && giftsDue == 1;
        int first = second ? Math.min(GIFTS_OFFERED - 1, wanted.size() - GIFTS_OFFERED) : 0;
        return List.copyOf(wanted.subList(first, first + GIFTS_OFFERED));
    }

    public Expedition take(Gift gift) {
        require(Step.GIFT);
        return new Expedition(seed, level, day, crew, herd, appended(gifts, gift), giftsDue - 1, visits);
    }

    private void require(Step step) {
        if (step() != step) {
            throw new IllegalStateException("The expedition is at " + step());
        }
    }

    private static <T> List<T> appended(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
