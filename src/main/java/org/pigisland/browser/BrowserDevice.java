package org.pigisland.browser;

import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartSvg;
import org.pigisland.core.codec.JsonText;
import org.pigisland.core.match.Frame;
import org.pigisland.core.page.Device;
import org.pigisland.core.present.play.Sound;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.typedarrays.Float32Array;

/** The browser, as the device of a page. */
final class BrowserDevice implements Device {
    private static final int PICTURE_WIDTH = 1400;
    private static final int PICTURE_HEIGHT = 900;

    private final Browser browser;
    private final IslandCanvas island;
    private final BrowserTasks tasks;
    private final Map<Sound, Float32Array> sounds = new EnumMap<>(Sound.class);

    BrowserDevice(Browser browser, IslandCanvas island) {
        this.browser = browser;
        this.island = island;
        tasks = new BrowserTasks(browser::changed);
    }

    @Override
    public void call(boolean byRequests) {
        browser.call(byRequests);
    }

    @Override
    public void send(String message) {
        browser.send(message);
    }

    @Override
    public void hangUp() {
        browser.hangUp();
    }

    @Override
    public double now() {
        return JSDate.now();
    }

    @Override
    public boolean hidden() {
        return browser.hidden();
    }

    @Override
    public String recall(String key) {
        return browser.recall(key);
    }

    @Override
    public void remember(String key, String value) {
        browser.remember(key, value);
    }

    @Override
    public String secret() {
        return browser.secret();
    }

    @Override
    public void play(Sound sound) {
        browser.play(
                sounds.computeIfAbsent(sound, each -> Float32Array.copyFromJavaArray(each.samples())),
                Sound.SAMPLE_RATE);
    }

    @Override
    public void draw(Frame frame) {
        island.show(frame);
    }

    @Override
    public void drawBetweenTicks(double progress) {
        island.setProgress(progress);
    }

    @Override
    public boolean remembers() {
        return browser.remembers();
    }

    @Override
    public String recallInTab(String key) {
        return browser.recallInTab(key);
    }

    @Override
    public void rememberInTab(String key, String value) {
        browser.rememberInTab(key, value);
    }

    @Override
    public String newId() {
        return browser.newId();
    }

    @Override
    public BrowserTasks tasks() {
        return tasks;
    }

    @Override
    public JsonText json() {
        return new BrowserJson();
    }

    @Override
    public void saveFile(String name, String text) {
        browser.saveFile(name, text);
    }

    @Override
    public void savePicture(String name, Chart chart) {
        browser.savePicture(
                name, ChartSvg.withLegend(chart, PICTURE_WIDTH, PICTURE_HEIGHT, 28), PICTURE_WIDTH, PICTURE_HEIGHT);
    }

    @Override
    public void print() {
        browser.print();
    }

    @Override
    public boolean copy(String text) {
        return browser.copy(text);
    }

    @Override
    public LocalDate today() {
        JSDate now = new JSDate();
        return LocalDate.of(now.getFullYear(), now.getMonth() + 1, now.getDate());
    }
}
