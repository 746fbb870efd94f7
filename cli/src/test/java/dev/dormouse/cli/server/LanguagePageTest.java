package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.server.Browser.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What version 2 of the protocol gives the web page: languages, deadlines and playing again. */
class LanguagePageTest extends PageFixture {

    @BeforeEach
    void startServer() {
        server = new TestServer();
        server.startInn();
    }

    private Page join(String name, String... browserLanguages) {
        Page page = browser.open(server.url("inn"));
        page.driver()
                .executeScript(
                        "Object.defineProperty(navigator, 'languages', { value: arguments[0] })",
                        List.of(browserLanguages));
        return comeIn(page, name);
    }

    @Test
    void pagesFollowTheirBrowsersAndChangeTheWholeTranscript() {
        try (Page ann = join("Ann", "en-GB", "fr");
                Page bo = join("Bo", "de", "fr-CA")) {
            bo.awaitText("#choices button", "Prendre une pièce");
            bo.click("#choices button");
            ann.awaitText(LINES, "The inn is warm.\nYou have 1 coins.");
            bo.awaitText(LINES, "Il fait bon à l’auberge.\nTu as 1 pièce.");

            ann.click("#language option[value=ar]");
            ann.awaitText("#choices button", "خذ قطعة\nغادر");

            assertEquals("النزل دافئ.\n1 من القطع معك.", ann.text(LINES));
            assertEquals(List.of("ar", "rtl", "rtl", true), ann.driver().executeScript("""
                const line = document.querySelector("#transcript .line:last-child");
                const text = document.createRange();
                text.selectNodeContents(line);
                return [
                  line.closest("[lang]").lang,
                  getComputedStyle(line).direction,
                  getComputedStyle(document.querySelector("#choices button")).direction,
                  Math.abs(text.getBoundingClientRect().right - line.getBoundingClientRect().right) < 1,
                ];"""));
            ann.driver().navigate().refresh();
            ann.awaitText(LINES, "النزل دافئ.");
        }
    }

    @Test
    void deadlineIsCountedDownAndTheEndOffersToPlayAgain() {
        try (Page ann = join("Ann", "en")) {
            ann.awaitText("#deadline", " s ");
            String shown = ann.text("#deadline");
            Await.until(() -> !ann.text("#deadline").equals(shown), () -> "the countdown stands at " + shown);
            assertTrue(Integer.parseInt(ann.text("#deadline").split(" ", -1)[0]) < 90);
            assertEquals("", ann.text("#variables div"));

            ann.click("#choices li:nth-child(2) button");
            ann.awaitText("#play-again", "Play again");
            ann.click("#play-again");

            ann.awaitText("#choices button", "Take a coin");
            assertEquals("The inn is warm.", ann.text(LINES));
            assertEquals("", ann.text("#play-again"));
        }
    }

    @Test
    void onlyShownVariablesAreListedAndATimeIsExact() throws IOException {
        server.stop();
        server.start(Files.writeString(folder.resolve("quay.ink"), """
            VAR hidden = 1
            #@shown
            VAR due = 0
            ~ due = NOW() + 300000000 + 0.001
            + [Wait] -> END
            """));
        try (Page ann = join("Ann", "en")) {
            ann.awaitText("#variables div", "due3");

            assertEquals("due300000000.001", ann.text("#variables div"));
            assertEquals("quay", ann.driver().getTitle());
        }
    }
}
