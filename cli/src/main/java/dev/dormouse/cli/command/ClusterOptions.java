package dev.dormouse.cli.command;

import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.server.ClusterModule;
import dev.dormouse.cli.server.ClusterModule.Backend;
import dev.dormouse.cli.server.ClusterModule.NodeOptions;
import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cli.server.store.StorageException;
import dev.dormouse.runtime.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make {@code serve} one node of a cluster. */
final class ClusterOptions {
    @Option(
            names = "--cluster",
            paramLabel = "HOST:PORT",
            description = "Be a cluster's node, which the others reach here.")
    @Nullable
    String address;

    @Option(
            names = "--peers",
            paramLabel = "HOST:PORT",
            split = ",",
            description = "Nodes through which to join the cluster.")
    List<String> peers = new ArrayList<>();

    @Option(names = "--cluster-cert", paramLabel = "FILE", description = "This node's certificate, for mutual TLS.")
    @Nullable
    String certificate;

    @Option(names = "--cluster-key", paramLabel = "FILE", description = "That certificate's private key.")
    @Nullable
    String key;

    @Option(
            names = "--cluster-ca",
            paramLabel = "FILE",
            description = "The authority that signs every node's certificate.")
    @Nullable
    String authority;

    @Option(names = "--rollback", description = "Take the cluster back to this older story or release.")
    boolean rollback;

    /** Opens the storage, and says how sockets reach rooms. */
    Backend open(StorageOptions storage, Program program, ServerLog log) {
        NodeOptions node = node();
        String database = storage.data == null ? storage.database : null;
        if (database == null && node != null) {
            throw RoomCode.BAD_CLUSTER.failure(
                    "--cluster needs --database and no --data, since its nodes share their rooms");
        } else if (database == null) {
            return Backend.alone(storage.isGiven() ? storage.open(true) : null);
        }
        try {
            return ClusterModule.load().serve(database, Version.number(), program, node, log);
        } catch (StorageException e) {
            throw RoomCode.UNUSABLE_STORAGE.failure(String.valueOf(e.getMessage()));
        }
    }

    private @Nullable NodeOptions node() {
        if (address != null) {
            return new NodeOptions(address, peers, path(certificate), path(key), path(authority), rollback);
        } else if (!peers.isEmpty() || certificate != null || key != null || authority != null || rollback) {
            throw RoomCode.BAD_CLUSTER.failure("a cluster's flags need --cluster HOST:PORT, this node's own address");
        }
        return null;
    }

    private static @Nullable Path path(@Nullable String file) {
        return file == null ? null : UserFiles.path(file);
    }
}
