package dev.dormouse.cluster;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * Loads three nodes, then takes away the picks and then most of the clients, to find what each costs. Its name keeps it
 * out of the build; docs/operators/cluster.md has the command. It fails if a client is dropped, never for being slow.
 */
@ExtendWith(TestPostgres.Resolver.class)
class ClusterBenchmark {
    private static final Path STORY = Path.of(System.getProperty("dormouse.root"))
            .resolve("cli/src/test/resources/dev/dormouse/cli/server/load.ink");
    private static final int CLIENTS = Integer.getInteger("clients", 300);
    private static final int ROOMS = Integer.getInteger("rooms", 30);
    private static final int WARM_UP_SECONDS = Integer.getInteger("warmup", 15);
    private static final int CONNECTS_AT_ONCE = 50;
    private static final int PICKING_SECONDS = 20;
    private static final int QUIET_SECONDS = 6;

    /** Running totals, or their rates of growth for each second. */
    private record Usage(double nodeSeconds, double databaseSeconds, double commits, double logBytes, double patches) {
        Usage since(Usage earlier, double seconds) {
            return new Usage(
                    (nodeSeconds - earlier.nodeSeconds) / seconds,
                    (databaseSeconds - earlier.databaseSeconds) / seconds,
                    (commits - earlier.commits) / seconds,
                    (logBytes - earlier.logBytes) / seconds,
                    (patches - earlier.patches) / seconds);
        }
    }

    private final TimedPlayer.Totals totals = new TimedPlayer.Totals();
    private final ScheduledExecutorService picker = Executors.newSingleThreadScheduledExecutor();
    private TestPostgres postgres;
    private TestCluster cluster;

    @Test
    void picksOnceASecond(TestPostgres server, @TempDir Path folder) throws Exception {
        postgres = server;
        try (TestCluster started = new TestCluster(folder, server.newDatabase(), Boolean.getBoolean("tls"))) {
            cluster = started;
            for (NodeProcess node : cluster.nodes) {
                cluster.start(node, STORY);
            }
            cluster.nodes.forEach(NodeProcess::awaitHealthy);
            List<TimedPlayer> players = connect();
            SECONDS.sleep(WARM_UP_SECONDS);
            totals.responseMillis.clear();
            totals.skippedPicks.reset();
            Usage picking = measure("picking", CLIENTS, PICKING_SECONDS);
            picker.shutdownNow();
            reportResponses();
            SECONDS.sleep(1);
            Usage watching = measure("watching", CLIENTS, QUIET_SECONDS);
            players.subList(ROOMS, CLIENTS).forEach(TimedPlayer::leave);
            SECONDS.sleep(2);
            reportCosts(picking, watching, measure("watching", ROOMS, QUIET_SECONDS));
        } finally {
            picker.shutdownNow();
        }
    }

    /** Each room's clients are spread over all the nodes, as a load balancer would spread them. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private List<TimedPlayer> connect() {
        HttpClient http = HttpClient.newBuilder().executor(Runnable::run).build();
        Random random = new Random(1);
        List<TimedPlayer> players = new ArrayList<>();
        for (int client = 0; client < CLIENTS; client++) {
            int room = client % ROOMS;
            int port = cluster.nodes.get(random.nextInt(cluster.nodes.size())).port;
            TimedPlayer player =
                    new TimedPlayer(http, URI.create("ws://127.0.0.1:" + port + "/" + room), random, totals);
            players.add(player);
            if (client % CONNECTS_AT_ONCE == 0) {
                player.opened.join();
            }
        }
        for (TimedPlayer player : players) {
            picker.scheduleAtFixedRate(player::pick, random.nextInt(1_000_000), 1_000_000, MICROSECONDS);
        }
        return players;
    }

    private Usage measure(String activity, int clients, int seconds) throws Exception {
        Usage before = usage();
        long start = System.nanoTime();
        SECONDS.sleep(seconds);
        Usage rate = usage().since(before, (System.nanoTime() - start) / 1e9);
        assertEquals(List.of(), List.copyOf(totals.drops), "clients were dropped");
        print(
                "%d clients %s in %d rooms: nodes %.2f cores, PostgreSQL %.3f cores, %.0f commits a second, %.1f patches a second each",
                clients, activity, ROOMS, rate.nodeSeconds, rate.databaseSeconds, rate.commits, rate.patches / clients);
        return rate;
    }

    private Usage usage() throws Exception {
        return new Usage(
                processorSeconds(cluster.nodes.stream().map(NodeProcess::handle)),
                processorSeconds(postgres.processes()),
                query("SELECT sum(writes) FROM dormouse_rooms"),
                query("SELECT pg_current_wal_lsn() - '0/0'"),
                totals.patches.doubleValue());
    }

    private double query(String query) throws SQLException {
        return TestPostgres.number(cluster.database, query);
    }

    private static double processorSeconds(Stream<ProcessHandle> processes) {
        return processes
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToDouble(time -> time.toNanos() / 1e9)
                .sum();
    }

    private void reportResponses() {
        List<Double> millis = totals.responseMillis.stream().sorted().toList();
        print(
                "%d picks (%d skipped), pick to line %.0f ms median, %.0f ms at the 99th percentile, %.0f ms at worst",
                millis.size(),
                totals.skippedPicks.sum(),
                millis.get(millis.size() / 2),
                millis.get(millis.size() * 99 / 100),
                millis.get(millis.size() - 1));
    }

    private static void reportCosts(Usage picking, Usage watching, Usage oneInEachRoom) {
        Usage client = watching.since(oneInEachRoom, CLIENTS - ROOMS);
        Usage commit = picking.since(watching, picking.commits - watching.commits);
        print(
                "a room: %.2f ms of a node's core each second",
                1e3 * (oneInEachRoom.nodeSeconds / ROOMS - client.nodeSeconds));
        print("a client: %.2f ms of a node's core each second", 1e3 * client.nodeSeconds);
        print(
                "a commit with its picks: %.2f ms of a node's core, %.2f ms of PostgreSQL's, %.0f bytes of write-ahead log",
                1e3 * commit.nodeSeconds, 1e3 * commit.databaseSeconds, commit.logBytes);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
