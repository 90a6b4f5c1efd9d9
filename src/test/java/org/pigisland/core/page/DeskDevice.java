package org.pigisland.core.page;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.codec.JsonText;
import org.pigisland.core.match.Frame;
import org.pigisland.core.present.ManualTasks;
import org.pigisland.core.present.TaskRunner;
import org.pigisland.core.present.play.Sound;
import org.pigisland.files.format.WorkbookFile;

/** A device with no browser. Its slow work waits in {@link #tasks}, and the files that it saves are in {@link #files}. */
public class DeskDevice implements Device {
    public final List<Frame> drawn = new ArrayList<>();
    public final List<Sound> played = new ArrayList<>();
    public final Map<String, String> memory = new HashMap<>();
    public final Map<String, String> tab = new HashMap<>();
    public final Map<String, String> files = new LinkedHashMap<>();
    public final ManualTasks tasks = new ManualTasks();
    public boolean remembers = true;

    @Override
    public void call(boolean byRequests) {
        throw new AssertionError("It has no host to call");
    }

    @Override
    public void send(String message) {
        throw new AssertionError("It has no host to tell");
    }

    @Override
    public void hangUp() {}

    @Override
    public double now() {
        return 0;
    }

    @Override
    public boolean hidden() {
        return false;
    }

    @Override
    public String recall(String key) {
        return memory.getOrDefault(key, "");
    }

    @Override
    public void remember(String key, String value) {
        memory.put(key, value);
    }

    @Override
    public boolean remembers() {
        return remembers;
    }

    @Override
    public String recallInTab(String key) {
        return tab.getOrDefault(key, "");
    }

    @Override
    public void rememberInTab(String key, String value) {
        tab.put(key, value);
    }

    @Override
    public String newId() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    @Override
    public String secret() {
        return memory.computeIfAbsent("secret", key -> newId());
    }

    @Override
    public void play(Sound sound) {
        played.add(sound);
    }

    @Override
    public void draw(Frame frame) {
        drawn.add(frame);
    }

    @Override
    public void drawBetweenTicks(double progress) {}

    @Override
    public TaskRunner tasks() {
        return tasks;
    }

    @Override
    public JsonText json() {
        return WorkbookFile.WORK.json();
    }

    @Override
    public void saveFile(String name, String text) {
        files.put(name, text);
    }

    @Override
    public void savePicture(String name, Chart chart) {
        files.put(name, chart.name());
    }

    @Override
    public void print() {}

    public String copied = "";

    @Override
    public boolean copy(String text) {
        copied = text;
        return true;
    }

    @Override
    public LocalDate today() {
        return LocalDate.of(2027, 3, 14);
    }
}
