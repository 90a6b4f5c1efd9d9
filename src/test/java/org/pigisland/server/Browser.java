package org.pigisland.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.pigisland.files.storage.Disk;

/** One pupil's device: a window of its own, in a real Chromium that can reach loopback and nothing else. */
public final class Browser implements AutoCloseable {
    /** Browsers trust 127.0.0.1 as they will not trust a classroom's address, so the page is opened under a name. Each device has its own, and so its own storage. */
    private static final String NAME = "island.test";

    /** On a busy machine the finger of a tap can stay down for seconds. The page's new timers wait until it is up. */
    private static final String TAPS_ARE_SHORT = """
    window.holding = false;
    if (window.down === undefined) {
      window.down = false;
      addEventListener('pointerdown', () => { down = true; }, true);
      addEventListener('pointerup', () => { down = false; }, true);
      const repeat = setInterval;
      window.setInterval = (work, ms) => {
        if (down) window.holdMs = ms;
        return repeat(() => (holding || !down) && work(), ms);
      };
    }""";

    /** All devices of a test JVM share it, since it takes seconds to start. */
    private static ChromeDriver shared;

    private static final String AXE = PageLibraries.find("axe-core/axe.min.js");

    private static int devices;
    private static String firstTab;
    private static String currentTab = "";

    /** Drawing sixty frames a second in software would take the processor from the tests. */
    private static final String FEW_FRAMES = """
    {
      const due = new Map();
      const drawOne = id => { const work = due.get(id); due.delete(id); work?.(); };
      window.requestAnimationFrame = work => { const id = setTimeout(() => drawOne(id), 100); due.set(id, work); return id; };
      window.cancelAnimationFrame = id => due.delete(id);
      window.drawNow = () => [...due.keys()].forEach(drawOne);
    }""";

    private final Map<String, Object> screen;
    private final boolean touch;
    private final String language;
    private final String host = "device" + devices++ + "." + NAME;
    private final List<String> tabs = new ArrayList<>();
    private String tab;
    private Map<String, Object> fewFrames;

    private Browser(int width, int height, boolean touch, String language) {
        this.touch = touch;
        this.language = language;
        screen = Map.of("width", width, "height", height, "deviceScaleFactor", touch ? 2 : 1, "mobile", touch);
        newTab();
    }

    /** No device has that tab, so it is never closed. */
    private static ChromeDriver inFirstTab() {
        if (shared == null) {
            shared = start();
            firstTab = shared.getWindowHandle();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
        }
        currentTab = firstTab;
        shared.switchTo().window(firstTab);
        return shared;
    }

    public void newTab() {
        tab = inFirstTab().switchTo().newWindow(WindowType.WINDOW).getWindowHandle();
        tabs.add(tab);
        fewFrames = driver().executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", FEW_FRAMES));
        driver().executeCdpCommand("Emulation.setDeviceMetricsOverride", screen);
        driver().executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
        driver().executeCdpCommand(
                        "Emulation.setUserAgentOverride", Map.of("userAgent", "Chromium", "acceptLanguage", language));
    }

    /** For a benchmark: the next page that is opened draws as often as the browser lets it. */
    public Browser atFullRate() {
        driver().executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", fewFrames);
        return this;
    }

    public void backToTab(String earlier) {
        tab = earlier;
    }

