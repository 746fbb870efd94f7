package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.cli.server.Browser.Page;
import dev.dormouse.cli.web.PageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Dimension;

/** The web page, in a real browser against a real server. */
class WebPageTest extends PageFixture {
    private static final String GUARD = "The guard comes running. <img src=x onerror=\"document.title='hacked'\">";

    private static final String CLOCK = PageFiles.text("clock.js").replace("export class", "class");

    @BeforeEach
    void startServer(@TempDir Path data) {
        server = new TestServer(TestServer.VAULT, data, ServerLimits.WITH_DATA);
    }

    private static Page join(String url, String name) {
        return comeIn(browser.open(url), name);
    }

    private static void pickByKey(Page page, int number) {
        page.awaitChoice("Take a coin");
        page.type("body", Integer.toString(number));
    }

    @Test
    void twoPagesAndATerminalShareAWorldInWhichTextStaysText() {
        try (Page ann = join(server.url(""), "<b>Ann</b>")) {
            ann.awaitText(LINES, "You are <b>Ann</b>.");
            String invitation =
                    (String) ann.driver().executeScript("return document.getElementById('invite-link').value");
            try (Page bo = join(invitation, "Bo")) {
                bo.awaitText("#players bdi", "<b>Ann</b>\nBo");
                TestPlayer cy = server.join(invitation.substring(server.url("").length()), "Cy");
                bo.awaitText("#choices button", "Break the case");
                bo.click("#choices li:nth-child(2) button");

                ann.awaitText(LINES, GUARD);
                bo.awaitText(LINES, GUARD);
                cy.await(() -> cy.lines.contains(GUARD));
                ann.awaitText(
                        "#variables div", "alarmyes\ncoins0\nledger–\nweight0.1\ntoolsrope, lamp\nown coins (yours)0");
                ann.awaitText(".countdown", "doors shut1:");
                String shown = ann.text(".countdown");
                Await.until(() -> !ann.text(".countdown").equals(shown), () -> "the countdown stands at " + shown);
                pickByKey(ann, 1);
                ann.awaitText(LINES, "Coin 1.");
                bo.awaitText("#variables div", "coins1");

                assertEquals("The vault is dark.\nYou are Bo.\n" + GUARD, bo.text(LINES));
                assertFalse(ann.text("#choices button").contains("Break"));
                assertEquals("The Vault", ann.driver().getTitle());
                assertEquals(
                        0L,
                        ann.driver()
                                .executeScript(
                                        "return document.querySelectorAll('#page img, #transcript b, #players b').length"));
                assertEquals(List.of(), browser.errors());
            }
        }
    }

    @Test
    void reloadAndRestartBothResumeTheSameFlowWithEachLineOnce() {
        try (Page ann = join(server.url("attic"), "Ann")) {
            pickByKey(ann, 1);
            ann.awaitText(LINES, "Coin 1.");
            ann.driver().navigate().refresh();
            pickByKey(ann, 1);
            ann.awaitText(LINES, "Coin 2.");
            ann.awaitText("#choices button:enabled", "Take a coin");

            server.stop();
            ann.awaitText("#banner", "The connection is lost");
            pickByKey(ann, 1);
            server.start(TestServer.VAULT);
            ann.awaitText(LINES, "Coin 3.");

            assertEquals("The vault is dark.\nYou are Ann.\nCoin 1.\nCoin 2.\nCoin 3.", ann.text(LINES));
            assertEquals("", ann.text("#banner"));
        }
    }

    @Test
    void lineAndValueLargerThanAPatchArriveWhole() {
        try (Page ann = join(server.url("attic"), "Ann")) {
            pickByKey(ann, 3);

            ann.awaitText(LINES, "\n" + "é".repeat(8_192) + "!");
            ann.awaitText("#variables div", "ledger" + "é".repeat(8_192) + "!");
        }
    }

    @Test
    void narrowPageShowsEveryCountdownAndEachPickOnce() throws IOException {
        server.stop();
        server.start(Files.writeString(folder.resolve("quay.ink"), """
                #@countdown
                VAR the_tide_turns = 900
                #@countdown
                VAR the_last_ferry_leaves_the_island = 600
                #@countdown
                VAR the_lamp_gutters_and_goes_out = 300
                * [No] Nobody answers.
                - * Knock[] again.
                - * [Wait] -> END
                """));
        try (Page ann = join(server.url("quay"), "Ann")) {
            ann.driver().manage().window().setSize(new Dimension(500, 800));
            for (String choice : List.of("No", "Knock")) {
                ann.awaitText("#choices button:enabled", choice);
                ann.type("body", "1");
            }
            ann.awaitText(LINES, "Knock again.");
            ann.awaitText(".countdown", "goes out");

            assertEquals("No\nKnock again.", ann.text("[data-player=Ann]"));
            assertEquals("No", ann.text(".picked"));
            assertEquals(3L, ann.driver().executeScript("""
                    const bounds = document.getElementById("countdowns").getBoundingClientRect();
                    return [...document.querySelectorAll(".countdown")]
                        .filter((chip) => chip.getBoundingClientRect().right <= Math.min(bounds.right, innerWidth) + 1)
                        .length"""));
        }
    }

    @Test
    void refusedNameIsExplainedAndCanBeChanged() {
        try (Page page = join(server.url("attic"), "Ann\u200b")) {
            page.awaitText("#join-problem", "A name cannot hold control characters or invisible ones.");
            page.type("#name", "\b\n");
            page.awaitText(LINES, "You are Ann.");
        }
    }

    @Test
    void clockIsRightWithinThreeSecondsOfWakingAndMeasuresJitterWhenIdle() {
        try (Page page = browser.open(server.url("attic"))) {
            assertEquals(List.of(0L, 10L), page.run(CLOCK + """
                      let now = 0;
                      const clock = new RoomClock(() => now);
                      clock.setPatchInterval(50);
                      let truth = 0;
                      for (let second = 0; second < 102; second++) {
                        now = 1000 * second + 10 * (second % 2);
                        truth = now + (second < 100 ? 0 : 10000);
                        clock.sample(truth - 10, 20);
                      }
                      return [Math.round(Math.abs(clock.serverNow() - truth)), Math.round(clock.jitter())];"""));
        }
    }

    @Test
    void clockMatchesTheRecordings() throws IOException {
        Path vectors = TestServer.ROOT.resolve("../shared/clock-vectors");
        if (!Files.isDirectory(vectors)) {
            assertNull(System.getenv("CI"), "a CI run needs " + vectors);
            assumeTrue(false, "the clock's recordings are not beside this checkout");
        }
        String replay = CLOCK + Files.readString(TestServer.RESOURCES.resolve("replay-clock.js"));
        try (Page page = browser.open(server.url("attic"))) {
            for (String trace : List.of(
                    "steady",
                    "asymmetric-jitter",
                    "spikes",
                    "stall-burst",
                    "route-change",
                    "reset",
                    "edges",
                    "route-change-5x")) {
                Object result = page.driver().executeScript(replay, Files.readString(vectors.resolve(trace + ".json")));

                assertTrue(result instanceof Long checked && checked > 80, trace + ": " + result);
            }
        }
    }
}
