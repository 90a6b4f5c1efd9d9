package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.core.match.Frame;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.message.PupilMessage;
import org.pigisland.core.message.Screen;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Tap;
import org.pigisland.core.text.Languages;
import org.pigisland.files.storage.ClassFolder;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classroom.Classes;

/** The real server, with scripted pages that behave and that do not. */
@Tag("slow")
class ClassServerTest {
    private static final ClassBook BOOK =
            Classes.bookWithCarefulPlay(Classes.plan(ClassActivity.COMMONS, 600).with(Parameter.GRAZING_RATE, 0));

    @TempDir
    Path folder;

    private HostedClass hosted;
    private int acts;

    @BeforeEach
    void open() {
        // The limits on a device are on, as they are for any other computer.
        hosted = new HostedClass(BOOK, folder, new Hosting("127.0.0.1", 0, 60, 4, false));
    }

    @AfterEach
    void close() {
        hosted.close();
    }

    private HttpResponse<String> ask(String method, String path, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + hosted.port() + path))
                .method(method, HttpRequest.BodyPublishers.noBody());
        return ScriptedPupil.HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void otherPathsMethodsAndOriginsGetNothing() throws IOException, InterruptedException {
        assertThat(ask("GET", "/4821")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'self'");
        for (String path : List.of(
                "/class.json",
                "/../class.json",
                "/%2e%2e/i18n/messages_en.properties",
                "/index.html",
                "/libraries.d.ts",
                "/teacher",
                "/socket")) {
            HttpResponse<String> answer = ask("GET", path);
            assertThat(answer.statusCode()).as(path).isIn(400, 404);
            assertThat(answer.body()).isEmpty();
            assertThat(answer.headers().firstValue("Server")).isEmpty();
        }
        assertThat(ask("POST", "/").statusCode()).isEqualTo(404);
        assertThat(ask("GET", "/texts", "Origin", "http://other.test").statusCode())
                .isEqualTo(403);
        assertThatThrownBy(() -> new ScriptedPupil(hosted.address).connect("http://other.test"))
                .hasCauseInstanceOf(WebSocketHandshakeException.class);
    }

    @Test
    void plainRequestsHaveTheSameGuardsAsASocket() throws IOException, InterruptedException {
        assertThat(ask("POST", "/line", "Origin", "http://other.test").statusCode())
                .isEqualTo(403);
        assertThat(ask("POST", "/line/" + UUID.randomUUID()).statusCode()).isEqualTo(410);

        String line = "/line/" + ask("POST", "/line").body();
        assertThat(ask("POST", line).body()).isEmpty();
        // The body is only announced. A client that is still sending when the host hangs up may never see the answer.
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), hosted.port())) {
            socket.setSoTimeout(60_000);
            String request = "POST " + line + " HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: "
                    + 9 * PupilMessage.MOST_BYTES + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII))
                    .startsWith("HTTP/1.1 413")
                    .contains("Connection: close");
        }
        assertThat(ask("POST", line).statusCode()).isEqualTo(410);
    }

    @Test
    void thePageComesInThePupilsLanguageOrElseTheTeachers() throws IOException, InterruptedException {
        assertThat(ask("GET", "/texts", "Accept-Language", "ja, de-CH;q=0.8, fr;q=0.5")
                        .body())
                .contains("Mitspielen");
        assertThat(ask("GET", "/texts?fr", "Accept-Language", "de").body()).contains("Rejoindre");
        assertThat(ask("GET", "/", "Accept-Language", "ja").body()).contains("The game has not started");
    }

    @Test
    void aWrongCodeGetsNoSeatAndGuessingIsStopped() {
        List<String> answers = new ArrayList<>();
        for (int guess = 0; guess < 30; guess++) {
            ScriptedPupil guesser = ScriptedPupil.joined(hosted.address.replace("/4821", "/" + (1000 + guess)), guess);
            guesser.await("it is cut off", each -> each.closed);
            answers.add(guesser.rejections.get(0));
        }
        assertThat(answers).startsWith("wrongCode").contains("tooFast");
        assertThat(hosted.book().pupils()).isEmpty();
        hosted.open.allowSharedAddresses();
        assertThat(ScriptedPupil.joined(hosted.address, 99).rejections)
                .as("a guesser does not lock out a class that shares its address")
                .isEmpty();
    }

    @Test
    void oneDeviceGetsAFewSeatsUntilTheTeacherAllowsMore() {
        for (int number = 1; number <= 30; number++) {
            ScriptedPupil.joined(hosted.address, number).close();
        }
        assertThat(hosted.book().pupils()).hasSize(4);
        assertThat(hosted.open.turnedADeviceAway()).isTrue();
        hosted.open.allowSharedAddresses();
        assertThat(ScriptedPupil.joined(hosted.address, 31).rejections).isEmpty();

        ClassBook book = hosted.book();
        hosted.open.closeForTheNext();
        ClassFolder elsewhere = new ClassFolder(folder.resolve("next"), notice -> {});
        try (OpenClass next = hosted.open.followedBy(book, elsewhere, Languages.builtIn())) {
            assertThat(IntStream.range(32, 38))
                    .as("the class's next activity allows them too")
                    .allMatch(number -> ScriptedPupil.joined(hosted.address, number)
                            .rejections
                            .isEmpty());
            assertThat(next.turnedADeviceAway()).isFalse();
        }
    }

    @Test
    void aFloodOfTapsCutsOffItsSenderAlone() {
        ScriptedPupil flooder = ScriptedPupil.joined(hosted.address, 1);
        ScriptedPupil other = ScriptedPupil.joined(hosted.address, 2);
        hosted.play();
        for (int number = 1; number <= 5000 && !flooder.closed; number++) {
            flooder.tap(Tap.SEND, number);
        }
        other.await("the flooder is cut off", each -> flooder.closed);
        other.tap(Tap.SEND, 1);
        other.await("its tap is answered", each -> each.done != null);
        assertThat(flooder.rejections).containsExactly("tooFast");
        assertThat(other.rejections).isEmpty();
        assertThat(hosted.earningsOf(2).pigsSent()).isPositive();
    }

    @Test
    void aHugeMalformedOrForeignMessageEndsThatConnectionAlone() {
        ScriptedPupil other = ScriptedPupil.joined(hosted.address, 2);
        ScriptedPupil.joined(hosted.address, 1).close();

        ClassBook before = hosted.book();
        String join = PupilMessage.CODEC.text(null, new PupilMessage.Join());
        Stream<String> foreign = Stream.of(
                        new Command.Tune(Parameter.GRAZING_RATE, 0), new Command.AddPigs(9), new Command.Send())
                .map(command -> PupilMessage.CODEC.text(
                        null, new PupilMessage.Act(++acts, -1, new PupilAction.Ordered(command, true))));
        for (String message : Stream.concat(Stream.of("{", "", "fw==", join.replace("=", "A")), foreign)
                .toList()) {
            ScriptedPupil pupil = ScriptedPupil.joined(hosted.address, 1);
            pupil.say(message);
            pupil.await(message, each -> each.closed);
            assertThat(pupil.rejections).as(message).containsExactly("badMessage");
        }
        ScriptedPupil binary = ScriptedPupil.joined(hosted.address, 1);
        binary.sayBytes(new byte[8]);
        binary.await("bytes are refused", each -> each.rejections.contains("badMessage"));
        ScriptedPupil huge = ScriptedPupil.joined(hosted.address, 1);
        huge.act(new PupilAction.ChooseName("x".repeat(3000)), 99);
        huge.await("it is cut off", each -> each.closed);
        assertThat(huge.closeStatus).as("too big").isEqualTo(1009);
        assertThat(hosted.book()).isEqualTo(before);
        assertThat(other.closed).isFalse();
    }

    @Test
    void aStalledDeviceLosesItsFramesAndTheClassGoesOn() {
        ScriptedPupil stalled = ScriptedPupil.joined(hosted.address, 1);
        ScriptedPupil other = ScriptedPupil.joined(hosted.address, 2);
        hosted.play();
        other.await("the round has gone on", each -> each.tick() > 45);
        assertThat(stalled.frame.number()).isEqualTo(15);
        assertThat(hosted.present(1)).isFalse();
        stalled.await("it has caught up", each -> each.tick() > 45 && hosted.present(1));
    }

    @Test
    void aTapThatIsSentAgainAfterALostLineCountsOnce() {
        ScriptedPupil first = ScriptedPupil.joined(hosted.address, 1);
        hosted.play();
        first.tap(Tap.SEND, 1);
        first.await("it is answered", each -> each.done != null);
        ScriptedPupil again = new ScriptedPupil(hosted.address).connect().hello(1);
        again.tap(Tap.SEND, 1);
        again.await("it is answered", each -> each.done != null);
        assertThat(hosted.<List<Frame.SeatState>>ask(
                        room -> room.islandOf(1).orElseThrow().glance().seats()))
                .allMatch(seat -> seat.sendsWaiting() == 0);
        assertThat(hosted.earningsOf(1).pigsSent()).isEqualTo(1);
        first.await("the old line is closed", each -> each.closed);
        assertThat(first.rejections).as("it is the same page, and no other tab").isEmpty();
        assertThat(hosted.book().pupils()).hasSize(1);
    }

    @Test
    void aTakenPortMeansTheNextAndAClosedClassListensNoMore() {
        int next;
        try (HostedClass second =
                new HostedClass(BOOK, folder.resolve("second"), HostedClass.LOOPBACK.at("127.0.0.1", hosted.port()))) {
            next = second.port();
            assertThat(next).isBetween(hosted.port() + 1, hosted.port() + 19);
            assertThat(ScriptedPupil.joined(second.address, 1).screen).isInstanceOf(Screen.Lobby.class);
        }
        assertThatThrownBy(() -> new Socket(InetAddress.getLoopbackAddress(), next).close())
                .isInstanceOf(ConnectException.class);
    }
}
