package dev.dormouse.cluster.node;

import dev.dormouse.cli.server.RoomRegistry;
import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cluster.database.PostgresStorage;
import dev.dormouse.cluster.relay.Gateway;
import dev.dormouse.cluster.relay.RelayMessage;
import dev.dormouse.cluster.relay.RoomEntity;
import dev.dormouse.cluster.relay.SocketLinks;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ClusterShardingSettings;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.apache.pekko.pattern.Patterns;
import org.jspecify.annotations.Nullable;

/** One membership of a cluster, from asking to join until removal. Pekko never lets a removed member back. */
final class Node {
    /** Every node must agree on this, in every release. Pekko advises ten shards for each node. */
    private static final int SHARDS = 256;

    private static final String ENTITY_TYPE = "rooms";
    private static final Duration ASK_TIMEOUT = Duration.ofSeconds(5);

    private final ActorSystem system;
    private final Cluster cluster;
    private final ActorRef region;
    private final SocketLinks sockets;
    private volatile boolean registered;

    /** Listens, and starts asking the peers to let it join. */
    Node(NodeSettings settings, PostgresStorage storage, RoomRegistry rooms, ServerLog log) {
        system = ActorSystem.create(NodeAddress.SYSTEM, settings.setup(storage.generation()));
        cluster = Cluster.get(system);
        storage.lease().reset(cluster.selfUniqueAddress().longUid());
        system.actorOf(MembershipListener.props(storage.lease(), log), "membership");
        sockets = Gateway.start(system, rooms, entities -> startRegion(system, entities));
        region = ClusterSharding.get(system).shardRegion(ENTITY_TYPE);
        // Pekko would let a node that heads its own list form a cluster unasked, so the list leaves this one out.
        cluster.joinSeedNodes(settings.peers.stream().map(NodeAddress::toPekko).toList());
    }

    private static ActorRef startRegion(ActorSystem system, Props entities) {
        ClusterSharding sharding = ClusterSharding.get(system);
        ClusterShardingSettings defaults = ClusterShardingSettings.create(system);
        return sharding.start(
                ENTITY_TYPE,
                entities,
                defaults,
                new ShardRegion.HashCodeMessageExtractor(SHARDS) {
                    @Override
                    public @Nullable String entityId(Object message) {
                        return message instanceof RelayMessage.Open open ? open.room() : null;
                    }
                },
                sharding.defaultShardAllocationStrategy(defaults),
                RoomEntity.HAND_OFF);
    }

    Room.Connection connect(String room, Link link) {
        return cluster.isTerminated()
                ? Rooms.refuse(link, Link.Reason.SHUTTING_DOWN, "this node has left the cluster")
                : sockets.connect(room, link);
    }

    void formCluster() {
        cluster.join(cluster.selfAddress());
    }

    boolean hasFoundCluster() {
        return cluster.isTerminated() || cluster.state().getMembers().iterator().hasNext();
    }

    boolean isUp() {
        return !cluster.isTerminated() && cluster.selfMember().status().equals(MemberStatus.up());
    }

    /** Whether sharding can give rooms to this node. An upgrade must wait for that before it stops another. */
    boolean isReady() {
        return registered && isUp();
    }

    /** Asks sharding whether it knows this node yet. {@link #isReady} has the answer soon after. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void checkRegistration() {
        if (!registered && isUp()) {
            Patterns.ask(region, ShardRegion.getCurrentRegionsInstance(), ASK_TIMEOUT)
                    .thenAccept(answer -> {
                        if (((ShardRegion.CurrentRegions) answer).getRegions().contains(cluster.selfAddress())) {
                            registered = true;
                        }
                    });
        }
    }

    boolean hasEnded() {
        return system.whenTerminated().isCompleted();
    }

    boolean seesNewerNode() {
        for (Member member : cluster.state().getMembers()) {
            if (member.status().equals(MemberStatus.up())
                    && member.appVersion().compareTo(cluster.selfMember().appVersion()) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Hands this node's rooms to the others, and ends. */
    CompletableFuture<?> leave() {
        return CoordinatedShutdown.get(system)
                .runAll(CoordinatedShutdown.actorSystemTerminateReason())
                .toCompletableFuture();
    }
}
