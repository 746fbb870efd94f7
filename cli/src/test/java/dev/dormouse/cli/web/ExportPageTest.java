package dev.dormouse.cli.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.server.Await;
import dev.dormouse.cli.server.Browser.Page;
import dev.dormouse.cli.server.PageFixture;
import dev.dormouse.cli.server.Sounds;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver;

/** An exported story, opened from disk in a real browser. */
class ExportPageTest extends PageFixture {
    private static final String COINS = """
        VAR coins = 0
        A purse.
        - (again)
        + [Take]
          ~ coins++
          Coin {coins}.
          -> again
        * [Again] Bye. # RESTART
          -> END
        * [Stop] Done.
          -> END
        """;

    @BeforeAll
    static void requireRuntime() {
        ExportTest.requireRuntime();
    }

    private String export(String ink, Object... options) throws IOException {
        Path story = Files.writeString(folder.resolve("tale.ink"), ink);
        List<Object> arguments = new ArrayList<>(List.of("export", story, "-o", folder.resolve("my site")));
        arguments.addAll(List.of(options));
        Outcome outcome = Outcome.of("", arguments.toArray());
        assertEquals(0, outcome.status(), outcome.err());
        return folder.resolve("my site/index.html").toUri().toString();
    }

    private static void awaitLines(Page page, String lines) {
        Await.until(() -> page.text(LINES).equals(lines), () -> page.text("#transcript p, #toast"));
    }

    @Test
    void sleepersWakeInRealTimeAndTheWritersScriptBindsExternals() throws IOException {
        Path script = Files.writeString(folder.resolve("mine.js"), """
            function setUpStory(story) {
              story.bindAsync("ask", (n) => new Promise((resolve) => setTimeout(resolve, 50, 2 * n)));
            }""");
        String url = export("""
            EXTERNAL ask(n)
            VAR alarm = false
            #@countdown
            VAR dawn = 600
            ~ SPAWN(-> guard)
            Every <i>minute</i> matters.
            * [Shout]
            - ~ alarm = true
            -> DONE
            === guard
            ~ SLEEP_UNTIL(alarm)
            ~ SLEEP_FOR(0.3)
            The guard says {ask(21)}.
            -> DONE
            """, "--script", script);
        try (Page page = browser.open(url)) {
            page.phone();
            page.awaitText(".line i", "minute");
            page.awaitText(".countdown", "dawn");
            page.tap("#choices li:nth-child(" + page.awaitChoice("Shout") + ") button");
            awaitLines(page, "Every minute matters.\nThe guard says 42.");
            page.awaitText("#play-again", "Play again");
            assertEquals("tale", page.driver().getTitle());
            assertEquals(List.of(), browser.errors());
            assertEquals(List.of(), page.accessibilityFaults());

            page.tap("#play-again");
            awaitLines(page, "Every minute matters.");
            page.tap("#show-panel");
            page.awaitText("#show-panel[aria-expanded=true]", "Menu");
            assertEquals(List.of(), page.accessibilityFaults());
        }
    }

    @Test
    void autosaveSurvivesAnEditAndSlotsUndoAndRestartGoBack() throws IOException {
        try (Page page = browser.open(export(COINS))) {
            page.choose("Take");
            page.click("#save-1");
            page.type("body", Integer.toString(page.awaitChoice("Take")));
            awaitLines(page, "A purse.\nCoin 1.\nCoin 2.");

            page.driver()
                    .get(export(
                            COINS.replace("A purse.", "A purse.\nIt is heavy.").replace("Coin {", "Penny {")));
            page.awaitText(".remark", "revised");
            page.choose("Take");
            awaitLines(page, "A purse.\nCoin 1.\nCoin 2.\nPenny 3.");
            page.awaitText("#undo:enabled", "Undo");
            page.click("#undo");
            awaitLines(page, "A purse.\nCoin 1.\nCoin 2.");
            page.click("#restart");
            awaitLines(page, "A purse.\nIt is heavy.");
            page.click("#load-1");
            page.choose("Take");
            awaitLines(page, "A purse.\nCoin 1.\nPenny 2.");
            assertEquals(List.of(), page.accessibilityFaults());
            page.choose("Again");
            awaitLines(page, "A purse.\nIt is heavy.");
        }
    }

