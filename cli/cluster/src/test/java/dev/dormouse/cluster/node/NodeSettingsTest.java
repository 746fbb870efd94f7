package dev.dormouse.cluster.node;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.server.ClusterModule.NodeOptions;
import dev.dormouse.cluster.Ports;
import dev.dormouse.cluster.TestAuthority;
import dev.dormouse.cluster.TestAuthority.Identity;
import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.serialization.SerializationExtension;
import org.apache.pekko.testkit.javadsl.TestKit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeSettingsTest {
    private final int port = Ports.free();
    private final String self = "127.0.0.1:" + port;

    @TempDir
    Path folder;

    /** 192.0.2.1 is reserved for examples. It is refused before anything is bound or sent. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            127.0.0.1       | 127.0.0.1:7351 | --cluster takes a host and a port
            127.0.0.1:0     | 127.0.0.1:7351 | --cluster takes a host and a port
            127.0.0.1:65536 | 127.0.0.1:7351 | --cluster takes a host and a port
            127.0.0.1:7351  | http://a:7351  | --peers takes a host and a port
            127.0.0.1:7351  |                | --cluster needs --peers
            0.0.0.0:7351    | 127.0.0.1:7351 | at which the other nodes reach this one
            [::]:7351       | 127.0.0.1:7351 | at which the other nodes reach this one
            192.0.2.1:7351  | 127.0.0.1:7351 | so it needs mutual TLS
            """)
    void refusesFlagsThatCannotWork(String address, String peer, String message) {
        assertRefused(
                "C0601",
                message,
                new NodeOptions(address, peer == null ? List.of() : List.of(peer), null, null, null, false));
    }

    @Test
    void namesATakenPort() throws IOException {
        try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            assertRefused("C0501", "other nodes on 127.0.0.1:" + taken.getLocalPort(), options(null, null, null));
        }
    }

    @Test
    void namesWhatIsWrongWithACertificate() throws Exception {
        TestAuthority authority = new TestAuthority(folder);
        Identity good = authority.issue("127.0.0.1");
        Identity foreign = new TestAuthority(folder).issue("127.0.0.1");
        Identity expired = authority.issue(builder ->
                builder.addSanIpAddress("127.0.0.1").notAfter(Instant.now().minusSeconds(60)));
        assertRefused("C0601", "needs all of", options(good.certificate(), good.key(), null));
        assertRefused(
                "C0602",
                "there is no such file",
                options(good.certificate(), folder.resolve("none"), good.authority()));
        assertRefused("C0602", "holds no certificate", options(good.key(), good.key(), good.authority()));
        assertRefused("C0602", "holds no certificate", options(good.certificate(), good.key(), good.key()));
        assertRefused(
                "C0602",
                "not an unencrypted PKCS #8 key",
                options(good.certificate(), good.certificate(), good.authority()));
        assertRefused("C0602", "is not its key", options(good.certificate(), foreign.key(), good.authority()));
        assertRefused("C0602", "has not signed it", options(good.certificate(), good.key(), foreign.authority()));
        assertRefused("C0602", "do not include 127.0.0.1", options(authority.issue("127.0.0.2")));
        assertRefused("C0602", "is valid only from", options(expired));
    }

    @Test
    void aRunningNodeTalksOnlyToItsOwnAuthoritysNodesAndNeverInJavaSerialization() throws Exception {
        TestAuthority authority = new TestAuthority(folder);
        Identity peer = authority.issue("127.0.0.1");
        Identity foreign = new TestAuthority(folder).issue("127.0.0.1");
        ActorSystem system = ActorSystem.create(
                NodeAddress.SYSTEM,
                NodeSettings.of(options(authority.issue("127.0.0.1"))).setup(1));
        try {
            assertFalse(keepsConnection(peer, null, Duration.ofMinutes(1)));
            assertFalse(keepsConnection(peer, foreign, Duration.ofMinutes(1)));
            assertTrue(keepsConnection(peer, peer, Duration.ofSeconds(1)));
            assertTrue(
                    SerializationExtension.get(system).serialize(Instant.EPOCH).isFailure());
        } finally {
            TestKit.shutdownActorSystem(system);
        }
    }

    /** In TLS 1.3 a caller learns that it was refused only when it reads. */
    private boolean keepsConnection(Identity trusted, Identity shown, Duration wait) throws IOException {
        SslContextBuilder builder = SslContextBuilder.forClient()
                .sslProvider(SslProvider.JDK)
                .trustManager(trusted.authority().toFile());
        if (shown != null) {
            builder.keyManager(shown.certificate().toFile(), shown.key().toFile());
        }
        try (Socket socket =
                ((JdkSslContext) builder.build()).context().getSocketFactory().createSocket("127.0.0.1", port)) {
            socket.setSoTimeout((int) wait.toMillis());
            return socket.getInputStream().read() >= 0;
        } catch (IOException e) {
            return e instanceof SocketTimeoutException;
        }
    }

    private NodeOptions options(Identity identity) {
        return options(identity.certificate(), identity.key(), identity.authority());
    }

    private NodeOptions options(Path certificate, Path key, Path authority) {
        return new NodeOptions(self, List.of(self), certificate, key, authority, false);
    }

    private static void assertRefused(String code, String text, NodeOptions options) {
        String message = assertThrows(CommandFailure.class, () -> NodeSettings.of(options))
                .getMessage();
        assertTrue(message.startsWith("error[" + code + "]") && message.contains(text), message);
    }
}
