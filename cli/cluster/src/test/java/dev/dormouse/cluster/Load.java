package dev.dormouse.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The clients of a benchmark. Each room's are spread over all the servers, as a load balancer would spread them. */
final class Load implements AutoCloseable {
    static final Path STORY = Workload.STORY.resolveSibling("load.ink");
    static final int WARM_UP_SECONDS = Integer.getInteger("warmup", 20);
    static final int SECONDS = 30;

    private static final int CONNECTS_AT_ONCE = 20;

    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final LoadClient.Measurements measurements = new LoadClient.Measurements();
    private final List<LoadClient> clients = new ArrayList<>();
    private final List<NodeProcess> servers;
    private long startNanos;

    Load(List<NodeProcess> servers, int count, int rooms) throws InterruptedException {
        this.servers = servers;
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            int port = servers.get(random.nextInt(servers.size())).port;
            LoadClient client = new LoadClient(random, measurements);
            clients.add(client);
            ChannelFuture connecting = client.connect(thread, URI.create("ws://127.0.0.1:" + port + "/" + i % rooms));
            if (i % CONNECTS_AT_ONCE == 0) {
                connecting.sync();
            }
        }
    }

    void startMeasuring() throws InterruptedException {
        thread.submit(() -> {
                    measurements.responseMillis.clear();
                    measurements.patches = 0;
                    measurements.skippedPicks = 0;
                    startNanos = System.nanoTime();
                })
                .sync();
    }

    void stopPicking() throws InterruptedException {
        thread.submit(() -> clients.forEach(LoadClient::stopPicking)).sync();
    }

    /** The first clients are in different rooms. */
    void keepFirst(int count) throws InterruptedException {
        thread.submit(() -> {
                    List<LoadClient> rest = clients.subList(count, clients.size());
                    rest.forEach(LoadClient::leave);
                    rest.clear();
                })
                .sync();
    }

    /** What the clients have seen since {@link #startMeasuring}. Fails if one has ever been dropped. */
    String report() throws InterruptedException, ExecutionException {
        return thread.submit(this::describe).get();
    }

    private String describe() {
        assertEquals(
                0,
                measurements.closed,
                () -> "clients were dropped: " + measurements.closeReasons
                        + servers.stream()
                                .flatMap(server -> server.log().lines())
                                .filter(line -> !line.contains("join: "))
                                .limit(30)
                                .toList());
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        String patches = String.format(
                Locale.ROOT, "%.1f patches a second each", (double) measurements.patches / clients.size() / seconds);
        List<Double> millis = measurements.responseMillis.stream().sorted().toList();
        return millis.isEmpty()
                ? patches
                : String.format(
                        Locale.ROOT,
                        "%d picks (%d skipped), pick to line %.0f ms median, %.0f ms at the 99th percentile,"
                                + " %.0f ms at worst; %s",
                        millis.size(),
                        measurements.skippedPicks,
                        millis.get(millis.size() / 2),
                        millis.get(millis.size() * 99 / 100),
                        millis.get(millis.size() - 1),
                        patches);
    }

    /** As with the launcher, {@code DORMOUSE_OPTS} alone changes a server's compiler, collector or heap. */
    static List<String> javaOptions(String ifUnset) {
        return Stream.of(System.getenv().getOrDefault("DORMOUSE_OPTS", ifUnset).split(" "))
                .filter(option -> !option.isEmpty())
                .toList();
    }

    static double processorSeconds(Stream<ProcessHandle> processes) {
        return processes
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToDouble(time -> time.toNanos() / 1e9)
                .sum();
    }

    @Override
    public void close() {
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).syncUninterruptibly();
    }
}
