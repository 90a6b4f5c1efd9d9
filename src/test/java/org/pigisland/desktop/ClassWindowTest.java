package org.pigisland.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.pigisland.core.message.Screen;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Scenario;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.files.format.ClassFile;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.storage.Disk;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.server.ScriptedPupil;
import org.pigisland.server.Waiting;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.Phase.Kind;
import org.pigisland.teaching.classroom.Classes;

/** The teacher's side of a class, and the commons for one player. */
class ClassWindowTest extends ClassWindowCase {
    private static final Scenario SHORT = Scenario.BLANK.with(Parameter.ROUND_SECONDS, 5);

    private int tick() {
        return get(this::host).view().islands().get(0).snapshot().vitals().tick();
    }

    @Test
    void theClassGoesOnBehindADialogAMinimisedWindowAndAnotherScreen() {
        open();
        openClass(Scenario.BLANK);
        fire("#rehearse");
        hurryTo(Kind.PLAY, 1);
        skipCountdown();
        fire("#skip");
        fx(() -> window.stage().setIconified(true));
        Waiting.until("the round runs with no frame of the window's", () -> tick() > 10);
        fx(() -> window.screens().endQuestion());
        fx(() -> go(Route.To.HOME));
        int then = tick();
        Waiting.until("it still runs", () -> tick() > then + 5);
        assertThat(text("#goOn")).isEqualTo("Back to the class");
        fire("#goOn");
        passUntil(() -> root().lookup("#table-6") != null);
    }

    @Test
    void theTeacherRenamesMovesAndRemovesAndEndingStopsTheServer() {
        open();
        String address = openClass(SHORT);
        ScriptedPupil pupil = ScriptedPupil.joined(address, 1);
        ScriptedPupil.joined(address, 2);
        passUntil(() -> root().lookup("#pupil-2") != null);
        fire("#pupil-1");
        fx(() -> this.<TextField>node("#pupilName").setText("_Ada"));
        fire("#renamePupil");
        pupil.await("it has its name", each -> each.name().equals("_Ada"));
        fire("#pupil-1");
        fx(() -> this.<MenuButton>node("#pupilTable").getItems().get(1).fire());
        pupil.await("it has moved", each -> ((Screen.Lobby) each.screen).table().startsWith("Table 2"));
        fire("#pupil-2");
        fire("#removePupil");
        passUntil(() -> root().lookup("#pupil-2") == null);
        fire("#joinHelp");
        assertThat(String.join(" ", this.<ListView<String>>node("#list").getItems()))
                .contains("firewall", "keep devices apart", "no administrator", "about eight devices", "mobile data");
        tap(KeyCode.ESCAPE);
        confirm("#end");
        pupil.await("it is sent away", each -> each.closed);
        close();
        assertThatThrownBy(() -> ScriptedPupil.joined(address, 3)).hasCauseInstanceOf(ConnectException.class);
        assertThat(new SavedClasses(folder).list())
                .as("a class that played no round leaves no names")
                .isEmpty();
    }

    @Test
    void aDoubleClickSkipsNoPhaseAndACouncilWithNoVotesAsksFirst() {
        open();
        openClass(SHORT);
        get(this::host).submit(room -> Classes.join(room, 1));
        hurryTo(Kind.RESULT, 2);
        fire("#next");
        Waiting.until("the council sits", () -> get(this::host).view().phase().is(Kind.COUNCIL));
        pass(0.2);
        fire("#next");
        assertThat(screen()).isEqualTo(GameScreen.CLASS);
        pass(1);
        confirm("#next");
        awaitPhase(Kind.RULES, 3);
    }

    @Test
    void theLobbySaysWhatAScenarioChangesAndCanPutItAway() {
        open();
        openClass(Scenario.BLANK.with(Parameter.START_DOGS, 5));
        passUntil(() -> node("#dropScenario").getParent().isVisible());
        assertThat(text(".quiet > .tip")).startsWith("Your scenario: ").contains("5");

        fire("#dropScenario");
        passUntil(() -> !node("#dropScenario").getParent().isVisible());
        fire("#race");
        passUntil(() -> host().view().book().plan().activity() == ClassActivity.RACE);

        assertThat(get(this::host).view().book().plan().setup(1, 1).standard()).isTrue();
    }

