package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.server.Browser.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Reading and picking on a room's page, by touch and by keyboard. */
class RoomPageTest {
    private static final String LINES = "#transcript .line";
    private static final String DOORS = """
        Three doors.
        - (again)
        + [Red] You open red.
        + [Green] You open green.
        + [Blue] You open blue.
        - -> again
        """;

    private static Browser browser;
    private final TestServer server = new TestServer();

    @TempDir
    Path folder;

    @BeforeAll
    static void openBrowser() throws IOException {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void serve(String ink) throws IOException {
        server.stop();
        server.start(Files.writeString(folder.resolve("tale.ink"), ink));
    }

    private Page join(String name) {
        Page page = browser.open(server.url("attic"));
        page.phone();
        page.awaitText("#join h1", "Come in");
        page.type("#name", name + "\n");
        return page;
    }

    @Test
    void tapAfterALineHasMovedTheChoicesTakesNothing() throws IOException {
        serve("~ SPAWN(-> bell)\n" + DOORS + "=== bell\n~ SLEEP_UNTIL(PLAYERS() > 1)\nA bell.\n-> DONE\n");
        try (Page ann = join("Ann")) {
            ann.awaitChoice("Green");
            // The page times the tap, so that a busy machine cannot stretch the pause.
            ann.run("""
                const { x, y } = document.querySelector("#choices li:nth-child(2)").getBoundingClientRect();
                const at = { clientX: x + 50, clientY: y + 20, detail: 1, bubbles: true };
                new MutationObserver((_, observer) => {
                  observer.disconnect();
                  setTimeout(() => {
                    const target = document.elementFromPoint(at.clientX, at.clientY);
                    target.dispatchEvent(new PointerEvent("pointerdown", at));
                    target.dispatchEvent(new MouseEvent("click", at));
                    window.landedOn = `${target.textContent}: ${document.getElementById("toast").textContent}`;
                  }, 150);
                }).observe(document.getElementById("transcript"), { childList: true });""");
            server.join("attic", "Bo");

            Await.text(() -> String.valueOf(ann.run("return window.landedOn")), "Red: The choices moved");
            ann.tap("#choices li:nth-child(" + ann.awaitChoice("Green") + ") button");
            ann.awaitText(LINES, "You open");
            assertEquals("Three doors.\nA bell.\nYou open green.", ann.text(LINES));
        }
    }

    @Test
    void keyPicksNothingUnseenNorBehindThePanel() throws IOException {
        serve(DOORS);
        try (Page ann = join("Ann")) {
            ann.awaitChoice("Red");
            ann.run("""
                new MutationObserver((_, observer) => {
                  observer.disconnect();
                  setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", { key: "1" })), 100);
                }).observe(document.getElementById("choices"), { childList: true });""");
            ann.type("body", "1");
            ann.awaitText(LINES, "red");
            ann.awaitChoice("Green");
            ann.tap("#show-panel");
            ann.awaitText("#show-panel[aria-expanded=true]", "1 here");
            ann.type("body", "2" + Keys.ESCAPE);
            ann.type("#choices li:nth-child(" + ann.awaitChoice("Blue") + ") button", "\n");

            ann.awaitText(LINES, "blue");
            assertEquals("Three doors.\nYou open red.\nYou open blue.", ann.text(LINES));
            assertEquals("choices", ann.run("return document.activeElement.id"));
        }
    }

    @Test
    void signLeadsToTheLinesBelowTheScreen() throws IOException {
        serve("A line.\n".repeat(18) + DOORS);
        try (Page ann = join("Ann")) {
            ann.awaitText("#more", "More below");
            assertEquals(true, ann.run("return document.querySelector('.line').getBoundingClientRect().top > 0"));

            ann.tap("#more");

            Await.until(() -> ann.text("#more").isEmpty(), () -> "the sign stays");
            Await.text(
                    () -> ann.run(
                                    "return document.getElementById('choices').getBoundingClientRect().bottom < innerHeight")
                            .toString(),
                    "true");
        }
    }

    @Test
    void textAfterAClearIsReadFromItsStart() throws IOException {
        serve("Old.\n".repeat(40) + "* [Go]\n- New. # CLEAR\n" + "More.\n".repeat(40) + DOORS);
        try (Page ann = join("Ann")) {
            ann.choose("Go");
            ann.awaitText("#choices button:enabled", "Red");

            assertEquals(true, ann.run("return document.querySelector('.line').getBoundingClientRect().top > 0"));
            assertEquals("More below ↓", ann.text("#more"));
        }
    }

    @Test
    void markupIsBuiltButNamesAndAllElseStayText() throws IOException {
        serve("""
            -> DONE
            === guest
            #@player
            Every <i>minute <B>now</i> &amp; &mdash; &bogus; </b><a href=x>link</a> <i onclick=x>.
            * [<em>Greet</em>]
            - Hello, {PLAYER()} and <b>you</b>.
            -> DONE
            """);
        try (Page ann = join("<b>Ann</b>&lt;")) {
            ann.awaitText("#choices em", "Greet");
            ann.choose("Greet");
            ann.awaitText(LINES, "Hello");

            assertEquals(
                    List.of(
                            "Every <i>minute <b>now</b></i> &amp; — &amp;bogus; &lt;/b&gt;&lt;a href=x&gt;link&lt;/a&gt; &lt;i onclick=x&gt;.",
                            "Hello, &lt;b&gt;Ann&lt;/b&gt;&amp;lt; and <b>you</b>."),
                    ann.run("return [...document.querySelectorAll('.line')].map((line) => line.innerHTML)"));
        }
    }

    @Test
    void inkysTagsWork() throws IOException {
        Files.writeString(
                folder.resolve("a map.svg"), "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'/>");
        Files.writeString(folder.resolve("wind.ogg"), "");
        serve("""
            # author: The <i>Keeper</i>
            # theme: dark
            First. # CLASS: loud grand
            * [Go]
            - # CLEAR
            # IMAGE: a map.svg
            # IMAGE: ../outside.png
            # BACKGROUND: ./a map.svg
            # AUDIOLOOP: wind.ogg
            # LINKOPEN: https:\\/\\/stories.example/more
            # LINK: javascript:alert(1)
            Second.
            * [Again] Bye. # RESTART
            -> END
            """);
        try (Page ann = join("Ann")) {
            ann.awaitText(".loud.grand", "First.");
            assertEquals("tale\nby The Keeper", ann.text("#title, #byline"));
            assertEquals("dark", ann.run("return getComputedStyle(document.body).colorScheme"));
            ann.choose("Go");
            ann.awaitText("#transcript a[target=_blank]", "https://stories.example/more");

            assertEquals("Second.\nhttps://stories.example/more", ann.text("#transcript p"));
            Await.text(
                    () -> ann.run(
                                    "return [...document.querySelectorAll('#story img')].map((each) => each.naturalWidth)")
                            .toString(),
                    "[40]");
            assertEquals("url(\"_/media/a%20map.svg\")", ann.run("return document.body.style.backgroundImage"));
            assertEquals("Mute", ann.text("#sound"));
            assertEquals(List.of(), ann.accessibilityFaults());
            ann.choose("Again");
            ann.awaitText(LINES, "First.");
            assertEquals("", ann.run("return document.body.style.backgroundImage"));
        }
    }

    @Test
    void ownNameReturnsToTheSeatOnlyInTheBrowserThatHoldsItsToken() {
        try (Page bob = join("Bob")) {
            bob.choose("Take a coin");
            bob.awaitText(LINES, "Coin 1.");
        }
        try (Page ann = join("Ann")) {
            ann.awaitText(LINES, "You are Ann.");
        }
        try (Page bob = join("bob ")) {
            bob.awaitText(LINES, "You are Bob.\nCoin 1.");
            assertEquals(
                    List.of("dormouse:/attic"),
                    bob.run("const keys = Object.keys(localStorage); localStorage.clear(); return keys"));
        }
        try (Page stranger = join("Bob")) {
            stranger.awaitText(LINES, "You are Bob 2.");
        }
    }

    @Test
    void seatThatTheFirstReleaseStoredIsStillOffered() {
        try (Page bob = join("Bob")) {
            bob.awaitText(LINES, "You are Bob.");
            bob.run("""
                const [seat] = JSON.parse(localStorage["dormouse:/attic"]);
                localStorage.clear();
                localStorage["dormouse:attic"] = JSON.stringify(seat);""");
        }
        try (Page bob = join("Bob")) {
            bob.awaitText(LINES, "You are Bob.");
        }
    }

    @Test
    void editedStoryShowsItsOwnChoicesAndLeavingNeedsNoServer() throws IOException {
        serve(DOORS);
        try (Page ann = join("Ann")) {
            ann.awaitChoice("Red");
            serve(DOORS.replace("Red", "Gold"));
            ann.awaitText("#choices button", "Gold");
            assertEquals("Gold\nGreen\nBlue", ann.text("#choices button"));

            server.stop();
            ann.awaitText("#banner", "The connection is lost");
            ann.run("window.confirm = () => true; document.getElementById('leave').click()");

            ann.awaitText("#join-problem", "it still holds your seat");
            server.start(folder.resolve("tale.ink"));
            ann.click("#carry-on");
            ann.awaitText("#choices button", "Gold");
            assertEquals("Three doors.", ann.text("#transcript p"));
        }
    }

    @Test
    void invitationIsInSightAndSaysWhoCanUseIt() {
        try (Page ann = join("Ann")) {
            ann.awaitText("#quick-invite", "Invite");
            ann.tap("#quick-invite");
            ann.awaitText("#invite-hint", "only on this computer");
            assertTrue(ann.text("#show-panel[aria-expanded=true]").contains("here"));

            ann.devTools(
                    "Page.addScriptToEvaluateOnNewDocument",
                    Map.of("source", "window.fetch = async () => new Response('192.0.2.7\\n')"));
            ann.driver().navigate().refresh();
            ann.awaitText("#invite-hint", "the same network");
            assertEquals(
                    "http://192.0.2.7:" + server.port() + "/attic",
                    ann.run("return document.getElementById('invite-link').value"));
        }
    }

    @Test
    void axeFindsNothingOnAnyScreen() throws IOException {
        try (Page ann = browser.open(server.url("attic"))) {
            ann.awaitText("#join h1", "Come in");
            assertEquals(List.of(), ann.accessibilityFaults());
            ann.type("#name", "Ann\n");
            ann.choose("Break");
            ann.awaitText(".countdown", "doors shut");
            assertEquals(List.of(), ann.accessibilityFaults());
            ann.phone();
            assertEquals(List.of(), ann.accessibilityFaults());
            ann.tap("#show-panel");
            ann.awaitText("#show-panel[aria-expanded=true]", "here");
            assertEquals(List.of(), ann.accessibilityFaults());
        }
    }
}
