package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.play.remote.CaCertificates;
import dev.dormouse.cli.play.remote.RoomAddress;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The configuration in docs/operators/nginx.md, with only its addresses and files changed. */
class NginxTest {
    @TempDir
    Path folder;

    private Process startNginx(int port, int serverPort) throws IOException {
        String page = Files.readString(TestServer.ROOT.resolve("docs/operators/nginx.md"));
        String ownFiles = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + folder.resolve(kind) + ";")
                .collect(Collectors.joining(" ", "http { access_log off; ", ""));
        String configuration = page.split("```nginx\n|\n```\n\nA room", -1)[1]
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("127.0.0.1:8080", "127.0.0.1:" + serverPort)
                .replace("/etc/ssl/dormouse", folder.toString())
                .replace("http {", ownFiles);
        Path file = Files.writeString(folder.resolve("nginx.conf"), configuration);
        return new ProcessBuilder(
                        Programs.require("nginx"),
                        "-e",
                        "stderr",
                        "-c",
                        file.toString(),
                        "-g",
                        "daemon off; master_process off; pid " + folder.resolve("pid") + ";")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("nginx.log").toFile())
                .start();
    }

    private static HttpResponse<String> get(HttpClient https, String url) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .header("Cookie", "a=" + "b".repeat(9_000))
                .build();
        return https.send(request, HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void roomIsPlayedOverTlsUnderAPath() throws Exception {
        Programs.require("nginx");
        String request = " req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test"
                + " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
        Programs.run(
                new ProcessBuilder((Programs.require("openssl") + request).split(" ")).directory(folder.toFile()), "");
        Path authority = folder.resolve("fullchain.pem");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String site = "https://127.0.0.1:" + port + "/story/";
        try (TestServer server = new TestServer()) {
            Process nginx = startNginx(port, server.port());
            try {
                Await.until(
                        () -> Files.exists(folder.resolve("pid")) || !nginx.isAlive(), () -> "nginx has not started");
                assertTrue(nginx.isAlive(), Files.readString(folder.resolve("nginx.log")));
                HttpClient https = CaCertificates.clientTrusting(authority);
                assertTrue(get(https, site + "attic").body().contains("src=\"_/page.js\""));
                assertEquals(200, get(https, site + "_/page.js").statusCode());
                String location = get(https, site + "attic/")
                        .headers()
                        .firstValue("location")
                        .orElseThrow();
                assertEquals(
                        URI.create(site + "attic"), URI.create(site + "attic/").resolve(location));
                https.newWebSocketBuilder()
                        .header("Origin", TestServer.TRUSTED_ORIGIN)
                        .buildAsync(RoomAddress.parse(site + "attic").socket(), new WebSocket.Listener() {})
                        .get()
                        .abort();

                Outcome played = Outcome.of("1\n", "join", site + "attic", "--ca", authority);
                assertTrue(played.out().contains("Coin 1."), played.toString());
                String untrusted = Outcome.of("", "join", site + "attic").err();
                assertTrue(
                        untrusted.contains("name a private one with --ca FILE") && !untrusted.contains("PKIX"),
                        untrusted);
                String misnamed = Outcome.of(
                                "", "join", site.replace("127.0.0.1", "localhost") + "attic", "--ca", authority)
                        .err();
                assertTrue(misnamed.contains("not valid for that host name"), misnamed);
                assertTrue(Outcome.of("", "join", site + "attic", "--ca", TestServer.VAULT)
                        .err()
                        .contains("C0523"));
            } finally {
                nginx.destroyForcibly().waitFor();
            }
        }
    }
}
