package org.pigisland.files.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Try;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.NameOrder;
import org.pigisland.core.text.Text;
import org.pigisland.core.workbook.Work;
import org.pigisland.core.workbook.WorkText;
import org.pigisland.files.format.ClassFile;
import org.pigisland.files.format.FileFormat;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.ReplayFile;
import org.pigisland.files.format.ScenarioFile;
import org.pigisland.files.format.WorkFile;
import org.pigisland.files.storage.HandInSearch.Candidate;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.handin.AnswerKey;
import org.pigisland.teaching.handin.Comparison;
import org.pigisland.teaching.handin.FileLocation;
import org.pigisland.teaching.handin.HandIn;
import org.pigisland.teaching.handin.LeftOut;
import org.pigisland.teaching.handin.LeftOut.Reason;
import org.pigisland.teaching.handin.MarkedWork;
import org.pigisland.teaching.handin.Marks;
import org.pigisland.threads.WorkerThreads;

/** Reads replays and workbooks' hand-ins, and folders and zips of them. Each round is played again, and no file stops the rest. All of it waits for the disk. */
public final class HandInReader {
    /** Anyone can hand in a {@code class.json}, so it has a lower limit than in the teacher's own data folder. A race needs 0.1 MB. */
    private static final FileFormat<ClassBook> BOOK =
            new FileFormat<>(4, ClassFile.FORMAT.newest(), ClassFile.FORMAT.reader());

    private final LocationReader reader;
    private final HandInSearch search;
    private final Map<FileLocation, ClassPlayers> classes = new HashMap<>();
    private final List<HandIn> rounds = new ArrayList<>();
    private final List<MarkedWork> works = new ArrayList<>();
    private final Map<String, AnswerKey> keys = new ConcurrentHashMap<>();

    /** Held while a large file is in memory: one on each core would not fit a small heap. */
    private final Object large = new Object();

    private HandInReader(LocationReader reader, Set<Path> ignored) {
        this.reader = reader;
        search = new HandInSearch(reader, ignored);
    }

    /** Whether a path is a folder or a zip. */
    public static boolean holdsMany(Path path) {
        return Files.isDirectory(path) || Zip.isNamed(Disk.nameOf(path));
    }

    /**
     * Interrupting the thread cancels it. It refuses only a path that is not there, or too many files.
     *
     * @param ignored files that are to be written, and may be there from the last time
     * @param texts name a workbook's rounds after its lesson
     */
    public static Comparison read(List<Path> paths, Set<Path> ignored, Messages texts, DoubleConsumer progress)
            throws InterruptedException {
        try (LocationReader reader = new LocationReader()) {
            return new HandInReader(reader, ignored).compare(paths, texts, progress);
        }
    }

    /** Any file of the game's. One of a class's replays gets its name as in a comparison. */
    public static GameFile single(Path file) {
        GameFile content = Disk.read(file, GameFile.formatOf(file));
        FileLocation book = ClassPlayers.bookBeside(file);
        if (book == null || !(content instanceof GameFile.AsReplay round)) {
            return content;
        }
        try (LocationReader reader = new LocationReader()) {
            ClassPlayers players = new HandInReader(reader, Set.of()).classOf(book, ClassFolder.BOOK);
            return new GameFile.AsReplay(round.replay().named(players.nameFor(Disk.nameOf(file))));
        }
    }

    /** Reads a row's round again. Its refusal names no file, because names may be hidden. */
    public static Replay replayOf(HandIn round, Messages texts) {
        try (LocationReader reader = new LocationReader()) {
            byte[] bytes = bytesAt(round.location(), ReplayFile.FORMAT, reader);
            Replay replay = round.step() == HandIn.NO_STEP
                    ? ReplayFile.FORMAT.read("", bytes)
                    : tryIn(WorkFile.FORMAT.read("", bytes), round, texts);
            if (replay.round().result().equals(round.result())) {
                return round.shown(replay);
            }
        } catch (IOException | BadInput e) {
            // It was read a moment ago, so it has been moved or changed.
        }
        throw new BadInput("replays.gone");
    }

    /** In a class that is still open, the pupil may have tried again since. */
    private static Replay tryIn(WorkFile file, HandIn round, Messages texts) {
        Try tried = file.work().in(round.step()).tries().stream()
                .filter(each -> each.checksum().equals(round.result().checksum()))
                .findFirst()
                .orElseThrow(WorkText::edited);
        return new AnswerKey(file.workbook(), texts).playedAgain(file.work(), round.step(), tried);
    }

    private static byte[] bytesAt(FileLocation location, FileFormat<?> format, LocationReader reader)
            throws IOException {
        return reader.read(location, format.maxBytes() + 1);
    }

