package org.pigisland.core.page;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.DamageShare;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.debrief.DebriefPresenter;
import org.pigisland.core.present.debrief.DebriefState;
import org.pigisland.core.present.debrief.Slide;
import org.pigisland.core.present.lab.SliderScale;
import org.pigisland.core.round.Replay;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.TimeWords;

/** The debrief's slides on a page. */
public final class DebriefSheets implements PageContent {
    private final DebriefPresenter presenter;
    private final Replay replay;
    private final Device device;
    private final Messages texts;
    private final Runnable leave;
    private final Consumer<Attempt> takeOver;
    private @Nullable Snapshot drawn;

    public DebriefSheets(
            DebriefPresenter presenter,
            Replay replay,
            Device device,
            Messages texts,
            Runnable leave,
            Consumer<Attempt> takeOver) {
        this.presenter = presenter;
        this.replay = replay;
        this.device = device;
        this.texts = texts;
        this.leave = leave;
        this.takeOver = takeOver;
    }

    @Override
    public boolean pass(long nanos) {
        boolean watching = presenter.watching();
        int second = (int) presenter.seconds();
        device.drawBetweenTicks(presenter.pass(nanos));
        draw();
        return watching != presenter.watching() || second != (int) presenter.seconds();
    }

    @SuppressWarnings("ReferenceEquality") // The presenter keeps a moment's object until it changes.
    private DebriefState draw() {
        DebriefState state = presenter.state();
        if (state.moment().then() != drawn) {
            drawn = state.moment().then();
            device.draw(Frame.still(drawn, !state.moment().follows()));
        }
        return state;
    }

    @Override
    public PageState state() {
        DebriefState state = draw();
        DebriefState.Page page = state.page();
        int slide = page.slide().ordinal();
        Sheet sheet = new Sheet("debrief " + slide, page.headline());
        boolean waiting = !page.searchButton().isEmpty();
        sheet.top()
                .add(waiting ? new Part.Progress(page.story(), presenter.searchProgress()) : Part.text(page.story()));
        if (!page.causes().isEmpty()) {
            sheet.top().add(bars(state.moment().damageHeading(), page.causes()));
        }
        sheet.stage().add(Part.IslandPicture.of(state.moment().then(), List.of(), texts));
        sheet.stage().addAll(Part.Plot.of(state.moment().chart(), texts));
        if (page.slide() == Slide.AGAIN) {
            sheet.top().add(timeline());
            sheet.bottom()
                    .add(Part.row(Button.toggle(
                            "watch",
                            texts.get("debrief.watch"),
                            presenter.watching(),
                            () -> presenter.setWatching(!presenter.watching()))));
            sheet.bottom()
                    .add(bars(state.moment().damageHeading(), state.moment().damage()));
        }
        if (!page.method().isEmpty()) {
            sheet.bottom()
                    .add(new Part.Fold(
                            "how",
                            texts.get("debrief.how"),
                            page.method().stream()
                                    .map(texts::get)
                                    .map(Part::text)
                                    .toList()));
        }
        sheet.actions()
                .add(Button.of(
                        "back",
                        texts.get("button.back"),
                        slide == 0 ? leave : () -> presenter.turnTo(Slide.values()[slide - 1])));
        sheet.actions()
                .add(Button.main(
                        "next",
                        state.moment().next(),
                        page.slide() == Slide.AGAIN
                                ? () -> takeOver.accept(presenter.takeOver(replay.name()))
                                : () -> presenter.turnTo(Slide.values()[slide + 1])));
        return PageState.of(sheet);
    }

    private Part timeline() {
        double end = Math.max(1, replay.round().result().seconds());
        int second = (int) presenter.seconds();
        return Part.Slider.of(
                "timeline",
                texts.get("debrief.timeline"),
                texts.get(TimeWords.of(replay.round().setup()).moment(second)),
                SliderScale.NOTCHES * presenter.seconds() / end,
                notch -> presenter.scrubTo(end * notch / SliderScale.NOTCHES),
                direction -> presenter.scrubTo((int) presenter.seconds() + direction),
                texts);
    }

    private static Part bars(String caption, List<DamageShare> shares) {
        return new Part.Bars(
                caption,
                shares.stream()
                        .map(share -> new Part.BarRow(share.name(), share.figure(), share.percent() / 100.0))
                        .toList());
    }

    @Override
    public void close() {
        presenter.close();
    }
}
