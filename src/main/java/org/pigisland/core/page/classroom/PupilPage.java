package org.pigisland.core.page.classroom;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.lesson.PupilAnswer;
import org.pigisland.core.message.HostMessage;
import org.pigisland.core.message.PageTexts;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.message.PupilMessage;
import org.pigisland.core.message.Screen;
import org.pigisland.core.page.Device;
import org.pigisland.core.page.PageContent;
import org.pigisland.core.page.PageState;
import org.pigisland.core.page.workbook.WorkbookPage;
import org.pigisland.core.present.play.Aiming;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.play.RoundOptions;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/** A pupil's page. It shows what the host said last, and has its own screens for when there is no host. A workbook runs on the device, with or without one. */
public final class PupilPage implements PageContent {
    /** After this many failed calls the page says what to try. */
    private static final int CALLS_BEFORE_HELP = 4;

    /** A connection that has worked before usually comes back by itself. */
    private static final int CALLS_BEFORE_DOUBT = 16;

    private static final String RESULTS = "results";

    private final Device device;
    private final HostLink link;
    private final HostMoves moves;
    private Messages texts;
    private String version;
    private Screen screen;
    private String seat = "";
    private @Nullable RoundPresenter round;
    private Screen.@Nullable Results kept;
    private @Nullable OpenWorkbook workbook;
    private int match;
    private boolean greeted;
    private String toast = "";
    private double toastUntil;

    private record OpenWorkbook(WorkbookPage page, HostKeeper keeper) {}

    /** {@code visit} is a random number for this loading of the page. */
    public PupilPage(Device device, PageTexts first, int visit) {
        this.device = device;
        texts = new Messages(first.content());
        version = first.version();
        link = new HostLink(device, visit, this::hear);
        moves = new HostMoves(link);
        screen = notice("connecting", Illustration.LOGO, "page.connecting", "");
    }

    public HostLink link() {
        return link;
    }

    public Messages texts() {
        return texts;
    }

    public void changeLanguage(PageTexts other) {
        texts = new Messages(other.content());
        version = other.version();
        if (workbook != null) {
            open(workbook.keeper());
        }
        retry();
    }

    /** {@code typed} is the class's code, or empty if the address has none. */
    public void enter(String typed) {
        greeted = false;
        if (typed.isBlank()) {
            leave(new Screen.Code(""));
        } else {
            link.open(typed.replace(" ", ""), texts.content().code());
        }
    }

    public void retry() {
        enter(link.code());
    }

    public void join() {
        if (!link.say(new PupilMessage.Join())) {
            toast(texts.get("page.connecting"));
        }
    }

    public void act(PupilAction action) {
        link.act(action);
    }

    /** For a lesson's question that is answered in words. */
    public void answer(String words) {
        if (screen instanceof Screen.Poll poll && !words.isBlank()) {
            act(new PupilAction.Answered(poll.number(), new PupilAnswer(0, words)));
        }
    }

    @Override
    public boolean pass(long nanos) {
        return workbook != null ? workbook.page().pass(nanos) : round != null && round.pass(nanos / 1e9);
    }

    @Override
    public Optional<RoundPresenter> round() {
        return workbook != null ? workbook.page().round() : Optional.ofNullable(round);
    }

    @Override
    public Optional<Aiming> aiming() {
        return workbook != null ? workbook.page().aiming() : PageContent.super.aiming();
    }

    /** Call it before the page is left or hidden. */
    public void sendWork() {
        if (workbook != null) {
            workbook.keeper().send();
        }
    }

    @Override
    public void beat() {
        link.beat();
        toast = device.now() > toastUntil ? "" : toast;
        if (workbook != null) {
            workbook.page().beat();
        } else if (lost()) {
            show(new Screen.Notice(
                    "help",
                    Icon.of(Illustration.PAUSE),
                    texts.get("page.noLine"),
                    IntStream.rangeClosed(1, 3)
                            .mapToObj(tip -> new Poster.Step(Icon.NONE, texts.get("page.tip." + tip)))
                            .toList(),
                    texts.get("page.connecting"),
                    ""));
            kept = keptResults();
        }
    }

    /** Results stay on show whatever becomes of the connection. */
    private boolean lost() {
        return link.failedCalls() >= (greeted ? CALLS_BEFORE_DOUBT : CALLS_BEFORE_HELP)
                && !(screen instanceof Screen.Results);
    }

