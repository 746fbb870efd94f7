package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.server.store.StorageException;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The optional module for PostgreSQL and clusters. Its jars are in {@code lib/cluster}, off the class path, so that
 * nothing else pays for them.
 */
public interface ClusterModule {
    /** The flags of a cluster's node, as they were typed. */
    record NodeOptions(
            String address,
            List<String> peers,
            @Nullable Path certificate,
            @Nullable Path key,
            @Nullable Path authority,
            boolean rollback) {}

    /** Where a {@link Server} keeps its rooms, and how its sockets reach them. */
    record Backend(@Nullable Storage storage, Function<RoomRegistry, Rooms> routing) {
        public static Backend alone(@Nullable Storage storage) {
            return new Backend(storage, local -> local);
        }
    }

    /** Connects a tool to the database of {@code --database}, or throws a {@link StorageException}. */
    Storage openDatabase(String url);

    /**
     * Connects a server to the database, or throws a {@link StorageException} or the failure of a command.
     *
     * @param release this Dormouse's version number
     * @param node null for a server that has the database to itself
     */
    Backend serve(String url, String release, Program program, @Nullable NodeOptions node, ServerLog log);

    /** Throws a {@link StorageException} if the module is not installed. */
    static ClusterModule load() {
        return ServiceLoader.load(ClusterModule.class, new URLClassLoader(jars(), ClusterModule.class.getClassLoader()))
                .findFirst()
                .orElseThrow(() -> new StorageException(
                        "this installation cannot use a database: its folder `lib/cluster` is missing"));
    }

    private static URL[] jars() {
        List<URL> jars = new ArrayList<>();
        try {
            URL ownJar =
                    ClusterModule.class.getProtectionDomain().getCodeSource().getLocation();
            Path folder = Path.of(ownJar.toURI()).resolveSibling("cluster");
            if (Files.isDirectory(folder)) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jar")) {
                    for (Path file : files) {
                        jars.add(file.toUri().toURL());
                    }
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new StorageException("cannot read this installation's folder `lib/cluster`: " + e.getMessage());
        }
        return jars.toArray(URL[]::new);
    }
}
