package org.pigisland.files.format;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.player.Title;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.UserInput;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** A value in a JSON file. Every way of reading it refuses a wrong value by name and line. */
final class JsonField {
    private record Source(String fileName, String text, int firstLine) {}

    private final Source source;
    private final @Nullable JsonField parent;
    private final String key;
    private final String tidyKey;
    private final JsonNode node;
    private @Nullable List<JsonField> knownMembers;

    private JsonField(Source source, @Nullable JsonField parent, String key, JsonNode node) {
        this.source = source;
        this.parent = parent;
        this.key = key;
        tidyKey = UserInput.tidy(key);
        this.node = node;
    }

    /** {@code text} is what the node was read from, and starts at {@code firstLine} of its file. */
    static JsonField root(String fileName, String text, int firstLine, JsonNode node) {
        return new JsonField(new Source(fileName, text, firstLine), null, fileName, node);
    }

    String key() {
        return key;
    }

    JsonNode node() {
        return node;
    }

    /** Checks the format number first, since a newer file may well have keys that this release does not know. */
    JsonField format(int newest) {
        optional("format")
                .ifPresent(format ->
                        FormatNumber.requireKnown(source.fileName(), format.whole(1, Integer.MAX_VALUE), newest));
        return this;
    }

    /** The format number, which one of the game's own files must have. */
    int ownFormat(int newest) {
        return format(newest).get("format").whole(1, newest);
    }

    /** Refuses an object with any key but these. */
    JsonField only(String... keys) {
        List<String> known = List.of(keys);
        for (JsonField member : members()) {
            if (UserInput.find(member.key, known, word -> word).isEmpty()) {
                Text unknown = Text.of("error.unknownKey", BadInput.quote(member.key), String.join(", ", known));
                throw member.fault(UserInput.suggesting(unknown, member.key, known, word -> word));
            }
        }
        return this;
    }

    /** Letter case does not matter in keys, and null counts as absent. */
    Optional<JsonField> optional(String name) {
        return members().stream()
                .filter(member -> member.tidyKey.equalsIgnoreCase(name))
                .findFirst()
                .filter(member -> !member.node.isNull());
    }

    boolean has(String name) {
        return optional(name).isPresent();
    }

    JsonField get(String name) {
        return optional(name).orElseThrow(() -> fault(Text.of("error.missingKey", name)));
    }

    /** The key's value as {@code reader} reads it, or {@code ifAbsent}. */
    <T> T get(String name, Function<JsonField, T> reader, T ifAbsent) {
        return optional(name).map(reader).orElse(ifAbsent);
    }

    <T> @Nullable T orNull(String name, Function<JsonField, T> reader) {
        return optional(name).map(reader).orElse(null);
    }

    /** A flag that is off unless the key says otherwise. */
    boolean on(String name) {
        return get(name, JsonField::flag, false);
    }

    List<JsonField> members() {
        if (knownMembers == null) {
            knownMembers = readMembers();
        }
        return knownMembers;
    }

    private List<JsonField> readMembers() {
        expect(node.isObject(), "allowed.object");
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<JsonField> members = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            JsonField member = new JsonField(source, this, entry.getKey(), entry.getValue());
            if (!seen.add(member.tidyKey)) {
                throw member.fault(Text.of("error.duplicateKey", BadInput.quote(member.key)));
            }
            members.add(member);
        }
        return members;
    }

    List<JsonField> items() {
        return list(item -> item);
    }

    <T> List<T> list(Function<JsonField, T> reader) {
        expect(node.isArray(), "allowed.list");
        List<T> items = new ArrayList<>();
        for (int i = 0; i < node.size(); i++) {
            items.add(reader.apply(new JsonField(source, this, Integer.toString(i), node.get(i))));
        }
        return List.copyOf(items);
    }

    String text() {
        expect(node.isString(), "allowed.text");
        return node.stringValue();
    }

    /** A name that is shown to people. It may be empty. */
    String personName() {
        String name = PlayerName.tidy(text());
        if (!name.isEmpty() && PlayerName.fault(name).isPresent()) {
            throw fault(UserInput.refused(name(), name, Text.of("allowed.name", PlayerName.MAX_LENGTH))
                    .text());
        }
        return name;
    }

    /** The name of a scenario or an assignment. It may be empty. */
    String title() {
        String title = PlayerName.tidy(text());
        if (!Title.fits(title)) {
            throw fault(UserInput.refused(name(), title, Text.of("allowed.name", Title.LONGEST))
                    .text());
        }
        return title;
    }

    int whole(int min, int max) {
        return as(typed -> (int) UserInput.whole(name(), typed, min, max));
    }

    int count() {
        return whole(0, Integer.MAX_VALUE);
    }

    int herd() {
        return whole(0, (int) Parameter.MAX_PIGS.max());
    }

    double share() {
        return real(0, 1);
    }

    double real(double min, double max) {
        return as(typed -> UserInput.real(name(), typed, min, max));
    }

    long seed() {
        return as(typed -> UserInput.seed(name(), typed));
    }

    boolean flag() {
        return as(typed -> UserInput.flag(name(), typed));
    }

    <T extends Keyed> T choice(T[] choices) {
        return as(typed -> UserInput.choice(name(), typed, choices));
    }

    Instant instant() {
        try {
            Instant instant = Instant.parse(text());
            expect(instant.getEpochSecond() >= 0 && instant.getEpochSecond() < 1L << 37, "allowed.time");
            return instant;
        } catch (DateTimeParseException e) {
            throw refusal("allowed.time");
        }
    }

    UUID id() {
        try {
            return UUID.fromString(text());
        } catch (IllegalArgumentException e) {
            throw refusal("allowed.id");
        }
    }

    /** What {@link Json#tree} wrote. */
    <T extends Record> T record(Class<T> type) {
        try {
            return Json.record(type, node);
        } catch (IllegalArgumentException e) {
            throw fault(Text.of("error.damagedPart", name()));
        }
    }

    /** Reads the value as typed text, and adds the file and line to a refusal. */
    <T> T as(Function<String, T> reader) {
        try {
            return reader.apply(typed());
        } catch (BadInput e) {
            throw fault(e.text());
        }
    }

    BadInput fault(Text problem) {
        return new BadInput(
                "error.atLine",
                source.fileName(),
                source.firstLine() - 1 + Json.lineOf(place(), source.text()),
                problem);
    }

    private String typed() {
        if (node.isContainer()) {
            return node.isArray() ? "[...]" : "{...}";
        }
        return node.isNumber() ? node.numberValue().toString() : node.isNull() ? "null" : node.asString();
    }

    private void expect(boolean holds, String allowed) {
        if (!holds) {
            throw refusal(allowed);
        }
    }

    /** {@code allowed} is the key of the text that says what the value may be. */
    private BadInput refusal(String allowed) {
        return fault(UserInput.refused(name(), typed(), Text.of(allowed)).text());
    }

    private String name() {
        return parent != null && parent.node.isArray() ? parent.name() : BadInput.quote(key);
    }

    private JsonPointer place() {
        return parent == null ? JsonPointer.empty() : parent.place().appendProperty(key);
    }
}
