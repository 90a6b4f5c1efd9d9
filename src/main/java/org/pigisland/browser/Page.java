package org.pigisland.browser;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.scene.Aim;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartLayout;
import org.pigisland.core.chart.CloseUp;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.chart.Scale;
import org.pigisland.core.match.Frame;
import org.pigisland.core.message.PageFile;
import org.pigisland.core.message.PageTexts;
import org.pigisland.core.message.PupilAction;
import org.pigisland.core.message.Screen;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.page.Device;
import org.pigisland.core.page.PageContent;
import org.pigisland.core.page.PageState;
import org.pigisland.core.page.classroom.PupilPage;
import org.pigisland.core.page.game.GamePage;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.workbook.ScormKeeper;
import org.pigisland.core.page.workbook.WorkKeeper;
import org.pigisland.core.page.workbook.WorkbookPage;
import org.pigisland.core.present.play.Aiming;
import org.pigisland.core.present.play.OrderState;
import org.pigisland.core.present.play.RoundPresenter;
import org.pigisland.core.present.play.RoundState;
import org.pigisland.core.text.Messages;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The core as the page's script sees it. It only passes calls on, with constants given by their keys. */
public final class Page {

    private final IslandCanvas island = new IslandCanvas();
    private final BrowserDevice device;
    private final ScriptValues values = new ScriptValues(action -> inClass().act(action));
    private final List<PageTexts.Offer> languages;
    private final @Nullable PageFile file;
    private @Nullable ScormKeeper platform;
    private Messages texts;
    private PageContent content;
    private PageState state;
    private RoundPlots roundPlots = new RoundPlots(List.of(), -1);
    private List<Object> plotted = List.of();

    /** {@code packedTexts} are {@link PageTexts}. {@code packedFile} is a {@link PageFile}, or empty for a page that a class's host serves. */
    @JSExport
    public Page(Browser browser, Int8Array packedTexts, Int8Array packedFile, @Nullable ScormApi scorm) {
        PageTexts first = PageTexts.CODEC.read(null, packedTexts.copyToJavaArray());
        device = new BrowserDevice(browser, island);
        texts = new Messages(first.content());
        languages = first.languages();
        file = packedFile.getLength() == 0 ? null : PageFile.CODEC.read(null, packedFile.copyToJavaArray());
        if (scorm != null && file instanceof PageFile.OfWorkbook lesson) {
            platform = new ScormKeeper(new BrowserPlatform(scorm), lesson.workbook(), device.json());
        }
        content = file == null
                ? new PupilPage(device, first, (int) (Math.random() * 1e9))
                : open(file, platform, device, texts);
        state = content.state();
    }

    private static PageContent open(PageFile file, @Nullable WorkKeeper keeper, Device device, Messages texts) {
        return file instanceof PageFile.OfWorkbook lesson
                ? new WorkbookPage(lesson.workbook(), keeper, device, texts)
                : new GamePage(((PageFile.OfGame) file).voyage(), device, texts);
    }

    private PupilPage inClass() {
        return (PupilPage) content;
    }

    @JSExport
    @ScriptType(PageState.class)
    public @Nullable JSObject state() {
        state = content.state();
        values.beginState();
        return values.of(state);
    }

    @JSExport
    @ScriptType(Languages.class)
    public @Nullable JSObject languages() {
        return values.of(new Languages(texts.content().code(), texts.mirrored(), languages));
    }

    /** The page's language, and those on offer. */
    public record Languages(String code, boolean rightToLeft, List<PageTexts.Offer> offers) {}

    @JSExport
    public void changeLanguage(Int8Array packedTexts) {
        PageTexts other = PageTexts.CODEC.read(null, packedTexts.copyToJavaArray());
        texts = new Messages(other.content());
        if (file == null) {
            inClass().changeLanguage(other);
        } else {
            content.close();
            content = content instanceof GamePage game ? game.in(texts) : open(file, platform, device, texts);
        }
    }

    @JSExport
    public String text(String key) {
        return texts.get(key);
    }

    /** Call it before the page is left or hidden. */
    @JSExport
    public void leave() {
        if (platform != null) {
            platform.send();
        } else if (file == null) {
            inClass().sendWork();
        }
    }

    @JSExport
    public boolean soundOn() {
        return device.soundOn();
    }

    @JSExport
    public String picture(String illustration) {
        return String.valueOf(values.of(Icon.of(byKey(Illustration.values(), illustration))));
    }

    @JSExport
    public void opened() {
        inClass().link().opened();
    }

    @JSExport
    public void heard(String message) {
        inClass().link().heard(message);
    }

    @JSExport
    public void closed() {
        inClass().link().closed();
    }

    @JSExport
    public void beat() {
        content.beat();
    }

    @JSExport
    public void enter(String code) {
        inClass().enter(code);
    }

    @JSExport
    public void retry() {
        inClass().retry();
    }

    @JSExport
    public void join() {
        inClass().join();
    }

    @JSExport
    public void chooseName(String name) {
        inClass().act(new PupilAction.ChooseName(name));
    }

