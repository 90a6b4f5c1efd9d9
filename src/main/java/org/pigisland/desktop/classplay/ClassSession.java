package org.pigisland.desktop.classplay;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Text;
import org.pigisland.core.workbook.Workbook;
import org.pigisland.files.format.WorkbookFile;
import org.pigisland.files.storage.ClassFolder;
import org.pigisland.files.storage.SavedClasses;
import org.pigisland.server.Hosting;
import org.pigisland.server.OpenClass;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.ClassPlan;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classbook.PupilWork;
import org.pigisland.teaching.classroom.ClassView;
import org.pigisland.teaching.projector.SlidesPresenter;
import org.pigisland.threads.WorkerThreads;

/** The window's class. It stays open, and goes on, while other screens are on show. */
public final class ClassSession implements AutoCloseable {
    /** A class that was cut off longer ago is another lesson's. */
    private static final Duration SAME_LESSON = Duration.ofHours(3);

    private final Path dataFolder;
    private final Hosting hosting;
    private final Languages languages;
    private final Queue<Text> news;

    /** Opening and closing take turns, so that a class never finds its port held by the one before. */
    private final ExecutorService opener = Executors.newSingleThreadExecutor(WorkerThreads.daemons("class-opener"));

    private @Nullable CompletableFuture<OpenClass> current;
    private SlidesPresenter slides = new SlidesPresenter();
    private SlidesPresenter pastSlides = new SlidesPresenter();
    private @Nullable ClassPlan lastPlan;
    private boolean fast;
    private boolean forLesson;

    public ClassSession(Path dataFolder, Hosting hosting, Languages languages, Queue<Text> news) {
        this.dataFolder = dataFolder;
        this.hosting = hosting;
        this.languages = languages;
        this.news = news;
    }

    /** Does nothing if a class is open. One that a crash cut off a short while ago goes on instead. */
    public void open(ClassPlan plan, String language) {
        lastPlan = isOpen() ? lastPlan : plan;
        begin(() -> cutOff().map(this::goOn).orElseGet(() -> {
            ClassBook book = OpenClass.newBook(plan, language);
            return new OpenClass(book, new ClassFolder(shelf().placeFor(book), news::add), hosting, languages, false);
        }));
    }

    /** A lesson's race, for the pupils who are here. A class that has begun is closed, and keeps its own results. The answers to the lesson go on in the next, to stay together. */
    public void race(OpenClass open, ClassPlan plan, Workbook lesson) {
        if (open.host().view().phase().is(Phase.Kind.LOBBY)) {
            open.host().submit(room -> {
                room.changePlan(before -> plan);
                room.next();
            });
        } else {
            current = null;
            begin(() -> following(
                    open, plan, Phase.Kind.EXPLAIN, work -> work.workbook().id().equals(lesson.id())));
        }
        forLesson = true;
    }

    /** Takes the pupils back to a lobby, with new islands. The class so far is closed, and keeps its own results. */
    void chooseAgain() {
        opened().ifPresent(open -> {
            ClassPlan plan = open.host().view().book().plan().withNewIslands();
            current = null;
            begin(() -> following(open, plan, Phase.Kind.LOBBY, work -> true));
        });
    }

    /** The answers to lessons on the projector that are {@code stillAsked} go along. */
    private OpenClass following(OpenClass open, ClassPlan plan, Phase.Kind first, Predicate<PupilWork> stillAsked) {
        open.closeForTheNext();
        forgetIfUnplayed(open);
        ClassView last = open.host().view();
        ClassBook book = last.book().followedBy(plan, first, Instant.ofEpochMilli(System.currentTimeMillis()));
        OpenClass next = open.followedBy(book, new ClassFolder(shelf().placeFor(book), news::add), languages);
        List<PupilWork> answers = last.works().values().stream()
                .filter(each -> each.work().onProjector())
                .filter(stillAsked)
                .toList();
        next.host().submit(room -> {
            room.works().restore(answers);
            room.setPaused(false);
        });
        return next;
    }

    /** Whether a lesson waits for this class's race. */
    public boolean forLesson() {
        return isOpen() && forLesson;
    }

    public void backInLesson() {
        forLesson = false;
    }

    /** The class that a crash cut off, if any. It waits for the disk, so ask only while no class is open. */
    public Optional<SavedClasses.Entry> cutOff() {
        return shelf().interrupted(Instant.now().minus(SAME_LESSON))
                .filter(entry -> !entry.book().rehearsal());
    }

