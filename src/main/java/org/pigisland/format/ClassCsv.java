package org.pigisland.format;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pigisland.classbook.ClassBook;
import org.pigisland.classbook.Holder;
import org.pigisland.classbook.PlayedIsland;
import org.pigisland.classbook.Pupil;
import org.pigisland.classbook.Share;
import org.pigisland.model.Setup;
import org.pigisland.text.Numbers;
import tools.jackson.databind.node.ObjectNode;

/** A class's results as CSV: a row for each player in each round. */
public final class ClassCsv {
    private ClassCsv() {}

    public static String text(ClassBook book, CsvStyle style) throws IOException {
        StringWriter text = new StringWriter();
        CsvTable table = new CsvTable(text, style);
        Map<Integer, Pupil> pupils = book.pupils().stream().collect(Collectors.toMap(Pupil::id, pupil -> pupil));
        for (PlayedIsland island : book.results().islands()) {
            for (int place = 0; place < island.shares().size(); place++) {
                table.add(row(
                        book,
                        island,
                        place,
                        pupils.get(island.shares().get(place).holder().pupil())));
            }
        }
        table.flush();
        return text.toString();
    }

    /** A pupil who was removed has no name any more. */
    private static ObjectNode row(ClassBook book, PlayedIsland island, int place, @Nullable Pupil pupil) {
        Share share = island.shares().get(place);
        boolean commons = book.plan().commons();
        boolean computer = pupil == null ? share.holder().pupil() == Holder.COMPUTER : pupil.computer();
        ObjectNode row = Json.object().put("round", island.round()).put("attempt", island.attempt());
        if (commons) {
            row.put("table", island.number()).put("household", place + 1);
        }
        row.put("name", pupil == null ? "" : pupil.name())
                .put("player", computer ? "computer" : "pupil")
                .setAll(ResultJson.fields(share.harvest()));
        row.put("usualHerd", island.usualHerd(share))
                .put("secondsAway", Numbers.exact(share.holder().secondsAway()))
                .put("outcome", island.outcome().key())
                .put("fate", island.fate().key())
                .put("seconds", Numbers.exact(island.seconds()))
                .put("health", Numbers.exact(island.endHealth()));
        if (commons) {
            row.put("secondsLate", Numbers.exact(share.holder().secondsLate()))
                    .put(
                            "tableShareOfCareful",
                            book.results()
                                    .shareOfCareful(island)
                                    .map(part -> Numbers.rounded(part, 4))
                                    .orElse(null))
                    .setAll(ResultsJson.fields(island.rules()));
        } else {
            row.remove(List.of("finesPaid", "finesReceived", "secondsStarving"))
                    .put("stars", island.stars())
                    .put("pointOfNoReturn", island.lostAt());
        }
        Setup setup = book.plan().setup(island.round(), island.shares().size());
        return Provenance.addTo(row, setup, List.of()).put("replay", island.replayFile());
    }
}
