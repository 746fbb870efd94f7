package dev.dormouse.cluster.relay;

import dev.dormouse.runtime.Link;

/**
 * What one end of a link tells the other. Pekko delivers messages in order but may lose some, so frames are numbered,
 * and a gap closes the link.
 */
public sealed interface LinkEvent {
    long link();

    /** Answers {@link RelayMessage.Open}. The link's other events go to the node that sent this one. */
    record Opened(long link) implements LinkEvent {}

    /** One frame of the room protocol, which is not looked into. */
    @SuppressWarnings("ArrayRecordComponent")
    record Frame(long link, int sequence, byte[] bytes) implements LinkEvent {}

    /** Ends a link, from either side. It is never answered. */
    record Close(long link, Link.Reason reason, String detail) implements LinkEvent {
        static Close lost(long link) {
            return new Close(link, Link.Reason.LOST, "the connection to the room's node was lost");
        }
    }
}
