package org.pigisland.files.format;

import java.util.List;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;
import org.pigisland.core.voyage.Voyage;
import tools.jackson.databind.node.ObjectNode;

/** The islands that are built into the program: scenario files in {@code resources/islands}. */
public final class VoyageFiles {
    private VoyageFiles() {}

    /** Read on first use. */
    private static final class BuiltIn {
        static final Voyage VOYAGE =
                new Voyage(ids().stream().map(VoyageFiles::read).toList());
    }

    public static Voyage voyage() {
        return BuiltIn.VOYAGE;
    }

    public static List<String> ids() {
        return Json.bundled("islands/index").format(1).get("islands").list(JsonField::text);
    }

    private static Scenario read(String id) {
        Scenario scenario = ScenarioFile.read(Json.bundled("islands/" + id));
        return scenario.with(scenario.mission().withId(id));
    }

    /** The line that {@code islands} prints. */
    public static String line(int number, Setup setup, Messages texts) {
        Mission mission = setup.mission();
        ObjectNode line = Json.object()
                .put("id", mission.id())
                .put("number", number)
                .put("name", IslandTexts.name(mission, "", texts))
                .put("briefing", IslandTexts.briefing(mission, texts))
                .put("seconds", setup.roundSeconds());
        Tool.in(setup.parameters()).stream().map(Tool::key).forEach(line.putArray("tools")::add);
        MissionJson.writeGoals(mission, line);
        return Json.line(line.put("parHerd", Steward.parHerd(setup))
                .put("seed", setup.seed())
                .put("par", Steward.par(setup)));
    }
}
