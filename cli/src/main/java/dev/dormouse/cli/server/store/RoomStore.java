package dev.dormouse.cli.server.store;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.internal.sync.room.AuthoritativeRoom;
import java.io.IOException;

/** Where one room is kept while it is not in memory. The message of each exception is fit for the log. */
public interface RoomStore {
    /** Keeps nothing, so that every load gives a new room. */
    static RoomStore inMemory(RoomLoader loader) {
        return loader::create;
    }

    /**
     * The room as it was last kept, or a new one. This changes nothing that is stored.
     *
     * @param checkpoint run between the story's turns, from now on; it may wait, or throw to abandon the room
     */
    AuthoritativeRoom load(Room.Listener log, Runnable checkpoint) throws IOException;

    default Room load(Room.Listener log) throws IOException {
        return load(log, () -> {});
    }

    /**
     * Stores the record of the room's last tick. If it is binding, it is on disk when this returns.
     *
     * @param workNanos how long the tick took, and so how long replaying it would
     */
    default void append(Room room, Room.Step tickRecord, long workNanos) throws IOException {}

    /** Durably stores a snapshot of the room, replacing all its tick records. */
    default void writeSnapshot(Room room) throws IOException {}

    /** Gives up the right to write the room, until the next {@link #load}. */
    default void release() {}
}
