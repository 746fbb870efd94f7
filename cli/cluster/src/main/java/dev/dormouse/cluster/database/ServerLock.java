package dev.dormouse.cluster.database;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a lone server and any other server from using one database together, as the lock on a data folder does. It is
 * an advisory lock, which the nodes of a cluster share. The rooms' safety does not depend on it.
 */
final class ServerLock implements AutoCloseable {
    private static final int SILENCE_SECONDS = 4;
    private static final String LOCK_TIMEOUT_STATE = "55P03";

    private final DataSource source;
    private final boolean shared;
    private @Nullable Connection held;

    ServerLock(DatabaseAddress address, boolean shared) {
        this.source = address.source(SILENCE_SECONDS);
        this.shared = shared;
    }

    /** Takes the lock or keeps it alive, and checks that the database can be written. The message says why not. */
    synchronized void hold() throws IOException {
        try {
            if (held == null || !held.isValid(SILENCE_SECONDS)) {
                close();
                held = source.getConnection();
                // The idle timeout frees the lock of a server that is frozen or has lost power.
                new Sql(held)
                        .execute("SET idle_session_timeout = '15s'; SET lock_timeout = '2s'; SELECT pg_advisory_lock"
                                + (shared ? "_shared" : "") + "('dormouse_rooms'::regclass::oid::bigint)");
            }
            if (new Sql(held).exists("SELECT WHERE current_setting('transaction_read_only')::boolean")) {
                throw new SQLException("it is read-only");
            }
        } catch (SQLException e) {
            close();
            throw new IOException(LOCK_TIMEOUT_STATE.equals(e.getSQLState()) ? conflict() : Database.reason(e), e);
        }
    }

    private String conflict() {
        return shared
                ? "a server that was started without --cluster is using it"
                : "another server is using it; to share it, start every server with --cluster";
    }

    @Override
    public synchronized void close() {
        try {
            if (held != null) {
                held.close();
            }
        } catch (SQLException e) {
            // The lock ends with its connection, however that ends.
        }
        held = null;
    }
}
