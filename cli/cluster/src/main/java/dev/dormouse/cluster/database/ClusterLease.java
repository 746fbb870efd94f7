package dev.dormouse.cluster.database;

import java.io.IOException;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the database knows of a cluster: which one is running, and which nodes it has removed. A node that was frozen or
 * cut off cannot learn either from its peers. Any thread may use it.
 */
public final class ClusterLease {
    /** Holds for the lease's row if a {@link Member}, given as two parameters, is still in the running cluster. */
    static final String IS_CURRENT = "cluster = ? AND ? <> ALL (removed)";

    private static final int SECONDS = 8;
    private static final long UNKNOWN = -1;

    /** A node, by the id that Pekko gave it, in a cluster, by the lease's number for that. */
    record Member(long cluster, long node) {}

    private final Database database;
    private final Set<Long> unrecordedRemovals = new HashSet<>();
    private Member self = new Member(UNKNOWN, UNKNOWN);

    ClusterLease(Database database) {
        this.database = database;
    }

    /** Starts afresh, as a node that is in no cluster yet. */
    public synchronized void reset(long node) {
        self = new Member(UNKNOWN, node);
        unrecordedRemovals.clear();
    }

    /** Returns whether this node may form a new cluster, which is so if no member has renewed the lease for a while. */
    public boolean acquire() throws IOException {
        // Nobody could renew it while the database was stopped, so that time does not count.
        return database.once(sql -> sql.execute("""
                UPDATE dormouse_lease SET cluster = cluster + 1, renewed = now(), removed = '{}'
                WHERE renewed IS NULL
                    OR greatest(renewed, pg_postmaster_start_time()) < now() - make_interval(secs => ?)
                """, SECONDS));
    }

    /** For a node that has joined. Returns false if it has been removed, or another cluster has been formed. */
    public boolean renew() throws IOException {
        return database.once(sql -> {
            Member member = update(sql);
            return sql.execute(
                    "UPDATE dormouse_lease SET renewed = now() WHERE " + IS_CURRENT, member.cluster, member.node);
        });
    }

    /** Bars a node from opening rooms. That is recorded before this node next opens one. */
    public synchronized void onRemoved(long node) {
        unrecordedRemovals.add(node);
    }

    /** Records the removals, unless this node has been removed itself, and returns who this node is. */
    Member update(Sql sql) throws SQLException {
        Member member = identify(sql);
        for (long node : removals()) {
            sql.execute(
                    "UPDATE dormouse_lease SET removed = array_append(removed, ?) WHERE ? <> ALL (removed) AND "
                            + IS_CURRENT,
                    node,
                    node,
                    member.cluster,
                    member.node);
            synchronized (this) {
                unrecordedRemovals.remove(node);
            }
        }
        return member;
    }

    private synchronized List<Long> removals() {
        return List.copyOf(unrecordedRemovals);
    }

    /** A node belongs to the cluster that holds the lease when the node first asks. No lock is held while asking. */
    private Member identify(Sql sql) throws SQLException {
        synchronized (this) {
            if (self.cluster != UNKNOWN) {
                return self;
            }
        }
        long holder = sql.number("SELECT cluster FROM dormouse_lease").orElseThrow();
        synchronized (this) {
            if (self.cluster == UNKNOWN) {
                self = new Member(holder, self.node);
            }
            return self;
        }
    }
}
