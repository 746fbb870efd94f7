package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium. Without it a test is skipped, or fails if the build is a CI run. */
public final class Browser implements AutoCloseable {
    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    public Browser() throws IOException {
        Optional<Path> chromium = Programs.onPath("chromium").or(() -> Programs.onPath("chromium-browser"));
        Optional<Path> chromedriver = Programs.onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            assertNull(System.getenv("CI"), "a CI run needs chromium and chromedriver on the PATH");
            assumeTrue(false, "the web page is not tested, since chromium or chromedriver is not on the PATH");
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow().toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments(
                        "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage")
                .addArguments("--window-size=1100,800");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                .build();
        service.start();
        driver = new RemoteWebDriver(service.getUrl(), options, false);
    }

    public Page open(String url) {
        driver.switchTo().newWindow(WindowType.WINDOW).get(url);
        return new Page(driver.getWindowHandle());
    }

    /** What pages have logged as errors since the last call. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
        service.stop();
    }

    /** One window. */
    public final class Page implements AutoCloseable {
        private final String handle;

        private Page(String handle) {
            this.handle = handle;
        }

        public RemoteWebDriver driver() {
            driver.switchTo().window(handle);
            return driver;
        }

        /** The visible text of all that match, a line each. */
        public String text(String selector) {
            return (String) driver().executeScript(
                            "return [...document.querySelectorAll(arguments[0])]"
                                    + ".filter((each) => each.checkVisibility()).map((each) => each.textContent).join('\\n')",
                            selector);
        }

        public void awaitText(String selector, String wanted) {
            Await.text(() -> text(selector), wanted);
        }

        public void type(String selector, String keys) {
            driver().findElement(By.cssSelector(selector)).sendKeys(keys);
        }

        public void click(String selector) {
            driver().findElement(By.cssSelector(selector)).click();
        }

        public Object run(String script, Object... arguments) {
            return driver().executeScript(script, arguments);
        }

        /** Waits, as a reader would, until a choice can be picked and has stood still, and returns its number. */
        public int awaitChoice(String text) {
            awaitText("#choices button:enabled", text);
            return ((Number) run("""
                const buttons = [...document.querySelectorAll("#choices button")];
                const button = buttons.find((each) => each.textContent.includes(arguments[0]));
                button.scrollIntoView({ block: "nearest" });
                return (async () => {
                  for (let top; top !== (top = button.getBoundingClientRect().top); ) {
                    await new Promise((resolve) => setTimeout(resolve, 600));
                  }
                  return buttons.indexOf(button) + 1;
                })();""", text)).intValue();
        }

        public void choose(String text) {
            click("#choices li:nth-child(" + awaitChoice(text) + ") button");
        }

        /** Touches the middle of an element. */
        public void tap(String selector) {
            PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
            WebElement target = driver().findElement(By.cssSelector(selector));
            driver.perform(List.of(new Sequence(finger, 0)
                    .addAction(finger.createPointerMove(Duration.ZERO, PointerInput.Origin.fromElement(target), 0, 0))
                    .addAction(finger.createPointerDown(0))
                    .addAction(finger.createPointerUp(0))));
        }

        /** Gives the window the screen of a phone. */
        public void phone() {
            screen(375, 667, true);
        }

        public void screen(int width, int height, boolean mobile) {
            devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", mobile));
        }

        /** Touches a point. The touch carries its own time, so a busy machine cannot make it late. */
        public void touch(Object x, Object y, long epochMillis) {
            devTools(
                    "Input.dispatchTouchEvent",
                    Map.of(
                            "type",
                            "touchStart",
                            "touchPoints",
                            List.of(Map.of("x", x, "y", y)),
                            "timestamp",
                            epochMillis / 1000.0));
            devTools(
                    "Input.dispatchTouchEvent",
                    Map.of("type", "touchEnd", "touchPoints", List.of(), "timestamp", (epochMillis + 60) / 1000.0));
        }

        public void devTools(String command, Map<String, Object> parameters) {
            URI address = URI.create(service.getUrl() + "/session/" + driver().getSessionId() + "/goog/cdp/execute");
            String body = new Json().toJson(Map.of("cmd", command, "params", parameters));
            HttpResponse<String> reply = HttpClient.newHttpClient()
                    .sendAsync(
                            HttpRequest.newBuilder(address)
                                    .POST(HttpRequest.BodyPublishers.ofString(body))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString())
                    .join();
            assertEquals(200, reply.statusCode(), reply.body());
        }

        /** What axe-core finds, once all that fades in has done so. */
        public Object accessibilityFaults() throws IOException {
            Path axe = TestServer.ROOT.resolve(".ci/web/node_modules/axe-core/axe.min.js");
            if (!Files.exists(axe)) {
                assertNull(System.getenv("CI"), "a CI run needs " + axe);
                assumeTrue(false, "accessibility is not tested until `npm ci --prefix .ci/web` has installed axe-core");
            }
            return run(Files.readString(axe) + """
                ;for (const each of document.getAnimations()) each.cancel();
                return axe.run().then(({ violations }) =>
                  violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)));""");
        }

        @Override
        public void close() {
            driver().close();
            driver.switchTo().window(driver.getWindowHandles().iterator().next());
        }
    }
}
