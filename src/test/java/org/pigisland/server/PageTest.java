package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.pigisland.core.match.TableRules;
import org.pigisland.core.model.Parameter;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.Vote;
import org.pigisland.teaching.classroom.Classes;
import org.pigisland.teaching.classroom.Classroom;

/** What goes wrong in a real classroom, in a real browser. */
@Tag("slow")
class PageTest {
    /** No pig is born and none does harm, so that only taps change a herd. */
    static final ClassBook STILL = Classes.bookWithCarefulPlay(Classes.plan(ClassActivity.COMMONS, 600)
            .with(Parameter.GRAZING_RATE, 0)
            .with(Parameter.BREEDING_RATE, 0)
            .with(Parameter.BIRTH_SECONDS, 3600)
            .with(Parameter.HOUSEHOLD_PIGS, 9));

    @TempDir
    Path folder;

    private HostedClass hosted;
    private Browser phone;

    @BeforeEach
    void open() {
        hosted = new HostedClass(STILL, folder, HostedClass.LOOPBACK);
        phone = Browser.phone("en");
    }

    @AfterEach
    void close() {
        hosted.close();
        if (phone != null) {
            phone.close();
        }
    }

    private void joinAndPlay(String address) {
        phone.join(address);
        hosted.play();
        phone.awaitRound();
    }

    @Test
    void fastTapsZoomNothingSelectNothingAndAllCount() {
        joinAndPlay(hosted.address);
        phone.press("#send", 5);
        phone.press("#own-pigs", 2);
        phone.awaitText("#own-pigs", ": 4");
        assertThat(hosted.earningsOf(1).pigsSent()).isEqualTo(5);
        assertThat((Long) phone.run("return holdMs"))
                .as("a hold is longer than a tap")
                .isGreaterThan(300);
        assertThat(phone.run("return [visualViewport.scale, String(getSelection()), scrollY]"))
                .isEqualTo(List.of(1L, "", 0L));
        // Chromium would not zoom here anyway. These are what stops other browsers.
        assertThat(
                        phone.run(
                                "return [...document.querySelectorAll('#play, #play *')].map(each => getComputedStyle(each)).every(style => ['none', 'manipulation'].includes(style.touchAction) && style.userSelect === 'none')"))
                .isEqualTo(true);
    }

    @Test
    void aLockedPhoneHasACaretakerAndADeadSocketLosesNoTap() throws IOException {
        try (Relay network = new Relay(hosted)) {
            joinAndPlay(network.address());
            phone.lock();
            Waiting.until("the caretaker is in", () -> !hosted.present(1));
            network.goDead();
            phone.wake();
            Waiting.until("the pupil is back", () -> hosted.present(1));
            network.goDead();
            phone.press("#send");
            phone.awaitText("#own-pigs", ": 8");
            assertThat(hosted.earningsOf(1).pigsSent()).isEqualTo(1);
            assertThat(hosted.book().pupils()).hasSize(1);
        }
    }

    @Test
    void twoTabsHaveOneSeat() {
        String name = phone.join(hosted.address);
        String first = phone.driver().getWindowHandle();
        phone.newTab();
        assertThat(phone.open(hosted.address).text("#name")).isEqualTo(name);
        phone.backToTab(first);
        phone.await("#other-tab");
        phone.look("other-tab");
        phone.press("#retry");
        assertThat(phone.text("#name")).isEqualTo(name);
        assertThat(hosted.book().pupils()).hasSize(1);
    }

    @Test
    void aTypedNameStaysTextAndTheTeacherHasTheLastWord() {
        phone.join(hosted.address);
        assertThat(phone.shows("#typed-name")).isFalse();
        hosted.order(room -> room.changeJoinSettings(door -> door.withTypedNames(true)));
        phone.await("#typed-name").sendKeys("x".repeat(30), Keys.ENTER);
        phone.awaitText("#toast", "1 to 24 characters");
        phone.await("#typed-name").clear();
        phone.await("#typed-name").sendKeys("<b>=1+1</b>WWWWWWWWWWWWW", Keys.TAB);
        phone.awaitText("#name", "<b>=1+1</b>");
        assertThat(phone.shows("#lobby b")).isFalse();
        phone.look("typed-name");
        hosted.order(room -> room.seating().rename(1, "Ada"));
        // The shorter name moves the buttons up.
        phone.awaitText("#name", "Ada");
        phone.press("#tables > :nth-child(2)");
        phone.awaitText("#mates", "Table 2: Ada");
        hosted.order(room -> {
            room.changeJoinSettings(door -> door.withLocked(true));
            room.seating().remove(1);
        });
        phone.press("#join");
        phone.awaitText("#toast", "locked");
    }

    @Test
    void withNoCodeOrAWrongOneThePageAsksAndItsLanguageCanBeChanged() {
        phone.open(hosted.address.replace("/4821", "")).await("#code").sendKeys("1111", Keys.ENTER);
        phone.awaitText(".alarm", "not this class’s code");
        phone.look("wrong-code");
        phone.await("#code").clear();
        phone.await("#code").sendKeys("4821", Keys.ENTER);
        phone.await("#join");
        phone.await("#language").sendKeys("Deutsch");
        phone.awaitText("#join", "Mitspielen");
        phone.driver().navigate().refresh();
        assertThat(phone.text("#join")).isEqualTo("Mitspielen");
    }