    @JSExport
    public void answer(String words) {
        inClass().answer(words);
    }

    @JSExport
    public void toggleSound() {
        device.toggleSound();
    }

    @JSExport
    public void tap(String tap) {
        content.round().ifPresent(round -> round.tap(byKey(Tap.values(), tap)));
    }

    @JSExport
    public void take(String tool) {
        content.round().ifPresent(round -> round.aiming().take(byKey(Tool.values(), tool)));
    }

    /** Both shares of the island's view run from 0 to 1. Sliding off it is the way to change one's mind. */
    @JSExport
    public void pointAt(double across, double down) {
        boolean inside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
        content.aiming()
                .ifPresent(aiming -> aiming.pointAt(
                        island.inTiles(across, down).filter(place -> inside).orElse(null)));
    }

    /** Uses the tool in hand there, or with no tool opens the card of the villager there. */
    @JSExport
    public void press(double across, double down) {
        pointAt(across, down);
        if (content.aiming().flatMap(Aiming::inHand).isEmpty()) {
            choose(island.inTiles(across, down).map(island::villagerAt).orElse(IslandScene.NOBODY));
        } else if (content.aiming().orElseThrow().aims()) {
            useTool();
        }
    }

    @JSExport
    public void stepAim(int across, int down) {
        content.aiming().ifPresent(aiming -> aiming.step(new Point(across, down)));
    }

    @JSExport
    public void useTool() {
        content.round()
                .ifPresentOrElse(RoundPresenter::useTool, () -> content.aiming().ifPresent(Aiming::use));
    }

    /** -1 closes the card. */
    @JSExport
    public void choose(int villager) {
        content.round().ifPresent(round -> round.choose(villager));
    }

    @JSExport
    public void eat(String food) {
        content.round().ifPresent(round -> round.eat(byKey(Food.values(), food), 1));
    }

    @JSExport
    public void give(String charm) {
        content.round().ifPresent(round -> round.give(byKey(Charm.values(), charm)));
    }

    @JSExport
    public void remedy() {
        content.round().ifPresent(RoundPresenter::remedy);
    }

    @JSExport
    public void explain(String help) {
        content.round().ifPresent(round -> round.explain(help));
    }

    /** Call it once a frame, with the seconds since the last. Returns whether the state has changed meanwhile. */
    @JSExport
    public boolean draw(IslandBox box, double seconds) {
        if (!device.tasks().busy()) {
            island.countFrame(seconds);
        }
        boolean changed = content.pass((long) (seconds * 1e9));
        RoundState round = state.round();
        Aim aim = round != null
                ? round.tools().aim()
                : content.aiming().map(aiming -> aiming.state().aim()).orElse(null);
        int place = state.screen() instanceof Screen.Play play ? play.place() : Frame.ONLOOKER;
        if (island.draw(box, round, aim, place, seconds) && file == null) {
            inClass().link().wasBusy();
        }
        return changed;
    }

    /** The charts of the round under way. Ask for them only during a round. */
    @JSExport
    @ScriptType(RoundPlots.class)
    public @Nullable JSObject roundPlots() {
        Frame frame = Objects.requireNonNull(island.frame());
        RoundPresenter round = content.round().orElseThrow();
        OrderState order = Objects.requireNonNull(state.round()).order();
        List<Object> now = List.of(round, frame.series().size(), order == null ? -1 : order.pigs());
        if (!now.equals(plotted)) {
            plotted = now;
            Parameters rules = frame.snapshot().parameters();
            Scale time = CloseUp.time(frame.snapshot().vitals().seconds(), rules, texts);
            RoundChart charts = round.closeUp(RoundChart.ofFigures(frame.series(), rules, time, texts));
            List<Part.Plot> both = Part.Plot.of(charts, texts);
            roundPlots = order == null
                    ? new RoundPlots(both.subList(0, 1), -1)
                    : new RoundPlots(both, charts.herdLeads() ? 0 : 1);
        }
        return values.of(roundPlots);
    }

    /** {@code dragged} is the place of the one with the herd order's line, or -1. */
    public record RoundPlots(List<Part.Plot> plots, int dragged) {}

    /** Moves the herd order's line to {@code y} in its chart. All measures are pixels. */
    @JSExport
    public void dragOrder(double y, double height, double textSize) {
        Chart herd = roundPlots.plots().get(roundPlots.dragged()).chart();
        content.round().ifPresent(round -> round.dragOrder(new ChartLayout(herd, 0, height, textSize).valueAt(y)));
    }

    @JSExport
    public void dropOrder() {
        content.round().ifPresent(RoundPresenter::dropOrder);
    }

    @JSExport
    public void takeBack(int place) {
        content.round().ifPresent(round -> round.takeBack(place));
    }

    private static <T extends Keyed> T byKey(T[] constants, String key) {
        return Stream.of(constants)
                .filter(constant -> constant.key().equals(key))
                .findFirst()
                .orElseThrow();
    }
}
