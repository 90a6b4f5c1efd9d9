package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.round.Scenario;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.server.Browser;
import org.pigisland.server.Waiting;
import org.pigisland.teaching.classbook.Phase.Kind;

/** Whole lessons: the real window's class, with pupils in real browsers. */
class ClassPlayTest extends ClassWindowCase {
    private static Scenario lasting(int seconds) {
        return Scenario.BLANK.with(Parameter.ROUND_SECONDS, seconds);
    }

    private int pigsSent(int pupil) {
        Frame table = get(this::host).view().islands().get(0);
        return table.snapshot()
                .households()
                .get(table.seats().stream().map(Frame.SeatState::pupil).toList().indexOf(pupil))
                .earnings()
                .pigsSent();
    }

    private static void lookAt(List<Browser> pages, String selector, String name) {
        pages.forEach(page -> page.await(selector));
        pages.subList(0, 2).forEach(page -> page.look(name));
    }

    @Test
    void threePupilsPlayTheCommonsVoteReloadAndReadTheirResults() throws IOException {
        open();
        String address = openClass(Scenario.BLANK);
        try (Browser ann = Browser.phone("de");
                Browser ben = Browser.chromebook("fr");
                Browser cem = Browser.phone("es")) {
            List<Browser> pages = List.of(ann, ben, cem);
            List<String> names = pages.stream().map(page -> page.join(address)).toList();
            passUntil(() -> text("#pupilCount").equals("Pupils: 3"));
            assertThat(ben.text("#lobby"))
                    .contains(get(this::host).view().book().pupils().get(1).name());
            assertThat(names).doesNotHaveDuplicates();
            lookAt(pages, "#lobby", "lobby");
            nextTo(Kind.EXPLAIN, 1);
            ann.await("#explain");
            ann.look("explain");
            nextTo(Kind.PLAY, 1);
            pages.forEach(Browser::awaitRound);
            ann.press("#send");
            ben.type("s");
            Waiting.until("both pigs have left", () -> pigsSent(1) > 0 && pigsSent(2) > 0);
            ann.driver().navigate().refresh();
            ann.awaitRound();
            assertThat(Integer.parseInt(ann.text("#score").replace(".", ""))).isGreaterThanOrEqualTo(50);
            assertThat(ann.shows("#neighbours")).isFalse();
            lookAt(pages, "#play", "commons");
            hurryTo(Kind.RESULT, 1);
            lookAt(pages, ".summary", "result");
            nextTo(Kind.TALK, 2);
            lookAt(pages, "#talk", "talk");
            nextTo(Kind.PLAY, 2);
            skipCountdown();
            cem.awaitRound();
            tap(KeyCode.E);
            cem.awaitText("#banner", "En pausa");
            tap(KeyCode.E);
            skipCountdown();
            cem.awaitRound();
            hurryTo(Kind.RESULT, 2);
            nextTo(Kind.COUNCIL, 3);
            for (Browser page : pages) {
                Stream.of(page == cem ? "#quota-0" : "#quota-5", "#watch-1", "#fine-10", "#plots-1")
                        .forEach(page::press);
                page.await("#vote-status.good");
            }
            lookAt(pages, "#council", "council");
            nextTo(Kind.RULES, 3);
            ann.awaitText(".rules", "Höchstens je 5 Schweine");
            lookAt(pages, "#rules", "rules");
            nextTo(Kind.PLAY, 3);
            skipCountdown();
            pages.forEach(Browser::awaitRound);
            assertThat(ann.driver().findElements(By.cssSelector("#neighbours bdi")))
                    .hasSize(2)
                    .noneMatch(
                            name -> name.getText().isEmpty() || name.getText().equals(names.get(0)));
            lookAt(pages, "#play", "commons-with-rules");
            hurryTo(Kind.RESULT, 3);
            nextTo(Kind.DEBRIEF, 3);
            ann.awaitText("#results", "Und wenn alle so viele");
            lookAt(pages, "#overview", "summary");
            int score = get(this::host)
                    .view()
                    .book()
                    .results()
                    .latest()
                    .get(0)
                    .shareOf(1)
                    .orElseThrow()
                    .total();
            assertThat(ann.text(".summary:last-child .points"))
                    .isEqualTo(String.format(Locale.GERMAN, "%,d Punkte", score));
            Path saved = get(this::host).folder().path();
            close();
            assertThat(Files.readAllLines(saved.resolve("results.csv"))).hasSize(1 + 3 * 3);
            assertThat(Disk.read(saved.resolve("round-3-attempt-1-island-1.json"), ReplayFile.FORMAT)
                            .round()
                            .parameters()
                            .get(Parameter.FINE))
                    .isEqualTo(10);
            assertThat(ann.shows("#overview")).as("results stay on the page").isTrue();
        }
    }

    @Test
    void twoPupilsRaceAndTheTeacherOpensAReplay() {
        open();
        String address = openClass(lasting(90));
        fire("#race");
        try (Browser ann = Browser.phone("en");
                Browser ben = Browser.chromebook("en")) {
            List<Browser> pages = List.of(ann, ben);
            pages.forEach(page -> page.join(address));
            nextTo(Kind.EXPLAIN, 1);
            hurryTo(Kind.PLAY, 1);
            skipCountdown();
            pages.forEach(Browser::awaitRound);
            ann.press("#feast");
            ann.awaitText("#feast", "Feast in");
            ann.driver().navigate().refresh();
            ann.awaitRound();
            assertThat(ann.driver().findElements(By.className("villager"))).hasSize(12);
            lookAt(pages, "#village", "race");
            hurryTo(Kind.DEBRIEF, 1);
            ben.awaitText(".summary", "Point of no return: about second");
            lookAt(pages, ".summary", "race-result");
            assertThat(get(this::host).view().book().results().latest())
                    .extracting(island -> island.shares().get(0).earnings().pigsFeasted() > 0)
                    .containsExactly(true, false);
            fire("#openReplay");
            passUntil(GameScreen.DEBRIEF);
            fire("#back");
            passUntil(() -> root().lookup("#ranking") != null);
            confirm("#end");
            assertThat(screen()).isEqualTo(GameScreen.TEACH);
        }
    }
}
