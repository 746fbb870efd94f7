package dev.dormouse.cluster.database;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.sql.SQLException;
import java.util.Optional;

/**
 * A release of Dormouse with one story. The database numbers deployments in the order in which they first start. That
 * number, the generation, is what makes one node newer than another.
 *
 * @param story the hash of the compiled story
 */
public record Deployment(String release, String story) {
    /** A newer deployment has already been started. The message says what is newer. */
    public static final class OutdatedException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private OutdatedException(String message) {
            super(message);
        }
    }

    private record Numbered(int generation, Deployment deployment) {}

    /**
     * Returns this deployment's generation, or throws an {@link OutdatedException} or a {@code StorageException}.
     *
     * @param rollback whether to count it as the newest even if it is older than the last one
     */
    public int register(Database database, boolean rollback) {
        try {
            return database.once(sql -> Schema.exclusively(sql, locked -> register(locked, rollback)));
        } catch (IOException e) {
            throw database.address().unusable(String.valueOf(e.getMessage()));
        }
    }

    private int register(Sql sql, boolean rollback) throws SQLException {
        Optional<Numbered> newest = sql.first(
                "SELECT generation, release, story FROM dormouse_deployments ORDER BY generation DESC LIMIT 1",
                row -> new Numbered(row.getInt(1), new Deployment(row.getString(2), row.getString(3))));
        if (newest.isPresent() && newest.get().deployment.equals(this)) {
            return newest.get().generation;
        } else if (newest.isPresent() && !rollback) {
            requireNoOlderThan(newest.get().deployment, sql);
        }
        return sql.first(
                        "INSERT INTO dormouse_deployments (release, story) VALUES (?, ?) RETURNING generation",
                        row -> row.getInt(1),
                        release,
                        story)
                .orElseThrow();
    }

    private void requireNoOlderThan(Deployment newest, Sql sql) throws SQLException {
        if (Version.parse(release).compareTo(Version.parse(newest.release)) < 0) {
            throw new OutdatedException(
                    "this is Dormouse " + release + ", and the cluster has moved on to " + newest.release);
        } else if (!story.equals(newest.story)
                && sql.exists("SELECT FROM dormouse_deployments WHERE story = ?", story)) {
            throw new OutdatedException("the cluster has moved on from this version of the story to a later one");
        }
    }
}
