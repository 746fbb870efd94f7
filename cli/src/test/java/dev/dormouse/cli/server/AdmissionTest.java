package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who is let in when the server, or one address, is at a limit. */
class AdmissionTest {
    private static TestServer limitedTo(int connections, int rooms, String... proxies) {
        ServerLimits.PerAddress each = new ServerLimits.PerAddress(connections, rooms, new Proxies(List.of(proxies)));
        return new TestServer(
                TestServer.VAULT,
                null,
                new ServerLimits(100, 100, Duration.ofHours(1), null, Room.Settings.DEFAULT, each));
    }

    private static RawSocket from(TestServer server, String address, String room) throws IOException {
        return new RawSocket(server.port(), room, "Host: localhost\r\nX-Forwarded-For: " + address + "\r\n");
    }

    private static RawSocket seated(RawSocket socket) throws IOException {
        socket.sendHello();
        socket.await(RawSocket.BINARY);
        return socket;
    }

    @Test
    void emptyRoomsGiveWayAndTheMostPlayedGoesLast() {
        try (TestServer server =
                new TestServer(TestServer.VAULT, null, new ServerLimits(3, 100, Duration.ofHours(1)))) {
            TestPlayer ann = server.join("attic", "Ann");
            for (int coin = 0; coin < 20; coin++) {
                ann.pick("Take a coin");
            }
            ann.close();
            for (int room = 0; room < 6; room++) {
                String name = "passing" + room;
                server.join(name, "Bo").close();
                Await.text(server::log, "[" + name + "] leave");
            }
            Await.text(() -> server.get("health").body(), "\"rooms\":3,");

            server.join("attic", "Cy").awaitValue("coins", Value.of(20));
        }
    }

    @Test
    void addressesAreLimitedAsANamedProxyReportsThem() throws IOException {
        try (TestServer server = limitedTo(2, 1, "127.0.0.1")) {
            RawSocket first = seated(from(server, "192.0.2.1", "attic"));
            try (RawSocket other = from(server, "192.0.2.1", "cellar")) {
                assertEquals("4009 one address may enter 1 rooms in an hour", other.awaitClose());
            }
            RawSocket second = seated(from(server, "192.0.2.1", "attic"));
            try (RawSocket third = from(server, "192.0.2.9, 192.0.2.1", "attic")) {
                assertEquals("4009 the server takes 2 connections from one address", third.awaitClose());
            }
            seated(from(server, "192.0.2.2", "cellar")).close();
            first.close();
            second.close();
            Await.text(() -> server.get("health").body(), "\"connections\":0");
            seated(from(server, "192.0.2.1", "attic")).close();
            assertTrue(server.log().contains("[cellar] closed 192.0.2.1: one address"), server.log());
        }
    }

    @Test
    void anyoneElsesForwardedAddressIsIgnored() throws IOException {
        try (TestServer server = limitedTo(1, 9, "10.0.0.0/8");
                RawSocket first = from(server, "192.0.2.1", "attic")) {
            seated(first);
            try (RawSocket second = from(server, "192.0.2.2", "attic")) {
                assertEquals("4009 the server takes 1 connections from one address", second.awaitClose());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "192.0.2.1, 192.0.2.2, 10.1.1.1 | 192.0.2.2",
                "192.0.2.1:5000 | 192.0.2.1",
                "[2001:db8::1]:5000 | 2001:db8::1",
                "192.0.2.1, unknown | 10.0.0.1",
                "'' | 10.0.0.1"
            })
    void clientIsTheLastHopThatIsNotAProxy(String header, String client) throws IOException {
        Proxies proxies = new Proxies(List.of("10.0.0.0/8", "::1"));

        assertEquals(InetAddress.getByName(client), proxies.client(InetAddress.getByName("10.0.0.1"), List.of(header)));
    }

    @Test
    void anIpv6NetworkIsOneClient() throws IOException {
        String key = ClientLimits.key(InetAddress.getByName("2001:db8:0:1::1"));

        assertEquals(key, ClientLimits.key(InetAddress.getByName("2001:db8:0:1:ffff::2")));
        assertNotEquals(key, ClientLimits.key(InetAddress.getByName("2001:db8:0:2::1")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--max-rooms | 0 | --max-rooms must be at least 1, not 0",
                "--max-room-size | 4096 | --max-room-size must be at most 512, not 4096",
                "--idle | 10 | --idle takes a time such as 90s",
                "--expire | 30d | --expire needs --data",
                "--proxy | nginx | `nginx` is not an IP address",
                "--proxy | 10.0.0.0/33 | `10.0.0.0/33` is not an IP address",
                "--origin | play.example.com | `play.example.com` is not the address of a web page"
            })
    void badFlagIsExplained(String flag, String value, String message) {
        Outcome outcome = Outcome.of("", "serve", TestServer.VAULT, "--port", 0, flag, value);

        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("C0520") && outcome.err().contains(message), outcome.err());
    }
}
