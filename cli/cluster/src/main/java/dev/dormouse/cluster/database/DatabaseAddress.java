package dev.dormouse.cluster.database;

import dev.dormouse.cli.server.store.StorageException;
import java.sql.SQLException;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** Where a database is, and how to sign in. Its text leaves out the password. */
public final class DatabaseAddress {
    public static final String PASSWORD_VARIABLE = "DORMOUSE_DATABASE_PASSWORD";

    private static final int CONNECT_SECONDS = 5;

    /** The driver would log a malformed address, password and all. Held here because loggers are weakly kept. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private final String url;
    private final @Nullable String password;
    private final Properties given;

    /** Throws a {@link StorageException} if this is not the address of a PostgreSQL database. */
    public DatabaseAddress(String url, @Nullable String password) {
        DRIVER_LOG.setLevel(Level.OFF);
        Properties parsed = url.matches("[^?]*@.*") ? null : Driver.parseURL(url, null);
        if (parsed == null) {
            throw new StorageException("a database's address looks like"
                    + " jdbc:postgresql://HOST:5432/DATABASE?user=NAME, with the password in " + PASSWORD_VARIABLE);
        }
        this.url = url;
        this.password = password;
        this.given = parsed;
    }

    /** Its connections give up on a database that is silent for that long, unless the address says otherwise. */
    DataSource source(int silenceSeconds) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("dormouse");
        source.setConnectTimeout(CONNECT_SECONDS);
        source.setSocketTimeout(silenceSeconds);
        source.setUrl(url);
        if (password != null) {
            source.setPassword(password);
        }
        return source;
    }

    /** Why the database cannot be opened, in an operator's words. */
    StorageException unusable(SQLException failure) {
        String reason = Database.reason(failure);
        return unusable(reason.contains("password") ? reason + " (set it in " + PASSWORD_VARIABLE + ")" : reason);
    }

    StorageException unusable(String reason) {
        return new StorageException("cannot keep rooms in " + this + ": " + reason);
    }

    @Override
    public String toString() {
        return "the database `" + PGProperty.PG_DBNAME.getOrDefault(given) + "` at "
                + PGProperty.PG_HOST.getOrDefault(given) + ":" + PGProperty.PG_PORT.getOrDefault(given);
    }
}
