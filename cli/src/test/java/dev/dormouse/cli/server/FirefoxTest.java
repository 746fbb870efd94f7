package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.web.ExportTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both pages in Firefox, by mouse and by keyboard. */
class FirefoxTest {
    private static final String LINES = "#transcript .line";
    private static final String ENTER = "\uE007";
    private static final String STORY = """
        VAR rung = 0
        ~ SPAWN(-> guard)
        Every <i>minute</i> matters.
        - (again)
        + [Ring]
          ~ rung++
          Dong {rung / 3.0}.
          -> again
        * [Leave] Gone.
          -> END
        === guard
        ~ SLEEP_UNTIL(rung == 2)
        ~ SLEEP_FOR(0.2)
        The guard wakes.
        -> DONE
        """;

    private static Firefox firefox;
    private static Path story;

    @BeforeAll
    static void start(@TempDir Path profile, @TempDir Path folder) throws IOException {
        story = Files.writeString(folder.resolve("tale.ink"), STORY);
        firefox = new Firefox(profile);
    }

    @AfterAll
    static void stop() {
        if (firefox != null) {
            firefox.close();
        }
    }

    @AfterEach
    void nothingWasLoggedAsAnError() {
        assertEquals(List.of(), firefox.errors);
    }

    @Test
    void roomIsPlayedAtAPhonesSizeAndReturnedToAtADesktops() {
        try (TestServer server = new TestServer(story, null, ServerLimits.WITHOUT_DATA)) {
            firefox.open(server.url("attic"), 375, 667);
            firefox.awaitText("#join h1", "Come in");
            firefox.click("#name");
            firefox.type("Ann" + ENTER);
            playAndReturn(server.url("attic"));
            firefox.awaitText("#players bdi", "Ann");
            firefox.open("about:blank", 1100, 800);
        }
    }

    @Test
    void exportIsPlayedFromDiskAndGoesOnFromItsAutosave(@TempDir Path site) {
        ExportTest.requireRuntime();
        assertEquals(0, Outcome.of("", "export", story, "-o", site).status());
        String url = site.resolve("index.html").toUri().toString();

        firefox.open(url, 375, 667);
        playAndReturn(url);
    }

    private static void playAndReturn(String url) {
        firefox.awaitText(".line i", "minute");
        firefox.awaitText("#choices button:enabled", "Ring");
        firefox.click("#choices button");
        firefox.awaitText(LINES, "Dong 0.33333334.");
        firefox.awaitText("#choices button:enabled", "Ring");
        firefox.type("1");
        firefox.awaitText(LINES, "Dong 0.6666667.\nThe guard wakes.");
        assertEquals("true", firefox.evaluate("document.documentElement.scrollWidth <= innerWidth"));

        firefox.open(url, 1100, 800);
        firefox.awaitText(LINES, "Every minute matters.\nDong 0.33333334.\nDong 0.6666667.\nThe guard wakes.");
        firefox.awaitText("#choices button:enabled", "Leave");
        firefox.click("#choices li:nth-child(2) button");
        firefox.awaitText("#play-again", "Play again");
    }
}
