package dev.dormouse.cli.server.store;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Where rooms are kept: a folder or a database. It holds bytes, and does not run stories. Any thread may use it. The
 * message of each exception tells an operator what failed, and never includes a password.
 */
public interface Storage extends AutoCloseable {
    /** How many backups of one room are kept. The oldest is deleted first. */
    int BACKUPS_KEPT = 10;

    /** A stored room. Its size leaves out its story and its backups. */
    record Entry(String room, long bytes, Instant written) {}

    /** A room's data from before an edit of the story. Numbers start at 1 and rise. */
    record Backup(int number, Instant made) {}

    /** Every room, in order of name. */
    List<Entry> list() throws IOException;

    /** Reads a room without disturbing a server that is running it. */
    Optional<RoomData> read(String room) throws IOException;

    /** Becomes the only writer of a room, which need not exist. Nothing is created until the first write. */
    Writer open(String room) throws IOException;

    /** A room's backups, oldest first. */
    List<Backup> backups(String room) throws IOException;

    RoomData readBackup(String room, int number) throws IOException;

    /** Deletes a room and its backups. Returns false if there is no such room. */
    boolean delete(String room) throws IOException;

    /** Deletes a room and its backups, unless it has been written since that time. Returns whether it did. */
    boolean expire(String room, Instant writtenBefore) throws IOException;

    /** Deletes each story that no room and no backup uses. */
    void deleteUnusedStories() throws IOException;

    /** Throws if a room could not be written now. The server calls it once a second, on a thread that may wait. */
    void checkHealth() throws IOException;

    /** From now on, a write that waits for the storage to come back fails instead. A stopping server calls it first. */
    default void stopWaiting() {}

    @Override
    void close();

    /** The right to write one room. One thread uses it at a time. */
    interface Writer extends AutoCloseable {
        /** The room, including all that earlier writers stored. */
        Optional<RoomData> read() throws IOException;

        /** Atomically and durably replaces the room. Its story is stored too, unless one with that hash already is. */
        void replace(RoomData data) throws IOException;

        /**
         * Adds a tick record, after a {@link #replace} by this writer.
         *
         * @param durably whether this record and all before it must survive a crash once this returns
         */
        void append(byte[] tickRecord, boolean durably) throws IOException;

        /** Durably adds a backup, which a later {@link #replace} leaves alone. Returns its number. */
        int backUp(RoomData data) throws IOException;

        @Override
        void close();
    }
}
