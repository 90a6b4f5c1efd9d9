package org.pigisland.teaching.classroom;

import static org.pigisland.core.player.NewName.likeness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.model.Setup;
import org.pigisland.core.player.NewName;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Messages;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.Pupil;

/** Who has a seat, under which name and at which table. Each change is refused whole or made whole. */
final class Roster {
    /** Tables are filled to this, and take one more if need be. */
    static final int USUAL_TABLE = 5;

    private final Map<Integer, Pupil> byId = new LinkedHashMap<>();
    private final Map<String, Integer> idOfKey = new HashMap<>();
    private final Map<Integer, Integer> tableSizes = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    /** Names that the teacher has replaced or removed. They are not stored, since the point was to be rid of them. */
    private final Set<String> struck = new HashSet<>();

    private final Set<String> computerWords;
    private final List<String> animals;
    private int lastId;

    Roster(ClassBook book, Messages texts) {
        computerWords = Stream.concat(
                        Stream.of(texts.get("class.computer")), Languages.builtInTextsOf("class.computer").stream())
                .map(Roster::letters)
                .collect(Collectors.toSet());
        animals = AnimalNames.in(texts).stream()
                .filter(name -> PlayerName.fault(name + " 000").isEmpty() && !name.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        animals.addAll(animals.isEmpty() ? List.of("#") : List.of());
        Collections.shuffle(animals, new Random(book.started().toEpochMilli()));
        lastId = book.lastPupil();
        book.pupils().forEach(this::put);

        book.results()
                .islands()
                .forEach(island -> island.shares()
                        .forEach(share ->
                                lastId = Math.max(lastId, share.occupant().pupil())));
    }

    List<Pupil> all() {
        return List.copyOf(byId.values());
    }

    Set<String> struck() {
        return struck;
    }

    int lastId() {
        return lastId;
    }

    int size() {
        return byId.size();
    }

    Optional<Pupil> get(int id) {
        return Optional.ofNullable(byId.get(id));
    }

    Optional<Pupil> withKey(String key) {
        return Optional.ofNullable(idOfKey.get(key)).flatMap(this::get);
    }

    Pupil add(String key, int table) {
        Pupil pupil = new Pupil(lastId + 1, freeName(), table, false, false, false, key);
        put(pupil);
        return pupil;
    }

    private String freeName() {
        for (int turn = lastId; ; turn++) {
            String name = animals.get(turn % animals.size())
                    + (turn < animals.size() ? "" : " " + (turn / animals.size() % 999 + 1));
            if (!names.contains(likeness(name))) {
                return name;
            }
        }
    }

    private static String letters(String name) {
        return likeness(name).replaceAll("\\P{L}", "");
    }

    /** The first with room, before the class has begun. */
    int tableToFill() {
        return IntStream.iterate(1, table -> table + 1)
                .filter(table -> sizeOf(table) < USUAL_TABLE)
                .findFirst()
                .orElseThrow();
    }

    /** The smallest one in use that has room, or else a new one. */
    int tableForLatecomer() {
        return tableSizes.keySet().stream()
                .filter(this::hasRoom)
                .min(Comparator.comparingInt(this::sizeOf).thenComparingInt(table -> table))
                .orElseGet(this::tableToFill);
    }

    boolean hasRoom(int table) {
        return sizeOf(table) < Setup.MOST_HOUSEHOLDS;
    }

    private int sizeOf(int table) {
        return tableSizes.getOrDefault(table, 0);
    }

    void rename(Pupil pupil, String typed, boolean byTeacher) {
        String name = PlayerName.plain(typed);
        if (!byTeacher && pupil.namedByTeacher()) {
            throw Rejection.NAME_SET.exception();
        } else if (PlayerName.fault(name).isPresent()) {
            throw Rejection.BAD_NAME.exception();
        } else if (!NewName.readable(name)) {
            throw Rejection.NAME_UNREADABLE.exception();
        } else if (computerWords.contains(letters(name))) {
            throw Rejection.NAME_RESERVED.exception();
        } else if (!byTeacher && struck.contains(likeness(name))) {
            throw Rejection.NAME_STRUCK.exception();
        } else if (names.contains(likeness(name)) && !likeness(name).equals(likeness(pupil.name()))) {
            throw Rejection.NAME_TAKEN.exception();
        }
        if (byTeacher) {
            strike(pupil);
            struck.remove(likeness(name));
        }
        put(pupil.named(name, byTeacher));
    }

    /** No pupil can type this one's name again. */
    void strike(Pupil pupil) {
        struck.add(likeness(pupil.name()));
    }

    /** The seat stays as it is, with its name and its results, and belongs to another device. */
    void handOver(Pupil seat, String key) {
        put(seat.withKey(key));
    }

    /** With {@code swap}, someone who never chose that table gives up their place at it. */
    void move(Pupil pupil, int table, boolean swap) {
        if (table != pupil.table() && !hasRoom(table)) {
            Pupil occupant = byId.values().stream()
                    .filter(other -> swap && other.table() == table && !other.settled())
                    .findFirst()
                    .orElseThrow(Rejection.TABLE_FULL::exception);
            put(occupant.at(pupil.table(), false));
        }
        put(pupil.at(table, true));
    }

    /** As few tables of about five as will do, whose sizes differ by one at most. Neighbours stay together where they can. */
    void evenOut() {
        List<Pupil> inOrder = byId.values().stream()
                .sorted(Comparator.comparingInt(Pupil::table))
                .toList();
        int fewest = (inOrder.size() + Setup.MOST_HOUSEHOLDS - 1) / Setup.MOST_HOUSEHOLDS;
        int tables = Math.max(fewest, Math.round((float) inOrder.size() / USUAL_TABLE));
        for (int place = 0; place < inOrder.size(); place++) {
            put(inOrder.get(place).at(1 + place * tables / inOrder.size(), false));
        }
    }

    /** Spares the last to join a table of one or two, unless the class has seated itself. */
    void evenOutIfShort() {
        if (byId.values().stream().noneMatch(Pupil::settled)
                && tableSizes.values().stream().anyMatch(size -> size < Seating.SMALLEST_TABLE)) {
            evenOut();
        }
    }

    void remove(Pupil pupil) {
        byId.remove(pupil.id());
        forget(pupil);
    }

    private void put(Pupil pupil) {
        Pupil before = byId.put(pupil.id(), pupil);
        if (before != null) {
            forget(before);
        }
        if (!pupil.computer()) {
            idOfKey.put(pupil.key(), pupil.id());
        }
        names.add(likeness(pupil.name()));
        tableSizes.merge(pupil.table(), 1, Integer::sum);
        lastId = Math.max(lastId, pupil.id());
    }

    private void forget(Pupil pupil) {
        idOfKey.remove(pupil.key());
        names.remove(likeness(pupil.name()));
        tableSizes.computeIfPresent(pupil.table(), (table, size) -> size == 1 ? null : size - 1);
    }
}
