package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.DataFolder;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.web.StoryMedia;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server in this process, on loopback, with its log and its players at hand. */
final class TestServer implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("dormouse.root"));
    static final Path RESOURCES = ROOT.resolve("cli/src/test/resources/dev/dormouse/cli/server");
    static final Path VAULT = RESOURCES.resolve("vault.ink");
    static final String TRUSTED_ORIGIN = "https://stories.example";

    private static final HttpClient HTTP = HttpClient.newHttpClient();

    InetAddress host = InetAddress.getLoopbackAddress();

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Path data;
    private final ServerLimits limits;
    private final List<TestPlayer> players = new ArrayList<>();
    private Server server;
    private int port;

    TestServer() {
        this(VAULT, null, ServerLimits.WITHOUT_DATA);
    }

    TestServer(Path story, Path data, ServerLimits limits) {
        this.data = data;
        this.limits = limits;
        start(story);
    }

    /** Serves a story with timed choices, in English, French and Arabic. */
    void startInn() {
        stop();
        start(RESOURCES.resolve("inn.ink"), RESOURCES.resolve("inn.fr.po"), RESOURCES.resolve("inn.ar.po"));
    }

    /** Starts again on the same port. */
    void start(Path story, Path... translations) {
        InetSocketAddress address = new InetSocketAddress(host, port);
        Program program = StoryFile.open(story, List.of(translations)).program();
        server = new Server(
                program,
                new Server.Options(
                        address,
                        () -> 7,
                        data == null ? null : DataFolder.forWriting(data),
                        List.of(TRUSTED_ORIGIN),
                        limits,
                        StoryMedia.of(program, story)),
                new ServerLog(log::add, "server"));
        port = server.port();
    }

    void stop() {
        if (server != null) {
            server.stop();
            server = null;
        }
    }

    int openAdminPort() {
        return server.openAdminPort(0);
    }

    int port() {
        return port;
    }

    String url(String path) {
        return "http://127.0.0.1:" + port + "/" + path;
    }

    String log() {
        return String.join("", log);
    }

    TestPlayer join(String room, String name) {
        TestPlayer player = new TestPlayer(url(room), name);
        players.add(player);
        return player;
    }

    HttpResponse<String> get(String path) {
        return fetch(url(path));
    }

    static HttpResponse<String> fetch(String url) {
        try {
            return HTTP.send(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        players.forEach(TestPlayer::close);
        stop();
    }
}
