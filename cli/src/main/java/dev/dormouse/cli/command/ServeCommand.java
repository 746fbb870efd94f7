package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.LibraryLog;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.server.ClusterModule.Backend;
import dev.dormouse.cli.server.ListenException;
import dev.dormouse.cli.server.OriginPolicy;
import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cli.server.Server;
import dev.dormouse.cli.server.ServerLimits;
import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.web.StoryMedia;
import dev.dormouse.runtime.Program;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse serve}. */
@Command(name = "serve", description = "Host rooms, in which several people play a story together.")
public final class ServeCommand implements Subcommand {
    private static final int MAX_PORT = 65_535;

    @Parameters(paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes a free one. Default: 8080.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "Where to listen. Default: 127.0.0.1, this computer only.")
    String host = "127.0.0.1";

    @Mixin
    StorageOptions storage = new StorageOptions();

    @Mixin
    ClusterOptions cluster = new ClusterOptions();

    @Mixin
    TranslationOptions translations = new TranslationOptions();

    @Option(names = "--seed", paramLabel = "N", description = "Fix the random draws. Without it, each room differs.")
    @Nullable
    Integer seed;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            description = "Also let pages from here connect, as behind a proxy.")
    List<String> origins = new ArrayList<>();

    @Option(names = "--admin-port", paramLabel = "N", description = "Serve Prometheus metrics on this loopback port.")
    @Nullable
    Integer adminPort;

    @Option(names = "--log-format", paramLabel = "FORMAT", description = "text or json. Default: text.")
    ServerLog.Format logFormat = ServerLog.Format.TEXT;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    public int run(Console console) {
        StoryFile story = translations.open(file);
        Program program = story.program();
        StoryMedia media = StoryMedia.of(program, story.path());
        List<Problem> warnings = new ArrayList<>(story.problems());
        warnings.addAll(media.warnings());
        for (Problem problem : warnings) {
            console.printError(logFormat == ServerLog.Format.JSON ? problem.json() : problem.text() + "\n");
        }
        ServerLog log = new ServerLog(console::printError, "server", logFormat, Rooms::nowMillis);
        LibraryLog.sendTo(log.about("library")::onWarning);
        Server server = start(program, media, log);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, log)));
        console.print("http://" + reachableHost() + ":" + server.port() + "/\n");
        console.flush();
        log.write(!storage.isGiven() ? "listening; without --data, rooms end with this process" : "listening");
        new Semaphore(0).acquireUninterruptibly();
        return ExitStatus.OK;
    }

    private Server start(Program program, StoryMedia media, ServerLog log) {
        checkPort(port);
        if (adminPort != null) {
            checkPort(adminPort);
        }
        try {
            OriginPolicy.check(origins);
        } catch (IllegalArgumentException e) {
            throw RoomCode.BAD_FLAG.failure("--origin: " + e.getMessage());
        }
        ServerLimits allowed = limits.limits(storage.isGiven());
        Backend backend = cluster.open(storage, program, log);
        try {
            Server server = new Server(program, options(backend, allowed, media), log, backend.routing());
            if (adminPort != null) {
                log.write("metrics are at http://127.0.0.1:" + server.openAdminPort(adminPort) + "/metrics");
            }
            return server;
        } catch (ListenException e) {
            throw RoomCode.CANNOT_LISTEN.failure(String.valueOf(e.getMessage()));
        }
    }

    private static void checkPort(int number) {
        if (number < 0 || number > MAX_PORT) {
            throw RoomCode.CANNOT_LISTEN.failure("there is no port " + number + "; they run from 0 to " + MAX_PORT);
        }
    }

    private Server.Options options(Backend backend, ServerLimits allowed, StoryMedia media) {
        return new Server.Options(
                new InetSocketAddress(host, port),
                () -> seed != null ? seed : ThreadLocalRandom.current().nextInt(),
                backend.storage(),
                origins,
                allowed,
                media);
    }

    private String reachableHost() {
        if (new InetSocketAddress(host, port).getAddress().isAnyLocalAddress()) {
            return "127.0.0.1";
        }
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }

    /** A signal is the normal way to stop a server, so the exit status says whether the rooms were stored. */
    private static void stop(Server server, ServerLog log) {
        boolean stored = server.stop();
        log.write("stopped");
        Runtime.getRuntime().halt(stored ? ExitStatus.OK : ExitStatus.BAD_REQUEST);
    }
}
