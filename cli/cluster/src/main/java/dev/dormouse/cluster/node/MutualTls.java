package dev.dormouse.cluster.node;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.RoomCode;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSession;
import org.apache.pekko.remote.artery.tcp.SSLEngineProvider;
import scala.Option;

/**
 * TLS 1.3 between nodes, from PEM files. Both ends need a certificate that the cluster's authority has signed, and the
 * one that is called must have its host in it.
 */
final class MutualTls implements SSLEngineProvider {
    private static final int HANDSHAKE_BYTES = 1 << 17;
    private static final int HANDSHAKE_STEPS = 20;

    private final SslContext server;
    private final SslContext client;

    /** Throws the failure of a command unless another node with these files would accept this one. */
    MutualTls(Path certificate, Path key, Path authority, NodeAddress self) {
        certificates(certificate).forEach(each -> checkDates(each, certificate));
        List<X509Certificate> trusted = certificates(authority);
        try {
            server = finish(
                    SslContextBuilder.forServer(open(certificate), open(key)).clientAuth(ClientAuth.REQUIRE), trusted);
            client = finish(
                    SslContextBuilder.forClient()
                            .keyManager(open(certificate), open(key))
                            .endpointIdentificationAlgorithm("HTTPS"),
                    trusted);
        } catch (IllegalArgumentException | SSLException e) {
            throw unusable(
                    key, "it is not an unencrypted PKCS #8 key in PEM form; `openssl pkcs8 -topk8 -nocrypt` makes one");
        }
        try {
            handshake(createClientSSLEngine(self.host(), self.port()), createServerSSLEngine(self.host(), self.port()));
        } catch (SSLException e) {
            throw unusable(certificate, explain(String.valueOf(e.getMessage()), key, authority, self));
        }
    }

    private static SslContext finish(SslContextBuilder builder, List<X509Certificate> trusted) throws SSLException {
        return builder.sslProvider(SslProvider.JDK)
                .protocols("TLSv1.3")
                .trustManager(trusted)
                .build();
    }

    private static InputStream open(Path file) {
        try {
            return new ByteArrayInputStream(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            throw unusable(file, "there is no such file");
        } catch (AccessDeniedException e) {
            throw unusable(file, "permission is denied");
        } catch (IOException e) {
            throw unusable(file, String.valueOf(e.getMessage()));
        }
    }

    private static List<X509Certificate> certificates(Path file) {
        List<X509Certificate> found;
        try {
            found = CertificateFactory.getInstance("X.509").generateCertificates(open(file)).stream()
                    .map(X509Certificate.class::cast)
                    .toList();
        } catch (CertificateException e) {
            found = List.of();
        }
        if (found.isEmpty()) {
            throw unusable(file, "it holds no certificate in PEM form");
        }
        return found;
    }

    private static void checkDates(X509Certificate certificate, Path file) {
        try {
            certificate.checkValidity();
        } catch (CertificateException e) {
            throw unusable(
                    file,
                    "it is valid only from " + certificate.getNotBefore().toInstant() + " to "
                            + certificate.getNotAfter().toInstant());
        }
    }

    /** Runs a handshake in memory, which tests the files just as a peer would. */
    private static void handshake(SSLEngine caller, SSLEngine called) throws SSLException {
        caller.beginHandshake();
        called.beginHandshake();
        ByteBuffer toCalled = ByteBuffer.allocate(HANDSHAKE_BYTES);
        ByteBuffer toCaller = ByteBuffer.allocate(HANDSHAKE_BYTES);
        for (int step = 0; step < HANDSHAKE_STEPS; step++) {
            advance(caller, toCaller, toCalled);
            advance(called, toCalled, toCaller);
        }
    }

    private static void advance(SSLEngine engine, ByteBuffer in, ByteBuffer out) throws SSLException {
        engine.wrap(ByteBuffer.allocate(0), out);
        engine.unwrap(in.flip(), ByteBuffer.allocate(HANDSHAKE_BYTES));
        in.compact();
        for (Runnable task = engine.getDelegatedTask(); task != null; task = engine.getDelegatedTask()) {
            task.run();
        }
    }

    private static String explain(String failure, Path key, Path authority, NodeAddress self) {
        if (failure.contains("PKIX")) {
            return "the authority in `" + authority + "` has not signed it, or has expired";
        } else if (failure.contains("subject alternative") || failure.contains("No name matching")) {
            return "its subject alternative names do not include " + self.host();
        } else if (failure.contains("CertificateVerify") || failure.contains("No available authentication scheme")) {
            return "`" + key + "` is not its key";
        }
        return "another node would refuse it: " + failure;
    }

    private static CommandFailure unusable(Path file, String reason) {
        return RoomCode.BAD_CERTIFICATE.failure("cannot use `" + file + "`: " + reason);
    }

    @Override
    public SSLEngine createServerSSLEngine(String host, int port) {
        return server.newEngine(ByteBufAllocator.DEFAULT);
    }

    @Override
    public SSLEngine createClientSSLEngine(String host, int port) {
        return client.newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    /** The handshake has checked everything. */
    @Override
    public Option<Throwable> verifyClientSession(String host, SSLSession session) {
        return Option.empty();
    }

    @Override
    public Option<Throwable> verifyServerSession(String host, SSLSession session) {
        return Option.empty();
    }
}
