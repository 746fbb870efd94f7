package dev.dormouse.cli.server;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.util.Optional;

/**
 * What a socket sees: the room of each name, which may run in this process ({@link RoomRegistry}) or on another node.
 * Any thread may call these methods and those of a connection. Only {@link #stop} may block.
 */
public interface Rooms {
    /**
     * Connects a client to a room, which is opened if need be. To refuse the client, this closes the link and returns a
     * connection that does nothing. Any thread may send on the link or close it.
     *
     * <p>The caller reports {@link Room.Connection#closed} once, whichever end closed the link. Arrival times are on
     * the clock of {@link #nowMillis}.
     */
    Room.Connection connect(String room, Link link);

    /** Why rooms cannot be served now, if that is so. {@code /health} reports it. */
    Optional<String> problem();

    /** Stores the rooms of this process and closes their links. Returns whether all could be stored. */
    boolean stop() throws InterruptedException;

    /** This process's monotonic clock. */
    static long nowMillis() {
        return Math.floorDiv(System.nanoTime(), 1_000_000);
    }

    /** Closes the link, and returns a connection that does nothing. */
    static Room.Connection refuse(Link link, Link.Reason reason, String detail) {
        link.close(reason, detail);
        return new Room.Connection() {
            @Override
            public void receive(byte[] frame, long arrivalMillis) {}

            @Override
            public void closed(Link.Reason why) {}
        };
    }
}