    @Test
    void anotherActivityKeepsThePupilsAndSavesTheResultsSoFar() {
        open();
        String address = openClass(SHORT);
        String name = ScriptedPupil.joined(address, 1).name();
        hurryTo(Kind.DEBRIEF, 3);
        long firstIsland = get(this::host).view().book().plan().seed();
        fx(() -> window.openClass()
                .get()
                .orElseThrow()
                .host()
                .submit(room -> room.seating().struckNames().add("rude")));
        fire("#end");
        fire(".answer");
        passUntil(() -> root().lookup("#pupil-1") != null);
        assertThat(get(this::host).view().book().plan().seed()).isEqualTo(firstIsland + 3);
        CompletableFuture<Set<String>> struck = new CompletableFuture<>();
        get(this::host).submit(room -> struck.complete(Set.copyOf(room.seating().struckNames())));
        assertThat(struck.join()).containsExactly("rude");
        fire("#race");
        ScriptedPupil pupil = ScriptedPupil.joined(address, 1);
        assertThat(pupil.name()).isEqualTo(name);
        hurryTo(Kind.DEBRIEF, 1);
        close();

        assertThat(new SavedClasses(folder).list())
                .map(item -> ((SavedClasses.Entry) item).book())
                .allMatch(ClassBook::finished)
                .map(book -> book.plan().activity())
                .containsExactlyInAnyOrder(ClassActivity.COMMONS, ClassActivity.RACE);
    }

    @Test
    void aPastClassCanGoOnBeSavedAndBeDeleted() throws IOException {
        open();
        String address = openClass(SHORT);
        String name = ScriptedPupil.joined(address, 1).name();
        hurryTo(Kind.TALK, 2);
        confirm("#end");
        fx(() -> go(Route.To.PAST_CLASSES));
        passUntil(() -> !node("#goOn").isDisabled());
        fire("#goOn");
        passUntil(() -> text("#title").equals("Time to talk"));
        assertThat(ScriptedPupil.joined(address, 1).name()).isEqualTo(name);
        hurryTo(Kind.DEBRIEF, 3);
        String firstSlide = text("#slideHeading");
        pass(1);
        tap(KeyCode.RIGHT);
        assertThat(text("#slideHeading")).isNotEqualTo(firstSlide);
        tap(KeyCode.PAGE_UP);
        assertThat(text("#slideHeading")).isEqualTo(firstSlide);
        chosenFile = folder.resolve("report.html");
        fx(() -> this.<Switch>node("#hideNames").fire());
        fx(() -> this.<MenuButton>node("#saveClass").getItems().get(0).fire());
        passUntil(() -> Files.exists(chosenFile));
        assertThat(Files.readString(chosenFile)).contains(name, "Round 3");
        chosenFile = folder.resolve("hidden.csv");
        fx(() -> this.<Switch>node("#hideNames").fire());
        fx(() -> this.<MenuButton>node("#saveClass").getItems().get(1).fire());
        passUntil(() -> Files.exists(chosenFile));
        assertThat(Files.readString(chosenFile)).contains("Circle").doesNotContain(name);
        confirm("#end");
        fx(() -> go(Route.To.PAST_CLASSES));
        passUntil(() -> !node("#delete").isDisabled());
        assertThat(node("#goOn").isDisabled()).isTrue();
        confirm("#delete");
        passUntil(() -> node("#delete").isDisabled());
        assertThat(folder.resolve("classes")).isEmptyDirectory();
    }

    @Test
    void theQrCodeHasAMarginOfFourSquares() {
        open();
        openClass(SHORT);
        pass(0.5);
        PixelReader code =
                get(() -> root().lookup(".qr Canvas").snapshot(null, null)).getPixelReader();
        int margin = (int) IntStream.range(0, 200)
                .takeWhile(at -> code.getColor(at, at).equals(Color.WHITE))
                .count();
        // The corner's pattern begins with a line that is one square thick.
        long square = IntStream.range(margin, 200)
                .takeWhile(at -> code.getColor(at, at).equals(Color.BLACK))
                .count();

        assertThat(margin).isPositive().isEqualTo(4 * square);
    }

