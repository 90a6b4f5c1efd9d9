package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.pigisland.cli.Cli;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.lesson.Counts;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.lesson.LessonDraft;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.Lessons;
import org.pigisland.core.lesson.Words;
import org.pigisland.core.page.workbook.Workbooks;
import org.pigisland.files.format.LessonFile;
import org.pigisland.released.Samples;

/** A workbook and the game as one file each, in a real Chromium that opens them from the disk with no network. */
@Tag("slow")
class SinglePageTest {
    private static final String AWKWARD = "</script><img src=x onerror=window.harmed=1> =1+1";

    @TempDir
    Path folder;

    private static String run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Cli.run(
                Stream.of(arguments).map(Object::toString).toArray(String[]::new),
                null,
                new PrintWriter(out),
                new PrintWriter(err));
        assertThat(exit).as("%s", err).isZero();
        return out.toString();
    }

    /** It goes the way of a lesson that is written in the editor: a draft, saved as a file. */
    private Path workbookOf(Lesson lesson) throws IOException {
        Words awkward = Words.NONE.with("en", AWKWARD);
        LessonDraft draft = new LessonDraft(lesson, lesson, "en");
        draft.change("", draft.lesson().with(Lesson.Part.TITLE, awkward));
        draft.change("", draft.step().withExplanation(awkward));
        Path page = folder.resolve("my workbook.html");
        run(
                "--data-dir",
                folder,
                "lesson",
                Files.writeString(folder.resolve("mine.lesson"), LessonFile.text(draft.lesson())),
                "--workbook",
                page);
        assertThat(Files.size(page)).isLessThan(1_500_000);
        return page;
    }

    private static void goOn(Browser page, String name, String... buttons) {
        page.await("[data-sheet$='" + name.replaceFirst(".*/", "") + "']");
        page.look("workbook-" + name.replace('/', '-'));
        for (String button : buttons) {
            page.press("#" + button + ":enabled");
        }
    }

    @Test
    void aPhoneComputesTheBandAndShowsTheCountsSourceAsText() throws IOException {
        LessonStep step = Lessons.withCounts().steps().get(1).withClaims(List.of());
        Counts counts = step.charts().counts().withSource(Words.NONE.with("en", AWKWARD));
        Path workbook = workbookOf(
                Lessons.withCounts().withSteps(List.of(step.with(step.charts().with(counts)))));
        try (Browser phone = Browser.phone("en")) {
            phone.openAfresh(workbook).write("#name", "Ada");
            goOn(phone, "start", "next");
            phone.awaitText(".plot-source", AWKWARD);
            assertThat(phone.shows(".chart-area path.band")).isFalse();
            goOn(phone, "counts/predict", "choice-0", "next");

            phone.await(".chart-area path.band");
            goOn(phone, "counts/look");
            assertThat(phone.driver().findElements(By.cssSelector(".plot")))
                    .as("herd, health and rain")
                    .hasSize(3);
        }
    }

    @Test
    void aPupilBeginsOnAPhoneGoesOnOnAChromebookAndIsMarked() throws IOException {
        Path workbook = workbookOf(Workbooks.EVERY_KIND);
        Path early;
        try (Browser phone = Browser.phone("de")) {
            phone.openAfresh(workbook).write("#name", "=1+1 <b>Ada");
            goOn(phone, "start", "next");
            goOn(phone, "range/predict", "choice-0", "next");
            goOn(phone, "range/look", "choice-2", "next");
            phone.await("[data-sheet$=result]");
            assertThat(phone.text(".top > p:last-child")).isEqualTo(AWKWARD);
            goOn(phone, "range/result", "next");
            goOn(phone, "choice/predict", "choice-1", "next");
            phone.await("[data-sheet$=look]");
            phone.driver().navigate().refresh();
            assertThat(phone.text(".said")).contains("Meine Vermutung", "The others");
            goOn(phone, "choice/look", "choice-0", "next");
            goOn(phone, "choice/result", "next");
            goOn(phone, "too-late/predict", "next", "pause");
            goOn(phone, "too-late/watch", "too-late", "skip");
            phone.await(".top .alarm");
            goOn(phone, "too-late/result", "next");
            phone.write("#words", AWKWARD);
            goOn(phone, "open/predict");
            phone.press("#menu summary");
            early = phone.download("#save-work", folder.resolve("hand-ins"));
            assertThat(phone.requests()).isEmpty();
        }
        try (Browser chromebook = Browser.chromebook("en")) {
            chromebook.openAfresh(workbook).await("#open-work");
            chromebook.upload("#open-work-file", early);
            assertThat(chromebook.await("#words").getDomProperty("value")).isEqualTo(AWKWARD);
            goOn(chromebook, "open/predict", "next");
            chromebook.await("[data-sheet$=look]");
            chromebook.write("#words", AWKWARD);
            goOn(chromebook, "open/look", "next");
            goOn(chromebook, "open/result", "next");
            playAndRewind(chromebook);
            investigate(chromebook);
            chromebook.write("#discussion", "All of us.");
            goOn(chromebook, "work");
            chromebook.download("#hand-in", folder.resolve("hand-ins").resolve("later"));
            assertThat(chromebook.run("return [document.title, window.harmed ?? 0]"))
                    .isEqualTo(List.of(AWKWARD, 0L));
            assertThat(chromebook.requests()).isEmpty();
        }
        Path marks = folder.resolve("marks.csv");
        run("--data-dir", folder, "compare", folder.resolve("hand-ins"), "--marks", marks);
        assertThat(Files.readAllLines(marks))
                .hasSize(2)
                .last()
                .asString()
                .contains("'=1+1 <b>Ada", ",1,1,Too late at ", " s,,1,1,,,4,10,3,6,");
    }

    private static void playAndRewind(Browser page) {
        goOn(page, "play", "begin");
        page.awaitRound();
        page.look("workbook-round");
        page.await("#debrief");
        goOn(page, "result", "debrief");
        for (int slide = 0; slide < 3; slide++) {
            goOn(page, "debrief " + slide, "next");
        }
        page.await("#timeline").sendKeys(Keys.HOME, Keys.RIGHT);
        page.awaitText("#next", "1 s");
        goOn(page, "debrief 3", "next");
        page.awaitRound();
        Waiting.until("five pigs are sent", () -> {
            page.type("s");
            return !page.shows("#play") || page.text("#goals b").equals("5");
        });
        goOn(page, "result", "next");
        page.awaitText(".said", "Goals: 1 of 1");
        goOn(page, "play/phase.result", "next");
    }

    private void investigate(Browser page) throws IOException {
        page.write("#words", "Fewer pigs");
        goOn(page, "guess", "next", "slider-0-more", "run-trial");
        page.await(".table");
        page.press("#try-every-value:enabled");
        page.awaitText(".top .tip", "curve");
        assertThat(Files.readAllLines(page.download("#save-table", folder))).hasSize(1 + 1 + 60);
        assertThat(ImageIO.read(page.download("#save-graph", folder).toFile()).getWidth())
                .isEqualTo(1400);
        goOn(page, "investigate", "next");
        page.write("#figure", "60");
        page.write("#words", AWKWARD);
        goOn(page, "investigate/look", "next");
        goOn(page, "investigate/result", "next");
    }

    @Test
    void itWorksByKeyboardInLargeTextAndHighContrastWhereStorageIsBlocked() throws IOException {
        try (Browser phone = Browser.phone("fr")) {
            phone.beforeEachPage("""
                    Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});
                    window.spoken = [];
                    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
                    speechSynthesis.getVoices = () => [{lang: 'fr-FR', name: 'server', default: true}, {lang: 'fr-FR', name: 'own', localService: true}];
                    speechSynthesis.speak = ({text, voice}) => spoken.push(voice.name + ': ' + text);""");
            phone.setTextSize(32);
            phone.open(workbookOf(Lessons.only(0)));
            phone.awaitText("#notice", "ne peut pas garder");
            phone.pressByKeyboard("#menu summary", "#contrast", "#menu summary");
            phone.tabTo("#name");
            phone.type("Ada", Keys.ENTER);
            phone.await("#choice-0");
            phone.reachAll("workbook-large");
            phone.look("workbook-contrast");
            phone.pressByKeyboard("#read-aloud", "#choice-2", "#next:enabled");
            assertThat(phone.run("return spoken.join('|')"))
                    .asString()
                    .contains("own: One island")
                    .doesNotContain("server");
            phone.await("[data-sheet$=look]");
            phone.pressByKeyboard("#choice-2", "#next:enabled");
            phone.awaitText(".top", "juste");
            phone.reachAll("workbook-large-result");
        }
    }

    @Test
    void anAddedLanguageGoesIntoTheFile() throws IOException {
        Files.writeString(
                folder.resolve("messages_it.properties"), "language.ownName=Italiano\nlesson.start=Comincia\n");
        try (Browser phone = Browser.phone("it")) {
            phone.openAfresh(workbookOf(Lessons.only(0))).awaitText("#next", "Comincia");
        }
    }

    @Test
    void aStoredExpeditionGoesOnInTheGamesFile() throws IOException {
        Path game = folder.resolve("game.html");
        run("--data-dir", folder, "page", "--out", game);
        try (Browser phone = Browser.phone("de")) {
            phone.openAfresh(game).await("#name");
            String store = "localStorage.setItem('pig-island-' + arguments[0], arguments[1])";
            phone.run(
                    store, "game", Files.readString(Samples.path("game-2.json")).replace("\"landing\"", "\"scar\""));
            phone.run(store, JournalText.keyOf("Ada"), Files.readString(Samples.path("expedition-1.json")));
            phone.driver().navigate().refresh();
            goOn(phone, "home", "expedition");
            goOn(phone, "expedition start", "last");
            goOn(phone, "expedition over 1 0", "again");
            goOn(phone, "expedition start", "begin");
            phone.awaitText("#goOn", "20");
            goOn(phone, "expedition island 5 4", "goOn");
            phone.awaitIsland();
            phone.look("expedition-round");
            assertThat(phone.requests()).isEmpty();
        }
    }

    @Test
    void theGameHasItsRoundItsVoyageAndItsLab() {
        Path game = folder.resolve("game.html");
        run("--data-dir", folder, "page", "--out", game);
        try (Browser phone = Browser.phone("es")) {
            phone.openAfresh(game).write("#name", "Ada");
            goOn(phone, "home", "classic");
            goOn(phone, "classic", "begin");
            phone.awaitRound();
            phone.press("#send");
            phone.press("#pause");
            goOn(phone, "paused", "to-voyage");
            goOn(phone, "voyage", "island-landing");
            goOn(phone, "landing", "begin");
            phone.await("#message");
            phone.awaitIsland();
            phone.look("game-first-island");
            phone.driver().navigate().refresh();
            assertThat(phone.await("#name").getDomProperty("value")).isEqualTo("Ada");
            goOn(phone, "home", "lab", "tools", "forecast", "pause");
            phone.awaitText(".top .tip, .top .alarm", "%");
            goOn(phone, "lab", "pause", "startingPoints", "start-dogs");
            phone.awaitText(".stage", "Perros");
            phone.look("game-lab-dogs");
            assertThat(phone.requests()).isEmpty();
        }
    }
}
