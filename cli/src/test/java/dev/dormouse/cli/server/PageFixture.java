package dev.dormouse.cli.server;

import dev.dormouse.cli.server.Browser.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives a class of tests one Chromium, and each test a folder. It stops the server that a test has started. */
public abstract class PageFixture {
    protected static final String LINES = "#transcript .line";

    protected static Browser browser;

    @TempDir
    protected Path folder;

    TestServer server;

    @BeforeAll
    static void openBrowser() throws IOException {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    @BeforeEach
    void forgetErrors() {
        browser.errors();
    }

    @AfterEach
    void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    /** Serves this story in the place of the last, on the same port. */
    void serve(String ink) throws IOException {
        server.stop();
        server.start(Files.writeString(folder.resolve("tale.ink"), ink));
    }

    static Page comeIn(Page page, String name) {
        page.awaitText("#join h1", "Come in");
        page.type("#name", name + "\n");
        return page;
    }
}
