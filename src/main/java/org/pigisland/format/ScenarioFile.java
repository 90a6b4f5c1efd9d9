package org.pigisland.format;

import java.util.List;
import java.util.Map;
import org.pigisland.model.Difficulty;
import org.pigisland.round.Scenario;
import org.pigisland.text.Text;
import tools.jackson.databind.node.ObjectNode;

/** A scenario as teachers type it, or as the Lab saves it. */
public final class ScenarioFile {
    public static final FileFormat<Scenario> FORMAT = new FileFormat<>(1, file -> read(Json.parse(file)));

    private static final int NEWEST = 2;

    private ScenarioFile() {}

    static Scenario read(JsonField root) {
        if (ReplayFile.isReplay(root)) {
            throw root.fault(Text.of("error.notScenario"));
        }
        root.format(NEWEST).only("format", "name", "difficulty", "seed", "parameters", "events");
        return new Scenario(
                root.optional("name").map(JsonField::personName).orElse(""),
                root.optional("difficulty")
                        .map(field -> field.choice(Difficulty.values()))
                        .orElse(null),
                root.optional("seed").map(JsonField::seed).orElse(null),
                root.optional("parameters").map(SetupJson::readParameters).orElse(Map.of()),
                root.optional("events").map(SetupJson::readSchedule).orElse(List.of()));
    }

    public static String text(Scenario scenario) {
        return Json.page(tree(scenario));
    }

    static ObjectNode tree(Scenario scenario) {
        ObjectNode root = Json.object()
                .put("format", SetupJson.formatFor(scenario.schedule()))
                .put("name", scenario.name());
        if (scenario.difficulty() != null) {
            root.put("difficulty", scenario.difficulty().key());
        }
        if (scenario.seed() != null) {
            root.put("seed", scenario.seed());
        }
        SetupJson.writeParameters(scenario.parameters(), root.putObject("parameters"));
        SetupJson.writeSchedule(scenario.schedule(), root.putArray("events"));
        return root;
    }
}
