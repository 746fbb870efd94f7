package dev.dormouse.cluster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.dormouse.cluster.CountingPlayer.Line;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Three real processes, with their usual timeouts, while players in every room keep picking through every node. */
@DisabledOnOs(OS.WINDOWS)
@ExtendWith(TestPostgres.Resolver.class)
class ClusterTest {
    private static final int ROOMS = 6;
    private static final int KILLS = Integer.getInteger("kills", 1);

    /** What the manual promises after a node is killed. */
    private static final Duration RECOVERY = Duration.ofSeconds(30);

    @TempDir
    Path folder;

    private TestPostgres postgres;
    private TestCluster cluster;
    private Workload workload;

    @BeforeEach
    void prepare(TestPostgres server) throws Exception {
        postgres = server;
        cluster = new TestCluster(folder, server.newDatabase(), true, NodeProcess.SMALL_JVM);
    }

    @AfterEach
    void stopEverything() throws Exception {
        if (workload != null) {
            workload.close();
        }
        if (cluster != null) {
            cluster.close();
        }
    }

    @Test
    void noAcknowledgedPickIsLostOrDoubledByFaults() throws Exception {
        for (NodeProcess node : cluster.nodes) {
            cluster.start(node, Workload.STORY);
        }
        cluster.nodes.forEach(NodeProcess::awaitHealthy);
        List<NodeProcess> founders = cluster.nodes.stream()
                .filter(node -> node.log().contains("forms one"))
                .toList();
        assertEquals(1, founders.size(), cluster::logs);
        workload = cluster.play(ROOMS);
        workload.awaitProgress();

        // The founder is the oldest node, which coordinates the shards, so it is the hardest to lose.
        int oldest = cluster.nodes.indexOf(founders.get(0));
        freeze(cluster.nodes.get((oldest + 1) % 3));
        crashDatabase();
        for (int kill = 0; kill < KILLS; kill++) {
            NodeProcess victim = cluster.nodes.get((oldest + kill) % 3);
            kill(victim);
            if (kill + 1 < KILLS) {
                cluster.start(victim, Workload.STORY);
                victim.awaitHealthy();
            }
        }
        workload.finishAndCheckHistory(cluster.database);
    }

    /** The node wakes with its own players' picks waiting, for rooms that it believes it still runs. */
    private void freeze(NodeProcess node) throws Exception {
        node.awaitRooms();
        node.signal("STOP");
        workload.awaitProgress(Eventually.PATIENCE, player -> player.port != cluster.balancerPort(node));
        node.signal("CONT");
        node.awaitLog("another server has opened this room");
        node.awaitLog("is joining it again");
        node.awaitHealthy();
        workload.awaitProgress();
        for (NodeProcess other : cluster.nodes) {
            assertEquals(other.equals(node), other.log().contains("another server has opened"), cluster::logs);
        }
    }

    private void crashDatabase() throws Exception {
        postgres.crash();
        cluster.nodes.forEach(node -> node.awaitHealth("503 .*cannot be stored in the database.*"));
        workload.await(Eventually.PATIENCE, () -> workload.players.stream().allMatch(CountingPlayer::isWaiting));
        Thread.sleep(1_000);
        int acknowledged = workload.acknowledged();
        Thread.sleep(2_000);
        assertEquals(acknowledged, workload.acknowledged(), "a pick was acknowledged with no database");
        postgres.start();
        cluster.nodes.forEach(NodeProcess::awaitHealthy);
        workload.awaitProgress();
    }

    private void kill(NodeProcess node) {
        node.awaitRooms();
        long start = System.nanoTime();
        node.kill();
        workload.awaitProgress(RECOVERY, player -> true);
        System.out.printf("Everyone played again %.1f s after the kill.%n", (System.nanoTime() - start) / 1e9);
    }

    @Test
    void roomsMoveToAddedNodesAndToAnEditedStoryButNeverBack() throws Exception {
        Path edited = folder.resolve("counter.ink");
        Files.writeString(edited, Files.readString(Workload.STORY).replace("first {", "second {"));
        NodeProcess original = cluster.nodes.get(2);
        NodeProcess added = cluster.nodes.get(1);
        NodeProcess newer = cluster.nodes.get(0);

        cluster.start(original, Workload.STORY);
        original.awaitHealthy();
        workload = cluster.play(ROOMS);
        workload.awaitProgress();
        cluster.start(added, Workload.STORY);
        added.awaitRooms();

        cluster.start(newer, edited);
        newer.awaitHealthy();
        added.stop();
        original.awaitLog(added.address + " has left");
        newer.awaitRooms();
        workload.awaitProgress();

        // The old node is now the only one, and is given every room. It must not run those that have moved on.
        newer.stop();
        original.awaitLog("has moved on to a newer release or story");

        cluster.start(newer, edited);
        original.awaitLog("leaves to hand them over");
        workload.await(Eventually.PATIENCE, () -> workload.players.stream().allMatch(ClusterTest::hasSeenTheEdit));
        workload.finishAndCheckHistory(cluster.database);
        for (List<CountingPlayer> room : workload.players.stream()
                .collect(groupingBy(player -> player.room))
                .values()) {
            List<String> editions =
                    Workload.history(room).stream().map(Line::edition).toList();
            assertEquals(editions.lastIndexOf("first") + 1, editions.indexOf("second"), editions::toString);
        }
        assertFalse(cluster.logs().contains("another server has opened"), "a room moved without a hand-off");
    }

    /** Playing again is new in version 2, so it shows which version a client and its room have agreed on. */
    @Test
    void bothVersionsOfTheProtocolPlayThroughANodeThatDoesNotHoldTheRoom() throws Exception {
        Path story = Files.writeString(folder.resolve("short.ink"), """
                -> DONE
                === player ===
                #@player
                + [Finish] The end.
                -> DONE
                """);
        List<NodeProcess> nodes = cluster.nodes.subList(0, 2);
        for (NodeProcess node : nodes) {
            cluster.start(node, story);
        }
        nodes.forEach(NodeProcess::awaitHealthy);
        List<VersionedClient> players = new ArrayList<>();
        for (NodeProcess node : nodes) {
            players.addAll(List.of(new VersionedClient(node.port, 1), new VersionedClient(node.port, 2)));
        }
        finish(players);
        assertEquals(
                Set.of(
                        "200 {\"status\":\"ok\",\"rooms\":0,\"connections\":2}\n",
                        "200 {\"status\":\"ok\",\"rooms\":1,\"connections\":2}\n"),
                nodes.stream().map(NodeProcess::health).collect(toSet()));
        for (VersionedClient player : List.copyOf(players)) {
            if (player.version == 1) {
                assertFalse(player.client.playAgain());
                player.client.leave();
                players.remove(player);
            }
        }
        for (VersionedClient player : players) {
            await(players, () -> player.client.playAgain());
            finish(players);
        }
    }

    private void finish(List<VersionedClient> players) {
        for (VersionedClient player : players) {
            await(players, () -> player.client.prompt().choices().stream().anyMatch(player.client::pick));
            player.lines.clear();
            await(players, () -> player.lines.equals(List.of("The end.")));
        }
    }

    private void await(List<VersionedClient> players, BooleanSupplier condition) {
        Eventually.holds(
                () -> {
                    players.forEach(VersionedClient::pump);
                    return condition.getAsBoolean();
                },
                cluster::logs);
    }

    private static boolean hasSeenTheEdit(CountingPlayer player) {
        return player.lines.stream().anyMatch(line -> line.edition().equals("second"));
    }
}
