package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.browser.Script;
import org.pigisland.core.codec.Codec;
import org.pigisland.core.round.Round;
import org.pigisland.core.text.Languages;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.released.Released;
import org.pigisland.released.Samples;
import org.pigisland.teaching.classbook.ClassActivity;

/** The core as TeaVM compiled it gives what the JVM gives. */
@Tag("slow")
class CoreInBrowserTest {
    @TempDir
    Path folder;

    /** As the page's {@code checksumOf} takes it. */
    static String recordingOf(Round round) {
        return new Codec<>(Script.Recording.class, true).text(null, new Script.Recording(round.setup(), round.moves()));
    }

    @Test
    void everyReleasedReplayAndThoseWithDogsAndGiftsHaveTheirChecksums() throws IOException {
        try (HostedClass hosted = HostedClass.of(ClassActivity.RACE, 2, folder);
                Browser browser = Browser.chromebook("en")) {
            browser.open(hosted.address).await("#join");
            assertThat(Released.filesOfAll("replays")).hasSize(63);
            List<Path> files = new ArrayList<>(Released.filesOfAll("replays"));
            files.add(Samples.path("replay-5-populations.json"));
            files.add(Samples.path("replay-5-expedition.json"));
            for (Path file : files) {
                Object checksum = browser.run(
                        "return checksumOf(arguments[0])",
                        recordingOf(Disk.read(file, ReplayFile.FORMAT).round()));

                assertThat(Files.readString(file)).as("%s", file).contains("\"checksum\": \"" + checksum + "\"");
            }
        }
    }

    @Test
    void anAddedLanguageHasItsOwnPluralsAndNumbers() {
        Languages languages = Languages.builtIn();
        languages.add(
                "pl",
                Map.of(
                        "play.send",
                        "za {0,number,0} {0,choice,0#punktów|1#punkt|2#punkty|5#punktów}",
                        "format.percent",
                        "{0,number,#,##0.00} %"));
        try (HostedClass hosted = new HostedClass(PageTest.STILL, folder, HostedClass.LOOPBACK, languages);
                Browser phone = Browser.phone("pl")) {
            phone.join(hosted.address);
            hosted.play();

            assertThat(phone.text("#send span")).isEqualTo("za 50 punktów");
            assertThat(phone.text("#health")).matches("\\d+,\\d\\d %");
        }
    }
}
