package org.pigisland.format;

import org.pigisland.model.Result;
import org.pigisland.model.Setup;
import org.pigisland.round.Scenario;
import org.pigisland.text.Bundled;
import org.pigisland.text.Numbers;
import tools.jackson.databind.node.ObjectNode;

/** A round's result: the JSON line of {@code simulate} and {@code replay}, and the same fields in other files. */
public final class ResultJson {
    private ResultJson() {}

    public static String line(Setup setup, String strategy, Result result) {
        ObjectNode line = describe(setup, strategy, result).put("version", Bundled.VERSION);
        SetupJson.writeParameters(Scenario.of("", setup).parameters(), line.putObject("parameters"));
        SetupJson.writeSchedule(setup.schedule(), line.putArray("events"));
        return Json.line(line);
    }

    static ObjectNode describe(Setup setup, String strategy, Result result) {
        return Json.object()
                .put("seed", setup.seed())
                .put("difficulty", setup.difficulty().key())
                .put("strategy", strategy)
                .setAll(fields(result));
    }

    static ObjectNode fields(Result result) {
        return Json.object()
                .put("outcome", result.outcome().key())
                .put("seconds", Numbers.exact(result.seconds()))
                .put("health", Numbers.exact(result.health()))
                .put("meanHappiness", Numbers.exact(result.meanHappiness()))
                .put("hungryShare", Numbers.exact(result.hungryShare()))
                .put("pigs", result.pigs())
                .put("pigsSent", result.pigsSent())
                .put("pigsFeasted", result.pigsFeasted())
                .put("villagersDeparted", result.villagersDeparted())
                .put("points", result.points())
                .put("multiplier", Numbers.exact(result.multiplier()))
                .put("score", result.score())
                .put("stars", result.stars().size())
                .put("checksum", result.checksum());
    }
}