    @Test
    void refusedStorageIsExplainedAndAFileKeepsThePlace() throws IOException {
        String url = export(COINS);
        try (Page page = browser.open("about:blank")) {
            page.devTools(
                    "Page.addScriptToEvaluateOnNewDocument",
                    Map.of(
                            "source",
                            "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"));
            page.devTools(
                    "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
            page.driver().get(url);
            page.awaitText(".remark", "Save to a file");
            page.choose("Take");
            page.click("#save-file");
            Path save = folder.resolve("tale.save.json");
            Await.until(() -> Files.exists(save), () -> "nothing was downloaded");
            page.driver().navigate().refresh();
            awaitLines(page, "A purse.");

            page.type("#file", folder.resolve("tale.ink").toString());
            page.awaitText("#toast", "cannot be loaded");
            page.type("#file", save.toString());
            awaitLines(page, "A purse.\nCoin 1.");
            page.choose("Take");
            awaitLines(page, "A purse.\nCoin 1.\nCoin 2.");
        }
    }

    @Test
    void autosaveThatCannotBeLoadedIsKept() throws IOException {
        try (Page page = browser.open(export(COINS))) {
            page.choose("Take");
            awaitLines(page, "A purse.\nCoin 1.");
            page.run("""
                const key = Object.keys(localStorage).find((each) => each.includes(arguments[0]));
                localStorage[key] = localStorage[key].replace('"version":1', '"version":2');""", folder.getFileName().toString());
            page.driver().navigate().refresh();

            page.awaitText(".remark", "a newer version of this page");
            awaitLines(page, "A purse.");
            assertTrue(page.text("#slots").contains("Earlier place"));
        }
    }

    @Test
    void readerLoadsOnlyTheirLanguageAndCanChangeIt() throws IOException {
        Path inn = Path.of(System.getProperty("dormouse.root"), "cli/src/test/resources/dev/dormouse/cli/server");
        Path site = folder.resolve("inn");
        Outcome.of(
                "",
                "export",
                inn.resolve("inn.ink"),
                "-o",
                site,
                "--translation",
                inn.resolve("inn.fr.po"),
                "--translation",
                inn.resolve("inn.ar.po"));
        String loaded = "return Object.keys(window.dormouseLanguages ?? {})";
        try (Page page = browser.open(site.resolve("index.html").toUri() + "?language=")) {
            page.choose("Take a coin");
            awaitLines(page, "The inn is warm.\nYou have 1 coins.");
            page.awaitText("#deadline", "s to choose");
            assertEquals(List.of(), page.run(loaded));

            page.click("#language option[value=fr]");

            awaitLines(page, "Il fait bon à l’auberge.\nTu as 1 pièce.");
            page.awaitText("#choices button", "Prendre une pièce");
            assertEquals(List.of("fr"), page.run(loaded));
        }
    }

    @Test
    void unpackedZipPlaysWithItsPicturesAndSounds() throws IOException {
        Sounds.write(Files.createDirectory(folder.resolve("sounds")).resolve("rain.wav"));
        Files.writeString(
                folder.resolve("a map.svg"), "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'/>");
        Path story = Files.writeString(
                folder.resolve("tale.ink"), "* [Out] Rain. # AUDIOLOOP: sounds/rain.wav # IMAGE: a map.svg\n-> END\n");
        Path zip = folder.resolve("tale.zip");
        assertEquals(0, Outcome.of("", "export", story, "-o", zip).status());
        Path site = folder.resolve("unpacked");
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                Path file = site.resolve(entry.getName());
                Files.createDirectories(entry.isDirectory() ? file : file.getParent());
                if (!entry.isDirectory()) {
                    Files.copy(in, file);
                }
            }
        }

        try (Page page = browser.open(site.resolve("index.html").toUri().toString())) {
            page.run(Sounds.SPY);
            page.choose("Out");
            awaitLines(page, "Rain.");
            Sounds.await(page, "rain.wav repeats");
            Await.text(
                    () -> page.run("return document.querySelector('#story img').naturalWidth")
                            .toString(),
                    "40");
            assertEquals(List.of(), browser.errors());
        }
    }

    @Test
    void storyRunsInASandboxedFrameUnderASubPath() throws IOException {
        export("First.\n* [Go] Second.\n-> END\n");
        Files.writeString(
                folder.resolve("host.html"),
                "<iframe sandbox=allow-scripts src='my site/index.html' width=600 height=600></iframe>");
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/games/", exchange -> {
            try (exchange) {
                Path file = folder.resolve(exchange.getRequestURI().getPath().substring("/games/".length()));
                exchange.getResponseHeaders().set("Content-Type", Files.probeContentType(file));
                exchange.sendResponseHeaders(200, 0);
                Files.copy(file, exchange.getResponseBody());
            }
        });
        host.start();
        try (Page page = browser.open("http://127.0.0.1:" + host.getAddress().getPort() + "/games/host.html")) {
            WebDriver frame = page.driver().switchTo().frame(0);
            By button = By.cssSelector("#choices button:enabled");
            Await.until(() -> !frame.findElements(button).isEmpty(), frame::getPageSource);
            assertTrue(frame.findElement(By.id("transcript")).getText().contains("storage is blocked"));
            frame.findElement(button).click();
            Await.text(() -> frame.findElement(By.id("transcript")).getText(), "Second.");
        } finally {
            host.stop(0);
        }
    }
}
