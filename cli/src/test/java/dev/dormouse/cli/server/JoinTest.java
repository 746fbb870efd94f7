package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Main;
import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.play.remote.RoomAddress;
import dev.dormouse.cli.play.remote.RoomSession;
import dev.dormouse.cli.play.terminal.Screen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpClient;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code dormouse join}, against a real server. */
class JoinTest {
    private final TestServer server = new TestServer();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void eventsAreThoseOfPlay() {
        String input = "1\n:get coins\n2\n:get tools\n:get weight\n2\n:get ledger\n9\n3\n";
        Outcome played = Outcome.of(input, "play", TestServer.VAULT, "--json");
        Outcome joined = Outcome.of(input, "join", server.url("attic"), "--json", "--name", "player");

        // A story with secrets keeps a fault's details, and its trace, from the players.
        String fault = "(?m)^(\\{\"type\":\"error\",\"code\":\"R\\d+\").*$";
        String warnings = "(?m)^\\{\"type\":\"warning\".*\n";
        assertEquals(
                played.out().replaceAll(warnings, "").replaceAll(fault, "$1"),
                joined.out().replaceAll(fault, "$1"));
        assertTrue(joined.out().contains("The guard comes running."));
        assertEquals(1, joined.status());
    }

    @Test
    void needsNoNameAndAnswersItsCommands() {
        Outcome outcome =
                Outcome.of(":stats\n:get combination\n:tick 1\n:quit\n1\n", "join", server.url("attic"), "--json");

        assertEquals(0, outcome.status(), outcome.err());
        assertTrue(outcome.out().contains("{\"type\":\"stats\",\"flows\":2,\"asleep\":1,"), outcome.out());
        assertTrue(outcome.out().contains("the room shares no variable named `combination`"));
        assertTrue(outcome.out().contains("there is no command `:tick`; there are :get :stats :language :help :quit"));
        assertFalse(outcome.out().contains("Coin"));
    }

    @Test
    void readsInALanguageThatCanBeChanged() {
        server.startInn();
        Outcome outcome =
                Outcome.of("1\n:language de\n:language\n1\n", "join", server.url("inn"), "--json", "--language", "fr");

        assertEquals(
                List.of(
                        "Il fait bon à l’auberge.",
                        "Prendre une pièce",
                        "Tu as 1 pièce.",
                        "Prendre une pièce",
                        "Prendre une pièce",
                        "Take a coin",
                        "You have 2 coins.",
                        "Take a coin"),
                Pattern.compile("[,\\[]\\{?\"text\":\"((?!Partir|Leave)[^\"]+)")
                        .matcher(outcome.out())
                        .results()
                        .map(text -> text.group(1))
                        .toList());
        assertTrue(outcome.out().contains("\"ids\":[\"count\"]"), outcome.out());
        assertTrue(outcome.out().contains("the room has no translation into `de`; it has fr, ar"), outcome.out());
    }

    @Test
    void timedChoicesHaveADeadlineThatTheTerminalCountsDown() throws Exception {
        server.startInn();
        String events = Outcome.of("", "join", server.url("inn"), "--json").out();
        assertTrue(events.contains("\"deadline\":90"), events);

        RoomSession session =
                new RoomSession(RoomAddress.parse(server.url("hall")), HttpClient.newHttpClient(), "Ann", true);
        try (Screen screen = new Screen(session, 100, 30, false)) {
            screen.contains("7 s left to choose.");
        }
    }

    @Test
    void unknownFirstLanguageIsAWarning() {
        Outcome outcome = Outcome.of("", "join", server.url("attic"), "--language", "de");

        assertEquals(0, outcome.status());
        assertTrue(outcome.err().contains("the room has no translation into `de`"), outcome.err());
        assertTrue(outcome.out().contains("The vault is dark."));
    }

