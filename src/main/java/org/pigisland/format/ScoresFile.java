package org.pigisland.format;

import org.pigisland.model.Difficulty;
import org.pigisland.model.Outcome;
import org.pigisland.model.Star;
import org.pigisland.player.HighScore;
import org.pigisland.player.HighScoreTable;
import org.pigisland.player.HighScores;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code scores.json}. */
public final class ScoresFile {
    public static final FileFormat<HighScores> FORMAT = new FileFormat<>(32, file -> read(Json.parse(file)));

    private static final int NEWEST = 1;

    private ScoresFile() {}

    private static HighScores read(JsonField root) {
        root.format(NEWEST).get("format");
        return new HighScores(root.get("scores").list(ScoresFile::readScore));
    }

    private static HighScore readScore(JsonField row) {
        HighScoreTable table = new HighScoreTable(
                row.get("difficulty").choice(Difficulty.values()),
                row.get("hunger").flag(),
                row.optional("chosenSeed").map(JsonField::seed).orElse(null));
        return new HighScore(
                row.get("id").id(),
                table,
                row.get("name").personName(),
                row.get("outcome").choice(Outcome.values()),
                row.get("score").whole(0, Integer.MAX_VALUE),
                row.get("stars").whole(0, Star.values().length),
                row.get("halfSpeed").flag(),
                row.get("playedAt").instant());
    }

    public static String text(HighScores scores) {
        ObjectNode root = Json.object().put("format", NEWEST);
        ArrayNode rows = root.putArray("scores");
        for (HighScore score : scores.all()) {
            rows.addObject()
                    .put("id", score.id().toString())
                    .put("difficulty", score.table().difficulty().key())
                    .put("hunger", score.table().hunger())
                    .put("chosenSeed", score.table().chosenSeed())
                    .put("name", score.name())
                    .put("outcome", score.outcome().key())
                    .put("score", score.score())
                    .put("stars", score.stars())
                    .put("halfSpeed", score.halfSpeed())
                    .put("playedAt", score.playedAt().toString());
        }
        return Json.page(root);
    }
}
