package dev.dormouse.cluster.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;

/** Makes and migrates the tables. The script {@code schema-N.sql} takes them from version N - 1 to N. */
final class Schema {
    static final int VERSION = 1;

    /** The key of the advisory lock that nodes starting together take in turn. It spells "dormouse". */
    private static final long SETUP_LOCK = 0x646f726d6f757365L;

    private Schema() {}

    /** Runs work in a transaction while no other process runs any in this way. */
    static <T> T exclusively(Sql sql, Sql.Work<T> work) throws SQLException, IOException {
        sql.connection().setAutoCommit(false);
        sql.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'");
        sql.execute("SELECT pg_advisory_xact_lock(?)", SETUP_LOCK);
        T result = work.run(sql);
        sql.connection().commit();
        return result;
    }

    /** Returns the version that the tables had. */
    static long migrate(Sql sql) throws SQLException, IOException {
        if (!sql.exists("SELECT WHERE to_regclass('dormouse_schema') IS NOT NULL")) {
            sql.execute("CREATE TABLE dormouse_schema AS SELECT 0 AS version");
        }
        long found = sql.number("SELECT version FROM dormouse_schema").orElse(0L);
        if (found > VERSION) {
            throw new IOException("a newer Dormouse has taken its tables to version " + found
                    + ", and this one knows version " + VERSION);
        }
        for (long next = found + 1; next <= VERSION; next++) {
            try (InputStream script = requireNonNull(Schema.class.getResourceAsStream("schema-" + next + ".sql"))) {
                sql.execute(new String(script.readAllBytes(), UTF_8));
            }
            sql.execute("UPDATE dormouse_schema SET version = ?", next);
        }
        return found;
    }
}
