package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.console.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Reads the certificates of {@code join --ca}. */
public final class CaCertificates {
    private CaCertificates() {}

    /** A client that trusts only the certificates in the file, and those that they have signed. */
    public static HttpClient clientTrusting(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("authority " + trusted.size(), each);
            }
            if (trusted.size() == 0) {
                throw new CertificateException("the file is empty");
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(trusted);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, trust.getTrustManagers(), null);
            return HttpClient.newBuilder().sslContext(tls).build();
        } catch (IOException e) {
            throw UserFiles.unreadable(file, e);
        } catch (GeneralSecurityException e) {
            throw RoomCode.BAD_AUTHORITY.failure("`" + file
                    + "` holds no certificate; --ca takes a file that has a line `-----BEGIN CERTIFICATE-----`");
        }
    }
}
