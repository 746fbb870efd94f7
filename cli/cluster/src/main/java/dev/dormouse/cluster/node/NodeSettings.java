package dev.dormouse.cluster.node;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.server.ClusterModule.NodeOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;
import org.jspecify.annotations.Nullable;

/** A node's flags, checked, and the Pekko settings that follow from them. */
public final class NodeSettings {
    final NodeAddress self;

    /** The other nodes of {@code --peers}. */
    final List<NodeAddress> peers;

    /** Only a node that is among the peers may form a cluster, since the others could not find any other. */
    final boolean mayFormCluster;

    private final InetAddress listenOn;
    private final @Nullable MutualTls tls;

    private NodeSettings(NodeAddress self, InetAddress listenOn, List<NodeAddress> listed, @Nullable MutualTls tls) {
        this.self = self;
        this.listenOn = listenOn;
        this.peers =
                listed.stream().distinct().filter(peer -> !peer.equals(self)).toList();
        this.mayFormCluster = listed.contains(self);
        this.tls = tls;
    }

    /** Throws the failure of a command if the flags cannot work. */
    public static NodeSettings of(NodeOptions options) {
        NodeAddress self = NodeAddress.parse(options.address(), "--cluster");
        List<NodeAddress> listed = options.peers().stream()
                .map(peer -> NodeAddress.parse(peer, "--peers"))
                .toList();
        InetAddress listenOn = self.resolve()
                .orElseThrow(() -> RoomCode.BAD_CLUSTER.failure("there is no host named `" + self.host() + "`"));
        if (listed.isEmpty()) {
            throw RoomCode.BAD_CLUSTER.failure(
                    "--cluster needs --peers, which lists nodes of the cluster and may include this one");
        } else if (listenOn.isAnyLocalAddress()) {
            throw RoomCode.BAD_CLUSTER.failure(
                    "--cluster needs the address at which the other nodes reach this one, and not " + self.host());
        }
        MutualTls tls = tls(options, self);
        if (tls == null && !listenOn.isLoopbackAddress()) {
            throw RoomCode.BAD_CLUSTER.failure("other computers could reach " + self
                    + ", so it needs mutual TLS: give --cluster-cert, --cluster-key and --cluster-ca");
        }
        checkFree(self, listenOn);
        return new NodeSettings(self, listenOn, listed, tls);
    }

    private static @Nullable MutualTls tls(NodeOptions options, NodeAddress self) {
        Path certificate = options.certificate();
        Path key = options.key();
        Path authority = options.authority();
        if (certificate != null && key != null && authority != null) {
            return new MutualTls(certificate, key, authority, self);
        } else if (certificate != null || key != null || authority != null) {
            throw RoomCode.BAD_CLUSTER.failure(
                    "mutual TLS needs all of --cluster-cert, --cluster-key and --cluster-ca");
        }
        return null;
    }

    /** Found out now, a taken port does not leave a deployment recorded that never ran. */
    private static void checkFree(NodeAddress self, InetAddress listenOn) {
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(new InetSocketAddress(listenOn, self.port()));
        } catch (IOException e) {
            throw RoomCode.CANNOT_LISTEN.failure("cannot listen for other nodes on " + self + ": " + e.getMessage());
        }
    }

    /** Cluster sharding gives rooms to the nodes of the highest version, so the generation serves as one. */
    ActorSystemSetup setup(int generation) {
        ClassLoader loader = NodeSettings.class.getClassLoader();
        Config config = ConfigFactory.parseMap(Map.of(
                        "pekko.remote.artery.transport", tls == null ? "tcp" : "tls-tcp",
                        "pekko.remote.artery.canonical.hostname", self.host(),
                        "pekko.remote.artery.canonical.port", self.port(),
                        "pekko.remote.artery.bind.hostname", listenOn.getHostAddress(),
                        "pekko.cluster.app-version", generation + ".0.0"))
                .withFallback(ConfigFactory.parseResources(NodeSettings.class, "node.conf"))
                .withFallback(ConfigFactory.defaultReferenceUnresolved(loader))
                .resolve();
        ActorSystemSetup setup =
                ActorSystemSetup.create(BootstrapSetup.create(config).withClassloader(loader));
        MutualTls engines = tls;
        return engines == null ? setup : setup.withSetup(SSLEngineProviderSetup.create(system -> engines));
    }
}
