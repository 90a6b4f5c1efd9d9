package org.pigisland.format;

import java.io.IOException;
import java.io.StringWriter;
import org.pigisland.model.Vitals;
import org.pigisland.round.Replay;
import tools.jackson.databind.node.ObjectNode;

/** A round's series as CSV: one row a second, and one for the end. */
public final class SeriesCsv {
    private SeriesCsv() {}

    public static String text(Replay replay, CsvStyle style) throws IOException {
        StringWriter text = new StringWriter();
        CsvTable table = new CsvTable(text, style);
        for (Vitals vitals : replay.round().series()) {
            ObjectNode row = Json.object();
            for (SeriesColumn column : SeriesColumn.values()) {
                row.put(column.key(), column.of(vitals));
            }
            table.add(Provenance.addTo(row, replay.round().setup())
                    .put("strategy", replay.strategy())
                    .put("name", replay.name()));
        }
        table.flush();
        return text.toString();
    }
}
