package dev.dormouse.cluster.database;

import static java.util.Objects.requireNonNull;

import dev.dormouse.cli.server.store.RoomData;
import dev.dormouse.cli.server.store.RoomMovedException;
import dev.dormouse.cli.server.store.Storage;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The rooms of {@code --database}. Closing it closes the database. */
public final class PostgresStorage implements Storage {
    private final Database database;
    private final RoomRows rows;
    private final int generation;
    private final @Nullable ServerLock lock;
    private final @Nullable ClusterLease lease;
    private final AtomicBoolean refusedNewerRoom = new AtomicBoolean();

    private PostgresStorage(
            Database database, int generation, @Nullable ServerLock lock, @Nullable ClusterLease lease) {
        this.lease = lease;
        this.database = database;
        this.rows = new RoomRows(database);
        this.generation = generation;
        this.lock = lock;
    }

    /** For {@code dormouse rooms}, which may run beside servers, and does not wait for a database that is away. */
    public static PostgresStorage forTools(Database database) {
        return new PostgresStorage(database, FencedWriter.NO_GENERATION, null, null);
    }

    /** For the database's only server, which runs whatever story it is given. Throws as {@link #forNode} does. */
    public static PostgresStorage forLoneServer(Database database, Deployment deployment) {
        return forServer(database, deployment, false, true);
    }

    /** For a node of a cluster. If it throws, as {@link Deployment#register} can, it closes the database. */
    public static PostgresStorage forNode(Database database, Deployment deployment, boolean rollback) {
        return forServer(database, deployment, true, rollback);
    }

    private static PostgresStorage forServer(
            Database database, Deployment deployment, boolean shared, boolean rollback) {
        ServerLock lock = new ServerLock(database.address(), shared);
        try {
            lock.hold();
            int generation = deployment.register(database, rollback);
            database.setPatient(true);
            return new PostgresStorage(database, generation, lock, shared ? new ClusterLease(database) : null);
        } catch (IOException | RuntimeException e) {
            lock.close();
            database.close();
            throw e instanceof RuntimeException unchecked
                    ? unchecked
                    : database.address().unusable(String.valueOf(e.getMessage()));
        }
    }

    public int generation() {
        return generation;
    }

    /** Only a node has one. */
    public ClusterLease lease() {
        return requireNonNull(lease);
    }

    /** Whether, since the last call, this server was asked for a room that a newer one has run. */
    public boolean pollRefusedNewerRoom() {
        return refusedNewerRoom.getAndSet(false);
    }

    @Override
    public List<Entry> list() throws IOException {
        return database.untilDone(sql -> sql.rows(
                """
                SELECT name, written, length(snapshot) + (
                    SELECT coalesce(sum(length(record)), 0) FROM dormouse_ticks, unnest(records) AS record WHERE room = name)
                FROM dormouse_rooms ORDER BY name
                """,
                row -> new Entry(
                        row.getString(1), row.getLong(3), row.getTimestamp(2).toInstant())));
    }

    @Override
    public Optional<RoomData> read(String room) throws IOException {
        return rows.room(room);
    }

    @Override
    public Writer open(String room) throws IOException {
        Optional<FencedWriter> writer = FencedWriter.open(database, room, generation, lease);
        if (writer.isEmpty()) {
            refusedNewerRoom.set(true);
            throw new RoomMovedException(
                    "this room has moved on to a newer release or story, and waits for a node that has it");
        }
        return writer.get();
    }

    @Override
    public List<Backup> backups(String room) throws IOException {
        return database.untilDone(sql -> sql.rows(
                "SELECT number, made FROM dormouse_backups WHERE room = ? ORDER BY number",
                row -> new Backup(row.getInt(1), row.getTimestamp(2).toInstant()),
                room));
    }

    @Override
    public RoomData readBackup(String room, int number) throws IOException {
        return rows.backup(room, number)
                .orElseThrow(() -> new IOException("the room `" + room + "` has no backup " + number));
    }

    @Override
    public boolean delete(String room) throws IOException {
        return database.once(sql -> sql.execute("DELETE FROM dormouse_rooms WHERE name = ?", room));
    }

    @Override
    public boolean expire(String room, Instant writtenBefore) throws IOException {
        return database.once(sql -> sql.execute(
                "DELETE FROM dormouse_rooms WHERE name = ? AND written < ?",
                room,
                writtenBefore.atOffset(ZoneOffset.UTC)));
    }

    @Override
    public void deleteUnusedStories() throws IOException {
        database.untilDone(sql -> sql.execute("""
                DELETE FROM dormouse_stories
                WHERE hash NOT IN (SELECT story FROM dormouse_rooms UNION SELECT story FROM dormouse_backups)
                """));
    }

    @Override
    public void checkHealth() throws IOException {
        try {
            if (lock != null) {
                lock.hold();
            }
        } catch (IOException e) {
            throw picksWait(String.valueOf(e.getMessage()));
        }
        Optional<String> delay = database.delay();
        if (delay.isPresent()) {
            throw picksWait(delay.get());
        }
    }

    private static IOException picksWait(String reason) {
        return new IOException("picks wait for the database: " + reason);
    }

    @Override
    public void stopWaiting() {
        database.setPatient(false);
    }

    @Override
    public void close() {
        if (lock != null) {
            lock.close();
        }
        database.close();
    }
}
