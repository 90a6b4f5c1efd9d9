package org.pigisland.core.expedition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.codec.JsonText;
import org.pigisland.core.codec.Tree;
import org.pigisland.core.model.Checksum;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Text;

/**
 * A {@link Journal} as JSON, the same in the data folder and in a browser. Each row has a line and a seal of its own, so
 * damage is noticed, and costs only that row.
 */
public final class JournalText {
    public static final int NEWEST = 1;

    private static final String SEAL = "seal";
    private static final String ROUND_SEAL = "roundSeal";

    private final JsonText json;

    /** A browser takes long over a seal, and a round under way is saved every few seconds. */
    private IdentityHashMap<Expedition, Map<String, Object>> sealed = new IdentityHashMap<>();

    public JournalText(JsonText json) {
        this.json = json;
    }

    /** What tells one player's journal from the others'. It holds only letters and digits, whatever the name does. */
    public static String keyOf(String name) {
        return "expedition-" + new Checksum().addName(PlayerName.folded(name)).hex();
    }

    public synchronized String of(Journal journal) {
        IdentityHashMap<Expedition, Map<String, Object>> before = sealed;
        sealed = new IdentityHashMap<>();
        List<String> rows = new ArrayList<>();
        journal.ended().forEach(result -> rows.add(json.write(sealed("ended", result))));
        for (Journal.Entry entry : journal.entries()) {
            Map<String, Object> row = before.computeIfAbsent(entry.expedition(), each -> sealed("expedition", each));
            sealed.put(entry.expedition(), row);
            row.put("id", entry.id());
            row.put("play", Tree.of(entry.play()));
            row.put("orders", Tree.of(entry.orders()));
            row.put(ROUND_SEAL, roundSealOf(row));
            rows.add(json.write(row));
        }
        return "{\"format\": " + NEWEST + ", \"rows\": [\n" + String.join(",\n", rows) + "\n]}\n";
    }

    private static String roundSealOf(Map<?, ?> row) {
        return Tree.digest(Arrays.asList(row.get("id"), row.get("play"), row.get("orders")));
    }

    private static Map<String, Object> sealed(String key, Record record) {
        Map<String, Object> tree = Tree.of(record);
        Map<String, Object> row = new LinkedHashMap<>();
        row.put(SEAL, Tree.digest(tree));
        row.put(key, tree);
        return row;
    }

    /** Refuses what is damaged or newer, with {@link BadInput}. */
    public Journal read(String text) {
        if (!(json.read(text) instanceof Map<?, ?> root) || !(root.get("format") instanceof Number format)) {
            throw damaged();
        } else if (format.doubleValue() > NEWEST) {
            throw new BadInput.NewerFormat(Text.of("error.newerFormat", format.intValue(), NEWEST));
        }
        if (!(root.get("rows") instanceof List<?> rows)) {
            throw damaged();
        }
        List<Record> whole =
                rows.stream().flatMap(row -> readRow(row, false).stream()).toList();
        if (whole.size() < rows.size()) {
            throw damaged();
        }
        return journalOf(whole);
    }

    /** Every row that is still whole. An expedition whose round under way is damaged begins that island again. */
    public Journal salvage(String damaged) {
        return journalOf(Stream.of(damaged.split("\n"))
                .map(line -> line.substring(0, line.lastIndexOf('}') + 1))
                .flatMap(line -> readRow(json.read(line), true).stream())
                .toList());
    }

    private static Journal journalOf(List<Record> rows) {
        return new Journal(only(Journal.Entry.class, rows), only(Journal.Ended.class, rows));
    }

    private static <T> List<T> only(Class<T> kind, List<Record> rows) {
        return rows.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static Optional<Record> readRow(@Nullable Object tree, boolean salvaging) {
        if (!(tree instanceof Map<?, ?> row)) {
            return Optional.empty();
        }
        Object content = row.containsKey("ended") ? row.get("ended") : row.get("expedition");
        try {
            if (content == null || !Tree.digest(content).equals(row.get(SEAL))) {
                return Optional.empty();
            } else if (row.containsKey("ended")) {
                return Optional.of(Tree.read(Journal.Ended.class, content));
            } else if (roundSealOf(row).equals(row.get(ROUND_SEAL))) {
                return Optional.of(Tree.read(Journal.Entry.class, row));
            }
            return salvaging && row.get("id") instanceof String id
                    ? Optional.of(Journal.Entry.of(id, Tree.read(Expedition.class, content)))
                    : Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static BadInput damaged() {
        return new BadInput("error.expeditionDamaged");
    }
}
