package org.pigisland.core.page.game;

import java.util.function.UnaryOperator;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.expedition.JournalKeeper;
import org.pigisland.core.expedition.JournalText;
import org.pigisland.core.page.Device;
import org.pigisland.core.text.BadInput;

/** One player's expeditions in the browser. It is read anew each time, since another tab may have gone on. */
final class DeviceJournal implements JournalKeeper {
    private final Device device;
    private final JournalText form;
    private final String key;
    private String stored = "";
    private Journal journal = Journal.EMPTY;

    /** The key of a text for the player, or empty. */
    private String notice = "";

    /** A later release's journal is never overwritten, nor a damaged one that has no copy. Steps then last as long as the page. */
    private boolean leftAlone;

    DeviceJournal(String name, Device device) {
        this.device = device;
        form = new JournalText(device.json());
        key = JournalText.keyOf(name);
    }

    @Override
    public Journal get() {
        String now = device.recall(key);
        if (!now.equals(stored) && !now.isEmpty()) {
            stored = now;
            try {
                journal = form.read(now).with(journal);
                leftAlone = false;
            } catch (BadInput.NewerFormat e) {
                leftAlone = true;
                notice = "page.progressUnreadable";
            } catch (BadInput e) {
                device.remember(key + " damaged " + device.newId(), now);
                leftAlone = !device.remembers();
                notice = leftAlone ? "page.progressUnreadable" : "expedition.keptAside";
                journal = form.salvage(now).with(journal);
                store();
            }
        }
        return journal;
    }

    @Override
    public void update(UnaryOperator<Journal> change) {
        Journal before = get();
        journal = change.apply(before);
        if (!journal.equals(before)) {
            store();
        }
    }

    private void store() {
        if (!leftAlone) {
            stored = form.of(journal);
            device.remember(key, stored);
        }
    }

    String notice() {
        return notice;
    }
}