    private void hear(HostMessage message) {
        if (message instanceof HostMessage.Show next) {
            greeted = true;
            show(next.screen());
            seat = next.seat();
            keepResults();
        } else if (message instanceof HostMessage.ShowWorkbook next) {
            greeted = true;
            if (workbook == null || !workbook.keeper().goesOnWith(next)) {
                open(new HostKeeper(next, link, device));
            }
        } else if (message instanceof HostMessage.WorkKept confirmed && workbook != null) {
            workbook.keeper().confirmed(confirmed.revision());
        } else if (message instanceof HostMessage.Closed && workbook != null) {
            link.hangUp();
            workbook.keeper().classEnded();
        } else if (message instanceof HostMessage.NewFrame next && screen instanceof Screen.Play play) {
            moves.follow(next.quote());
            // A round that the teacher starts again has the same screen, but another match.
            if (round == null || next.match() != match) {
                match = next.match();
                round = new RoundPresenter(
                        next.frame(),
                        RoundOptions.forPupil(play.place(), play.names()),
                        moves,
                        texts,
                        device::playIfOn);
            }
            round.show(next.frame());
            device.draw(next.frame());
        } else if (message instanceof HostMessage.Done done && round != null) {
            answered(done, round);
        } else if (message instanceof HostMessage.Rejected rejected) {
            rejected(rejected);
        } else if (message instanceof HostMessage.Closed) {
            leave(notice("closed", Illustration.LUSH, "page.closed", "page.tryAgain"));
            kept = keptResults();
        }
    }

    private static void answered(HostMessage.Done done, RoundPresenter presenter) {
        if (done.tooLate()) {
            presenter.remark(Text.of("page.tapTooLate"));
        } else if (done.setback() != null) {
            presenter.setback(done.setback());
        } else if (done.heldBack() != null) {
            presenter.aiming().warn(done.heldBack().order(), done.heldBack().cost());
        }
    }

    private void rejected(HostMessage.Rejected rejected) {
        if (rejected.reason().equals("otherTab")) {
            leave(new Screen.Notice(
                    "other-tab",
                    Icon.of(Illustration.PAUSE),
                    rejected.words(),
                    List.of(),
                    "",
                    texts.get("page.playHere")));
        } else if (rejected.reason().equals("wrongCode") || (rejected.reason().equals("tooFast") && !greeted)) {
            leave(new Screen.Code(rejected.words()));
        } else {
            toast(rejected.words());
        }
    }

    private void open(HostKeeper keeper) {
        closeWorkbook();
        round = null;
        workbook = new OpenWorkbook(new WorkbookPage(keeper.workbook(), keeper, device, texts), keeper);
    }

    private void closeWorkbook() {
        if (workbook != null) {
            workbook.page().close();
            workbook = null;
        }
    }

    private void show(Screen next) {
        // A lesson on the projector may take the workbook's place. At the door the host would refuse the work.
        if (next instanceof Screen.Poll) {
            sendWork();
        }
        closeWorkbook();
        if (!(screen instanceof Screen.Play before
                && next instanceof Screen.Play now
                && before.id().equals(now.id())
                && before.names().equals(now.names()))) {
            round = null;
        }
        screen = next;
        seat = "";
        kept = null;
    }

    private void leave(Screen next) {
        link.hangUp();
        show(next);
    }

    private Screen notice(String id, Illustration picture, String heading, String retry) {
        return new Screen.Notice(
                id, Icon.of(picture), texts.get(heading), List.of(), "", retry.isEmpty() ? "" : texts.get(retry));
    }

    private void toast(String words) {
        toast = words;
        toastUntil = device.now() + 1500 + 40 * words.length();
    }

    /** The next class's results take their place. Another version of the game could not read them. */
    private void keepResults() {
        if (screen instanceof Screen.Results results && !results.summaries().isEmpty()) {
            device.remember(RESULTS, resultsLabel() + Screen.CODEC.text(null, results));
        }
    }

    private Screen.@Nullable Results keptResults() {
        String stored = device.recall(RESULTS);
        return stored.startsWith(resultsLabel())
                ? (Screen.Results)
                        Screen.CODEC.read(null, stored.substring(resultsLabel().length()))
                : null;
    }

    private String resultsLabel() {
        return link.code() + " " + version + " ";
    }

    @Override
    public PageState state() {
        if (workbook != null) {
            return workbook.page().state().inClass(toast, link.code());
        }
        boolean calling = link.failedCalls() > 0 && !lost();
        return new PageState(
                null,
                null,
                screen,
                seat,
                round == null ? null : round.state(),
                List.of(),
                List.of(),
                kept,
                toast,
                calling ? texts.get("page.connecting") : "",
                greeted ? link.code() : "");
    }
}
