package dev.dormouse.cluster;

import io.netty.pkitesting.CertificateBuilder;
import io.netty.pkitesting.X509Bundle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** A certificate authority that lasts for one test. */
public final class TestAuthority {
    /** The three PEM files that a node is given. */
    public record Identity(Path certificate, Path key, Path authority) {}

    private final Path folder;
    private final X509Bundle root;

    public TestAuthority(Path parent) throws Exception {
        folder = Files.createTempDirectory(parent, "authority");
        root = new CertificateBuilder()
                .subject("CN=authority")
                .setIsCertificateAuthority(true)
                .buildSelfSigned();
        Files.writeString(folder.resolve("ca.pem"), root.getCertificatePEM());
    }

    public Identity issue(String ipAddress) throws Exception {
        return issue(builder -> builder.addSanIpAddress(ipAddress));
    }

    public Identity issue(UnaryOperator<CertificateBuilder> details) throws Exception {
        X509Bundle node =
                details.apply(new CertificateBuilder().subject("CN=node")).buildIssuedBy(root);
        return new Identity(
                Files.writeString(Files.createTempFile(folder, "node", ".pem"), node.getCertificatePEM()),
                Files.writeString(Files.createTempFile(folder, "node", ".key"), node.getPrivateKeyPEM()),
                folder.resolve("ca.pem"));
    }
}