    /** Opens a saved class again, in place of a class that nobody has joined. */
    public void reopen(SavedClasses.Entry entry) {
        end();
        lastPlan = entry.book().plan();
        begin(() -> {
            if (ClassFolder.hostedElsewhere(entry.folder())) {
                throw new BadInput("error.cannotWrite", entry.folder().toString(), Text.of("error.folderBusy"));
            }
            return goOn(entry);
        });
    }

    private OpenClass goOn(SavedClasses.Entry entry) {
        news.add(Text.of("class.resumed"));
        return new OpenClass(entry.book(), new ClassFolder(entry.folder(), news::add), hosting, languages, false);
    }

    private void begin(Supplier<OpenClass> opening) {
        if (current == null) {
            current = CompletableFuture.supplyAsync(opening, opener);
            slides = new SlidesPresenter();
            fast = false;
            forLesson = false;
        }
    }

    public boolean isOpen() {
        return current != null;
    }

    /** The open class, or empty while it opens. It refuses with {@link BadInput}, once, if that failed. */
    public Optional<OpenClass> get() {
        try {
            return current != null && current.isDone() ? Optional.of(current.join()) : Optional.empty();
        } catch (CompletionException e) {
            current = null;
            throw e.getCause() instanceof BadInput refusal ? refusal : e;
        }
    }

    /** Whether ending it would send pupils away before their results. */
    public boolean underWay() {
        return hasPupils() && book().filter(ClassBook::finished).isEmpty();
    }

    public boolean hasPupils() {
        return book().stream().flatMap(book -> book.pupils().stream()).anyMatch(pupil -> !pupil.computer());
    }

    boolean hasWork() {
        return opened().filter(open -> !open.host().view().works().isEmpty()).isPresent();
    }

    /** A lesson in the form in which a class keeps the answers to it. */
    public Workbook workbookOf(Lesson lesson) {
        return WorkbookFile.of(lesson, languages);
    }

    public Optional<ClassBook> book() {
        return opened().map(open -> open.host().view().book());
    }

    private Optional<OpenClass> opened() {
        return current == null || current.isCompletedExceptionally() ? Optional.empty() : get();
    }

    boolean hosts(Path folder) {
        return opened().filter(open -> open.host().folder().path().equals(folder))
                .isPresent();
    }

    public boolean unsaved() {
        return opened().filter(open -> open.host().folder().failing()).isPresent();
    }

    SavedClasses shelf() {
        return new SavedClasses(dataFolder);
    }

    /** Waits until a class that was just ended is saved. */
    List<SavedClasses.Item> pastClasses() {
        CompletableFuture.runAsync(() -> {}, opener).join();
        return shelf().list().stream()
                .filter(item -> !(item instanceof SavedClasses.Entry entry)
                        || !entry.book().results().islands().isEmpty()
                        || !entry.book().pupils().isEmpty())
                .toList();
    }

    SlidesPresenter slides() {
        return slides;
    }

    SlidesPresenter pastSlides() {
        return pastSlides;
    }

    void newSlides() {
        pastSlides = new SlidesPresenter();
    }

    /** What the class that was opened last was to play, for the way back to the lobby. */
    public Optional<ClassPlan> lastPlan() {
        return Optional.ofNullable(lastPlan);
    }

    void forgetLastPlan() {
        lastPlan = null;
    }

    boolean fast() {
        return fast;
    }

    void setFast(boolean on) {
        fast = on;
    }

    /** Ends the class without waiting. A class that played no round and gave no answer leaves nothing behind, and so no names. */
    public void end() {
        CompletableFuture<OpenClass> ending = current;
        current = null;
        if (ending != null) {
            opener.execute(() -> {
                if (!ending.isCompletedExceptionally()) {
                    ending.join().close();
                    forgetIfUnplayed(ending.join());
                }
            });
        }
    }

    private static void forgetIfUnplayed(OpenClass open) {
        try {
            ClassView last = open.host().view();
            if (last.book().results().islands().isEmpty() && last.works().isEmpty()) {
                SavedClasses.delete(open.host().folder().path());
            }
        } catch (IOException e) {
            // The class stays among the past classes, where the teacher can delete it.
        }
    }

    /** Waits until the class is saved. */
    @Override
    public void close() {
        if (!opener.isShutdown()) {
            end();
            CompletableFuture.runAsync(opener::shutdown, opener).join();
        }
    }
}
