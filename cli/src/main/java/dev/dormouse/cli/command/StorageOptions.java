package dev.dormouse.cli.command;

import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.server.ClusterModule;
import dev.dormouse.cli.server.store.DataFolder;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.server.store.StorageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where rooms are kept, for {@code serve} and {@code rooms}. */
final class StorageOptions {
    @Option(names = "--data", paramLabel = "DIR", description = "The folder in which rooms are stored.")
    @Nullable
    String data;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description = "The JDBC address of a PostgreSQL in which rooms are stored.")
    @Nullable
    String database;

    static StorageOptions of(@Nullable String data, @Nullable String database) {
        StorageOptions options = new StorageOptions();
        options.data = data;
        options.database = database;
        return options;
    }

    /** Opens for writing, but does not create a folder whose name is mistyped. */
    Storage openExisting() {
        if (data != null) {
            open(false).close();
        }
        return open(true);
    }

    boolean isGiven() {
        return data != null || database != null;
    }

    /** A folder that is opened for writing is created if need be, and locked. */
    Storage open(boolean forWriting) {
        try {
            if (data != null && database == null) {
                return forWriting
                        ? DataFolder.forWriting(UserFiles.path(data))
                        : DataFolder.forReading(UserFiles.path(data));
            } else if (database != null && data == null) {
                return ClusterModule.load().openDatabase(database);
            }
            throw new StorageException("say where the rooms are kept, with either --data or --database");
        } catch (StorageException e) {
            throw RoomCode.UNUSABLE_STORAGE.failure(String.valueOf(e.getMessage()));
        }
    }
}
