package org.pigisland.files.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Expeditions;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.match.SavedOrders;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.files.format.JournalFile;

class SavedExpeditionsTest {
    private static final List<Expedition> STEPS = Expeditions.WON;

    @TempDir
    Path folder;

    private final List<Text> notices = new ArrayList<>();

    private DataFolder open(Path path) {
        return new DataFolder(path, notices::add, Folders.ONLY_WHEN_FLUSHED);
    }

    private static void save(DataFolder data, Expedition step) {
        data.journal("Ada").update(journal -> journal.with(Expeditions.entry(step)));
    }

    private Journal stored(Path path) {
        try (DataFolder data = open(path)) {
            return data.journal("ADA").refreshed();
        }
    }

    private Expedition storedStep(Path path) {
        return stored(path).find("id").orElseThrow().expedition();
    }

    private Path file() {
        return folder.resolve(JournalText.keyOf("Ada") + ".json");
    }

    @Test
    void everyStepOpensAsItWasSavedForThatNameAlone() {
        try (DataFolder data = open(folder)) {
            for (Expedition step : STEPS) {
                save(data, step);
                assertThat(data.flush()).isTrue();
                assertThat(storedStep(folder)).isEqualTo(step);
            }
            assertThat(data.journal("../Ben").refreshed()).isEqualTo(Journal.EMPTY);
        }
        assertThat(notices).isEmpty();
    }

    /** After a kill, nothing more reaches the disk, not even a clean-up. */
    @Test
    void aKillAtAnyMomentOfASaveLeavesThatStepOrTheOneBefore() {
        Set<Expedition> found = new HashSet<>();
        for (int failing = 0; failing < 100 && !found.contains(STEPS.get(3)); failing++) {
            Path path = folder.resolve("kill-" + failing);
            FaultyDisk disk = new FaultyDisk();
            try (DataFolder data = open(disk.wrap(path))) {
                save(data, STEPS.get(2));
                data.flush();
                AtomicInteger left = new AtomicInteger(failing);
                disk.fault = (step, file) -> {
                    if (left.getAndDecrement() <= 0) {
                        throw new IOException("killed");
                    }
                };
                save(data, STEPS.get(3));
            }
            notices.clear();
            found.add(storedStep(path));
            assertThat(notices).isEmpty();
        }
        assertThat(found).containsExactlyInAnyOrder(STEPS.get(2), STEPS.get(3));
    }

    @Test
    void onAFullDiskTheGameSaysSoGoesOnAndSavesOnceThereIsRoom() {
        FaultyDisk disk = new FaultyDisk();
        try (DataFolder data = open(disk.wrap(folder))) {
            save(data, STEPS.get(1));
            data.flush();
            disk.fault = (step, file) -> {
                if (step.equals("write")) {
                    throw new FileSystemException(file.toString(), null, "No space left on device");
                }
            };
            save(data, STEPS.get(4));

            assertThat(data.flush()).isFalse();
            assertThat(data.scoresAtRisk()).isTrue();
            assertThat(notices).isNotEmpty();
            assertThat(data.journal("Ada").get().find("id").orElseThrow().expedition())
                    .isEqualTo(STEPS.get(4));
            assertThat(storedStep(folder)).isEqualTo(STEPS.get(1));
            disk.fault = (step, file) -> {};
        }
        assertThat(storedStep(folder)).isEqualTo(STEPS.get(4));
    }

    @Test
    void aSecondWindowUndoesNoStepAndItsOwnExpeditionIsKeptToo() {
        try (DataFolder first = open(folder);
                DataFolder second = open(folder)) {
            save(first, STEPS.get(5));
            first.flush();
            save(second, STEPS.get(2));
            second.journal("Ada").update(journal -> journal.with(journal.entryFor(Expedition.begin(99, 1))));
        }

        assertThat(stored(folder).entries())
                .extracting(Journal.Entry::expedition)
                .containsExactly(STEPS.get(5), Expedition.begin(99, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cut", "digit", "moves", "tick", "zeros"})
    void aDamagedSaveIsKeptAndReportedAndWhatIsWholeOpens(String how) throws IOException {
        Journal won = Journal.EMPTY.with(Expeditions.entry(STEPS.get(STEPS.size() - 1)));
        String whole = JournalFile.text(won.with(
                new Journal.Entry("next", STEPS.get(4), new Try(0, 9, "3:feast", "", 0, 0), SavedOrders.NONE)));
        int last = whole.lastIndexOf("\"giftsDue\":") + 11;
        String damaged = switch (how) {
            case "cut" -> whole.substring(0, last);
            case "digit" -> whole.substring(0, last) + "1" + whole.substring(last);
            case "moves" -> whole.replace("\"3:feast\"", "\"3:beast\"");
            case "tick" -> whole.replace("\"tick\":9,", "\"tick\":900,");
            default -> whole.substring(0, last) + "\0".repeat(512) + whole.substring(last + 512);
        };
        Files.writeString(file(), damaged);

        assertThat(stored(folder))
                .isEqualTo(
                        List.of("moves", "tick").contains(how)
                                ? won.with(Journal.Entry.of("next", STEPS.get(4)))
                                : won);
        assertThat(SideFile.DAMAGED.allBeside(file()))
                .singleElement()
                .satisfies(kept -> assertThat(kept).hasContent(damaged));
        assertThat(notices)
                .singleElement()
                .satisfies(notice -> assertThat(Messages.english().get(notice)).contains("expedition", "damaged"));
    }

    @Test
    void aLaterReleasesSaveIsLeftAlone() throws IOException {
        String newer = "{\"format\": 2, \"rows\": [{}]}";
        Files.writeString(file(), newer);
        try (DataFolder data = open(folder)) {
            save(data, STEPS.get(1));
        }

        assertThat(file()).hasContent(newer);
        assertThat(notices).extracting(Text::key).containsExactly("notice.newerFile");
    }
}
