package dev.dormouse.cluster;

import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.server.ClusterModule;
import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cli.server.store.CompiledStory;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cluster.database.Database;
import dev.dormouse.cluster.database.DatabaseAddress;
import dev.dormouse.cluster.database.Deployment;
import dev.dormouse.cluster.database.PostgresStorage;
import dev.dormouse.cluster.node.ClusterRooms;
import dev.dormouse.cluster.node.NodeSettings;
import dev.dormouse.runtime.Program;
import org.jspecify.annotations.Nullable;

/** What the command line finds when it is given {@code --database}. Pekko is loaded only for {@code --cluster}. */
public final class PostgresModule implements ClusterModule {
    @Override
    public Storage openDatabase(String url) {
        return PostgresStorage.forTools(connect(url));
    }

    @Override
    public Backend serve(String url, String release, Program program, @Nullable NodeOptions node, ServerLog log) {
        Deployment deployment =
                new Deployment(release, CompiledStory.of(program).hash());
        if (node == null) {
            return Backend.alone(PostgresStorage.forLoneServer(connect(url), deployment));
        }
        NodeSettings settings = NodeSettings.of(node);
        try {
            PostgresStorage storage = PostgresStorage.forNode(connect(url), deployment, node.rollback());
            return new Backend(storage, local -> new ClusterRooms(settings, local, storage, log.about("cluster")));
        } catch (Deployment.OutdatedException e) {
            throw RoomCode.OUTDATED_NODE.failure(
                    e.getMessage() + "; to take its rooms back to this one, add --rollback");
        }
    }

    private static Database connect(String url) {
        return new Database(new DatabaseAddress(url, System.getenv(DatabaseAddress.PASSWORD_VARIABLE)));
    }
}
