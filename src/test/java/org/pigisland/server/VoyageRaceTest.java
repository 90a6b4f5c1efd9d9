package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.round.Move;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.Scenario;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.classroom.Classroom;

/** A race on an island with tools, by touch in a real browser. */
@Tag("slow")
class VoyageRaceTest {
    /** Planting there harms whoever does it. */
    static final Setup HARD_WORK = Runs.withGoals(Runs.field('5', 60), new Goal(Goal.Kind.PIGS_SENT, 1))
            .with(Parameter.ROUND_SECONDS, 600)
            // The herd order then has nothing to send.
            .with(Parameter.IDEAL_HERD, 60)
            .with(Parameter.PLANT_EFFORT, 200)
            .with(Parameter.DISH_RATE, 0)
            .with(Parameter.PIG_SPEED, 0)
            .with(Parameter.WORK_EFFORT, 1)
            .with(Parameter.MOVE_EFFORT, 1)
            .with(Parameter.SLEEP_HOURS, 0)
            .with(Parameter.BLOW_CHANCE, 0);

    @TempDir
    Path folder;

    private static Round roundOf(Classroom room) {
        return room.islandOf(1).orElseThrow().round();
    }

    private static long toolsUsed(Classroom room) {
        return room.islandOf(2).orElseThrow().round().moves().stream()
                .filter(move -> move.command() instanceof Command.Use)
                .count();
    }

    private static void awaitMoves(HostedClass hosted, int count) {
        Waiting.until(
                count + " moves", () -> hosted.ask(room -> roundOf(room).moves().size()) == count);
    }

    @Test
    void aThumbUsesEveryToolAndIsWarnedBeforeAPlanterIsHurt() {

        try (HostedClass hosted = new HostedClass(
                        Classes.book(new ClassPlan(ClassActivity.RACE, Scenario.of("", HARD_WORK), 1)),
                        folder,
                        HostedClass.LOOPBACK);
                Browser phone = Browser.phone("en")) {
            phone.join(hosted.address);
            hosted.play();
            phone.awaitRound();
            phone.press("#island");
            phone.awaitText("#goals b", "1");
            phone.press("#rest");
            phone.press("#island");
            phone.await("#pick[aria-pressed=true]");
            phone.press("#plant");
            phone.press("#villager-2");
            phone.awaitText("#villager-card", "Cai");
            phone.press("#island");
            phone.awaitText("#cost", "Tap there again");
            assertThat(phone.text("#cost")).contains("Cai");
            phone.look("card");
            awaitMoves(hosted, 2);
            // A tap that comes before the warning can have been read is dropped.
            Waiting.until("the second tap counts", () -> {
                phone.press("#island");
                return hosted.ask(room -> roundOf(room).moves().size()) >= 3;
            });
            assertThat(hosted.<List<Command>>ask(room -> roundOf(room).moves().stream()
                            .skip(1)
                            .limit(2)
                            .map(Move::command)
                            .toList()))
                    .containsExactly(Tool.REST.at(Spot.at(32, 24)), Tool.PLANT.at(Spot.at(32, 24), 2));
        }
    }

    @Test
    void aToolKeepsItsDigitOnAnIslandThatLacksAnother() {
        ClassPlan plan = new ClassPlan(ClassActivity.RACE, Scenario.of("", HARD_WORK.with(Parameter.REST, 0)), 1);
        try (HostedClass hosted = new HostedClass(Classes.book(plan), folder, HostedClass.LOOPBACK);
                Browser chromebook = Browser.chromebook("en")) {
            chromebook.join(hosted.address);
            hosted.play();
            chromebook.awaitRound();
            chromebook.type("3");
            assertThat(chromebook.await("#plant[aria-pressed=true] kbd").getText())
                    .isEqualTo("3");
        }
    }

    @Test
    void aVoyageIslandFitsAPhoneAndAChromebookAndAnnouncesItsStorm() {
        ClassPlan plan = new ClassPlan(
                ClassActivity.RACE, VoyageFiles.voyage().find("storm").orElseThrow(), 1);
        try (HostedClass hosted = new HostedClass(
                        Classes.book(new ClassPlan(ClassActivity.RACE, Scenario.BLANK, 1)),
                        folder,
                        HostedClass.LOOPBACK);
                Browser phone = Browser.phone("de");
                Browser chromebook = Browser.chromebook("fr")) {
            phone.join(hosted.address);
            chromebook.join(hosted.address);
            phone.await("#how-to");
            hosted.order(room -> room.changePlan(before -> plan));
            phone.awaitText("#how-to", "Sturmfjorde");
            phone.look("voyage-lobby");
            hosted.play();
            phone.awaitRound();
            chromebook.awaitRound();
            hosted.order(room -> List.of(1, 2)
                    .forEach(pupil -> Strategy.steward(12)
                            .playUntil(110, room.islandOf(pupil).orElseThrow().round())));
            phone.awaitText("#message", "Sturm");

            phone.look("voyage");
            phone.setTextSize(32);
            phone.reachAll("voyage-large-text");
            chromebook.look("voyage");
            long used = hosted.ask(VoyageRaceTest::toolsUsed);
            assertThat(chromebook.shows("#aim-keys")).isTrue();
            chromebook.await("#pick");
            chromebook.run("document.querySelector('#rest').focus()");
            chromebook.type(" ");
            chromebook.await("#rest[aria-pressed=true]");
            assertThat(hosted.<Long>ask(VoyageRaceTest::toolsUsed))
                    .as("Space pressed the button, and used no tool")
                    .isEqualTo(used);
            chromebook.type("3", Keys.ARROW_LEFT, Keys.ARROW_LEFT);
            Waiting.until("the keys plant", () -> {
                chromebook.type(" ");
                return hosted.ask(VoyageRaceTest::toolsUsed) > used;
            });
            chromebook.type("-");
            chromebook.awaitText("#order", "" + (plan.scenario().mission().parHerd() - 1));
        }
    }
}