    private Comparison compare(List<Path> paths, Messages texts, DoubleConsumer progress) throws InterruptedException {
        Map<FileLocation, Integer> given = new HashMap<>();
        for (int number = 0; number < paths.size(); number++) {
            Path path = paths.get(number);
            if (!Files.exists(path)) {
                throw new BadInput("error.cannotRead", path.toString(), Text.of("error.noSuchFile"));
            }
            search.through(path, paths.size() == 1);
            for (Candidate file :
                    search.found().subList(given.size(), search.found().size())) {
                given.put(file.location(), number);
            }
        }
        for (Candidate file : search.found()) {
            String folder = file.label().substring(0, file.label().lastIndexOf('/') + 1);
            if (file.book() != null) {
                classes.computeIfAbsent(file.book(), book -> classOf(book, folder + ClassFolder.BOOK));
            }
        }
        List<Candidate> files = search.found().stream()
                .filter(file -> !classes.containsKey(file.location()))
                .toList();
        int[] done = {0};
        WorkerThreads.ALL_CORES.<Runnable>run(files.size(), number -> inTurn(files.get(number), texts), keep -> {
            keep.run();
            progress.accept((double) ++done[0] / files.size());
        });
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        NameOrder byName = new NameOrder(Locale.ROOT);
        // Where no rules are those of most, the first round's count. So the order must not depend on the disk's.
        rounds.sort(Comparator.<HandIn>comparingInt(round -> given.getOrDefault(round.location(), 0))
                .thenComparing(HandIn::label, byName));
        works.sort(Comparator.comparing(MarkedWork::label, byName));
        List<LeftOut> leftOut = new ArrayList<>(search.leftOut());
        List<Marks> marks = Marks.of(works, keys, leftOut::add);
        return Comparison.of(
                rounds,
                marks,
                leftOut.stream()
                        .sorted(Comparator.comparing(LeftOut::label, byName))
                        .toList());
    }

    private ClassPlayers classOf(FileLocation book, String label) {
        if (search.hasLeftOut(book)) {
            return ClassPlayers.NAMELESS;
        }
        try {
            return ClassPlayers.of(BOOK.read(ClassFolder.BOOK, bytesAt(book, BOOK, reader)));
        } catch (IOException e) {
            search.leaveOut(book, HandInSearch.unreadable(label, e));
        } catch (BadInput e) {
            search.leaveOut(
                    book,
                    new LeftOut(label, e instanceof BadInput.NewerFormat ? Reason.NEWER : Reason.BROKEN, e.text()));
        }
        return ClassPlayers.NAMELESS;
    }

    private Runnable inTurn(Candidate file, Messages texts) {
        if (file.size() <= HandInSearch.LARGE) {
            return play(file, texts);
        }
        synchronized (large) {
            return play(file, texts);
        }
    }

    /** Plays a file again, on any thread. What it returns keeps the outcome, on the thread that asked for the comparison. */
    private Runnable play(Candidate file, Messages texts) {
        byte[] bytes;
        try {
            bytes = bytesAt(file.location(), ReplayFile.FORMAT, reader);
        } catch (IOException e) {
            return () -> search.leaveOut(file.location(), HandInSearch.unreadable(file.label(), e));
        }
        if (WorkFile.isOne(bytes)) {
            return mark(file, bytes, texts);
        }
        try {
            HandIn round = HandIn.of(file.location(), file.label(), ReplayFile.FORMAT.read(file.name(), bytes));
            ClassPlayers players = classes.get(file.book());
            return () -> rounds.add(players == null ? round : players.named(round, file.name()));
        } catch (BadInput e) {
            LeftOut why = leftOut(file, bytes, e);
            return () -> search.leaveOut(file.location(), why);
        }
    }

    private Runnable mark(Candidate file, byte[] bytes, Messages texts) {
        String inClass =
                classes.getOrDefault(file.book(), ClassPlayers.NAMELESS).nameFor(file.name());
        try {
            WorkFile read = WorkFile.FORMAT.read(file.name(), bytes);
            AnswerKey key = keys.computeIfAbsent(read.workbook().id(), id -> new AnswerKey(read.workbook(), texts));
            Work work = read.work()
                    .named(inClass.isEmpty() ? PlayerName.plain(read.work().name()) : inClass);
            MarkedWork marked = key.mark(file.location(), file.label(), work);
            return () -> works.add(marked);
        } catch (BadInput e) {
            // The name of a class's file says nothing to a teacher.
            LeftOut why = leftOut(file, bytes, e).of(inClass);
            return () -> search.leaveOut(file.location(), why);
        }
    }

    private static LeftOut leftOut(Candidate file, byte[] bytes, BadInput refusal) {
        if (refusal instanceof BadInput.Edited) {
            return new LeftOut(file.label(), Reason.EDITED, refusal.text());
        } else if (refusal instanceof BadInput.OtherKind) {
            return new LeftOut(file.label(), isAssignment(bytes) ? Reason.UNPLAYED : Reason.FOREIGN);
        } else if (!file.name().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return new LeftOut(file.label(), Reason.FOREIGN);
        }
        return new LeftOut(
                file.label(), refusal instanceof BadInput.NewerFormat ? Reason.NEWER : Reason.BROKEN, refusal.text());
    }

    private static boolean isAssignment(byte[] bytes) {
        try {
            return ScenarioFile.FORMAT.read("", bytes).assignment();
        } catch (BadInput e) {
            return false;
        }
    }
}