    @Test
    void anothersPickArrivesUnasked() throws Exception {
        Pipe input = Pipe.open();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = Console.of(Channels.newInputStream(input.source()), out, OutputStream.nullOutputStream());
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(
                () -> Main.run(console, "join", server.url("attic"), "--json"), task -> new Thread(task).start());
        Await.text(() -> out.toString(UTF_8), "\"ready\"");

        server.join("attic", "Bo").pick("Break the <b>case</b>");
        Await.text(
                () -> out.toString(UTF_8), "{\"type\":\"line\",\"flow\":\"guard\",\"text\":\"The guard comes running.");
        Await.until(
                () -> out.toString(UTF_8)
                        .replaceAll(",\"ids\":\\[[^\\]]+]", "")
                        .contains("[{\"text\":\"Take a coin\",\"tags\":[]},{\"text\":\"Read the ledger\""),
                () -> out.toString(UTF_8));
        input.sink().close();

        assertEquals(0, status.get(Await.SECONDS, TimeUnit.SECONDS));
    }

    @Test
    void terminalShowsTheStatusAndReconnectsByItself() throws Exception {
        RoomSession session =
                new RoomSession(RoomAddress.parse(server.url("attic")), HttpClient.newHttpClient(), "Ann", true);
        try (Screen screen = new Screen(session, 100, 30, false)) {
            screen.contains(" ms  |  1 here");
            screen.contains("\nYou are Ann.\n");
            server.join("attic", "Bo").pick("Break the <b>case</b>");
            screen.contains("2 here  |  doors shut 1:");

            server.stop();
            screen.contains("connection lost, trying again...");
            server.start(TestServer.VAULT);
            screen.contains("the room no longer had your place");
            screen.contains(" ms  |  1 here");
        }
    }

    @Test
    void slowHandshakeIsNotTakenForARoundTrip() throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        ExecutorService threads = Executors.newCachedThreadPool();
        try (ServerSocket relay = new ServerSocket(0, 1, loopback)) {
            Future<TestPlayer> joining =
                    threads.submit(() -> new TestPlayer("127.0.0.1:" + relay.getLocalPort() + "/attic", "Ann"));
            try (Socket near = relay.accept();
                    Socket far = new Socket(loopback, server.port())) {
                TimeUnit.MILLISECONDS.sleep(500);
                long released = System.nanoTime();
                Future<Long> up = threads.submit(() -> near.getInputStream().transferTo(far.getOutputStream()));
                Future<Long> down = threads.submit(() -> far.getInputStream().transferTo(near.getOutputStream()));
                try (TestPlayer ann = joining.get()) {
                    assertTrue(ann.room.client().clock().smoothedRtt() <= (System.nanoTime() - released) / 1e6);
                    assertFalse(up.isDone() || down.isDone(), "the relay broke");
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void storysControlCodesDoNotReachTheTerminal(@TempDir Path folder) throws IOException {
        Path story = Files.writeString(folder.resolve("bell.ink"), "Ding\u001b[2J\n* [Dong\u0007] -> END");
        try (TestServer ringing = new TestServer(story, null, ServerLimits.WITHOUT_DATA)) {
            Outcome outcome = Outcome.of("1\n", "join", ringing.url("attic"));

            assertTrue(outcome.out().contains("Ding<U+001B>[2J"), outcome.out());
            assertFalse(outcome.out().contains("\u001b") || outcome.out().contains("\u0007"));
        }
    }

    @Test
    void nameWithControlCodesIsRefused() {
        Outcome outcome = Outcome.of("", "join", server.url("attic"), "--name", "Eve\u001b[2J");

        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("a name cannot hold control characters"), outcome.err());
        assertFalse(server.log().contains("\u001b"));
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:PORT/, it names no room",
        "127.0.0.1:PORT/a.b, a room's name is 1 to 64",
        "ftp://127.0.0.1:PORT/attic, write it as http://HOST:PORT/ROOM",
        "http://127.0.0.1:PORT/an attic, illegal character in path",
        "http://127.0.0.1:PORT/up/attic, it answers with HTTP status 404"
    })
    void wrongAddressIsExplained(String address, String explanation) {
        Outcome outcome = Outcome.of("", "join", address.replace("PORT", Integer.toString(server.port())));

        assertEquals(List.of(2, ""), List.of(outcome.status(), outcome.out()));
        assertTrue(outcome.err().contains(explanation), outcome.err());
    }

    @Test
    void serverThatIsNotThereIsExplained() {
        server.stop();
        Outcome outcome = Outcome.of("", "join", server.url("attic"), "--json");

        assertEquals(2, outcome.status());
        assertTrue(
                outcome.out().contains("\"C0504\",\"message\":\"cannot reach " + server.url("attic")), outcome.out());
    }
}
