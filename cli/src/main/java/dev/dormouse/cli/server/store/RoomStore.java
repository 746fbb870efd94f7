package dev.dormouse.cli.server.store;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import java.io.IOException;
import java.util.function.Supplier;

/** Where one room is kept while it is not in memory. The message of each exception is fit for the log. */
public interface RoomStore {
    /** Keeps nothing, so that every load gives a new room. */
    static RoomStore inMemory(Supplier<Story> start) {
        return log -> Room.open(start.get(), Room.Settings.DEFAULT, log);
    }

    /** The room as it was last kept, or a new one. This changes nothing on disk. */
    Room load(Room.Listener log) throws IOException;

    /** Keeps the step that the room has just taken. If it is binding, it is durable when this returns. */
    default void append(Room room, Room.Step tickRecord) throws IOException {}

    /** Keeps the room as it is now, durably, in place of all its steps. */
    default void writeSnapshot(Room room) throws IOException {}

    /** Lets go of any open file, until the next {@link #load}. */
    default void release() {}
}
