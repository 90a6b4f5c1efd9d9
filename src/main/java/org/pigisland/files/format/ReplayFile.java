package org.pigisland.files.format;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Origin;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Bundled;
import org.pigisland.core.text.Text;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A finished round in a file. It fixes every parameter, so it depends on no default of the program. */
public final class ReplayFile {
    private static final int NEWEST = 5;

    private static final int MAX_MEGABYTES = 32;

    /** Plays the round again, and refuses the file unless that gives what it recorded. */
    public static final FileFormat<Replay> FORMAT =
            new FileFormat<>(MAX_MEGABYTES, NEWEST, file -> read(Json.parse(file)));

    public static final FileFormat<Listing> LISTING =
            new FileFormat<>(MAX_MEGABYTES, NEWEST, file -> listing(Json.parse(file)));

    /** From this format on, fences cut plots of equal worth. */
    private static final int EQUAL_WORTH_FROM = 5;

    /** What a list of replays shows, read without playing the round again. */
    public record Listing(
            String name,
            Difficulty difficulty,
            long seed,
            Outcome outcome,
            int score,
            Instant playedAt,
            String island,
            String scenario,
            boolean rewound) {}

    private ReplayFile() {}

    public static String text(Replay replay) {
        Round round = replay.round();
        Setup setup = round.setup();
        // Only the format number says how plots were cut, so a round with plots of equal area must keep an old one.
        int format = setup.fenced() && setup.plotsByArea() ? EQUAL_WORTH_FROM - 1 : NEWEST;
        ObjectNode root = Json.object()
                .put("format", format)
                .put("version", Bundled.VERSION)
                .put("name", replay.name())
                .put("strategy", replay.strategy())
                .put(
                        "playedAt",
                        replay.playedAt() == null ? null : replay.playedAt().toString())
                .put("difficulty", setup.difficulty().key())
                .put("seed", setup.seed());
        if (!replay.origin().name().isEmpty()) {
            root.put("scenario", replay.origin().name());
        }
        if (replay.origin().assignment()) {
            root.put("assignment", true);
        }
        if (replay.strategy().equals(Replay.BY_HAND) && replay.rewound() != null) {
            root.put("rewound", replay.rewound());
        }
        if (setup.mode().hasHouseholds()) {
            root.put("households", setup.households());
        }
        ObjectNode parameters = root.putObject("parameters");
        for (Parameter parameter : Parameter.values()) {
            SetupJson.writeValue(parameter, setup.parameters().get(parameter), parameters);
        }
        SetupJson.writeSchedule(setup.schedule(), root.putArray("events"));
        MissionJson.writeId(setup.mission(), root);
        MissionJson.write(setup.mission(), root);
        MissionJson.writePeople(setup.mission(), root);
        ArrayNode commands = root.putArray("commands");
        round.moves().forEach(move -> MoveJson.write(move, commands.addObject()));
        root.set("series", series(round));
        root.set("result", ResultJson.recorded(round.result()));
        root.put(JsonDigest.KEY, JsonDigest.of(root));
        return Json.page(root);
    }

    private static ObjectNode series(Round round) {
        ObjectNode series = Json.object();
        for (SeriesColumn column : SeriesColumn.values()) {
            ArrayNode values = series.putArray(column.key());
            round.series().forEach(row -> values.add(column.of(row)));
        }
        for (int household = 0; household < round.setup().households(); household++) {
            ArrayNode values = series.putArray(SeriesColumn.herdKey(household));
            for (Vitals row : round.series()) {
                values.add(row.herds().get(household));
            }
        }
        return series;
    }

    static Replay read(JsonField root) {
        if (!isReplay(root.format(NEWEST))) {
            throw new BadInput.OtherKind(root.fault(Text.of("error.notReplay")).text());
        }
        Setup written = readSetup(root);
        Setup setup =
                written.withPlotsByArea(written.fenced() && root.get("format").whole(1, NEWEST) < EQUAL_WORTH_FROM);
        List<Move> moves = root.get("commands").list(MoveJson::read);
        ObjectNode content = Json.object().setAll((ObjectNode) root.node());
        content.remove(JsonDigest.KEY);
        if (!root.get(JsonDigest.KEY).text().equals(JsonDigest.of(content))) {
            throw new BadInput.Edited(root.fault(Text.of("error.replayEdited")).text());
        }
        Round round = Round.replay(setup, moves);
        compare(root.get("result"), ResultJson.recorded(round.result()));
        compare(root.get("series"), series(round));
        return new Replay(
                round,
                root.get("name").personName(),
                root.get("strategy").text(),
                root.orNull("playedAt", JsonField::instant),
                readOrigin(root),
                root.orNull("rewound", JsonField::flag));
    }

    private static Origin readOrigin(JsonField root) {
        return new Origin(
                root.get("scenario", JsonField::title, ""),
                root.on("assignment") ? Origin.Kind.ASSIGNMENT : Origin.Kind.FREE);
    }

    static boolean isReplay(JsonField root) {
        return root.has("commands");
    }

    private static Setup readSetup(JsonField root) {
        Map<Parameter, Double> values = SetupJson.readParameters(root.get("parameters"));
        for (Parameter parameter : Parameter.values()) {
            if (!values.containsKey(parameter)) {
                values.put(
                        parameter,
                        parameter
                                .valueInOldReplays()
                                .orElseThrow(() ->
                                        root.get("parameters").fault(Text.of("error.missingKey", parameter.key()))));
            }
        }
        Difficulty difficulty = root.get("difficulty").choice(Difficulty.values());
        List<Setup.Change> schedule = SetupJson.readSchedule(root.get("events"));
        return new Scenario("", difficulty, null, values, schedule, MissionJson.readOwn(root))
                .setup(root.get("seed").seed())
                .withHouseholds(root.get("households", count -> count.whole(1, Setup.MOST_HOUSEHOLDS), 0));
    }

    /** Goes by the recorded fields, so that a later release may add some. */
    private static void compare(JsonField recorded, ObjectNode played) {
        for (JsonField field : recorded.members()) {
            if (!JsonDigest.of(field.node()).equals(JsonDigest.of(played.path(field.key())))) {
                throw new BadInput.Edited(field.fault(Text.of("error.replayDiffers", BadInput.quote(field.key())))
                        .text());
            }
        }
    }

    private static Listing listing(JsonField root) {
        root.format(NEWEST);
        return new Listing(
                root.get("name").personName(),
                root.get("difficulty").choice(Difficulty.values()),
                root.get("seed").seed(),
                root.get("result").get("outcome").choice(Outcome.values()),
                root.get("result").get("score").count(),
                root.get("playedAt", JsonField::instant, Instant.EPOCH),
                MissionJson.readId(root),
                readOrigin(root).name(),
                root.on("rewound"));
    }
}