    @ParameterizedTest
    @EnumSource(names = {"BLOCKED", "HUNG"})
    void withNoWebSocketPlayGoesOnOverPlainRequests(Relay.Sockets sockets) throws IOException {
        try (Relay proxy = new Relay(hosted)) {
            proxy.newSockets = sockets;
            joinAndPlay(proxy.address());
            phone.press("#send", 2);
            phone.awaitText("#own-pigs", ": 7");

            assertThat(proxy.socketsBeforeRequests)
                    .as("it gives up after one call, which it waits 2 s for")
                    .hasValue(1);
            assertThat(hosted.earningsOf(1).pigsSent()).isEqualTo(2);
        }
    }

    @Test
    void aStrayLetterOrSpaceInTheAddressOrTheCodeDoesNoHarm() {
        for (String stray : List.of("/4821.", "/4821x", "/48%2021", "/4821%20")) {
            phone.open(hosted.address.replace("/4821", stray)).await("#join");
        }
        phone.open(hosted.address.replace("/4821", "/48l1")).await("#code").sendKeys("48 21", Keys.ENTER);
        phone.press("#join");

        assertThat(phone.text("#name")).isEqualTo(hosted.book().pupils().get(0).name());
    }

    @Test
    void theOrderIsChosenWithMinusAndPlus() {
        joinAndPlay(hosted.address);
        phone.awaitText("#order", "Keep 9 pigs");
        phone.press("#fewer", 4);
        phone.press("#more");
        phone.awaitText("#order", "Keep 6 pigs");
        phone.driver().navigate().refresh();
        phone.awaitRound();

        assertThat(phone.text("#order")).contains("Keep 6 pigs");
        assertThat(hosted.earningsOf(1).pigsSent()).isBetween(1, 4);
    }

    @Test
    void threeAnswersOfTheCouncilOutliveAReloadAndCount() {
        phone.join(hosted.address);
        hosted.order(room -> {
            room.next();
            room.skip();
            room.skip();
        });
        assertThat(phone.text("#quota-0")).isEqualTo("No limit");
        Stream.of("#quota-5", "#watch-1", "#fine-10").forEach(phone::press);
        Waiting.until(
                "the host has them",
                () -> hosted.book()
                                .votes()
                                .getOrDefault(1, Vote.BLANK)
                                .answers()
                                .size()
                        == 3);
        phone.driver().navigate().refresh();
        phone.await("#fine-10[aria-pressed=true]");

        assertThat(Vote.count(hosted.book().votes().values())).isEqualTo(new TableRules(5, true, 10, false));
    }

    @Test
    void aNotchCoversNothing() {
        phone.driver()
                .executeCdpCommand(
                        "Emulation.setSafeAreaInsetsOverride", Map.of("insets", Map.of("left", 47, "right", 47)));
        phone.join(hosted.address);

        assertThat(
                        phone.run(
                                "const box = document.querySelector('#lobby').getBoundingClientRect(); return box.left >= 47 && box.right <= innerWidth - 47"))
                .isEqualTo(true);
    }

    @Test
    void aLatecomerWatchesAFullTableAndPlaysTheNextRound() {
        hosted.order(room -> Classes.join(room, 3));
        hosted.play();
        phone.open(hosted.address).press("#join");
        phone.awaitText("#round-rules", "began without you");
        phone.look("latecomer-rules");
        phone.press("#close-rules");
        phone.awaitIsland();
        assertThat(phone.text("#late")).contains("began without you");
        assertThat(phone.shows("#send")).isFalse();
        phone.look("latecomer");
        hosted.order(Classroom::repeat);
        phone.awaitRound();
        phone.awaitText("#own-pigs", ": 9");
    }

    @Test
    void aHeldSendKeepsSending() {
        joinAndPlay(hosted.address);
        phone.hold("#send");
        phone.awaitText("#own-pigs", ": 0");
        assertThat(hosted.earningsOf(1).pigsSent()).isEqualTo(9);
    }

    @Test
    void whenTheHostStartsAgainThePageFindsItsSeat() {
        String name = phone.join(hosted.address);
        ClassBook book = hosted.book();
        hosted.open.closeForTheNext();
        phone.await("#offline");

        hosted = new HostedClass(book, folder, HostedClass.LOOPBACK);
        hosted.play();

        phone.awaitRound();
        assertThat(phone.text("#seat-name")).isEqualTo(name + " · Table 1");
        assertThat(hosted.book().pupils()).hasSize(1);
    }

    @Test
    void aTapExplainsAGaugeAndSoundCanBeSwitchedOn() {
        joinAndPlay(hosted.address);
        phone.run(
                "window.sounds = 0; const start = AudioBufferSourceNode.prototype.start; AudioBufferSourceNode.prototype.start = function() { sounds += this.buffer.getChannelData(0).some(sample => sample > 0.05); start.call(this); }");

        Map.of(".fullness-gauge", "Each meal fills one bar", "#health", "how green", ".badge", "above the line")
                .forEach((part, help) -> {
                    phone.press(part);
                    phone.awaitText("#message", help);
                });
        phone.press("#sound");
        phone.press("#send");

        Waiting.until("both have sounded", () -> (Long) phone.run("return sounds") >= 2);
    }

    @Test
    void withTheBrowsersTextAtTwiceItsSizeAllCanBeReached() {
        phone.setTextSize(32);
        phone.join(hosted.address);
        assertThat(phone.run("return getComputedStyle(document.body).fontSize")).isEqualTo("32px");
        phone.reachAll("lobby-large-text");

        hosted.play();
        phone.awaitRound();

        phone.reachAll("commons-large-text");
        assertThat((Long) phone.run("return document.querySelector('#island').clientHeight"))
                .isGreaterThan(150);
    }
}
