package org.pigisland.files.format;

import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.model.expedition.Gift;
import tools.jackson.databind.node.ObjectNode;

/** One player's expeditions in the data folder. */
public final class JournalFile {
    /** An expedition takes about 70 KB, and the result of an ended one 130 bytes. */
    public static final FileFormat<Journal> FORMAT = new FileFormat<>(4, JournalText.NEWEST, JournalFile::read);

    private JournalFile() {}

    private static Journal read(TextFile file) {
        return new JournalText(Json.TEXT).read(file.text());
    }

    public static Journal salvage(byte[] damaged) {
        return new JournalText(Json.TEXT).salvage(TextFile.decode("", damaged).text());
    }

    /** The result of one that has ended, for the command line. */
    public static String line(Expedition ended) {
        ObjectNode line = Json.object()
                .put("seed", ended.seed())
                .put("level", ended.level())
                .put("won", ended.won())
                .put("islands", ended.islandsSaved())
                .put("crew", ended.crewLeft());
        ended.gifts().stream().map(Gift::key).forEach(line.putArray("gifts")::add);
        return Json.line(line.put("score", ended.score()));
    }

    public static String text(Journal journal) {
        return new JournalText(Json.TEXT).of(journal);
    }
}
