package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.server.store.StorageException;
import java.util.ServiceLoader;

/** The optional module for PostgreSQL and clusters. It is looked for only when a flag needs it. */
public interface ClusterModule {
    /** Connects to the database of {@code --database}, or throws a {@link StorageException}. */
    Storage openDatabase(String url);

    /** Throws a {@link StorageException} if the module is not installed. */
    static ClusterModule load() {
        return ServiceLoader.load(ClusterModule.class)
                .findFirst()
                .orElseThrow(() -> new StorageException(
                        "this installation cannot use a database: the module `dormouse-cluster` is missing"));
    }
}
