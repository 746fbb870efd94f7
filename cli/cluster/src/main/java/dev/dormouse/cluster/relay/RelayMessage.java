package dev.dormouse.cluster.relay;

import java.util.List;

/** What nodes tell each other about links. The node that holds a link's socket gives the link its number. */
public sealed interface RelayMessage {
    /** Asks for a link to a room. It goes through cluster sharding, and is repeated until it is answered. */
    record Open(String room, long link, int patchBytes) implements RelayMessage {}

    /** All that one node has for another. It goes straight from {@link Gateway} to {@link Gateway}. */
    record Batch(List<LinkEvent> toRooms, List<LinkEvent> toSockets) implements RelayMessage {}
}
