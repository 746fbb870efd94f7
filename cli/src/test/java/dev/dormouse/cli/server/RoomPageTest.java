package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.dormouse.cli.play.remote.RoomAddress;
import dev.dormouse.cli.play.remote.RoomSession;
import dev.dormouse.cli.play.terminal.Screen;
import dev.dormouse.cli.server.Browser.Page;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Reading and picking on a room's page, by touch and by keyboard. */
class RoomPageTest extends PageFixture {
    private static final String DOORS = """
        Three doors.
        - (again)
        + [Red] You open red.
        + [Green] You open green.
        + [Blue] You open blue.
        - -> again
        """;

    @BeforeEach
    void startServer() {
        server = new TestServer();
    }

    private Page join(String name) {
        Page page = browser.open(server.url("attic"));
        page.phone();
        return comeIn(page, name);
    }

    @Test
    void tapAfterALineHasMovedTheChoicesTakesNothing() throws IOException {
        // In this copy of Spring Tide, the minute that brings the first timed line passes when a second player joins.
        try (Stream<Path> paths = Files.walk(TestServer.ROOT.resolve("stories/ink"))) {
            for (Path file :
                    paths.filter(path -> path.toString().endsWith(".ink")).toList()) {
                Path copy =
                        folder.resolve(TestServer.ROOT.resolve("stories/ink").relativize(file));
                Files.createDirectories(copy.getParent());
                Files.writeString(
                        copy, Files.readString(file).replace("SLEEP_FOR(20)", "SLEEP_UNTIL(PLAYERS() > minute)"));
            }
        }
        server.stop();
        server.start(folder.resolve("spring-tide.ink"));
        try (Page ann = join("Ann")) {
            ann.screen(412, 1400, true);
            String aimed = "#choices li:nth-child(" + ann.awaitChoice("Wait a little") + ") button";
            List<?> point = (List<?>) ann.run("""
                new MutationObserver(() => { window.arrivedAt ??= Date.now(); })
                  .observe(document.getElementById("transcript"), { childList: true });
                const { x, y, height } = document.querySelector(arguments[0]).getBoundingClientRect();
                return [x + 50, y + height / 2];""", aimed);
            server.join("attic", "Bo");
            ann.awaitText(LINES, "Bishop, the cat");
            String under = (String)
                    ann.run("return document.elementFromPoint(...arguments[0]).closest('button').textContent", point);
            assertNotEquals("Wait a little", under);

            ann.touch(point.get(0), point.get(1), (Long) ann.run("return window.arrivedAt + 150"));

            ann.awaitText("#toast", "The choices moved");
            ann.tap("#choices li:nth-child(" + ann.awaitChoice("Wait a little") + ") button");
            ann.awaitText(LINES, "You polish something.");
            assertEquals("Wait a little", ann.text(".picked, .spoken"));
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
    void nameStaysTextAfterItsPlayerHasLeft() throws Exception {
        serve("""
            VAR first = ""
            -> DONE
            === guest
            #@player
            {first == "":
              ~ first = PLAYER()
            }
            {first}> was <i>first</i>.
            * [Wait]
            -> DONE
            """);
        server.join("attic", "<b>Ann<s").room.client().leave();
        Await.text(server::log, "leave: ");

        try (Page bo = join("Bo")) {
            bo.awaitText(LINES, "first");
            assertEquals("Bo", bo.run("return document.querySelector('#players bdi').textContent"));
            assertEquals(
                    "&lt;b&gt;Ann&lt;s&gt; was <i>first</i>.",
                    bo.run("return [...document.querySelectorAll('.line')].at(-1).innerHTML"));
        }
        RoomSession cy =
                new RoomSession(RoomAddress.parse(server.url("attic")), HttpClient.newHttpClient(), "Cy", true);
        try (Screen screen = new Screen(cy, 100, 30, false)) {
            screen.contains("<b>Ann<s> was first.");
        }
    }

    @Test
    void soundsPlayOnceOrRepeatAndCanBeMuted() throws IOException {
        Sounds.write(folder.resolve("bell.wav"));
        Sounds.write(folder.resolve("rain.wav"));
        serve("""
            * [Out] Rain. # AUDIOLOOP: rain.wav
            -
            * [Ring] Dong. # AUDIO: bell.wav
            -
            * [In] Quiet. # AUDIOLOOP:
            - -> END
            """);
        try (Page ann = join("Ann")) {
            ann.run(Sounds.SPY);
            ann.choose("Out");
            Sounds.await(ann, "rain.wav repeats");
            ann.choose("Ring");
            Sounds.await(ann, "rain.wav repeats, bell.wav ended");
            ann.click("#sound");
            Sounds.await(ann, "rain.wav repeats muted, bell.wav ended muted");
            ann.choose("In");
            Sounds.await(ann, "rain.wav paused muted, bell.wav ended muted");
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
        }
    }

    /** The server listens on every interface here, but only loopback is connected to. */
    @Test
    void invitationUnderAnyHostNamesThisComputerOnItsNetwork() throws IOException {
        List<String> own = NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address
                        && !address.isLoopbackAddress()
                        && !address.isLinkLocalAddress())
                .map(address -> "http://" + address.getHostAddress() + ":" + server.port() + "/attic")
                .toList();
        assumeFalse(own.isEmpty(), "this computer is on no network");
        server.stop();
        server.host = new InetSocketAddress(0).getAddress();
        server.start(TestServer.VAULT);

        try (Page ann = join("Ann")) {
            ann.awaitText("#quick-invite", "Invite");
            ann.tap("#quick-invite");
            ann.awaitText("#invite-hint", "the same network");
            Object link = ann.run("return document.getElementById('invite-link').value");
            assertTrue(own.contains(link), link + " is not in " + own);
        }
        HttpRequest proxied = HttpRequest.newBuilder(URI.create(server.url("_/network-host")))
                .header("X-Forwarded-For", "192.0.2.7")
                .build();
        assertEquals(
                "",
                HttpClient.newHttpClient()
                        .sendAsync(proxied, HttpResponse.BodyHandlers.ofString())
                        .join()
                        .body()
                        .strip());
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
