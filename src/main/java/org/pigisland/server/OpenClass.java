package org.pigisland.server;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Languages;
import org.pigisland.files.format.WorkbookFile;
import org.pigisland.files.storage.ClassFolder;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classbook.JoinSettings;
import org.pigisland.teaching.classroom.ClassHost;

/** A class that pupils can reach: its host and its server, opened and closed together. Both take a moment. */
public final class OpenClass implements AutoCloseable {
    private final Hosting hosting;
    private final ClassServer server;
    private final ClassHost host;
    private final Devices devices;
    private final Switchboard switchboard;
    private final RoundEnds ends;
    private final StayAwake awake;
    private final Set<String> struckNames = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean closed = new AtomicBoolean();

    /**
     * Refuses with {@link BadInput} if it cannot listen. A class that goes on tries its old port first, where its pupils'
     * pages are waiting.
     *
     * @param byClock whether the phases follow each other with no teacher
     */
    public OpenClass(ClassBook book, ClassFolder folder, Hosting hosting, Languages languages, boolean byClock) {
        this.hosting = hosting;
        Language teachers = languages.preferred(book.language(), Locale.ENGLISH);
        PageFiles files = new PageFiles(languages, teachers);
        ClassPlan plan = book.plan()
                .workbook()
                .map(stored -> ClassPlan.of(
                        WorkbookFile.inAll(languages, stored).withCarefulPlay(),
                        book.plan().seed()))
                .orElse(book.plan());
        host = new ClassHost(book.with(plan), folder, teachers.messages(), hosting.seats(), byClock);
        server = new ClassServer(
                book.joinSettings().port() == 0
                        ? hosting
                        : hosting.at(hosting.bind(), book.joinSettings().port()));
        devices = new Devices(hosting);
        ends = new RoundEnds(folder::replay);
        switchboard = new Switchboard(languages, teachers.messages(), ends, System::nanoTime);
        int port = server.port();
        host.submit(room -> room.changeJoinSettings(joinSettings -> joinSettings.onPort(port)));
        host.start(switchboard::beat);
        server.start(
                devices,
                new PageHandler(files),
                (device, outlet) -> new PupilLink(host, switchboard, device, teachers.messages(), outlet));
        awake = StayAwake.start();
    }

    /** The book of a class that starts now, with a code of its own. */
    public static ClassBook newBook(ClassPlan plan, String language) {
        JoinSettings joinSettings =
                new JoinSettings(Integer.toString(1000 + new SecureRandom().nextInt(9000)), 0, false, false);
        return ClassBook.begin(Instant.ofEpochMilli(System.currentTimeMillis()), language, plan, joinSettings);
    }

    public ClassHost host() {
        return host;
    }

    /** The likeliest first. It asks the system each time, since the Wi-Fi may have come up meanwhile. */
    public List<Adapter> adapters() {
        return hosting.bind().isEmpty() ? Adapter.ofThisComputer() : List.of(Adapter.at(hosting.bind()));
    }

    /** What pupils scan or type. */
    public String address(Adapter adapter) {
        String computer = adapter.address().contains(":") ? "[" + adapter.address() + "]" : adapter.address();
        return "http://" + computer + ":" + server.port() + "/"
                + host.view().book().joinSettings().code();
    }

    /** Whether a device was refused for asking for too many seats. Behind some routers a whole class looks like one. */
    public boolean turnedADeviceAway() {
        return devices.turnedOneAway();
    }

    public void allowSharedAddresses() {
        devices.allowSharedAddresses();
    }

    /** Stops listening, and waits until the class is saved. */
    @Override
    public void close() {
        close(true);
    }

    /** The same, but pages go on calling, and find whichever class next opens at this address. */
    public void closeForTheNext() {
        host.submit(room -> struckNames.addAll(room.seating().struckNames()));
        close(false);
    }

    /** Call it after {@link #closeForTheNext}. What the teacher has allowed and forbidden here holds in the next class too. */
    public OpenClass followedBy(ClassBook book, ClassFolder folder, Languages languages) {
        OpenClass next = new OpenClass(book, folder, devices.hosting(), languages, false);
        next.host.submit(room -> room.seating().struckNames().addAll(struckNames));
        return next;
    }

    private void close(boolean goodbye) {
        if (closed.compareAndSet(false, true)) {
            if (goodbye) {
                host.submit(switchboard::sayGoodbye);
            }
            host.close();
            server.close();
            ends.close();
            awake.close();
        }
    }
}
