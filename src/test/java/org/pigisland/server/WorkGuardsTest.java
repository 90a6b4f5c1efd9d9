package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.message.PupilMessage;
import org.pigisland.core.round.Try;
import org.pigisland.core.workbook.StepWork;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.Works;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.classroom.Classroom;

/** Work is larger than any other message, and only a seated page with a workbook may send that much. */
@Tag("slow")
class WorkGuardsTest {
    private static final Work LARGE =
            Works.whole("Ada").with(Works.PLAY, Works.played(new Try(0, 50, "0 ".repeat(40_000) + "0", "", 0, 0)));

    @TempDir
    Path folder;

    private HostedClass hosted;

    @BeforeEach
    void open() {
        hosted = new HostedClass(
                Classes.book(ClassPlan.of(Works.WORKBOOK, 1)), folder, new Hosting("127.0.0.1", 0, 60, 4, false));
    }

    @AfterEach
    void close() {
        hosted.close();
    }

    private ScriptedPupil working(int number) {
        ScriptedPupil pupil = ScriptedPupil.joined(hosted.address, number);
        hosted.order(Classroom::next);
        pupil.await("it has the workbook", each -> each.workbook != null);
        return pupil;
    }

    private PupilMessage fromTheFirstSeat(Work work) {
        return new PupilMessage.Worked(hosted.book().markOf(1), work);
    }

    private List<Work> kept() {
        return hosted.ask(room -> room.view().inWorkbook());
    }

    @Test
    void aSocketTakesLargeWorkOnlyOnceItHasTheWorkbookAndNothingElseThatLarge() {
        ScriptedPupil early = ScriptedPupil.joined(hosted.address, 1);
        early.say(fromTheFirstSeat(LARGE));
        early.await("it is cut off in the lobby", each -> each.closed);
        ScriptedPupil pupil = working(1);
        assertThat(pupil.workbook.work()).isNull();
        pupil.say(fromTheFirstSeat(LARGE));
        pupil.await("its work is kept", each -> each.keptRevision == LARGE.revision());
        pupil.act(new PupilAction.ChooseName("x".repeat(PupilMessage.MOST_BYTES)), 1);
        pupil.await("it is cut off", each -> each.closed);
        assertThat(pupil.rejections).containsExactly("badMessage");
        ScriptedPupil again = working(1);
        assertThat(again.workbook.work().answers()).isEqualTo(LARGE.answers());
        again.say("x".repeat(PupilMessage.MOST_WORK_BYTES + 1));
        again.await("it is cut off", each -> each.closed);
        assertThat(kept()).hasSize(1);
    }

    @Test
    void aFloodOfWorkCutsOffItsSenderAlone() {
        ScriptedPupil flooder = working(1);
        ScriptedPupil other = working(2);
        for (int number = 0; number < 60 && !flooder.closed; number++) {
            flooder.say(fromTheFirstSeat(LARGE));
        }
        other.await("the flooder is cut off", each -> flooder.closed);
        assertThat(flooder.rejections).containsExactly("tooFast");
        other.say(new PupilMessage.Worked(other.workbook.pupil(), Works.whole("Ben")));
        other.await("its work is kept", each -> each.keptRevision == 1);
    }

    private HttpResponse<String> post(String path, String body) {
        return ScriptedPupil.HTTP
                .sendAsync(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + hosted.port() + path))
                                .POST(HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static String text(PupilMessage message) {
        return PupilMessage.CODEC.text(null, message);
    }

    @Test
    void plainRequestsTakeLargeWorkOnTheSameTerms() {
        working(1).close();
        String stranger = "/line/" + post("/line", "").body();
        post(
                stranger,
                text(fromTheFirstSeat(Works.saying(LARGE.with(Works.PLAY, StepWork.NONE), "é".repeat(500))
                        .withDiscussion("é".repeat(500)))));
        Waiting.until("the stranger is cut off", () -> post(stranger, "").statusCode() == 410);
        String line = "/line/" + post("/line", "").body();
        post(line, text(new PupilMessage.Hello("4821", ScriptedPupil.secret(1), 2, "en")));
        Waiting.until("it has the workbook", () -> !post(line, "").body().isEmpty());
        assertThat(kept()).isEmpty();
        assertThat(post(line, text(fromTheFirstSeat(LARGE))).statusCode()).isEqualTo(200);
        assertThat(kept()).singleElement().extracting(Work::answers).isEqualTo(LARGE.answers());
    }
}
