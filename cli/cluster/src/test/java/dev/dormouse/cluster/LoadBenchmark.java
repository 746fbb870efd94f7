package dev.dormouse.cluster;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Loads one server in another process, over loopback, and prints what it measured. Its name keeps it out of the build;
 * docs/operators/server.md has the command. It fails if a client is dropped, never for being slow.
 */
class LoadBenchmark {
    private static final int CLIENTS = Integer.getInteger("clients", 1_000);
    private static final int ROOMS = Integer.getInteger("rooms", 100);

    /** The launcher of another release, to measure in place of this checkout. */
    private static final String LAUNCHER = System.getProperty("launcherPath");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void picksOnceASecond(boolean durable, @TempDir Path folder) throws Exception {
        try (NodeProcess server = new NodeProcess(folder)) {
            server.start(
                    LAUNCHER == null ? NodeProcess.dormouse(Load.javaOptions("")) : List.of(LAUNCHER),
                    Load.STORY,
                    durable ? List.of("--data", folder.resolve("rooms").toString()) : List.of());
            server.awaitHealthy();
            try (Load load = new Load(List.of(server), CLIENTS, ROOMS)) {
                SECONDS.sleep(Load.WARM_UP_SECONDS);
                load.startMeasuring();
                double before = Load.processorSeconds(Stream.of(server.handle()));
                SECONDS.sleep(Load.SECONDS);
                System.out.printf(
                        Locale.ROOT,
                        "%d clients in %d rooms, %s: %s; %.2f server cores%n",
                        CLIENTS,
                        ROOMS,
                        durable ? "with --data" : "in memory",
                        load.report(),
                        (Load.processorSeconds(Stream.of(server.handle())) - before) / Load.SECONDS);
            }
        }
    }
}
