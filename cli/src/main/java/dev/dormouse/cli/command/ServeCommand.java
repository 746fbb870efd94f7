package dev.dormouse.cli.command;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.LibraryLog;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.play.local.PendingEdits;
import dev.dormouse.cli.play.local.SourceWatch;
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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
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

    @Option(names = "--watch", description = "After each edit that compiles, let the rooms go on in the new version.")
    boolean watch;

    /** Null while it is being replaced, and if that failed. */
    private @Nullable Server server;

    /** Carries the rooms from one version to the next, when nothing else stores them. */
    private @Nullable TemporaryFolder scratch;

    @Override
    public int run(Console console) {
        if (watch && cluster.address != null) {
            throw RoomCode.BAD_FLAG.failure("--watch is for one server, so it cannot go with --cluster");
        }
        StoryFile story = translations.open(file);
        StoryMedia media = prepare(story, console);
        ServerLog log = new ServerLog(console::printError, "server", logFormat, Rooms::nowMillis);
        LibraryLog.sendTo(log.about("library")::onWarning);
        boolean stored = storage.isGiven();
        if (watch && !stored) {
            scratch = TemporaryFolder.create();
            storage.data = scratch.path().toString();
        }
        try {
            serve(story.program(), media, log);
        } catch (CommandFailure refusal) {
            deleteScratch(log);
            throw refusal;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(log)));
        console.print("http://" + reachableHost() + ":" + port + "/\n");
        console.flush();
        log.write(!stored ? "listening; without --data, rooms end with this process" : "listening");
        if (watch) {
            followEdits(story, console, log);
        }
        new Semaphore(0).acquireUninterruptibly();
        return ExitStatus.OK;
    }

    /** Compiles the story, and prints its warnings. */
    private StoryMedia prepare(StoryFile story, Console console) {
        StoryMedia media = StoryMedia.of(story.program(), story.path());
        print(story.problems(), console);
        print(media.warnings(), console);
        return media;
    }

    private void print(List<Problem> problems, Console console) {
        for (Problem problem : problems) {
            console.printError(logFormat == ServerLog.Format.JSON ? problem.json() : problem.text() + "\n");
        }
    }

    private void followEdits(StoryFile first, Console console, ServerLog log) {
        StoryFile story = first;
        Program served = story.program();
        SourceWatch edits = new SourceWatch(story.sources());
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(SourceWatch.PERIOD_MILLIS));
            if (edits.pollForEdit()) {
                StoryMedia media;
                try {
                    story = story.reopen();
                    edits.follow(story.sources());
                    media = prepare(story, console);
                } catch (CommandFailure refusal) {
                    print(refusal.problems(), console);
                    log.write("the old version keeps running");
                    continue;
                }
                print(PendingEdits.inRooms(served, story.program()), console);
                served = story.program();
                serve(served, media, log);
                log.write("serving the edited story");
            }
        }
    }

    /** An edit is a whole restart on the same port, so rooms and clients need no second way to cross it. */
    private synchronized void serve(Program program, StoryMedia media, ServerLog log) {
        Server old = server;
        server = null;
        if (old != null) {
            old.stop();
        }
        server = start(program, media, log);
        port = server.port();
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
            Server started = new Server(program, options(backend, allowed, media), log, backend.routing());
            if (adminPort != null) {
                log.write("metrics are at http://127.0.0.1:" + started.openAdminPort(adminPort) + "/metrics");
            }
            return started;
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

    private void deleteScratch(ServerLog log) {
        if (scratch != null && !scratch.delete()) {
            log.onWarning("could not delete " + scratch.path());
        }
    }

    /** A signal is the normal way to stop a server, so the exit status says whether the rooms were stored. */
    private synchronized void stop(ServerLog log) {
        boolean stored = server != null && server.stop();
        deleteScratch(log);
        log.write("stopped");
        Runtime.getRuntime().halt(stored ? ExitStatus.OK : ExitStatus.BAD_REQUEST);
    }
}
