package org.pigisland.files.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Numbers;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.UserInput;
import tools.jackson.databind.node.ObjectNode;

/** An island's map, briefing and goals, as scenarios and replays both write them. */
final class MissionJson {
    /** Only the game's own files name an island of the voyage: a scenario cannot pass for one. */
    static final String ISLAND = "island";

    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,24}");

    private MissionJson() {}

    static Mission read(JsonField root) {
        IslandMap map = root.orNull("map", rows -> readMap(rows, root));
        if (map == null && root.has("look")) {
            throw root.get("look").fault(Text.of("error.lookNeedsMap"));
        }
        return new Mission(
                "",
                map,
                root.get("briefing", MissionJson::readBriefing, ""),
                root.get("goals", goals -> readGoals(goals, map), List.of()),
                root.get("parHerd", herd -> herd.whole(1, (int) Parameter.MAX_PIGS.max()), 0));
    }

    /** With what only the game's own files hold: the island's id, and the people who have come to it. */
    static Mission readOwn(JsonField root) {
        return read(root)
                .withId(readId(root))
                .with(root.get("people", people -> people.list(person -> person.record(Person.class)), List.of()));
    }

    static String readId(JsonField root) {
        return root.get(ISLAND, MissionJson::id, "");
    }

    private static String id(JsonField field) {
        if (!ID.matcher(field.text()).matches()) {
            throw field.fault(Text.of("error.unknownIsland", BadInput.quote(field.text())));
        }
        return field.text();
    }

    private static IslandMap readMap(JsonField field, JsonField root) {
        Look look = root.get("look", name -> name.choice(Look.values()), Look.MEADOW);
        List<JsonField> rows = field.items();
        IslandMap map =
                new IslandMap(rows.stream().map(row -> plain(row.text())).toList(), look);
        map.fault().ifPresent(fault -> {
            String key = "map." + fault.kind().key();
            throw switch (fault.kind()) {
                case TOO_SMALL -> field.fault(Text.of(key, IslandMap.FEWEST_TILES));
                case TOO_LARGE -> at(fault, rows, Text.of(key, IslandMap.MOST_TILES));
                case TOO_WIDE -> at(fault, rows, Text.of(key, Island.WIDTH));
                case TOO_TALL -> at(fault, rows, Text.of(key, Island.HEIGHT));
                case CUT_OFF -> at(fault, rows, Text.of(key));
                case UNKNOWN_SIGN -> {
                    int sign = map.rows().get(fault.row() - 1).codePointAt(fault.column() - 1);
                    yield at(fault, rows, Text.of(key, BadInput.quote(Character.toString(sign))));
                }
            };
        });
        return map;
    }

    private static BadInput at(IslandMap.Fault fault, List<JsonField> rows, Text problem) {
        return rows.get(fault.row() - 1).fault(Text.of("map.at", fault.row(), fault.column(), problem));
    }

    /** A blank is sea, letter case does not matter, and a word processor's ellipsis is the three dots that it was. */
    private static String plain(String row) {
        StringBuilder plain = new StringBuilder();
        row.replace("…", "...")
                .codePoints()
                .map(UserInput::plain)
                .map(sign ->
                        sign == ' ' ? IslandMap.SEA : "tgwx".indexOf(sign) >= 0 ? Character.toUpperCase(sign) : sign)
                .forEach(plain::appendCodePoint);
        return plain.toString();
    }

    private static String readBriefing(JsonField field) {
        String words = field.text().replaceAll("[\\s\\p{Cc}]+", " ").strip();
        if (words.codePointCount(0, words.length()) > Mission.LONGEST_BRIEFING) {
            throw field.fault(Text.of("error.longBriefing", Mission.LONGEST_BRIEFING));
        }
        return words;
    }

    private static List<Goal> readGoals(JsonField field, @Nullable IslandMap map) {
        field.only(Arrays.stream(Goal.Kind.values()).map(Goal.Kind::key).toArray(String[]::new));
        List<Goal> goals = new ArrayList<>();
        for (JsonField member : field.members()) {
            Goal.Kind kind = member.as(typed -> UserInput.choice("goals", member.key(), Goal.Kind.values()));
            if (goals.size() == Goal.MOST) {
                throw member.fault(Text.of("error.tooManyGoals", Goal.MOST));
            } else if (kind == Goal.Kind.GROVE && (map == null || !map.hasGrove())) {
                throw member.fault(Text.of("error.noGrove"));
            }
            goals.add(new Goal(kind, kind.share() ? member.share() : member.whole(0, Goal.MOST_COUNTED)));
        }
        return goals;
    }

    static void write(Mission mission, ObjectNode root) {
        if (!mission.briefing().isEmpty()) {
            root.put("briefing", mission.briefing());
        }
        writeGoals(mission, root);
        if (mission.parHerd() > 0) {
            root.put("parHerd", mission.parHerd());
        }
        IslandMap map = mission.map();
        if (map != null) {
            map.rows().forEach(root.put("look", map.look().key()).putArray("map")::add);
        }
    }

    static void writeGoals(Mission mission, ObjectNode root) {
        for (Goal goal : mission.goals()) {
            root.withObjectProperty("goals").put(goal.kind().key(), Numbers.exact(goal.target()));
        }
    }

    static void writePeople(Mission mission, ObjectNode root) {
        mission.people().forEach(person -> root.withArrayProperty("people").add(Json.tree(person)));
    }

    static void writeId(Mission mission, ObjectNode root) {
        if (!mission.id().isEmpty()) {
            root.put(ISLAND, mission.id());
        }
    }
}