    private static ChromeDriver start() {
        Optional<File> chromium = program("google-chrome", "chromium", "chromium-browser");
        Optional<File> chromedriver = program("chromedriver", "chromedriver.exe");
        Assumptions.assumeTrue(
                chromedriver.isPresent() || Boolean.getBoolean("browser.required"),
                "There is no chromedriver on the PATH");
        ChromeOptions options = new ChromeOptions()
                .addArguments(
                        "--headless=new",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--no-proxy-server",
                        "--blink-settings=availablePointerTypes=4,primaryPointerType=4",
                        "--host-resolver-rules=MAP *." + NAME + " 127.0.0.1, MAP * ~NOTFOUND");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        chromium.ifPresent(options::setBinary);
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    public static Browser phone(String language) {
        return new Browser(360, 640, true, language);
    }

    public static Browser chromebook(String language) {
        return new Browser(1366, 657, false, language);
    }

    private static Optional<File> program(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    public ChromeDriver driver() {
        if (!tab.equals(currentTab)) {
            currentTab = tab;
            shared.switchTo().window(tab);
        }
        return shared;
    }

    public Browser open(String address) {
        assertThat(address).startsWith("http://127.0.0.1:");
        driver().get(address.replace("127.0.0.1", host));
        return this;
    }

    /** Opens a file from the disk, with the network switched off. */
    public Browser open(Path file) {
        driver().executeCdpCommand("Network.enable", Map.of());
        driver().executeCdpCommand(
                        "Network.emulateNetworkConditions",
                        Map.of("offline", true, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
        driver().get(file.toUri().toString());
        return this;
    }

    /** All files share one storage, so this empties it first. */
    public Browser openAfresh(Path file) {
        driver().get("about:blank");
        driver().executeCdpCommand("Storage.clearDataForOrigin", Map.of("origin", "file://", "storageTypes", "all"));
        return open(file);
    }

    public void beforeEachPage(String script) {
        driver().executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** What the page has fetched. A request that its own policy has stopped is one of its {@link #errors}. */
    public List<?> requests() {
        return (List<?>) run("return performance.getEntriesByType('resource').map(each => each.name)");
    }

    public void write(String selector, String text) {
        await(selector).sendKeys(text);
    }

    public void upload(String selector, Path file) {
        driver().findElement(By.cssSelector(selector)).sendKeys(file.toString());
    }

    /** Presses a button, and returns the file that it saves. */
    public Path download(String selector, Path folder) throws IOException {
        List<Path> before = Disk.filesIn(Files.createDirectories(folder));
        driver().executeCdpCommand(
                        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        press(selector);
        Supplier<Optional<Path>> saved = () -> Disk.filesIn(folder).stream()
                .filter(file -> !before.contains(file)
                        && file.toString().matches(".*\\.(json|csv|png)")
                        && file.toFile().length() > 0)
                .findFirst();
        Waiting.until(selector + " has saved a file", () -> saved.get().isPresent());
        return saved.get().orElseThrow();
    }

    public void tabTo(String selector) {
        await(selector);
        for (int tabs = 0; !(Boolean) run("return document.activeElement.matches(arguments[0])", selector); tabs++) {
            assertThat(tabs).as("tabs to %s", selector).isLessThan(40);
            type(Keys.TAB);
        }
    }

    public void pressByKeyboard(String... selectors) {
        for (String selector : selectors) {
            tabTo(selector);
            type(Keys.ENTER);
        }
    }

    /** Returns the name that it was given. */
    public String join(String address) {
        open(address).press("#join");
        return text("#name");
    }

    public Object run(String script, Object... arguments) {
        return driver().executeScript(script, arguments);
    }

    public boolean shows(String selector) {
        return shown(selector) != null;
    }

    private WebElement shown(String selector) {
        return (WebElement) run(
                "const it = document.querySelector(arguments[0]); return it?.getClientRects().length ? it : null",
                selector);
    }

    public WebElement await(String selector) {
        // It may be gone again by the time that it is asked for a second time.
        AtomicReference<WebElement> found = new AtomicReference<>();
        Waiting.until("the page shows " + selector, () -> {
            found.set(shown(selector));
            return found.get() != null;
        });
        return found.get();
    }

    public String text(String selector) {
        await(selector);
        return String.valueOf(run("return document.querySelector(arguments[0])?.textContent", selector));
    }

    public void awaitText(String selector, String part) {
        try {
            Waiting.until(selector + " says " + part, () -> text(selector).contains(part));
        } catch (AssertionError e) {
            throw new AssertionError("The page says: " + run("return document.body.innerText"), e);
        }
    }

    /** Until the island is drawn and the buttons work. */
    public void awaitRound() {
        awaitIsland();
        await(".controls:not(.resting)");
    }

    /** Until the middle of the island has its ground, and something stands on it. */
    public void awaitIsland() {
        await("#island");
        Waiting.until(
                "the island is drawn",
                () -> (Boolean)
                        run(
                                "const layers = [...document.querySelectorAll('#island canvas')]; return layers.length > 0 && layers.every(canvas => canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1).data.some(Boolean))"));
    }

    public void type(CharSequence... keys) {
        new Actions(driver()).sendKeys(keys).perform();
    }

    /** As the browser's own setting does. */
    public void setTextSize(int pixels) {
        driver().executeCdpCommand("Page.setFontSizes", Map.of("fontSizes", Map.of("standard", pixels)));
    }

    /** Checks that each button can be scrolled to and pressed, and that no words are cut off sideways. */
    public void reachAll(String name) {
        keepPicture(name);
        assertThat(run("""
   const buttons = [...document.querySelectorAll('button')].filter(each => each.offsetParent);
   return buttons.filter(each => {
     each.scrollIntoView({block: 'center'});
     const box = each.getBoundingClientRect();
     return !each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) || box.right > screen.width || each.scrollWidth > each.clientWidth + 1;
   }).map(each => each.textContent)""")).as(name).isEqualTo(List.of());
        assertThat(run("return document.documentElement.scrollWidth <= screen.width"))
                .as("%s fits", name)
                .isEqualTo(true);
    }

    public void press(String selector) {
        press(selector, 1);
    }

    /** With a finger on a phone, each tap as soon as the last has landed. */
    public void press(String selector, int times) {
        // The screen before may have a button of the same name.
        run("window.drawNow?.()");
        WebElement target = await(selector);
        Map<String, Object> middle = scrollTo(target);
        run(TAPS_ARE_SHORT);
        for (int tap = 0; tap < times; tap++) {
            if (touch) {
                touch("touchStart", List.of(middle));
                touch("touchEnd", List.of());
            } else {
                target.click();
            }
        }
    }

    /** Puts a finger down and leaves it there. */
    public void hold(String selector) {
        run("window.holding = true");
        touch("touchStart", List.of(scrollTo(await(selector))));
    }

    /** Returns its middle. */
    private Map<String, Object> scrollTo(WebElement target) {
        List<?> middle = (List<?>) run(
                "arguments[0].scrollIntoView({block: 'center'}); const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                target);
        return Map.of("x", middle.get(0), "y", middle.get(1));
    }

    private void touch(String type, List<Map<String, Object>> fingers) {
        driver().executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    /** As a locked phone does: the page is hidden, and its timers stop. */
    public void lock() {
        driver().executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "frozen"));
    }

    public void wake() {
        driver().executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "active"));
        driver().executeCdpCommand("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    /** Checks that nothing sticks out sideways, that no key of a text shows and that axe-core finds nothing serious. */
    public void look(String name) {

        keepPicture(name);
        assertThat(
                        run(
                                "return document.documentElement.scrollWidth <= innerWidth && [...document.querySelectorAll('#play > *, #play button')].every(each => each.getBoundingClientRect().bottom <= innerHeight && each.scrollWidth <= each.clientWidth + 1)"))
                .as("%s fits", name)
                .isEqualTo(true);
        assertThat((String) run("return document.body.innerText"))
                .as(name)
                .doesNotContain("undefined", "NaN", "{")
                .doesNotContainPattern("\\b(?!window\\.)[a-z]{3,}\\.(?!json)[a-z]{2,}");
        if (AXE != null) {
            if (!(Boolean) run("return 'axe' in window")) {
                run(AXE);
            }
            assertThat(run("""
document.getAnimations().filter(each => each.effect.getTiming().iterations === 1).forEach(each => each.finish());
return axe.run({resultTypes: ['violations'], preload: false}).then(({violations}) => violations
  .filter(each => ['serious', 'critical'].includes(each.impact))
  .flatMap(each => each.nodes.map(node => `${each.id}: ${node.target} ${node.failureSummary}`)))""")).as("axe-core on %s", name).isEqualTo(List.of());
        }
    }

    /** What the script has thrown, apart from calls that failed while the host was away. */
    public List<String> errors() {
        return driver().manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("WebSocket") && !message.contains("Failed to load resource"))
                .toList();
    }

    @Override
    public void close() {
        try {
            assertThat(errors()).isEmpty();
        } finally {
            tabs.forEach(each -> inFirstTab().switchTo().window(each).close());
            inFirstTab();
        }
    }

    /** With {@code -Dpictures=DIR}, to be looked at. */
    private void keepPicture(String name) {
        String folder = System.getProperty("pictures", "");
        if (folder.isEmpty()) {
            return;
        }
        try {
            Files.write(
                    Files.createDirectories(Path.of(folder, "pages"))
                            .resolve(name + (touch ? "-phone.png" : "-chromebook.png")),
                    driver().getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
