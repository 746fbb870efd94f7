package dev.dormouse.cli.server;

import static dev.dormouse.cli.server.RawSocket.BINARY;
import static dev.dormouse.cli.server.RawSocket.FINAL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Value;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code serve} answers, and its limits. Each test has rooms of its own. */
class ServerTest {
    private static final TestServer SERVER = new TestServer();

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private static RawSocket seated(String room) throws IOException {
        RawSocket socket = new RawSocket(SERVER.port(), room);
        socket.sendHello();
        socket.await(BINARY);
        return socket;
    }

    @Test
    void roomsAreSeparateWorldsWhateverTheLetterCase() {
        TestPlayer ann = SERVER.join("attic", "Ann");
        TestPlayer bo = SERVER.join("ATTIC", "Bo");
        TestPlayer cy = SERVER.join("cellar", "Cy");
        ann.pick("Take a coin");
        cy.pick("Look round");

        bo.awaitValue("coins", Value.of(1));
        assertEquals("1 here.", cy.lastLine());
        cy.awaitValue("coins", Value.of(0));
    }

    @Test
    void joinsLeavesAndFaultsAreLoggedAndAFaultStopsOneFlow() {
        TestPlayer ann = SERVER.join("logged", "Ann");
        TestPlayer bo = SERVER.join("logged", "Bo");
        ann.pick("Pace for ever");
        ann.close();
        Await.text(SERVER::log, "[logged] leave: Ann (left)");
        bo.await(() -> bo.room.client().players().size() == 1);
        bo.pick("Look round");

        assertEquals(1, ann.faults.size());
        assertEquals(List.of(), bo.faults);
        assertEquals("1 here.", bo.lastLine());
        assertTrue(SERVER.log().contains("[logged] join: Ann\n"));
        assertTrue(SERVER.log().contains("[logged] fault: " + ann.faults.get(0).code() + " in the flow thief"));
    }

