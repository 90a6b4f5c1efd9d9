package org.pigisland.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.village.Person;

/**
 * What makes an island one of its own, beyond its parameters.
 *
 * @param id of the voyage's island or of the day, which have their name and briefing in every language; else empty
 * @param map null for an island that is made from the seed
 * @param briefing a teacher's own words, or empty
 * @param goals none for the classic three stars
 * @param parHerd the herd that the steward keeps to set the par, or 0 for the ideal herd
 * @param people how the first villagers begin, by their ids; any others begin fresh
 */
public record Mission(
        String id, @Nullable IslandMap map, String briefing, List<Goal> goals, int parHerd, List<Person> people) {
    public static final int LONGEST_BRIEFING = 300;

    public static final Mission NONE = new Mission("", null, "", List.of(), 0);

    public Mission {
        goals = List.copyOf(goals);
        people = List.copyOf(people);
    }

    public Mission(String id, @Nullable IslandMap map, String briefing, List<Goal> goals, int parHerd) {
        this(id, map, briefing, goals, parHerd, List.of());
    }

    public boolean none() {
        return equals(NONE);
    }

    public Mission withId(String newId) {
        return new Mission(newId, map, briefing, goals, parHerd, people);
    }

    public Mission with(List<Person> newPeople) {
        return new Mission(id, map, briefing, goals, parHerd, newPeople);
    }

    public Mission withBriefing(String words) {
        return new Mission(id, map, words, goals, parHerd, people);
    }
}
