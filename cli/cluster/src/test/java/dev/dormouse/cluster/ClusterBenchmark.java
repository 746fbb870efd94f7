package dev.dormouse.cluster;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * Loads three nodes, then takes away the picks and then most of the clients, to find what each costs. Its name keeps it
 * out of the build; docs/operators/cluster.md has the command. It fails if a client is dropped, never for being slow.
 */
@ExtendWith(TestPostgres.Resolver.class)
class ClusterBenchmark {
    private static final int CLIENTS = Integer.getInteger("clients", 300);
    private static final int ROOMS = Integer.getInteger("rooms", 30);
    private static final int QUIET_SECONDS = 6;

    /** What the manual gives for nodes that share a few cores. */
    private static final List<String> JAVA_OPTIONS = Load.javaOptions("-XX:TieredStopAtLevel=1");

    /** Running totals, or their rates of growth for each second. */
    private record Usage(double nodeSeconds, double databaseSeconds, double commits, double logBytes) {
        Usage since(Usage earlier, double seconds) {
            return new Usage(
                    (nodeSeconds - earlier.nodeSeconds) / seconds,
                    (databaseSeconds - earlier.databaseSeconds) / seconds,
                    (commits - earlier.commits) / seconds,
                    (logBytes - earlier.logBytes) / seconds);
        }
    }

    private TestPostgres postgres;
    private TestCluster cluster;

    @Test
    void picksOnceASecond(TestPostgres server, @TempDir Path folder) throws Exception {
        postgres = server;
        try (TestCluster started =
                new TestCluster(folder, server.newDatabase(), Boolean.getBoolean("tls"), JAVA_OPTIONS)) {
            cluster = started;
            for (NodeProcess node : cluster.nodes) {
                cluster.start(node, Load.STORY);
            }
            cluster.nodes.forEach(NodeProcess::awaitHealthy);
            try (Load load = new Load(cluster.nodes, CLIENTS, ROOMS)) {
                SECONDS.sleep(Load.WARM_UP_SECONDS);
                Usage picking = measure(load, CLIENTS, Load.SECONDS);
                load.stopPicking();
                SECONDS.sleep(2);
                Usage watching = measure(load, CLIENTS, QUIET_SECONDS);
                load.keepFirst(ROOMS);
                SECONDS.sleep(2);
                reportCosts(picking, watching, measure(load, ROOMS, QUIET_SECONDS));
            }
        }
    }

    private Usage measure(Load load, int clients, int seconds) throws Exception {
        Usage before = usage();
        load.startMeasuring();
        long start = System.nanoTime();
        SECONDS.sleep(seconds);
        String seen = load.report();
        Usage rate = usage().since(before, (System.nanoTime() - start) / 1e9);
        print(
                "%d clients in %d rooms: %s; nodes %.2f cores, PostgreSQL %.3f cores, %.0f commits a second",
                clients, ROOMS, seen, rate.nodeSeconds, rate.databaseSeconds, rate.commits);
        return rate;
    }

    private Usage usage() throws Exception {
        return new Usage(
                Load.processorSeconds(cluster.nodes.stream().map(NodeProcess::handle)),
                Load.processorSeconds(postgres.processes()),
                query("SELECT sum(writes) FROM dormouse_rooms"),
                query("SELECT pg_current_wal_lsn() - '0/0'"));
    }

    private double query(String query) throws SQLException {
        return TestPostgres.number(cluster.database, query);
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
