package org.pigisland.teaching.classbook;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.pigisland.core.match.TableRules;
import org.pigisland.core.model.Checksum;

/**
 * All that is kept of a class: enough to show its results, and to go on with it after the program was closed or killed.
 *
 * @param language the teacher's, for generated names and the report
 * @param closed whether the teacher ended it, finished or not
 * @param lastPupil the highest id that was given out, so that nobody gets the id, and with it the work, of one who has left
 * @param votes by pupil
 */
public record ClassBook(
        Instant started,
        String language,
        ClassPlan plan,
        JoinSettings joinSettings,
        Phase phase,
        boolean closed,
        List<Pupil> pupils,
        int lastPupil,
        Map<Integer, Vote> votes,
        ClassResults results) {
    public static ClassBook begin(Instant now, String language, ClassPlan plan, JoinSettings joinSettings) {
        return new ClassBook(
                now,
                language,
                plan,
                joinSettings,
                plan.activity().phases().get(0),
                false,
                List.of(),
                0,
                Map.of(),
                ClassResults.NONE);
    }

    /** Another activity for the same pupils, at the same address, from one of its phases on. */
    public ClassBook followedBy(ClassPlan next, Phase.Kind first, Instant now) {
        // A class's folder is named by its code and its second, so no two may share both.
        Instant earliest = started.plusSeconds(1);
        return new ClassBook(
                now.isBefore(earliest) ? earliest : now,
                language,
                next,
                joinSettings,
                new Phase(first, 1),
                false,
                pupils,
                lastPupil,
                Map.of(),
                ClassResults.NONE);
    }

    public boolean finished() {
        return phase.is(Phase.Kind.DEBRIEF);
    }

    /** Whether any of its pupils was played by the computer. */
    public boolean rehearsal() {
        return pupils.stream().anyMatch(Pupil::computer);
    }

    public Optional<Pupil> pupil(int id) {
        return pupils.stream().filter(pupil -> pupil.id() == id).findFirst();
    }

    /** Tells a seat from all others in any class, and says nothing about who has it. */
    public String markOf(int pupil) {
        return new Checksum()
                .add(started.toEpochMilli())
                .addName(joinSettings.code())
                .add(pupil)
                .hex();
    }

    /** The tables that someone sits at, in order. */
    public SortedMap<Integer, List<Pupil>> tables() {
        return pupils.stream().collect(Collectors.groupingBy(Pupil::table, TreeMap::new, Collectors.toList()));
    }

    public TableRules chosenAt(List<Pupil> table) {
        return Vote.count(votesAt(table));
    }

    /** Whether most at a table wanted a fine, and it fell for want of a limit or a watch. */
    public boolean fineFellAt(List<Pupil> table) {
        return chosenAt(table).fine() == 0 && Rule.FINE.chosenBy(votesAt(table)) > 0;
    }

    /** Whether a pupil has answered all of the council's questions. */
    public boolean hasVoted(int pupil) {
        return votes.getOrDefault(pupil, Vote.BLANK).complete();
    }

    public long votersAt(List<Pupil> table) {
        return table.stream().filter(pupil -> hasVoted(pupil.id())).count();
    }

    private List<Vote> votesAt(List<Pupil> table) {
        return table.stream()
                .map(pupil -> votes.get(pupil.id()))
                .filter(Objects::nonNull)
                .toList();
    }

    public ClassBook with(JoinSettings newDoor) {
        return new ClassBook(started, language, plan, newDoor, phase, closed, pupils, lastPupil, votes, results);
    }

    public ClassBook with(ClassPlan newPlan) {
        return new ClassBook(
                started, language, newPlan, joinSettings, phase, closed, pupils, lastPupil, votes, results);
    }

    public ClassBook with(ClassResults newResults) {
        return new ClassBook(
                started, language, plan, joinSettings, phase, closed, pupils, lastPupil, votes, newResults);
    }
}
