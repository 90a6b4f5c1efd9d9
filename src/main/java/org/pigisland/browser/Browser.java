package org.pigisland.browser;

import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;

/** What the page's script does for the core. Its methods are those of {@link Device}. */
public interface Browser extends JSObject {
    void call(boolean byRequests);

    void send(String message);

    void hangUp();

    boolean hidden();

    String recall(String key);

    void remember(String key, String value);

    boolean remembers();

    String recallInTab(String key);

    void rememberInTab(String key, String value);

    String newId();

    String secret();

    void saveFile(String name, String text);

    void savePicture(String name, String svg, int width, int height);

    void print();

    boolean copy(String text);

    /** Slow work has ended, so the state is due again. */
    void changed();

    /** {@code samples} are mono, at {@code rate} a second. */
    void play(Float32Array samples, int rate);
}
