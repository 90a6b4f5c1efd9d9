package org.pigisland.core.page;

import java.time.LocalDate;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.codec.JsonText;
import org.pigisland.core.match.Frame;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.present.play.Sound;

/** What a pupil's page needs of the device that it runs on. */
public interface Device {
    /** Opens a connection to the host in place of any other: by WebSocket, or by plain requests. */
    void call(boolean byRequests);

    void send(String message);

    void hangUp();

    /** Milliseconds by the wall clock, since a locked phone's steady clock may stand still. */
    double now();

    /** Whether the page is out of sight. */
    boolean hidden();

    /** Empty if nothing is kept under that key. */
    String recall(String key);

    void remember(String key, String value);

    /** False where storage is blocked or full. What is remembered then lasts only as long as the tab. */
    boolean remembers();

    /** What one tab remembers outlasts a reload, and is not seen by other tabs. */
    String recallInTab(String key);

    void rememberInTab(String key, String value);

    /** Random, in letters and digits. */
    String newId();

    /** It is made up once, and kept on the device. */
    String secret();

    void play(Sound sound);

    /** Gives the island's picture its next frame. */
    void draw(Frame frame);

    /** For a run on the device itself: how far the next tick has come in the frame that is drawn next, from 0 to 1. */
    void drawBetweenTicks(double progress);

    TaskRunner tasks();

    JsonText json();

    /** Offers the file as a download. */
    void saveFile(String name, String text);

    void savePicture(String name, Chart chart);

    void print();

    /** Returns whether the text went to the clipboard. */
    boolean copy(String text);

    /** By the device's own calendar. */
    LocalDate today();

    /** Thirty devices that all sound would drown a classroom, so each pupil switches theirs on. */
    default boolean soundOn() {
        return recall("sound").equals("on");
    }

    default void toggleSound() {
        remember("sound", soundOn() ? "off" : "on");
        playIfOn(Sound.GO);
    }

    default void playIfOn(Sound sound) {
        if (soundOn()) {
            play(sound);
        }
    }
}
