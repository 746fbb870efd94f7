package dev.dormouse.cluster.database;

import dev.dormouse.cli.server.store.CompiledStory;
import dev.dormouse.cli.server.store.RoomData;
import dev.dormouse.cli.server.store.RoomMovedException;
import dev.dormouse.cli.server.store.Storage;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one room, for as long as the room's row names this writer. Opening a room puts a new name there, so whoever
 * had it before can commit nothing more.
 *
 * <p>Each write is one statement, so a frozen process holds no lock. Writes are numbered, and each succeeds only after
 * the one before it. That makes it safe to repeat a write whose answer was lost.
 */
final class FencedWriter implements Storage.Writer {
    /** The generation of a writer that is not a server. It may open any room, and any server may follow it. */
    static final int NO_GENERATION = 0;

    /** Records that need not be durable wait for the next commit, but no longer than this. */
    private static final long MAX_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

    private static final String TAKE = "UPDATE dormouse_rooms SET writer = ? WHERE name = ? AND generation <= ?";

    private static final String APPEND = """
            WITH fence AS (
                UPDATE dormouse_rooms SET writes = writes + 1, written = now()
                WHERE name = ? AND writer = ? AND writes = ? RETURNING name, writes)
            INSERT INTO dormouse_ticks SELECT name, writes, ? FROM fence RETURNING number
            """;

    private static final String CREATE = """
            WITH fence AS (
                INSERT INTO dormouse_rooms VALUES (?, ?, ? + 1, now(), ?, ?, ?)
                ON CONFLICT DO NOTHING RETURNING name, writes)
            INSERT INTO dormouse_ticks SELECT name, writes, ? FROM fence RETURNING number
            """;

    private static final String REPLACE = """
            WITH given (room, owner, previous) AS (VALUES (?, ?, ?)),
            fence AS (
                UPDATE dormouse_rooms
                SET writes = writes + 1, written = now(), generation = greatest(generation, ?), story = ?, snapshot = ?
                FROM given WHERE name = room AND writer = owner AND writes = previous RETURNING name, writes),
            replaced AS (DELETE FROM dormouse_ticks USING fence WHERE room = name)
            INSERT INTO dormouse_ticks SELECT name, writes, ? FROM fence RETURNING number
            """;

    private static final String BACK_UP = """
            WITH fence AS (
                UPDATE dormouse_rooms SET writes = writes + 1 WHERE name = ? AND writer = ? AND writes = ?
                RETURNING name, (SELECT coalesce(max(number), 0) + 1 FROM dormouse_backups WHERE room = name) AS next),
            oldest AS (DELETE FROM dormouse_backups USING fence WHERE room = name AND number <= next - ?)
            INSERT INTO dormouse_backups SELECT name, next, now(), ?, ?, ? FROM fence RETURNING number
            """;

    private final Database database;
    private final String room;
    private final int generation;
    private final UUID name = UUID.randomUUID();
    private final List<byte[]> uncommitted = new ArrayList<>();
    private long committedNanos;

    /** How many writes the room has had. It is 0 if the room does not exist. */
    private long writes;

    private FencedWriter(Database database, String room, int generation) {
        this.database = database;
        this.room = room;
        this.generation = generation;
    }

    /**
     * Takes the room from its last writer. Returns empty if a newer generation has written it.
     *
     * @param lease that of a cluster's node, which may take rooms only while it is a member
     */
    static Optional<FencedWriter> open(Database database, String room, int generation, @Nullable ClusterLease lease)
            throws IOException {
        FencedWriter writer = new FencedWriter(database, room, generation);
        return database.untilDone(sql -> writer.take(sql, lease)) ? Optional.of(writer) : Optional.empty();
    }

    private boolean take(Sql sql, @Nullable ClusterLease lease) throws SQLException, RoomMovedException {
        int newest = generation == NO_GENERATION ? Integer.MAX_VALUE : generation;
        if (lease == null) {
            writes = sql.number(TAKE + " RETURNING writes", name, room, newest).orElse(0L);
        } else {
            ClusterLease.Member member = lease.update(sql);
            String current = "SELECT FROM dormouse_lease WHERE " + ClusterLease.IS_CURRENT;
            String take = TAKE + " AND EXISTS (" + current + " FOR SHARE) RETURNING writes";
            writes = sql.number(take, name, room, newest, member.cluster(), member.node())
                    .orElse(0L);
            if (writes == 0 && !sql.exists(current, member.cluster(), member.node())) {
                throw new RoomMovedException("the cluster has removed this node, so it may not open rooms");
            }
        }
        return writes > 0 || !sql.exists("SELECT FROM dormouse_rooms WHERE name = ? AND generation > ?", room, newest);
    }

    @Override
    public Optional<RoomData> read() throws IOException {
        return new RoomRows(database).room(room);
    }

    @Override
    public void replace(RoomData data) throws IOException {
        database.untilDone(sql -> {
            store(sql, data.story());
            String hash = data.story().hash();
            return write(
                    sql, writes == 0 ? CREATE : REPLACE, generation, hash, data.snapshot(), array(data.tickRecords()));
        });
        committed();
    }

    @Override
    public void append(byte[] tickRecord, boolean durably) throws IOException {
        uncommitted.add(tickRecord);
        if (durably || System.nanoTime() - committedNanos > MAX_DELAY_NANOS) {
            database.untilDone(sql -> write(sql, APPEND, (Object) array(uncommitted)));
            committed();
        }
    }

    private void committed() {
        writes++;
        uncommitted.clear();
        committedNanos = System.nanoTime();
    }

    @Override
    public int backUp(RoomData data) throws IOException {
        if (writes == 0) {
            // A backup belongs to a room's row.
            replace(data);
        }
        database.untilDone(sql -> {
            store(sql, data.story());
            String hash = data.story().hash();
            return write(sql, BACK_UP, Storage.BACKUPS_KEPT, hash, data.snapshot(), array(data.tickRecords()));
        });
        writes++;
        return database.untilDone(sql -> sql.number("SELECT max(number) FROM dormouse_backups WHERE room = ?", room))
                .orElseThrow()
                .intValue();
    }

    /** Runs a statement whose first three parameters are the fence. */
    private boolean write(Sql sql, String statement, Object... values) throws SQLException, RoomMovedException {
        Object[] parameters =
                Stream.concat(Stream.of(room, name, writes), Stream.of(values)).toArray();
        if (!sql.exists(statement, parameters) && !wasCommittedEarlier(sql)) {
            throw new RoomMovedException("another server has opened this room, or it was restored or deleted");
        }
        return true;
    }

    private boolean wasCommittedEarlier(Sql sql) throws SQLException {
        return sql.exists(
                "SELECT FROM dormouse_rooms WHERE name = ? AND writer = ? AND writes = ?", room, name, writes + 1);
    }

    private static void store(Sql sql, CompiledStory story) throws SQLException, IOException {
        if (!sql.exists("SELECT FROM dormouse_stories WHERE hash = ?", story.hash())) {
            sql.execute(
                    "INSERT INTO dormouse_stories VALUES (?, ?) ON CONFLICT DO NOTHING", story.hash(), story.bytes());
        }
    }

    private static byte[][] array(List<byte[]> records) {
        return records.toArray(byte[][]::new);
    }

    /** Drops the uncommitted records, as a crash would. A room that stops normally has written a snapshot. */
    @Override
    public void close() {
        uncommitted.clear();
    }
}
