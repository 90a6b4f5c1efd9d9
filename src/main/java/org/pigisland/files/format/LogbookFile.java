package org.pigisland.files.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.pigisland.core.model.Goal;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code voyage.json}. */
public final class LogbookFile {
    private static final int NEWEST = 2;

    /** A map is as long as twenty rows, so only the newest rows keep theirs. */
    private static final int MOST_MAPS = 1000;

    /** Room for tens of thousands of landings. */
    public static final FileFormat<Logbook> FORMAT = new FileFormat<>(8, NEWEST, file -> read(Json.parse(file)));

    private static final Pattern ALL_OPEN = Pattern.compile("\"allOpen\"\\s*:\\s*true");

    private LogbookFile() {}

    private static Logbook read(JsonField root) {
        root.ownFormat(NEWEST);
        return new Logbook(root.get("landings").list(LogbookFile::readLanding), root.on("allOpen"));
    }

    private static Landing readLanding(JsonField row) {
        return new Landing(
                row.get("name").personName(),
                row.get("island").text(),
                row.get("stars").whole(0, Goal.MOST),
                row.get("score").count(),
                row.get("map", JsonField::text, ""));
    }

    /** Every row that is still whole in a damaged file. */
    public static Logbook salvage(byte[] damaged) {
        return new Logbook(
                JsonRows.salvage(damaged, "island", LogbookFile::readLanding),
                ALL_OPEN.matcher(new String(damaged, UTF_8)).find());
    }

    public static String text(Logbook logbook) {
        ObjectNode root = Json.object().put("format", NEWEST).put("allOpen", logbook.allOpen());
        ArrayNode rows = root.putArray("landings");
        int withoutMap = logbook.landings().size() - MOST_MAPS;
        for (Landing landing : logbook.landings()) {
            ObjectNode row = rows.addObject()
                    .put("name", landing.name())
                    .put("island", landing.island())
                    .put("stars", landing.stars())
                    .put("score", landing.score());
            if (rows.size() > withoutMap && !landing.map().isEmpty()) {
                row.put("map", landing.map());
            }
        }
        return Json.page(root);
    }
}
