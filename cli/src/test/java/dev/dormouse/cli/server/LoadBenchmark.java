package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Loads a server in another process, over loopback, and prints what it measured. Its name keeps it out of the build;
 * docs/operators/server.md has the command. It fails if a client is dropped, never for being slow.
 */
class LoadBenchmark {
    private static final int CLIENTS = Integer.getInteger("clients", 1_000);
    private static final int ROOMS = Integer.getInteger("rooms", 100);
    private static final int CONNECTS_AT_ONCE = 20;
    private static final int WARM_UP_SECONDS = 20;
    private static final int SECONDS = 30;

    private final LoadClient.Measurements measurements = new LoadClient.Measurements();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(180)
    void picksOnceASecond(boolean durable, @TempDir Path folder) throws Exception {
        List<Object> arguments = new ArrayList<>(List.of(TestServer.RESOURCES.resolve("load.ink"), "--port", 0));
        arguments.addAll(durable ? List.of("--data", folder) : List.of());
        EventLoopGroup thread = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        try (ServerProcess server = new ServerProcess(folder.resolve("log"), arguments.toArray())) {
            Random random = new Random(1);
            for (int client = 0; client < CLIENTS; client++) {
                URI room = URI.create(server.url.replace("http", "ws") + client % ROOMS);
                ChannelFuture connecting = new LoadClient(random, measurements).connect(thread, room);
                if (client % CONNECTS_AT_ONCE == 0) {
                    connecting.sync();
                }
            }
            TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
            thread.submit(this::startMeasuring).sync();
            Duration before = processorTime(server);
            TimeUnit.SECONDS.sleep(SECONDS);
            double cores = processorTime(server).minus(before).toMillis() / 1e3 / SECONDS;
            System.out.println(
                    thread.submit(() -> report(durable, cores, server)).get());
        } finally {
            thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).sync();
        }
    }

    private static Duration processorTime(ServerProcess server) {
        return server.process.info().totalCpuDuration().orElseThrow();
    }

    private void startMeasuring() {
        measurements.latencyMillis.clear();
        measurements.patches = 0;
        measurements.patchBytes = 0;
        measurements.skippedPicks = 0;
    }

    private String report(boolean durable, double cores, ServerProcess server) {
        assertEquals(
                0,
                measurements.closed,
                () -> "clients were dropped: " + measurements.closeReasons
                        + server.log()
                                .lines()
                                .filter(line -> !line.contains("join: "))
                                .limit(8)
                                .toList());
        double[] latencies = measurements.latencyMillis.toDoubleArray();
        Arrays.sort(latencies);
        return String.format(
                Locale.ROOT,
                "%d clients in %d rooms, %s: %d picks (%d skipped), pick to line %.0f ms median, %.0f ms at the 99th"
                        + " percentile, %.0f ms at worst; %.1f patches a second each, of %.0f bytes; %.2f server cores",
                CLIENTS,
                ROOMS,
                durable ? "with --data" : "in memory",
                latencies.length,
                measurements.skippedPicks,
                latencies[latencies.length / 2],
                latencies[latencies.length * 99 / 100],
                latencies[latencies.length - 1],
                (double) measurements.patches / CLIENTS / SECONDS,
                (double) measurements.patchBytes / measurements.patches,
                cores);
    }
}
