package org.pigisland.ui;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.pigisland.launch.Launch;
import org.pigisland.storage.DataFolder;
import org.pigisland.storage.LanguageShelf;
import org.pigisland.text.Languages;
import org.pigisland.text.Text;

/**
 * What a window needs from the disk. It is read before the window opens, so that the window never waits.
 *
 * @param news what the user has not been told yet, from any thread
 */
public record Visit(Launch launch, DataFolder data, Languages languages, Queue<Text> news) {
    public static Visit begin(Launch launch) {
        Queue<Text> news = new ConcurrentLinkedQueue<>();
        DataFolder data = new DataFolder(launch.dataFolder(), news::add);
        return new Visit(launch, data, LanguageShelf.read(data.path(), news::add), news);
    }
}