    @Test
    void pageIsServedAtTheRootAndAtEveryRoomUnderAStrictPolicy() {
        for (String path : List.of("", "attic", "a".repeat(64), "attic?from=mail")) {
            HttpResponse<String> page = SERVER.get(path);
            assertTrue(page.body().startsWith("<!doctype html>"), path);
            assertTrue(page.headers()
                    .firstValue("content-security-policy")
                    .orElseThrow()
                    .startsWith("default-src 'self';"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-a", "a.b", "a/b", "a%20b", "%C3%A9", "_/nothing.js", "_/../Server.class", "HEALTH"})
    void anyOtherPathIsNotFound(String path) throws IOException {
        assertEquals(404, SERVER.get(path).statusCode());
        assertEquals(404, SERVER.get("a".repeat(65)).statusCode());
        try (RawSocket socket = new RawSocket(SERVER.port(), path)) {
            assertEquals("HTTP/1.1 404 Not Found", socket.status);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:1, 127.0.0.1:1, 101",
        "http://localhost:1, localhost:1, 101",
        "http://[::1]:1, [::1]:1, 101",
        "https://stories.example, 127.0.0.1:1, 101",
        "http://127.0.0.1:2, 127.0.0.1:1, 403",
        "http://other.example, 127.0.0.1:1, 403",
        "http://rebound.example:1, rebound.example:1, 403",
        "http://127.0.0.1.example:1, 127.0.0.1.example:1, 403",
        "null, 127.0.0.1:1, 403"
    })
    void onlyItsOwnPagesAndTrustedOnesMayConnect(String origin, String host, int status) throws IOException {
        try (RawSocket socket =
                new RawSocket(SERVER.port(), "gate", "Host: " + host + "\r\nOrigin: " + origin + "\r\n")) {
            assertTrue(socket.status.startsWith("HTTP/1.1 " + status), socket.status);
        }
    }

    @Test
    void serverBeyondLoopbackAcceptsItsOwnPageUnderAnyName() {
        OriginPolicy policy = new OriginPolicy(List.of(), false);

        assertTrue(policy.allows("http://attic.example:8080", "attic.example:8080"));
        assertFalse(policy.allows("http://other.example:8080", "attic.example:8080"));
    }

    @ParameterizedTest
    @CsvSource({
        "130, 512, 4005 a frame makes no sense: there are 489 bytes too many",
        "130, 513, 4010 a frame may have 512 bytes",
        "129, 4, 4005 the protocol has only binary frames",
        "131, 4, 4005 a WebSocket frame is broken"
    })
    void badFrameClosesItsOwnSocketWithAReason(int firstByte, int length, String reason) throws IOException {
        TestPlayer bystander = SERVER.join("frames" + firstByte + length, "Bo");
        try (RawSocket socket = seated("frames" + firstByte + length)) {
            byte[] payload = new byte[length];
            payload[1] = 1;
            socket.send(firstByte, payload);
            String closed = socket.awaitClose();
            assertTrue(closed.startsWith(reason), closed);
        }
        bystander.pick("Take a coin");
        assertEquals(1, bystander.welcomes.size());
    }

    @Test
    void frameSentInPiecesHasTheSameLimit() throws IOException {
        try (RawSocket socket = seated("pieces")) {
            socket.send(BINARY, new byte[500]);
            socket.send(FINAL, new byte[13]);
            assertEquals("4010 a frame may have 512 bytes", socket.awaitClose());
        }
    }

    @Test
    void floodIsClosed() throws IOException {
        try (RawSocket socket = seated("flood")) {
            for (int frame = 0; frame < 5_000 && !SERVER.log().contains("[flood] closed"); frame++) {
                socket.send(FINAL | RawSocket.PING, new byte[0]);
            }
            assertEquals("4011 a client may send 50 frames a second", socket.awaitClose());
        }
    }

    @Test
    void rateLimitAllowsItsBurstAndItsRateAndNoMore() {
        RateLimit limit = new RateLimit(ServerLimits.FRAMES_PER_SECOND, ServerLimits.FRAME_BURST, 0);
        for (int frame = 0; frame < ServerLimits.FRAME_BURST; frame++) {
            assertTrue(limit.tryAcquire(0));
        }
        for (int millis = 20; millis <= 10_000; millis += 20) {
            assertTrue(limit.tryAcquire(millis));
        }
        assertFalse(limit.tryAcquire(10_010));
    }

    @Test
    void socketThatIsNotReadIsClosedOnceItsQueueIsFull() {
        EmbeddedChannel channel = new EmbeddedChannel();
        channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(10, 10));
        ServerLog log = new ServerLog(line -> {}, "room");
        SocketLink link = new SocketLink(channel, "127.0.0.1", opened -> null, log);
        assertFalse(channel.write("unread, and so still in the queue").isDone());
        link.send(new byte[1]);

        channel.readOutbound();
        assertEquals(
                Link.Reason.TOO_SLOW.code(),
                channel.<CloseWebSocketFrame>readOutbound().statusCode());
    }

    @Test
    void seventeenthPlayerIsRefused() {
        for (int seat = 1; seat <= 16; seat++) {
            SERVER.join("crowd", "Guest");
        }
        CommandFailure refusal = assertThrows(CommandFailure.class, () -> SERVER.join("crowd", "Late"));

        assertTrue(refusal.getMessage().contains("the room is full: it has 16 seats"), refusal.getMessage());
    }

    @Test
    void limitsOnRoomsAndConnectionsHoldAndHealthCountsBoth() throws IOException {
        try (TestServer small = new TestServer(TestServer.VAULT, null, new ServerLimits(2, 3, Duration.ZERO))) {
            small.join("one", "Ann");
            TestPlayer bo = small.join("two", "Bo");
            try (RawSocket socket = new RawSocket(small.port(), "three")) {
                assertEquals("4009 the server is full: it holds 2 rooms", socket.awaitClose());
            }
            small.join("one", "Cy");
            try (RawSocket socket = new RawSocket(small.port(), "one")) {
                assertEquals("4009 the server is full: it takes 3 connections", socket.awaitClose());
            }
            assertEquals(
                    "{\"status\":\"ok\",\"rooms\":2,\"connections\":3}\n",
                    small.get("health").body());

            bo.close();
            Await.text(() -> small.get("health").body(), "\"rooms\":1,\"connections\":2");
            small.join("three", "Di");
        }
    }

    @Test
    void portInUseOrOutOfRangeIsExplained() {
        Outcome taken = Outcome.of("", "serve", TestServer.VAULT, "--port", SERVER.port());
        Outcome absurd = Outcome.of("", "serve", TestServer.VAULT, "--port", 65_536);

        assertEquals(List.of(2, 2), List.of(taken.status(), absurd.status()));
        assertTrue(
                taken.err().contains("error[C0501]: cannot listen on 127.0.0.1, port " + SERVER.port()), taken.err());
        assertTrue(absurd.err().contains("there is no port 65536"), absurd.err());
    }
}
