package dev.dormouse.cluster.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A pool of connections to a database whose tables are up to date. Any thread may use it. */
public final class Database implements AutoCloseable {
    private static final int OLDEST_POSTGRESQL = 14;
    private static final int CONNECTIONS = 10;
    private static final int SILENCE_SECONDS = 15;
    private static final int POOL_WAIT_MILLIS = 2_000;
    private static final int RETRY_MILLIS = 250;

    /**
     * The SQL states that time can cure: a broken connection, a deadlock, a full disk, a restart, a server that has
     * become a standby, and a story that was deleted as unused just before a room came to use it.
     */
    private static final Pattern TRANSIENT_STATES = Pattern.compile("(08|40|53|57)...|25006|23503");

    /** The pool would log each broken connection, and the server reports an outage once. */
    private static final Logger POOL_LOG = Logger.getLogger("com.zaxxer.hikari");

    private final DatabaseAddress address;
    private final HikariDataSource pool;
    private volatile boolean patient;
    private volatile boolean abandoned;
    private volatile @Nullable Retry lastRetry;

    private record Retry(String reason, long atNanos) {}

    /** Connects and migrates, or throws a {@code StorageException}. */
    public Database(DatabaseAddress address) {
        this.address = address;
        DataSource source = address.source(SILENCE_SECONDS);
        try (Connection connection = source.getConnection()) {
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_POSTGRESQL) {
                throw address.unusable("it needs PostgreSQL " + OLDEST_POSTGRESQL + " or later");
            }
            Schema.exclusively(new Sql(connection), Schema::migrate);
        } catch (SQLException e) {
            throw address.unusable(e);
        } catch (IOException e) {
            throw address.unusable(String.valueOf(e.getMessage()));
        }
        POOL_LOG.setLevel(Level.OFF);
        HikariConfig config = new HikariConfig();
        config.setPoolName("database");
        config.setDataSource(source);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(POOL_WAIT_MILLIS);
        config.setValidationTimeout(POOL_WAIT_MILLIS / 2);
        config.setInitializationFailTimeout(-1);
        // The fence relies on both: each statement sees the latest commit, and a commit is on disk when it returns.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionInitSql("SELECT set_config('synchronous_commit', 'on', false)"
                + " WHERE current_setting('synchronous_commit') = 'off'");
        pool = new HikariDataSource(config);
    }

    DatabaseAddress address() {
        return address;
    }

    /** Whether {@link #untilDone} waits out an outage. A server does, until it is told to stop. */
    void setPatient(boolean patient) {
        this.patient = patient;
    }

    <T> T once(Sql.Work<T> work) throws IOException {
        try {
            return attempt(work);
        } catch (SQLException e) {
            throw failure(reason(e));
        }
    }

    /** Repeats work while the database is away. An attempt that failed may have been committed, or be committed later. */
    <T> T untilDone(Sql.Work<T> work) throws IOException {
        while (!abandoned) {
            try {
                return attempt(work);
            } catch (SQLException e) {
                if (!isTransient(e)) {
                    throw failure(reason(e));
                }
                lastRetry = new Retry(reason(e), System.nanoTime());
                // Without this, each of a stopping server's rooms would wait for the pool in turn.
                abandoned = !patient;
            }
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("the wait for " + address + " was interrupted");
            }
        }
        Retry last = lastRetry;
        throw failure(last == null ? "it is away" : last.reason);
    }

    /** Why a write is being repeated, if one is. */
    Optional<String> delay() {
        return Optional.ofNullable(lastRetry)
                .filter(retry -> (System.nanoTime() - retry.atNanos) / 1_000_000 < 4 * RETRY_MILLIS)
                .map(Retry::reason);
    }

    private <T> T attempt(Sql.Work<T> work) throws SQLException, IOException {
        try (Connection connection = pool.getConnection()) {
            try {
                return work.run(new Sql(connection));
            } catch (SQLException e) {
                if (isTransient(e)) {
                    // After a failover, only a new connection reaches the new primary.
                    pool.evictConnection(connection);
                }
                throw e;
            }
        }
    }

    private static boolean isTransient(SQLException failure) {
        return failure instanceof SQLTransientException
                || TRANSIENT_STATES
                        .matcher(String.valueOf(failure.getSQLState()))
                        .matches();
    }

    IOException failure(String reason) {
        return new IOException("cannot use " + address + ": " + reason);
    }

    /** The first line only, since the later ones can quote a room's data. */
    static String reason(SQLException failure) {
        if (failure instanceof SQLTransientException) {
            return failure.getCause() instanceof SQLException cause ? reason(cause) : "it does not answer in time";
        } else if (failure.getCause() instanceof IOException cause) {
            return "it does not answer (" + (cause.getMessage() == null ? "closed" : cause.getMessage()) + ")";
        }
        return String.valueOf(failure.getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^(FATAL|ERROR): ", "");
    }

    @Override
    public void close() {
        patient = false;
        pool.close();
    }
}