    @Test
    void aDamagedClassIsListedAndCanBeDeleted() throws IOException {
        Path damaged = Files.createDirectories(folder.resolve("classes/cut"));
        Files.writeString(damaged.resolve("class.json"), "{\"format\": 1, \"pupils\": [{\"name\": \"Ada");
        open();
        fx(() -> go(Route.To.PAST_CLASSES));
        passUntil(() -> !node("#delete").isDisabled());
        assertThat(node("#open").isDisabled()).isTrue();
        confirm("#delete");
        passUntil(() -> Files.notExists(damaged));
    }

    @Test
    void theTeacherGivesAnAbsentSeatToTheDeviceAtTheLockedDoor() {
        open();
        String address = openClass(SHORT);
        ScriptedPupil before = ScriptedPupil.joined(address, 1);
        String name = before.name();
        before.close();
        fx(() -> this.<Switch>node("#lock").fire());
        passUntil(() -> host().view().book().joinSettings().locked());
        ScriptedPupil again = ScriptedPupil.joined(address, 2);
        again.await(
                "it has a number",
                each -> each.screen instanceof Screen.Door door
                        && door.waiting().contains("number 1 "));
        passUntil(() -> root().lookup("#pupil-1") != null && text("#pupil-1").contains("away"));
        fire("#pupil-1");
        fx(() -> this.<MenuButton>node("#handOver").getItems().get(0).fire());
        again.await("it has the seat", each -> each.name().equals(name));
        assertThat(ScriptedPupil.joined(address, 1).rejections)
                .as("the old secret opens nothing")
                .containsExactly("locked");
        assertThat(get(this::host).view().book().pupils()).hasSize(1);
    }

    @Test
    void aClassThatACrashCutOffIsOfferedAtTheStart() throws IOException {
        ClassBook cutOff = Classes.until(
                        Classes.join(Classes.room(Classes.book(Classes.plan(ClassActivity.COMMONS, 5))), 3),
                        Kind.PLAY,
                        2)
                .book();
        Files.writeString(
                Files.createDirectories(new SavedClasses(folder).placeFor(cutOff))
                        .resolve("class.json"),
                ClassFile.text(cutOff));
        open();
        passUntil(GameScreen.QUESTION);
        fire(".answer");
        passUntil(() -> text("#title").startsWith("Round 2"));
        assertThat(text("#pause")).isEqualTo("Resume");
        assertThat(get(this::host).view().book().results().islands())
                .isEqualTo(cutOff.results().islands());
    }

    @Test
    void onePlayerPlaysTheCommonsAndTakesOverFromItsDebrief() {
        open();
        fx(() -> go(new Route.ToNewRound(SHORT, Route.To.PLAY)));
        choose(Route.To.PLAY, "#commons");
        fire("#play");
        passUntil(() -> text("#time").startsWith("1/"));
        tap(KeyCode.S);
        tap(KeyCode.A);
        passUntil(() -> text("#order").equals("Keep 2 pigs"));
        IntStream.range(0, 17).forEach(press -> fire("#more"));
        write("++-");
        passUntil(() -> text("#order").equals("Keep 20 pigs"));
        passUntil(() -> root().lookup("#hadAll") != null && text("#hadAll").contains("careful play"));
        visit.data().flush();
        Replay replay =
                Disk.read(visit.data().replays().list(notice -> {}).get(0).file(), ReplayFile.FORMAT);
        assertThat(replay.round().moves())
                .filteredOn(move -> move.player().household() == 0)
                .extracting(Move::command)
                .startsWith(new Command.Send(), new Command.Eat(new Player(0).herder(), Food.PORK, 1));
        assertThat(savedScores()).isEmpty();
        fire("#debrief");
        fire("#slide-4");
        fire("#next");
        assertThat(screen()).isEqualTo(GameScreen.PLAYING);
        passUntil(() -> root().lookup("#again") != null);
    }
}
