package dev.dormouse.cluster.node;

import dev.dormouse.cli.server.RoomRegistry;
import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cluster.database.ClusterLease;
import dev.dormouse.cluster.database.PostgresStorage;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A cluster's rooms, as this server's sockets see them. It keeps the server in the cluster, joining again if need be. */
public final class ClusterRooms implements Rooms {
    private static final int CHECK_MILLIS = 1_000;
    private static final int LEAVE_SECONDS = 20;

    private final NodeSettings settings;
    private final RoomRegistry local;
    private final PostgresStorage storage;
    private final ClusterLease lease;
    private final ServerLog log;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private volatile Node node;

    public ClusterRooms(NodeSettings settings, RoomRegistry local, PostgresStorage storage, ServerLog log) {
        this.settings = settings;
        this.local = local;
        this.storage = storage;
        this.lease = storage.lease();
        this.log = log;
        log.write("the node " + settings.self + " is looking for its cluster");
        node = new Node(settings, storage, local, log);
        Thread thread = new Thread(this::superviseUntilStopped, "cluster");
        thread.setDaemon(true);
        thread.start();
    }

    private void superviseUntilStopped() {
        try {
            do {
                supervise();
            } while (!stopping.await(CHECK_MILLIS, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void supervise() {
        try {
            if (node.hasEnded()) {
                rejoin();
            } else if (node.hasFoundCluster()) {
                node.checkRegistration();
                checkMembership();
            } else if (settings.mayFormCluster && lease.acquire()) {
                log.write("no cluster is running, so this node forms one");
                node.formCluster();
            }
        } catch (IOException e) {
            // The storage reports that the database is away. Members carry on, and no cluster can be formed.
        }
    }

    private synchronized void rejoin() {
        if (stopping.getCount() > 0) {
            log.write("this node is no longer in the cluster, and is joining it again");
            node = new Node(settings, storage, local, log);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void checkMembership() throws IOException {
        if (!lease.renew() && node.isUp()) {
            log.write("the cluster went on without this node while it was cut off");
            node.leave();
        } else if (node.isReady() && node.seesNewerNode() && storage.pollRefusedNewerRoom()) {
            // Sharding does not rebalance during an upgrade, so only leaving gives that room to the newer node.
            log.write("this node holds rooms that need a newer node, so it leaves to hand them over");
            node.leave();
        }
    }

    @Override
    public Room.Connection connect(String room, Link link) {
        return node.connect(room, link);
    }

    @Override
    public Optional<String> problem() {
        return local.problem()
                .or(() -> node.isReady() ? Optional.empty() : Optional.of("this node is not in the cluster"));
    }

    @Override
    public boolean stop() throws InterruptedException {
        synchronized (this) {
            stopping.countDown();
        }
        boolean stored = local.stop();
        try {
            node.leave().get(LEAVE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            log.write("the other nodes did not answer in time, and will remove this one by themselves");
        }
        return stored;
    }
}
