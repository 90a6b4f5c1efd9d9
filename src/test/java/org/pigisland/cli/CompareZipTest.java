package org.pigisland.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pigisland.cli.Compared.column;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.teaching.handin.ClassWork;
import org.pigisland.teaching.handin.Zips;

class CompareZipTest {
    private static final byte[] ADA = round("Ada", 8);
    private static final byte[] BEN = round("Ben", 12);

    @TempDir
    Path folder;

    private static byte[] round(String name, int herd) {
        return ReplayFile.text(ClassWork.by(name, ClassWork.keeping(herd))).getBytes(UTF_8);
    }

    private Ran compare(byte[] zip) throws IOException {
        return Ran.with("compare", Files.write(folder.resolve("7b.ZIP"), zip));
    }

    @Test
    void aZipThatTheGameIsStartedWithIsOpenedAsHandIns(@TempDir Path empty) throws IOException {
        Path zip = Files.write(empty.resolve("7b.zip"), Zips.ofEmptyFiles(1));

        assertThat(Ran.with("", zip).launches().get(0).file()).isEqualTo(new GameFile.AsWork(zip));
    }

    @Test
    void aZipGivesWhatItsFolderGives() throws IOException {
        Path work = ClassWork.folderOf(3, folder.resolve("work/a/b"));
        Files.writeString(work.resolve("notes.txt"), "Sorry");
        Ran unpacked = Ran.with("compare", folder.resolve("work"));

        assertThat(column("name", unpacked)).hasSize(3);
        assertThat(compare(Zips.of(folder.resolve("work")))).isEqualTo(unpacked);
    }

    @Test
    void aPupilsZipIsOpenedButNoDocumentAndNothingThatASystemHides() throws IOException {
        Ran ran = compare(Zips.of(Map.of(
                "Ada/",
                new byte[0],
                "Ada/work.zip",
                Zips.of(Map.of("ada.json", ADA, "__MACOSX/._ada.json", new byte[4])),
                "Ada/essay.docx",
                Zips.of(Map.of("word/document.xml", new byte[4])),
                "./Ben/ben.json",
                BEN,
                "Ben/.DS_Store",
                new byte[4],
                "Cem/empty.zip",
                Zips.of(Map.of()))));

        assertThat(column("file", ran)).containsExactlyInAnyOrder("Ada/work.zip/ada.json", "Ben/ben.json");
        assertThat(ran.err().lines())
                .containsExactly(
                        "Ada/essay.docx: It is not a Pig Island round or hand-in.",
                        "Cem/empty.zip: It is not a Pig Island round or hand-in.");
    }

    @Test
    void namesAreReadAsWindowsAndMacOsWriteThem() throws IOException {
        byte[] windows = Zips.stored(Map.of("Müller\\Zoë.json", ADA), Charset.forName("IBM850"), 0);
        byte[] mac = Zips.stored(Map.of("Mu\u0308ller/Zoe\u0308.json", ADA), UTF_8, 0);

        assertThat(column("file", compare(windows))).containsExactly("Müller/Zoë.json");
        assertThat(column("file", compare(mac))).containsExactly("Müller/Zoë.json");
    }

    @Test
    void aPlatformThatStreamsItsZipMayPutTheSizesAfterTheData() throws IOException {
        byte[] own = Zips.stored(Map.of("ben.json", BEN), UTF_8, Zips.SIZES_AFTER_DATA);
        byte[] all = Zips.stored(Map.of("ada.json", ADA, "ben.zip", own), UTF_8, Zips.SIZES_AFTER_DATA);

        assertThat(column("name", compare(all))).containsExactlyInAnyOrder("Ada", "Ben");
    }

    @Test
    void aLockedCutOrDamagedZipIsNamedAndStopsNothing() throws IOException {
        byte[] whole = Zips.stored(Map.of("ben.json", BEN), UTF_8, 0);
        byte[] flipped = whole.clone();
        flipped[200] ^= 1;

        Ran ran = compare(Zips.of(Map.of(
                "ada.json",
                ADA,
                "cut.zip",
                Arrays.copyOf(whole, 900),
                "flipped.zip",
                flipped,
                "locked.zip",
                Zips.stored(Map.of("ben.json", BEN), UTF_8, Zips.ENCRYPTED))));

        assertThat(column("name", ran)).containsExactly("Ada");
        assertThat(ran.err().lines())
                .containsExactly(
                        "cut.zip: It is damaged, or cannot be read.",
                        "flipped.zip/ben.json: It is damaged, or cannot be read.",
                        "locked.zip: This zip is locked with a password.");
    }

    @Test
    void aDownloadCutAfterAPupilsZipDoesNotPassForThatZip() throws IOException {
        byte[] all = Zips.stored(Map.of("ada.zip", Zips.of(Map.of("ada.json", ADA)), "ben.json", BEN), UTF_8, 0);

        Ran ran = compare(Arrays.copyOf(all, all.length - BEN.length));

        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("7b.ZIP: It is damaged");
    }

    @Test
    void threeLevelsOfZipsAreOpenedAndTheFourthIsNamed() throws IOException {
        byte[] third = Zips.of(Map.of("ada.json", ADA, "4.zip", Zips.of(Map.of("ben.json", BEN))));

        Ran ran = compare(Zips.of(Map.of("2.zip", Zips.of(Map.of("3.zip", third)))));

        assertThat(column("file", ran)).containsExactly("2.zip/3.zip/ada.json");
        assertThat(ran.err()).contains("2.zip/3.zip/4.zip: Zips inside zips are opened only 3 levels deep.");
    }

    @Test
    void theZipIsNotWrittenOver() throws IOException {
        byte[] zip = Zips.of(Map.of("ada.json", ADA));
        Path file = Files.write(folder.resolve("7b.zip"), zip);

        assertThat(Ran.with("compare", file, "--csv", file).exitCode()).isEqualTo(2);
        assertThat(file).hasBinaryContent(zip);
    }
}
