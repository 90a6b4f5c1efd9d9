package org.pigisland.teaching.classroom;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.pigisland.core.match.Match;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classbook.Pupil;

/** What pupils and the teacher can change about who sits where, and under which name. A refusal changes nothing. */
public final class Seating {
    public static final int USUAL_SEATS = 60;

    /** Computer households fill a table up to this. */
    public static final int SMALLEST_TABLE = 3;

    private final Roster roster;
    private final int seats;
    private final Classroom room;
    private Map<String, Integer> waiting = Map.of();
    private int lastWaiting;

    Seating(Roster roster, int seats, Classroom room) {
        this.roster = roster;
        this.seats = seats;
        this.room = room;
    }

    public Optional<Pupil> withKey(String key) {
        return roster.withKey(key);
    }

    public Optional<Pupil> get(int id) {
        return roster.get(id);
    }

    /** The highest number that a table can have. */
    public int tables() {
        return Math.max(1, seats / SMALLEST_TABLE);
    }

    /** A key that has a seat gets that one again. */
    public Pupil join(String key) {
        return roster.withKey(key).orElseGet(() -> {
            if (room.joinSettings().locked()) {
                throw Rejection.LOCKED.exception();
            } else if (roster.size() >= seats) {
                throw Rejection.FULL.exception();
            }
            Optional<Match> island = room.round().flatMap(round -> round.withRoom(roster::hasRoom));
            int table = room.phase().is(Phase.Kind.LOBBY)
                    ? roster.tableToFill()
                    : island.map(found -> found.frame().number()).orElseGet(roster::tableForLatecomer);
            Pupil pupil = roster.add(key, table);
            island.ifPresent(found -> room.round().orElseThrow().takeIn(pupil.id(), found));
            room.seatingChanged();
            return pupil;
        });
    }

    /** Gives a device that was refused a seat a number, by which the teacher can hand it one. */
    public void startWaiting(String key) {
        if (!waiting.containsKey(key)) {
            Map<String, Integer> more = new HashMap<>(waiting);
            more.put(key, ++lastWaiting);
            waiting = Map.copyOf(more);
        }
    }

    public void stopWaiting(String key) {
        if (waiting.containsKey(key)) {
            Map<String, Integer> fewer = new HashMap<>(waiting);
            fewer.remove(key);
            waiting = Map.copyOf(fewer);
        }
    }

    /** The devices at the door, as the same object until they change. */
    Map<String, Integer> waiting() {
        return waiting;
    }

    /** For a pupil whose device has forgotten its seat. If that device has taken a new seat meanwhile, the new one goes. */
    public void handOver(int id, String key) {
        if (roster.get(id).filter(seat -> !seat.key().equals(key)).isPresent()) {
            roster.withKey(key).ifPresent(newcomer -> {
                room.works().merge(newcomer.id(), id);
                vacate(newcomer.id());
            });
            stopWaiting(key);
            change(id, seat -> roster.handOver(seat, key));
        }
    }

    /** Fills the class up to {@code size}, for a rehearsal. */
    public void addComputerPupils(int size) {
        while (roster.size() < Math.min(size, seats)) {
            roster.add("", roster.tableToFill());
        }
        room.seatingChanged();
    }

    public void removeComputerPupils() {
        roster.all().stream().filter(Pupil::computer).forEach(roster::remove);
        room.seatingChanged();
    }

    /** A pupil's own choice, which is open only in the lobby, and once before they begin a workbook. */
    public void chooseName(int id, String name) {
        if (!room.joinSettings().typedNames()) {
            throw Rejection.NAMES_OFF.exception();
        }
        if (!room.phase().is(Phase.Kind.WORKBOOK)
                || roster.get(id).filter(Pupil::typedName).isPresent()) {
            requireLobby();
        }
        change(id, pupil -> roster.rename(pupil, name, false));
    }

    public void chooseTable(int id, int table) {
        requireLobby();
        move(id, table);
    }

    private void requireLobby() {
        if (!room.phase().is(Phase.Kind.LOBBY)) {
            throw Rejection.NOT_NOW.exception();
        }
    }

    /** The teacher's choice, which then stands. */
    public void rename(int id, String name) {
        change(id, pupil -> roster.rename(pupil, name, true));
    }

    /** During a round it counts from the next. */
    public void move(int id, int table) {
        if (table < 1 || table > tables()) {
            throw Rejection.BAD_MESSAGE.exception();
        }
        change(id, pupil -> roster.move(pupil, table, room.phase().is(Phase.Kind.LOBBY)));
    }

    /** A pupil who is sent out cannot come back under the same name. The name on an abandoned seat stays free for its owner. */
    public void remove(int id) {
        roster.get(id).filter(pupil -> room.present(id)).ifPresent(roster::strike);
        vacate(id);
    }

    /** The names that the teacher has taken away, and that no pupil may type again. They are never saved. */
    public Set<String> struckNames() {
        return roster.struck();
    }

    /** During a round a caretaker plays their household to its end. */
    private void vacate(int id) {
        change(id, roster::remove);
        room.works().remove(id);
        room.round().ifPresent(round -> round.setAway(id, true));
    }

    public void evenOut() {
        roster.evenOut();
        room.seatingChanged();
    }

    private void change(int id, Consumer<Pupil> change) {
        roster.get(id).ifPresent(change);
        room.seatingChanged();
    }
}
