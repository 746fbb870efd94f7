package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.play.remote.RoomAddress;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** RFC 6455 and 6454, and what browsers and people really send. */
class HandshakeTest {
    private static final TestServer SERVER = new TestServer();

    /** The key is the example in RFC 6455. */
    private static final String VALID = """
            GET /attic HTTP/1.1\r
            Host: localhost\r
            Upgrade: websocket\r
            Connection: Upgrade\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r
            \r
            """;

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    /** The status line and headers. */
    private static String answer(String request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), SERVER.port())) {
            socket.setSoTimeout(1_000 * Await.SECONDS);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n", "", "\n"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/attic | /attic/ | 101",
                "/attic | /attic?from=mail | 101",
                "/attic | http://localhost/attic | 101",
                "Connection: Upgrade | connection: keep-alive, upgrade | 101",
                "Upgrade: websocket | Upgrade: h2c, WebSocket | 101",
                "localhost | game_server:8080 | 101",
                "HTTP/1.1 | HTTP/1.0 | 400",
                "GET | HEAD | 400",
                "GET | POST | 405",
                "Host: | Ghost: | 400",
                "Connection: Upgrade | Connection: close | 400",
                "Version: 13 | Version: 8 | 426",
                "Sec-WebSocket-Version | Version | 426",
                "dGhlIHNhbXBsZSBub25jZQ== | c2hvcnQ= | 400",
                "dGhl | ???? | 400",
                "Sec-WebSocket-Key | Key | 400"
            })
    void handshakeIsAcceptedOnlyIfItIsValid(String part, String replacement, int status) throws IOException {
        String answer = answer(VALID.replace(part, replacement));

        assertTrue(answer.startsWith("HTTP/1.1 " + status), answer);
        assertEquals(status == 101, answer.contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo="), answer);
        assertEquals(status == 426, answer.contains("sec-websocket-version: 13\n"), answer);
    }

    @ParameterizedTest
    @CsvSource({"9000, 101", "65000, 101", "65537, 431"})
    void cookiesAreTakenUpToTheLimit(int bytes, int status) throws IOException {
        String answer = answer(VALID.replace("Host:", "Cookie: a=" + "b".repeat(bytes) + "\r\nHost:"));

        assertTrue(answer.startsWith("HTTP/1.1 " + status), answer);
    }

    @Test
    void pageWithATrailingSlashLeadsToItsRoom() {
        HttpResponse<String> moved = SERVER.get("attic/?from=mail");

        assertEquals(302, moved.statusCode());
        assertEquals(Optional.of("../attic?from=mail"), moved.headers().firstValue("location"));
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.example/story/?x, https://a.example, true",
        "https://a.example:443, https://a.example, true",
        "HTTP://A.example:80/, http://a.example, true",
        "https://game_server.example, https://game_server.example, true",
        "https://bücher.example, https://xn--bcher-kva.example, true",
        "http://[0:0:0:0:0:0:0:1]:81, http://[::1]:81, true",
        "capacitor://app, capacitor://app, true",
        "null, null, true",
        "https://a.example:8443, https://a.example, false",
        "https://a.example, http://a.example:443, false",
        "https://a.example, https://a.example.org, false",
        "https://a.example, https://a.example@b.example, false"
    })
    void namedOriginMatchesAsBrowsersWriteIt(String named, String sent, boolean allowed) {
        assertEquals(allowed, new OriginPolicy(List.of(named), true).allows(sent, "127.0.0.1:8080"));
    }

    @ParameterizedTest
    @CsvSource({"http://game_server:8080, game_server:8080", "https://a.example, A.example:443"})
    void ownOriginMatchesItsHost(String origin, String host) {
        assertTrue(new OriginPolicy(List.of(), false).allows(origin, host));
    }

    @ParameterizedTest
    @CsvSource({
        "game_server:81/attic/, ws://game_server:81/attic",
        "https://bücher.example/a, wss://xn--bcher-kva.example/a"
    })
    void joinTakesAnyHostName(String typed, String socket) {
        assertEquals(socket, RoomAddress.parse(typed).socket().toString());
    }
}
