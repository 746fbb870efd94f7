package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium. Without it a test is skipped, or fails if the build is a CI run. */
final class Browser implements AutoCloseable {
    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    Browser() throws IOException {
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

    Page open(String url) {
        driver.switchTo().newWindow(WindowType.WINDOW).get(url);
        return new Page(driver.getWindowHandle());
    }

    /** What pages have logged as errors since the last call. */
    List<String> errors() {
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
    final class Page implements AutoCloseable {
        private final String handle;

        private Page(String handle) {
            this.handle = handle;
        }

        RemoteWebDriver driver() {
            driver.switchTo().window(handle);
            return driver;
        }

        /** The visible text of all that match, a line each. */
        String text(String selector) {
            return (String) driver().executeScript(
                            "return [...document.querySelectorAll(arguments[0])]"
                                    + ".filter((each) => each.checkVisibility()).map((each) => each.textContent).join('\\n')",
                            selector);
        }

        void awaitText(String selector, String wanted) {
            Await.text(() -> text(selector), wanted);
        }

        void type(String selector, String keys) {
            driver().findElement(By.cssSelector(selector)).sendKeys(keys);
        }

        void click(String selector) {
            driver().findElement(By.cssSelector(selector)).click();
        }

        @Override
        public void close() {
            driver().close();
            driver.switchTo().window(driver.getWindowHandles().iterator().next());
        }
    }
}
