package dev.dormouse.cluster.relay;

import dev.dormouse.runtime.Link;
import java.util.List;

/**
 * What a {@link Gateway} and a {@link RoomEntity} tell each other. The gateway numbers its links. Pekko delivers
 * messages in order but may lose some, so frames are numbered too, and a gap closes the link.
 */
public sealed interface RelayMessage {
    /** Asks for a link to a room. It goes through cluster sharding, and is repeated until it is answered. */
    record Open(String room, long link, int patchBytes) implements RelayMessage {}

    /** Answers {@link Open}. The link's other messages go straight to this one's sender. */
    record Opened(long link) implements RelayMessage {}

    record Frames(List<Frame> frames) implements RelayMessage {}

    /** Ends a link, from either side. It is never answered. */
    record Close(long link, Link.Reason reason, String detail) implements RelayMessage {
        static Close lost(long link) {
            return new Close(link, Link.Reason.LOST, "the connection to the room's node was lost");
        }
    }

    /** One frame of the room protocol, which is not looked into. */
    @SuppressWarnings("ArrayRecordComponent")
    record Frame(long link, int sequence, byte[] bytes) {}
}
